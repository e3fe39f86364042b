## Starting and joining a table

table-no-house-rules = Sin reglas caseras.
table-house-rules = Reglas caseras: { $names }.
join-pitch = { $game }, con los dados de esta mesa.
invite = Invitar a la mesa
invite-local = Este enlace solo funciona en este dispositivo. El código sirve en cualquier copia de Pipsheet.

## The end of a table's game

table-last-round = Mesa { $code } · La ronda { $round } es la última
final-round = La partida terminó en la ronda { $round }.
call-out = Avisa: ¡ronda { $round }!
standings-how = Para ver quién gana, escanea el «{ send-game }» de los demás.
standings = Tu mesa tras la ronda { $round }, la primera en que alguien terminó
standings-so-far = Aún hay hojas provisionales
standings-not-final = provisional
standings-played-on = Esta hoja llegó a la ronda { $reached }. Las rondas de más no cuentan aquí.
standings-other-copy = Esta hoja es una copia. En la clasificación está la que cuenta.
ending-open = La partida terminó en la ronda…
ending-title = ¿Cuándo terminó la partida?
ending-hint = Pregunta a quien la terminó qué ronda sale arriba en su pantalla.
ending-field = Última ronda
ending-range = Debe estar entre 1 y { $most }.
ending-corrections = Has corregido tu hoja desde que volvió a la ronda { $round }. Si indicas otra ronda o dices que la partida no ha terminado, perderás esas correcciones.
ending-confirm = Terminar ahí
ending-take-back = No ha terminado
ending-unchanged = La ronda { $round } ya es la última, así que no cambia nada.
ending-goes-back = Tu hoja vuelve al final de la ronda { $round }.
ending-stops-here = La ronda { $round } es tu última ronda.
ending-plays-on = Sigues hasta el final de la ronda { $round }.
ending-returns = Recuperas lo que jugaste hasta la ronda { $round }.
ending-returns-and-plays-on = Recuperas lo que jugaste hasta la ronda { $up_to } y sigues hasta el final de la ronda { $round }.

## The daily game

daily-pitch = Una partida de { $game } al día, con los mismos dados para todos.
daily-result = Tu resultado del día
your-sheet = Tu hoja
daily-heading = { $game }, reto diario { $date }
daily-won = ¡Victoria!
daily-completed = Hasta el final
daily-lost = Derrota por el camino
daily-score =
    { $assisted ->
        [yes] Puntos: { $score } en { daily-rounds }, con ayuda
       *[no] Puntos: { $score } en { daily-rounds }
    }
daily-score-in-pencil =
    { $assisted ->
        [yes] Puntos: { $score } en { daily-rounds }, a lápiz, con ayuda
       *[no] Puntos: { $score } en { daily-rounds }, a lápiz
    }
daily-rounds =
    { $rounds ->
        [one] { $rounds } ronda
       *[other] { $rounds } rondas
    }
daily-part = { $part } { $points }
daily-against-expert =
    { $is_assisted ->
        [yes] Tú { $score } (con ayuda), el experto { $experts } con estos dados.
       *[no] Tú { $score }, el experto { $experts } con estos dados.
    }
daily-stars = { $count } de 3 estrellas
daily-other-copy = Esta hoja es una copia. La puntuación del día sigue siendo { $score }.
daily-new-best = ¡Nuevo récord!
daily-streak =
    { $count ->
        [0] Aún sin racha.
        [one] Racha de { $count } día.
       *[other] Racha de { $count } días.
    }
daily-played-late = Jugado con retraso. Ver el calendario.
daily-best = Tu récord: { $score }.
month-before = Mes anterior
month-after = Mes siguiente
calendar-note = Un día pasado aún se puede jugar. Se marca con retraso, con borde discontinuo, y no cuenta para la racha.
day-begun = { $day }: empezado
day-played =
    { $is_late ->
        [yes] { $day }: { $score }, con retraso
       *[no] { $day }: { $score }
    }
day-lost = { $played }, derrota
table-needs-same-sheet = Cada cual necesita su propia copia de la hoja, con los mismos dados.
join-other-dice = Esa hoja tiene dados distintos a los de la mesa.
standings-as-they-stand = Tu mesa, según está cada hoja
