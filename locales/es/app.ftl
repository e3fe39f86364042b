## Pieces of other messages

list-and =
    { INITIAL($last) ->
        [i] { $rest } e { $last }
       *[other] { $rest } y { $last }
    }
list-or =
    { INITIAL($last) ->
        [o] { $rest } u { $last }
       *[other] { $rest } o { $last }
    }
sentences = { $all }
quoted = «{ $text }»
unnamed-player = Jugador { $number }
decimal = { $whole },{ $tenths }
date = { $day }/{ $month }/{ $year }
cell-title = { CAPITAL($cell) }
points =
    { $count ->
        [one] { $count } punto
       *[other] { $count } puntos
    }

## Words on buttons

back = Atrás
cancel = Cancelar
close = Cerrar
delete = Eliminar
done = Listo
download = Descargar
erase = Borrar
edit = Editar
export = Exportar
tool-for = { $verb } { $name }
home = Inicio
import = Importar
none = Nada
play = Jugar
print = Imprimir
roll = Tirar
start = Empezar
undo = Deshacer
score = Puntos
name = Nombre

## The log

rolled = Tirada: { $faces }.
game-over = La partida ha terminado.
cell-erased = { CAPITAL($cell) }: marca borrada.
cell-marked = { CAPITAL($cell) }: marca puesta.
cell-set = { CAPITAL($cell) }: { $value }.

## Results

result-solo = { $player } termina con { $score }
result-win = { $player } gana con { $score }
result-shared-win = { $players } comparten la victoria con { $score }

## Refused moves

no-such-seat = En esta partida no hay puesto { $seat }.
bot-plays-itself = { $player } es un bot y hace sus propias jugadas.
pencil-cell-needs-seat = Esa casilla está en la hoja de un jugador, así que la jugada empieza por un puesto.
pencil-cell-is-shared = Esa casilla está en la hoja común, así que la jugada no lleva puesto.
pencil-takes-number = Esa casilla admite un número de 0 a { $most }.
pencil-takes-number-or-cross = Esa casilla admite de { $least } a { $most }, X, o 0 para vaciarla.
pencil-takes-text = Esa casilla admite hasta { $longest } caracteres, entre comillas.
pencil-dice-count =
    { $count ->
        [one] Una tirada tiene { $count } dado.
       *[other] Una tirada tiene { $count } dados.
    }
pencil-dice-range = Una tirada tiene de { $least } a { $most } dados.
pencil-already-ended = La partida ya se ha dado por terminada.

## Notation that cannot be read

notation-unexpected = Se esperaba { $expected }, pero pone { $found }.
notation-stops-short = La jugada está incompleta: se esperaba { $expected }.
expected-seat = un número de puesto
expected-number = un número
expected-cell = el nombre de una casilla de la hoja
expected-cell-value = un valor válido para la casilla
expected-text = texto entre comillas dobles
expected-nothing = el final de la jugada

## Games that cannot start

start-wrong-seats = { $game } admite de { $least } a { $most } jugadores, no { $found }.
start-unknown-revision = No se reconoce la revisión { $revision } de las reglas de { $game }. Puede que venga de un Pipsheet más reciente.
start-unknown-option = La opción { $name } no existe en { $game }.
start-unknown-setup-key = La clave de preparación { $name } no existe en { $game }.

## Wrong values. $subject is one of the first two, or the name of a field in a form.

the-file = El archivo
the-field = El campo { $path }
field-missing = { $subject }: falta.
field-unknown = { $subject } no se reconoce: aquí los campos son { $known }.
field-wrong-shape =
    { $shape ->
        [list] { $subject } debe ser una lista.
        [text] { $subject } debe ser un texto.
        [texts] { $subject } debe ser una lista de textos, cada uno entre comillas.
        [whole-number] { $subject } debe ser un número entero.
        [switches] { $subject } debe ser un objeto de reglas caseras, cada una con true o false.
       *[object] { $subject } debe ser un objeto, entre llaves.
    }
field-list-length = { $subject } debe ser una lista de { $count } elementos.
field-list-range = { $subject } debe ser una lista de { $least } a { $most } elementos.
field-text-range = { $subject } debe ser un texto de { $least } a { $most } caracteres.
field-number-range = { $subject } debe ser un número entero de { $least } a { $most }.
field-not-one-of = { $subject } debe ser { $words }.
field-not-like = { $subject } debe escribirse como { $examples }.
field-not-like-in-range = { $subject } debe escribirse como { $examples } (de { $least } a { $most }).
field-twice = { $subject } aparece dos veces.
field-repeated = { $subject } repite un valor anterior.
field-too-many = { $subject } pasa de { $most } en total.

## Refused commands

command-not-allowed = Eso no se puede hacer en esta partida.
no-bots-here = Los bots no pueden jugar esta partida.
nothing-to-roll = Ahora no hay nada que tirar.
limit-moves = Esta partida ha llegado al límite de { $thousands }.000 jugadas.
limit-size = Esta partida ha llegado al límite de { $mebibytes } MiB.
limit-draft = Es demasiado para guardarlo en una sola jugada.
name-too-long = Un nombre admite { $longest } caracteres; este tiene { $length }.

