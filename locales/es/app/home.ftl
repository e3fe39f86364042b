## The home page

home-pitch = Juegos de dados en hojas táctiles. Juega aquí, lleva la cuenta en la mesa o imprime.
home-footer = Pipsheet no es oficial ni cuenta con el respaldo de los autores o las editoriales de los juegos.
home-players = { $least }–{ $most } jugadores
home-minutes = { $minutes } min
home-needs-box = con la caja
new-game = Nueva partida
learn = Aprender
more-of-game = Más de { $game }
daily-game = Reto diario
daily-calendar = Calendario de retos diarios
calendar-of = { $name }: calendario
continue-game = Continuar { $title }
saved-games = Partidas guardadas
saved-games-none = Cada partida se guarda aquí mientras la juegas.
show-more = Ver más
finished = Terminada
assisted = Con ayuda
unreadable-game = Una partida que no se puede leer
rename = Renombrar
rename-thing = Renombrar { $name }
export-thing = Exportar { $name }
delete-thing = Eliminar { $name }
rename-deleted = Esa partida se ha eliminado.
rename-failed = Esa partida no se ha renombrado. { $why }
import-already-here = Esa partida ya estaba aquí.
import-not-ours = No es un PDF, una imagen, ni una partida guardada, hoja, misión, caja o copia de seguridad de Pipsheet.
import-takes-any = Para cualquier otro archivo de Pipsheet, usa Importar en la página de inicio.
the-game = { $title } ({ $players })
the-game-in-round = { $title } ({ $players }, ronda { $round })
the-finished-game = { $title } ({ $players }, terminada)
the-unreadable-game = la partida que no se puede leer

## Settings

settings = Ajustes
your-name-detail = Se te propone allí donde te sientes.
language = Idioma
language-of-browser = El del navegador
language-note = Las traducciones las ha hecho un modelo de lenguaje y ningún hablante nativo las ha revisado.
language-unfetched = No se ha podido cargar ese idioma. Comprueba la conexión y vuelve a intentarlo.
theme = Tema
theme-of-device = Como en este dispositivo
theme-light = Claro
theme-dark = Oscuro
pen = Color del bolígrafo
pen-colour =
    { $number ->
        [1] Azul
        [2] Verde
        [3] Rojo
        [4] Violeta
        [5] Marrón
        [6] Turquesa
        [7] Rosa
       *[8] Gris
    }
pen-detail = Es el del primer puesto en este dispositivo, y el tuyo en una mesa en directo.
settings-in-play = En la partida
sound = Sonido
sound-detail = Los dados, el lápiz, un golpe y la victoria.
sound-offer = Pipsheet puede hacer sonar los dados y el lápiz.
sound-turn-on = Activar el sonido
sound-leave-off = No, gracias
vibration = Vibración
vibration-detail = Con un golpe, la victoria y tu turno en una mesa en directo.
large-sheet-detail = Una parte de la hoja cada vez.
quick-bots-detail = No hacen pausas entre sus jugadas.
coach-detail = Explica cada cosa una vez, cuando ocurre por primera vez.

## A stored game that will not open

no-such-game = Esa partida no está
no-such-game-why = Esta partida no está en este dispositivo. Puede que se haya eliminado o que se jugara en uno que no está vinculado.
cannot-open = Esta partida no se puede abrir
cannot-open-left-alone = Se ha dejado tal y como estaba guardada.
open-good-moves =
    { $count ->
        [one] Abrir una copia con { $count } jugada válida
       *[other] Abrir una copia con sus { $count } jugadas válidas
    }
download-it = Descargarla
delete-it = Eliminarla

## A new game

new-game-of = Nueva partida de { $game }
add-player = Añadir jugador
add-bot = Añadir un bot
play-on-what = Jugar en
on-one-device = Un dispositivo
on-one-device-detail = Pasa de mano en mano.
on-several-phones = Varios móviles
on-several-phones-detail =
    { $is_live ->
        [yes] Tus amigos se unen con un enlace.
       *[no] Una hoja cada cual, con los mismos dados.
    }
remove-player = Quitar al jugador { $number }
dice = Dados
app-dice = De la app
app-dice-detail = Se tiran con un toque.
real-dice-detail = Tira los tuyos y anota qué sale.
house-rules = Reglas caseras (nuestras)
home-add-sheet = Añadir
