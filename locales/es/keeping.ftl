## Backups

backup-make = Hacer una copia de seguridad
backup-about = Una copia de seguridad es un único archivo con todas tus partidas, tus misiones, tu caja y tus ajustes.
backup-download = Descargar una copia
backup-failed = No se ha hecho la copia de seguridad. { $why }
persistence-unknown = A este navegador no se le puede pedir que conserve tus partidas, así que haz una copia de seguridad de vez en cuando.
persistence-granted = Este navegador ha aceptado conservar tus partidas hasta que borres sus datos.
persistence-not-granted = Este navegador puede borrar tus partidas si le falta espacio o si pasas mucho tiempo sin entrar.
persistence-ask = Pedir que las conserve
persistence-refused = El navegador se ha negado. Puede que acepte cuando instales Pipsheet o lo uses más.

## Restoring

restore = Restaurar
restore-about = Al restaurar se añade a lo que ya hay. No se elimina nada y ninguna partida retrocede.
restore-a-backup = Restaurar una copia
restore-busy = Espera a que termine esta restauración.
restore-progress = Restaurando: { $done } de { $total }…
restore-nothing = No se ha restaurado nada.
restore-summary = Añadidos: { $added }; actualizados: { $updated }; omitidos: { $skipped }.
restore-cut-short = El archivo está cortado, así que solo se ha leído lo anterior al corte.
restore-storage-full = El almacenamiento está lleno. Conserva el archivo, elimina algunas partidas y vuelve a restaurarlo.
restore-storage-blocked = Este navegador bloquea el almacenamiento, así que no se puede restaurar nada.
restore-some-failed = Algunos elementos no se han podido restaurar; los tienes abajo. Conserva el archivo.
restore-added = Añadidos
restore-updated = Actualizados
restore-skipped = Omitidos
restore-more = Y { $count } más.
restore-line = { $name }: { $outcome }
item-game = { $title } ({ $players })
item-unreadable-game = Partida { $id }
item-preference =
    { $id ->
        [language] { language }
        [theme] { theme }
        [pen] { pen }
        [sound] { sound }
        [vibration] { vibration }
        [large-sheet] { show-large-sheet }
        [quick-bots] { bots-always-hurry }
        [coach] { coach }
        [topics-explained] Lo que ha explicado el entrenador
        [own-name] { your-name }
        [own-pencil] Tu elección de hoja
        [real-dice] Tu elección de dados
        [names] Los últimos jugadores
        [bots] Los últimos bots
        [quest] La última misión
        [same-names] Nombres unidos
        [paper] Tamaño del papel
        [black-ink] Impresión en negro
        [print-players] Jugadores al imprimir
        [score-pad] El bloc de puntos
        [safari-notice-seen] El aviso sobre Safari
       *[other] Otro ajuste
    }
item-unknown = Otra cosa
item-numbered = Elemento { $number }
item-paper-game = Una partida jugada en papel
outcome-added = novedad en este dispositivo.
outcome-added-beside = difiere de la versión de aquí, así que se conservan las dos.
outcome-updated = la copia de seguridad tenía más jugadas.
outcome-renamed = ahora tiene sus nombres más recientes, como { $title }.
outcome-names-merged =
    { $is_whole ->
        [yes] los de la copia se han añadido a los de aquí.
       *[no] se han añadido los de la copia, salvo los que aquí cuentan como otra persona.
    }
outcome-already-here = ya está aquí.
outcome-later-here = la versión de aquí tiene más jugadas.
outcome-named-otherwise = ya está aquí y mantiene sus nombres, como { $title }.
outcome-differs-here = la versión de aquí es distinta y se queda como está.
outcome-unreadable-here = la versión de aquí no se puede leer y nunca se sobrescribe.
outcome-no-room = no cabe.
outcome-blocked = el almacenamiento está bloqueado.
outcome-damaged = no se puede leer. { $why }

## History

history-reading = Leyendo tus partidas…
history-left-out =
    { $count ->
        [one] Queda fuera { $count } partida que no se puede leer.
       *[other] Quedan fuera { $count } partidas que no se pueden leer.
    }
history-none = Aún no hay partidas terminadas
history-none-yet = Termina una partida, o anota una jugada en papel, y aquí empezará la clasificación.
history-play = Elegir un juego
history-still-reading = Leyendo partidas anteriores… Estas cifras son de las últimas.
history-all-games = Todos
history-games = Partidas
history-last-days = En { $days } días
history-high-score = Récord
history-standings = Clasificación
history-place = Puesto { $place }
history-won-of = ganó { $wins } de { $contests }
history-share = { $share } %
history-best-in = { $game }: récord { $best }
history-more-players = Y { $count } más
history-recent = Partidas recientes
history-assisted = { assisted }: { $players }
open = Abrir
record-games =
    { $games ->
        [one] { $games } partida
       *[other] { $games } partidas
    }
record = { record-games } · récord { $best }
record-with-wins = { record-games } · ganó { $wins } de { $contests } · récord { $best }
record-chart = Últimas puntuaciones de { $player }: { $scores }
head-to-head =
    { $is_bot ->
        [yes] Contra { $opponent } (bot): { $ahead } por delante, { $level } a la par, { $behind } por detrás
       *[no] Contra { $opponent }: { $ahead } por delante, { $level } a la par, { $behind } por detrás
    }
merge-names = Unir nombres
merge-note = Para quien ha jugado con dos nombres. Las partidas no cambian.
merge-this-name = Este nombre
merge-counts-as = Cuenta como
merge = Unir
merge-same-name = Elige dos nombres distintos.
merge-have-met = { $name } ha jugado en la misma partida que { $person }, así que son dos personas.
separate-names = Separar a { $name } de { $person }
enter-paper-game = Anotar una partida en papel
game = Juego
played-on = Jugada el
score-of-seat = Puntos { $number }
ending = Resultado
ending-unchosen = Elegir…
ending-won-together = Victoria en equipo
ending-completed = Mapa completado sin victoria
ending-lost-together = Derrota en equipo
paper-game-needs-name = El jugador { $number } necesita un nombre.
paper-game-needs-score = { $player } necesita puntos de 0 a { $most }.
paper-game-ending = Elige cómo terminó la partida.
paper-game-date = Elige el día de la partida: hoy o antes.
on-paper = En papel
the-paper-game = la partida jugada en papel
export-csv = Exportar como CSV
csv-columns = Fecha, Juego, Título, Jugador, Puntos, Victoria, Bot, Con ayuda, En papel, Identificador
verdict-not-entered = No se anotó el resultado
verdict-won = Victoria de { $party }
verdict-completed = { $party }: mapa completado sin victoria
verdict-lost = Derrota de { $party }
fairness = Equilibrio de los dados
fairness-app-dice = Dados de la app
fairness-none = Aún ninguno. Los dados de tus propias hojas no cuentan.
fairness-expected =
    { $count ->
        [one] { $count } dado, así que se esperan { $each } de cada cara (la línea discontinua).
       *[other] { $count } dados, así que se esperan { $each } de cada cara (la línea discontinua).
    }
fairness-chart = { $source }, caras del 1 al 6: { $counts }
fairness-too-few = Son pocos para juzgar: hacen falta al menos { $fewest }.
fairness-ordinary = No hay indicios de sesgo, aunque uno leve tardaría miles de dados en notarse.
fairness-uneven = Desigual, pero unos dados equilibrados salen así hasta 1 de cada 20 veces.
fairness-very-uneven = Muy desigual: unos dados equilibrados salen así menos de 1 de cada 1000 veces.
item-picture = Una imagen