## Files that cannot be read. $kind is a noun such as the first two.

kind-save = partida guardada
kind-backup = copia de seguridad
file-too-large = El archivo supera los { $mebibytes } MiB que puede ocupar una { $kind }.
file-empty = El archivo está vacío.
file-not-text = El archivo no es texto UTF-8 (línea { $line }). Si lo has editado, vuelve a guardarlo como UTF-8.
file-too-deep = El archivo tiene más de { $levels } niveles de anidamiento.
file-cut-short = El archivo está cortado: le falta el final.
file-foreign = Esto no es una { $kind } de Pipsheet: debe ser un objeto JSON con { $field }.
file-unknown-version = Esta { $kind } es de la versión { $found }, y este Pipsheet lee hasta la versión { $newest }. Puede que venga de un Pipsheet más reciente.
file-not-json = El archivo no es JSON válido en la línea { $line }, columna { $column }: { $advice }.
json-other-quotes = usa comillas dobles rectas, ", en lugar de { $found }
json-trailing-comma = quita la coma que hay antes del corchete o la llave de cierre
json-comment = quita el comentario, porque JSON no los admite
json-unexpected = este carácter no puede ir aquí, así que mira si antes faltan una coma, dos puntos, comillas, un corchete o una llave
save-unknown-game = No se reconoce el juego { $id }. Puede que venga de un Pipsheet más reciente.
save-unknown-mode = No se reconoce el modo { $mode }: debe ser "rules" o "pencil".
save-name-too-long = El nombre del jugador { $seat } tiene más de { $longest } caracteres.
save-too-many-moves = La partida guardada tiene más de { $thousands }.000 jugadas.
save-move-refused = La jugada { $number }, { $text }, no es válida. { $why }
backup-item-damaged = Su parte del archivo está dañada.
backup-item-unknown = No se reconoce su tipo, { $kind }. Puede que venga de un Pipsheet más reciente.
backup-too-many-items = La copia de seguridad tiene más de { $thousands }.000 elementos.

## Controls

save = Guardar
clear = Borrar
dismiss = Cerrar
reload = Recargar
got-it = Vale
skip = Saltar
messages = Mensajes
number = { $count }
one-less = { $name }: uno menos
one-more = { $name }: uno más
type-whole-number = Escribe un número entero de 0 a { $most }.
amount-title = { $name }: { $amount }
amount-set = Fijar
amount-set-to = Fijar en { $amount }
amount-too-large = El máximo es { $most }.
amount-not-typed = Primero escribe un número.
amount-nothing-to-take = Aquí no hay nada que restar.
mode = Hoja
mode-refereed = Arbitrada
mode-refereed-detail = La app se sabe las reglas y anota por ti.
mode-pencil = A lápiz
mode-pencil-detail = Una simple hoja. Marca lo que quieras.

## Things that went wrong

no-such-page = Esta página no existe
no-such-page-why = Esta dirección no lleva a ninguna parte de Pipsheet.
part-unfetched = No se ha podido cargar esta parte de Pipsheet. Comprueba la conexión; tus partidas están a salvo.
part-wrong-file = El sitio no ha enviado el archivo correcto para esta parte de Pipsheet. Puede que se esté actualizando, así que prueba dentro de un rato. Tus partidas están a salvo.
file-unreadable = El navegador no ha podido leer ese archivo.
file-not-imported = Ese archivo no se ha importado.

## Storage

storage = Almacenamiento
storage-full = El almacenamiento está lleno y tus jugadas no se guardan. Elimina una partida antigua para hacer sitio. Puedes seguir mientras no cierres esta pestaña.
storage-blocked = Este navegador bloquea el almacenamiento y tus jugadas no se guardan. Puedes seguir mientras no cierres esta pestaña.
more-to-undo = Y { $count } más.
deleted = Se ha eliminado { $name }.
no-room-to-undo = No hay sitio para volver a guardar { $name }, así que solo durará lo que esta pestaña. Quédate con su archivo o elimina otra cosa.
download-the-file = Descargar el archivo
detached-deleted = Esta partida se ha eliminado en otra pestaña o en otro dispositivo. Las jugadas de aquí no se guardan.
detached-unreadable = La copia guardada de esta partida ha cambiado y no se puede leer. Las jugadas de aquí no se guardan.
keep-this-copy = Guardar esta copia
offer-gone = La partida ha avanzado, y lo que habías abierto ya no está disponible.
seat-lost = Este móvil ya no juega por { $player }.
moved-on-in-another-tab = La partida ha avanzado en otra pestaña, así que ese toque no ha contado.
safari-notice = Conservar tus partidas
safari-danger = Este navegador borra tus partidas si pasas siete días sin entrar.
safari-remedy = Para conservarlas, añade Pipsheet a tu pantalla de inicio: toca Compartir y luego Añadir a pantalla de inicio (en un Mac, Añadir al Dock). Allí empieza sin partidas, así que haz aquí una copia de seguridad y restáurala en la app.
safari-remedy-on-server = Para conservarlas, deja que este servidor guarde una copia, en «{ your-devices }». O haz una copia de seguridad de vez en cuando.
safari-games-at-stake =
    { $count ->
        [one] { $count } partida tiene jugadas que no están en ninguna copia de seguridad.
       *[other] { $count } partidas tienen jugadas que no están en ninguna copia de seguridad.
    }
