## Why a table says no

live-not-your-seat = Esa hoja es de { $player } y no puedes marcarla.
live-only-watching = Solo estás mirando. Ocupa un puesto para jugar.
live-hosts-only = Eso solo puede hacerlo el anfitrión.
live-no-reaction = Eso lo decide quien tenga una reacción.
live-hints-are-off = En esta mesa no hay consejos. El anfitrión puede permitirlos.
live-hints-need-connection = Un consejo necesita conexión, porque los demás ven quién ha recibido uno.
live-servers-dice = Esta mesa usa los dados de la app.
live-dice-on-their-way = Los dados están en camino.
live-dice-taken-back = El anfitrión ha deshecho los dados que anotaste.
live-not-your-dice = Esos dados los puede corregir quien los anotó, o el anfitrión.
live-nothing-to-undo = No tienes jugadas que deshacer desde la última tirada.
live-undo-depended-on = Esa jugada se queda, porque lo jugado después depende de ella.
live-over-for-all = La partida ha terminado para todos, así que eso se queda.
live-not-over = La partida aún no ha terminado.
live-stale-round = La ronda cambió antes de que llegara a la mesa.
live-stale-roll = Otra persona acaba de tirar.
live-stale-offer = Lo que está a la venta acaba de cambiar.
live-stale-cell = Otra persona acaba de escribir ahí.
live-stale-seats = Los puestos acaban de cambiar.
live-stale-table-move = Otra persona acaba de jugar por la mesa.
live-overtaken = La partida ya había avanzado.
live-taken-back = Tu último toque no ha contado. { $why }
live-seat-taken = Ese puesto está ocupado.
live-table-full = La mesa está completa, con { $most } puestos.
live-has-begun = La partida ha empezado, así que sus puestos son fijos.
live-not-at-own-pace = Eso no se puede hacer cuando cada cual juega a su ritmo.
live-host-needs-phone = El anfitrión debe ser alguien con un móvil en la mesa.
live-host-not-gone =
    { $is_groups ->
        [yes] Podrás ser anfitrión cuando el anfitrión lleve una semana ausente.
       *[no] Podrás ser anfitrión cuando el anfitrión lleve dos minutos ausente.
    }

## Why the server says no

live-no-such-table = Ninguna mesa tiene ese código en este servidor. Puede que se haya eliminado tras mucho tiempo sin uso.
live-unknown-key = Esta mesa no tiene esa clave.
live-too-many-calls = Son demasiadas peticiones a la vez. Prueba dentro de un momento.

## Starting and joining

live-move-pitch = Esta partida pasa a una mesa en directo, y cada cual ocupa su puesto desde su móvil. ¿Cuál es el tuyo?
live-only-a-board = Ninguno: esta pantalla solo muestra la partida
live-code-needs-server = Es una mesa en directo, y esta copia de Pipsheet no tiene servidor. Escanea el código QR del anfitrión o abre su enlace.
live-unreachable = El servidor no responde. Comprueba la conexión y vuelve a intentarlo.
live-not-understood = Esta página y el servidor no se entienden. Actualiza Pipsheet desde su página de inicio.
live-try-again = Reintentar
live-another-code = Escribir otro código
live-company = En la mesa: { $players }.
live-no-free-seat = No hay puestos libres, pero puedes mirar. El anfitrión puede liberarte uno.
live-i-am = Soy { $player }
live-watch = Mirar

## The seats

live-players-and-invitation = Jugadores e invitación
live-seat-removed = El anfitrión ha quitado el puesto de { $player }.
live-seat-freed = El anfitrión ha liberado el puesto de { $player }.
live-seat-given-to-bot = El anfitrión ha dado el puesto de { $player } a un bot.
live-seat-gone = Este móvil ya no tiene el puesto de { $player }.
live-sit-down = Ocupar un puesto

## In play

live-status =
    { $status ->
        [connecting] Conectando con la mesa
        [connected] Hay conexión con la mesa
        [gone] El servidor ya no tiene esta mesa
       *[cut-off] Reconectando. Tus toques se guardan
    }
live-waiting-for-network = Esperando a la red.
live-dice-need-connection = Los dados llegarán cuando vuelva la conexión. Si no vuelve, el menú te deja seguir con un solo móvil.
live-table-gone =
    { $is_groups ->
        [yes] Esta mesa está cerrada para ti. Se eliminó, o ya no estás en su grupo.
       *[no] El servidor ya no tiene esta mesa.
    }
live-go-on-alone = Seguir con un solo móvil
live-gone-on-alone = Ahora todos los puestos se juegan en este móvil.
live-gone-on-beside = Ahora todos los puestos se juegan en este móvil. La partida de la mesa sigue en la página de inicio.
live-be-host-here = Ser anfitrión aquí
live-play-here = Jugar aquí como { $players }
live-seated-elsewhere = ¿Ya estás en esta mesa con otro dispositivo? Vincula los dos, y tu puesto estará también aquí.
live-own-game-kept = El servidor ha perdido jugadas de esta partida, como al restaurar una copia de seguridad. La de este móvil se conserva como partida aparte.
live-open-own-game = Abrirla
live-rematch-waits = La revancha empezará cuando vuelva la conexión.
live-rematch-has-begun = Ha empezado una revancha.
live-rematch-alone = Volver a jugar con un solo móvil
