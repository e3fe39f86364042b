## Table codes that cannot be read

code-character = Un código de mesa solo tiene letras y cifras, y nunca «{ $character }».
code-length = Un código de mesa tiene 10 caracteres, y este tiene { $count }.
code-typo = Ese código tiene una errata. Compara cada carácter con el otro móvil.
code-newer-version = Ese código es de la versión { $version }, de un Pipsheet más reciente. Actualiza este para unirte.
code-newer-revision = Esa mesa juega con la revisión { $revision } de las reglas, de un Pipsheet más reciente. Actualiza este para unirte.
code-other-kind =
    { $is_live ->
        [yes] Ese código es de una mesa en directo, cuyos dados nadie puede saber de antemano.
       *[no] Ese código comparte dados sin servidor y no es de una mesa en directo.
    }

## Tables and links

start-table = Crear mesa
live-needs-server = Las mesas en directo necesitan que alguien aloje el servidor de Pipsheet. Esta copia de Pipsheet no tiene servidor.
table-code-instead = Si no hay red, usa un código de mesa.
own-pace = Cada cual a su ritmo
own-pace-detail = Los mismos dados, sin esperar a nadie.
groups = Grupos
join-table = Unirse a mesa
table-code = Código de mesa
join-hint = Escribe el código de cualquier móvil de la mesa, escanea su código QR con la cámara o pega cualquier enlace de Pipsheet.
link-leads-nowhere = Ese enlace no lleva a ninguna partida ni mesa.
join-next = Siguiente
join = Unirse
your-name = Tu nombre
invite-ways = Escanea esto, escribe el código en «{ join-table }» o abre el enlace.
share = Compartir
share-copied = Copiado. Pégalo donde quieras.
share-selected = Este navegador no puede hacerlo desde aquí. El texto está seleccionado para que lo copies.
qr-code = Código QR del enlace
copy-link = Copiar enlace
too-long-for-qr-code = Esta partida no cabe en un código QR. Envía el enlace.
live-table = Mesa en directo
move-to-table = Jugar en varios móviles
rolling = Tirando…
seat-at-table =
    { $is_away ->
        [yes] { $standing }, ausente
       *[no] { $standing }, se espera su jugada
    }
live-your-turn = Tu turno: { $title }
news-of = { $player }: { $news }
friends-sheet =
    { $is_due ->
        [yes] { $player } está jugando.
       *[no] Esta es la hoja de { $player }.
    }
received = De un enlace
received-game =
    { $count ->
        [1] Hoja de { $players } · Solo lectura
       *[other] Partida de { $players } · Solo lectura
    }
received-read-only = Esta partida llegó en un enlace y no se puede cambiar.
same-dice-as = Has jugado con los mismos dados que { $players }.
caveat =
    { $caveat ->
        [assisted] con ayuda
        [pencil] a lápiz
       *[both] a lápiz, con ayuda
    }
name-with-caveat = { $player } ({ caveat })
send-game = Enviar esta partida
challenge-a-friend = Lanzar un desafío

## Table codes and the daily game

table-title = Mesa { $code }
daily-title = { $name } { $date }
ending-round-zero = La primera ronda es la 1.
ending-before-copy = Esta copia a lápiz empezó en la ronda { $round }. Mejor termina la partida arbitrada.
ending-own-earlier = Tu propia hoja terminó la partida antes, en la ronda { $round }.
code-other-game = Ese código es de otro juego.
