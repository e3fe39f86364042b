groups-pitch = Un grupo son los amigos con los que juegas. Cada cual abre su enlace una vez y desde entonces comparte sus mesas, su clasificación y su tablón diario.
groups-new = Un grupo nuevo
groups-name = Nombre del grupo
groups-make = Crear el grupo
groups-name-it = Ponle un nombre corto al grupo.
groups-name-yourself = Pon tu nombre para que los demás te reconozcan.
groups-have-a-link = Para unirte al grupo de tus amigos, abre el enlace que te envíen.
groups-joined-elsewhere = ¿Ya eres miembro en otro dispositivo? Vincula los dos y el grupo estará también aquí.
groups-link-is-dead = Este enlace no lleva a ningún grupo. Puede que se haya cambiado: pide el nuevo a un miembro.
groups-in-the-open = Este sitio no tiene HTTPS, así que otros en esta red podrían leer los nombres y las partidas del grupo.
groups-you-were-removed = Te han quitado de este grupo.
groups-owners-only = Solo puede hacerlo quien administra el grupo.
groups-full = Este grupo está lleno, con { $most } miembros.
groups-too-many = Puedes estar en { $most } grupos. Sal antes de uno.
groups-need-cookies = El servidor reconoce a cada miembro por una cookie, y este navegador no ha enviado ninguna. Permite las cookies de este sitio.
groups-member-count =
    { $count ->
        [one] { $count } miembro
       *[other] { $count } miembros
    }
groups-invited = Te invitan a { $group }, que tiene { groups-member-count }. El grupo verá tu nombre, tus partidas con él y tus puntuaciones diarias.
groups-tables = Mesas sin terminar
groups-drop-table = Eliminar la mesa
groups-drop-table-why = Termina para todos y no cuenta. Cada móvil conserva lo que tiene de la partida.
groups-when = Cuándo
groups-now = Ahora
groups-now-detail = Quien esté se sienta, y los invitados entran con el código.
groups-over-days = Durante días
groups-over-days-detail = Empieza ya, y cada cual juega su turno cuando puede.
groups-who-plays = Quién juega contigo
groups-tick-players = Marca de 1 a { $most } amigos.
groups-daily-board = Tablón diario
groups-today = Hoy
groups-day-before = Día anterior
groups-day-after = Día siguiente
groups-nobody-has-played = Nadie ha jugado todavía.
groups-play-to-see = Juega para ver sus puntuaciones.
groups-score-hidden = Oculta hasta que juegues
groups-lost = perdida
groups-late = con retraso
groups-this-year = Este año
groups-all-time = Desde siempre
groups-all-games = Todos los juegos
groups-no-standings = Terminad una partida juntos y contará aquí.
groups-place = Posición
groups-wins = Victorias
groups-games = Partidas
groups-best = Récord
groups-latest-games = Últimas partidas
groups-more-games = Mostrar más
groups-enter-paper-game = Anotar una partida en papel
groups-on-paper = en papel
groups-won = Victoria
groups-see-sheets = Ver las hojas
groups-delete-game = Eliminar la partida
groups-delete-game-why = Desaparece para siempre de las partidas y la clasificación del grupo.
groups-members = Miembros
groups-you = tú
groups-owner = administra
groups-change-your-name = Cambiar tu nombre
groups-about-member = Opciones para { $player }
groups-invite = Invitar a amigos
groups-link-about = Cualquiera con este enlace puede unirse y ver las partidas del grupo.
groups-link-is-local = Este enlace solo funciona en este dispositivo. Para los móviles, abre Pipsheet con la dirección de este ordenador en la red.
groups-replace-link = Cambiar el enlace
groups-replace-link-why = El enlace antiguo deja de funcionar. Los miembros siguen en el grupo.
groups-rename = Renombrar el grupo
groups-remove = Quitar del grupo
groups-remove-ask = ¿Quitar a { $player }?
groups-remove-why = Dejará de ver el grupo, y sus puestos en las mesas quedarán libres.
groups-remove-link-why = Si no, podría volver con otro nombre.
groups-hand-on = Ceder el grupo
groups-hand-on-ask = ¿Ceder el grupo a { $player }?
groups-hand-on-why = Pasará a administrarlo, y tú seguirás siendo miembro.
groups-leave = Salir del grupo
groups-heir = { $player } pasará a administrarlo.
groups-delete = Eliminar el grupo
groups-delete-why = { $group } se elimina para todos, con sus mesas y su clasificación. Cada jugador conserva sus partidas guardadas.
groups-leave-why =
    { $is_last ->
        [yes] Eres su último miembro, así que se elimina con su clasificación.
       *[no] Tus puestos en sus mesas quedan libres. Con su enlace puedes volver.
    }
groups-need-server = Este sitio no tiene servidor para guardar un grupo.
