link-a-device = Vincular un dispositivo
link-a-device-about =
    { $is_on ->
        [yes] Un móvil o portátil vinculado tiene las mismas partidas y el mismo historial, y puede jugar tus puestos en las mesas en directo.
       *[no] Un móvil o portátil vinculado tiene las mismas partidas y el mismo historial, y puede jugar tus puestos en las mesas en directo. Al vincular uno se guarda una copia de tus partidas en este servidor.
    }
link-a-device-how = En tu otro dispositivo, escanea esto, abre el enlace o escribe el código en «{ your-devices }». Vale una sola vez, durante { $minutes } minutos. No se lo enseñes a nadie más.
link-a-device-local = Este enlace solo funciona en este ordenador. En otro dispositivo, abre Pipsheet con la dirección de este ordenador en la red y escribe el código.
link-code-have-one = ¿Tienes un código?
link-code = Código de tu otro dispositivo
link-code-unsound = Ese no es un código de dispositivo, que tiene 12 letras y cifras. Compáralas una a una con tu otro dispositivo.
link-this-device = Vincular este dispositivo
link-whose =
    { $is_named ->
        [yes] Este código lleva a las partidas de { $name }.
       *[no] Este código lleva a las partidas de alguien que no ha dado su nombre.
    }
link-their-games =
    { $count ->
        [0] Aún no hay ninguna, y este dispositivo recibirá las que vengan.
        [one] Este dispositivo recibirá una partida, con sus puestos.
       *[other] Este dispositivo recibirá { $count } partidas, con sus puestos.
    }
link-what-happens =
    { $count ->
        [0] Todo lo que se juegue aquí desde ahora se les sumará.
        [one] Se les sumará la partida de este dispositivo, y todo lo que se juegue aquí desde ahora.
       *[other] Se les sumarán las { $count } partidas de este dispositivo, y todo lo que se juegue aquí desde ahora.
    }
link-only-your-own = Sigue solo si has creado tú este código. Para jugar con amigos, lo que necesitas es un código de mesa.
link-leaves-others = Este dispositivo está vinculado a otros, que se quedan atrás. Vincúlalos también, o mejor muestra un código aquí y úsalo en el nuevo.
link-own-already = Este dispositivo ya tiene esas partidas. Abre el enlace en el otro.
link-try-again = Reintentar
link-done = Este dispositivo está vinculado.
devices-now-linked = { $device } ya está vinculado.
devices-linked = Dispositivos vinculados
devices-this-one = Este dispositivo
devices-last-seen = Visto por última vez el { $date }
unlink = Desvincular
unlink-ask = ¿Desvincular { $device }?
unlink-why = Conserva las partidas que tiene. No recibirá más ni podrá jugar tus puestos.
unlink-done = { $device } ya no está vinculado.
devices-copy = La copia del servidor
devices-copy-on = Tiene tus partidas, misiones, caja y ajustes. Si este navegador los borra y conserva sus cookies, vuelven solos. Quien lleva el servidor puede leerlos.
devices-copy-off =
    { $has_player ->
        [yes] Este dispositivo no envía ni recibe nada. Lo que el servidor ya tiene se queda allí hasta que lo elimines, y «{ keep-a-copy }» lo recupera.
       *[no] Este dispositivo no envía nada. Con una copia, tus partidas sobrevivirían a este navegador.
    }
delete-my-copy = Eliminar mi copia
delete-my-copy-ask = ¿Eliminar tu copia?
delete-my-copy-why = El servidor olvida tus partidas, tus dispositivos y tus puestos. Cada dispositivo conserva sus partidas. Termina antes tus mesas en directo: un puesto que vino de otro dispositivo, o de vuelta del servidor, se pierde, y esa partida solo podrá seguir con un móvil.
delete-my-copy-done = Tu copia se ha eliminado.
