together-waiting-for-you = Te esperan
together-your-sheet = Tu hoja te espera
together-waiting-for = Esperando a { $players }
together-under-way = En curso
together-not-begun = Sin empezar
together-awaits-newcomer = Falta que alguien ocupe un puesto libre
together-has-ended = Ha terminado. Ver el resultado
together-unreachable = El servidor no responde. Comprueba la conexión y vuelve a intentarlo.
together-your-turn =
    { $is_anyones ->
        [yes] Sigue jugando
       *[no] Te toca
    }
together-gathering =
    { $sits ->
        [yes] Siéntate con { $players }
       *[no] Ya están: { $players }
    }
together-next-game = Siguiente partida
together-next-game-how = Toca un juego para abrir su mesa ahora. El calendario de al lado sirve para jugar durante días y para otras opciones.
together-set-up = { $game }: durante días y otras opciones
together-sit-down-to = Sentarse a { $game }
together-standings = Clasificación
together-not-in-group = No estás en este grupo, o se ha eliminado.
together-not-for-these-players = Ese juego no se puede preparar para estos jugadores.
together-too-many-tables = Un grupo puede tener { $most } mesas sin terminar. Termina o elimina una antes.
together-too-many-games = Este grupo no puede guardar más partidas. Crea otro grupo.
room-show = Mostrar la sala
room-one-sheet = Una hoja
room-nobodys-turn = Cualquiera puede seguir.
room-join =
    { $has_free_seat ->
        [yes] Escanea para jugar
       *[no] Escanea para mirar
    }
pace-about = Cada cual juega su hoja cuando quiere, con los mismos dados.
pace-alone-question = ¿Empezar en solitario?
pace-alone = Una vez empezada no se puede añadir a nadie. Espera a que se unan tus amigos, o nómbralos en el formulario para que sus puestos los esperen.
pace-scores-at-the-end = Cuando todos terminen, las hojas se cortan en el final más temprano y todos ven quién ha ganado.
pace-go-on-without = Dejar fuera
pace-close-question = ¿Seguir sin { $player }?
pace-close-why = Su puesto y su hoja se quitan para siempre. Si los demás han terminado, la partida se puntúa.
pace-standing =
    { $has_finished ->
        [yes] Ha terminado
       *[no] Sin terminar
    }
pace-you-have-finished =
    { $is_own ->
        [yes] Terminaste la partida en la ronda { $round }, con una puntuación de { $score }.
       *[no] Otra persona terminó la partida en la ronda { $round }. Tu puntuación hasta ahí es { $score }.
    }
react = Reaccionar
reactions = Reacciones
reactions-mute = Silenciar reacciones
reactions-mute-detail = Este dispositivo no muestra las de los demás.
reactions-too-many = Son muchas reacciones. Espera un momento.
nudge = Dar un toque
nudge-short = Toque
react-or-nudge = Dar un toque o reaccionar
nudge-player = Dar un toque a { $player }
nudge-too-soon = A { $player } ya se le dio un toque en las últimas horas.
meanwhile = Desde tu última jugada
meanwhile-step-through = Ver paso a paso
reaction =
    { $reaction ->
        [cheer] ¡Bien jugado!
        [thanks] ¡Gracias!
        [laugh] ¡Ja, ja!
        [gasp] ¡Guau!
        [ouch] ¡Ay!
       *[ponder] Mmm…
    }
nudge-outcome =
    { $is_sent ->
        [yes] Se le ha dado un toque a { $player }.
       *[no] { $player } no tiene avisos activados. Díselo tú.
    }
notices = Avisos
notices-detail = Este dispositivo te avisa cuando una partida te espera.
notices-offer = ¿Quieres un aviso cuando te toque?
notices-accept = Avísame
notices-are-on = Los avisos están activados. Puedes cerrar la página.
notices-blocked = El navegador no permite avisos de este sitio. Permítelos en sus ajustes.
notices-no-service = El servicio de avisos de este navegador no responde, o este servidor no lo conoce.
notices-need-home-screen = Un iPhone o iPad solo da avisos a una app de su pantalla de inicio.
notices-step-add = 1. En el menú Compartir del navegador, elige Añadir a pantalla de inicio.
notices-step-link = 2. Esa app empieza vacía. Pide un código aquí, en Tus dispositivos, y escríbelo allí.
notices-step-turn-on = 3. Activa los avisos en los ajustes de esa app.
live-invite-local = Este enlace solo funciona en este dispositivo. Para los móviles, abre Pipsheet con la dirección de este ordenador en la red.
live-waiting-for-host = La partida empieza cuando la inicie el anfitrión.
live-seat-free = Libre
live-seat-this-phone = En este móvil
live-seat-friend =
    { $is_here ->
        [yes] Presente
       *[no] Ausente
    }
live-seat-host = { $place }, anfitrión
live-seat-assisted = { $place }, con ayuda
live-seats-changed = Los puestos han cambiado, así que ya no es posible.
live-start-question = ¿Empezar con un puesto libre?
live-seats-are-free =
    { $count ->
        [one] Nadie ocupa el puesto de { $players }. La partida esperará hasta que alguien se siente.
       *[other] Nadie ocupa los puestos de { $players }. La partida esperará hasta que alguien se siente.
    }
live-keep-waiting = Todavía no
live-start-anyway = Empezar de todos modos
live-allow-hints = Permitir consejos
live-hints-rule =
    { $are_allowed ->
        [yes] Se permiten consejos. Quien pida uno queda marcado «con ayuda».
       *[no] Entre rivales no hay consejos.
    }
live-change-seat = Cambiar el puesto de { $player }
live-take-seat = Jugarlo en este móvil
live-free-seat = Liberar el puesto
live-make-host = Nombrar anfitrión
live-become-host = Hacer de anfitrión
live-remove-seat = Quitar el puesto
live-give-to-bot = Dárselo a un bot
live-add-person = Añadir jugador en este móvil