safari-take-backup = Hacer una copia
safari-how-to-keep = Cómo conservarlas

## The bar above a game

round = Ronda { $round }
round-short = R{ $round }
explain = Explicar una casilla
menu = Menú
players = Jugadores
tab-label =
    { $player }, { $is_bot ->
        [yes] bot, { $standing }
       *[no] { $standing }
    }{ $is_done ->
        [yes] , ha terminado
       *[no] { "" }
    }
tab-holding = { $standing }, { $thing }

## The dock

dock = Dados y turno
warnings = Avisos
hint = Consejo
sheet-of = Esta es la hoja de { $player }.
addressee = { $player }:{ " " }
chip = { $name } { $number }
play-on = Seguir
results = Resultado
hurry = Acelerar
finish = Terminar
redo = Rehacer
undo-last-die = Deshacer el último dado
undo-correction = Deshacer la corrección
undo-roll = Deshacer la tirada
undo-move-of = Deshacer la jugada de { $player }
real-dice = Dados reales
die-of = Dado { $next } de { $count }
rolled-face = Ha salido un { $face }
no-roll-yet = Aún sin tirada
dice-on-show = Dados: { $faces }
tap-the-face = Toca la cara que muestra tu dado.
correct-die = Corregir el { $face }
tap-the-right-face = Corriges el dado marcado: toca la cara que muestra de verdad.
how-to-correct = No hay que tirar. Para corregir un dado, tócalo y luego toca su cara real.
die-already-used = Lo jugado después depende de ese dado. Deshazlo primero.
then-tap-faces = Luego toca cada cara.
explain-plays-nothing = Con ? activado no se juega. Toca antes Seguir.
explain-prompt = Toca cualquier parte de la hoja para leer su regla.
pencil-prompt = Un toque marca y otro borra.
bot-playing = Jugando…
bots-playing = Los bots están jugando…
no-hint = No hay consejo para este paso. Pídelo cuando tengas que elegir jugada.
guide = Guía
guide-next-first = Toca Siguiente, arriba, para empezar.
tips-on-their-way = El siguiente consejo está en camino…
coach = Entrenador

## The large sheet

regions = Partes de la hoja
region-tab =
    { $has_offers ->
        [yes] { $name }, con una jugada disponible
       *[no] { $name }
    }

## The menu

show-large-sheet = Hoja ampliada
show-whole-sheet = Hoja entera
use-app-dice = Usar los dados de la app
use-real-dice = Usar dados reales
bots-take-their-time = Dejar a los bots a su ritmo
bots-always-hurry = Acelerar siempre los bots
rules = Reglas
log = Registro
log-empty = Aún no ha pasado nada.
log-order = Lo último primero
finish-the-game = Terminar la partida
continue-in-pencil = Continuar a lápiz
pencil-copy-made = Esta es una copia a lápiz. La partida arbitrada sigue entre tus partidas guardadas.
pencil-copy-too-large = Una copia a lápiz superaría los límites de una partida guardada.

## Seats

change-players = Cambiar jugadores
players-note = Un bot puede jugar por quien tenga que irse. Si recuperas un puesto de un bot o dejas todos los puestos a los bots, la partida consta como jugada con ayuda.
seat-is = Puesto { $number }
person = Persona
bot-name =
    { $level ->
        [random] Aleatorio
        [casual] Casual
        [keen] Hábil
        [strong] Fuerte
       *[expert] Experto
    }
bot-name-numbered = { bot-name } { $number }
bot-option = Bot { bot-name }

## The end of a game

end-for-all-title = ¿Terminar la partida para todos?
end-for-all-explained = Termina en todos los móviles de esta mesa y no se puede deshacer.
end-for-all = Terminar la partida
not-yet = Todavía no
end-for-all-overtaken = La partida ha cambiado mientras tanto, así que no se ha terminado.
player = Jugador
total = Total
rematch = Revancha
review = Análisis
ended-by-players = La partida se dio por terminada.
solo-first = Tu primera puntuación en solitario.
solo-best = ¡Nuevo récord, en { $count } partidas!
solo-place = Puesto { $place } de tus { $count } partidas. Tu récord es { $best }.
assisted-explained = Con ayuda: se dio un consejo, un bot jugó por una persona o se repitieron los dados de la app.
review-changes-nothing = El análisis no cambia nada. Para probar una jugada, elige «Seguir desde aquí».

## Rules and printing

rules-of = Reglas de { $game }
print-blank-sheets = Imprimir hojas en blanco
back-to-the-game = Volver a la partida

## The review

review-play-on = Seguir desde aquí
scores = Puntuaciones
