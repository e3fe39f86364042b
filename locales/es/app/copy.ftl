games-only-here = Tus partidas solo se guardan en este navegador.
games-paused = Lo que juegas se queda en este navegador. El servidor aún tiene tus partidas anteriores.
games-to-be-copied = Tus partidas se guardan en este navegador, y se envía una copia a este servidor.
games-copied = Tus partidas están en este navegador, y este servidor tiene una copia.
games-behind =
    { $has_copy ->
        [yes] Tus partidas están en este navegador, y puede que la copia del servidor vaya atrasada.
       *[no] Tus partidas están en este navegador, y el servidor no las tiene todas.
    }
your-devices = Tus dispositivos
devices-need-server = Este sitio no tiene servidor para vincular dispositivos. Una copia de seguridad lleva tus partidas a otro.
copy-ask = ¿Guardar una copia de tus partidas en este servidor?
copy-ask-why =
    { $is_stranger ->
        [yes] El servidor ya no conoce este dispositivo. Tus partidas siguen aquí, y no se envía nada hasta que tú lo digas. Si tienes otros dispositivos, mejor vuelve a vincular este, en «{ your-devices }».
       *[no] Así sobreviven a este navegador y te siguen a tus otros dispositivos. Quien lleva el servidor puede leerlas.
    }
copy-in-the-open = Esta conexión no está cifrada, así que otros en la red podrían leer tus partidas o hacerse pasar por este dispositivo.
keep-a-copy = Guardar una copia
only-on-this-device = Solo en este dispositivo
copy-unreachable = Ahora mismo no se puede contactar con el servidor.
copy-player-full = Tu espacio en el servidor está lleno. Elimina partidas antiguas para hacer sitio.
copy-server-full = El servidor está lleno. Avisa a quien lo lleva.
copy-too-many-players = Han llegado demasiados jugadores nuevos desde esta red. Prueba más tarde.
copy-too-many-devices = No se pueden vincular más dispositivos. Desvincula uno antes.
copy-too-many-guesses = Han llegado demasiados códigos incorrectos desde esta red. Prueba más tarde.
copy-too-fast = El servidor ha recibido demasiadas peticiones de esta red. Espera un momento.
copy-bad-code = Ese código ya se ha usado o ha caducado. Pide otro en tu otro dispositivo.
copy-unknown-device = El servidor no conoce este dispositivo. Necesita las cookies.
copy-not-understood = El servidor no ha aceptado el envío. Recarga, por si hay un Pipsheet más reciente.
game-parted = { $title } se ha seguido jugando en dos sitios. Las dos partidas están en la página de inicio.
second-version = Segunda versión
link-for-app = ¿Tienes la app de Pipsheet? Pega allí este enlace, en «{ join-table }».
link-for-app-handed =
    { $is_copied ->
        [yes] Copiado. Pégalo en la app, en «{ join-table }».
       *[no] Mantén pulsado el enlace para copiarlo.
    }
