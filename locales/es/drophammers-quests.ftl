## Quest files and backups

drophammers-kind-quest = misión
drophammers-item-quest = Misión { $title }
drophammers-draft-restored = sus cambios sin terminar vuelven a estar en el editor.

## The list of quests

drophammers-new-quest = Nueva misión
drophammers-first-monster = Rata
drophammers-title-of-copy = { $title } (copia)
drophammers-your-quests = Tus misiones
drophammers-built-in = Incluidas
drophammers-medals = Medallas
drophammers-medals-note = Las medallas y los récords salen de partidas arbitradas que terminaste sin ayuda.
drophammers-no-quests-yet = Aún no hay ninguna. Crea una misión o copia una de abajo.
drophammers-quest-has-draft = Tiene cambios que hay que corregir en el editor.
drophammers-unreadable-quest = Una misión que no se puede leer
drophammers-copy = Copiar
drophammers-quest-imported = Se ha importado { $title }.
drophammers-quest-already-here = La misión { $title } ya estaba aquí.

## The editor

drophammers-quest-editor = Editor de misiones
drophammers-title = Título
drophammers-story = Historia
drophammers-marks = Etapas
drophammers-party-note = Quién parte, por orden de asiento. Cada cual puede elegir otro enano.
drophammers-party-is-full = Un grupo tiene como mucho { $most } enanos. Quita uno primero.
drophammers-columns-note = Lo que desbloquea cada columna de la tabla común.
drophammers-column = Columna { $number }
drophammers-map-needs-fixes = El mapa volverá cuando corrijas los problemas.
drophammers-values-to-fix =
    { $count ->
        [one] { $count } valor por corregir. Hasta entonces, las partidas y las exportaciones usan el anterior.
       *[other] { $count } valores por corregir. Hasta entonces, las partidas y las exportaciones usan los anteriores.
    }
drophammers-quest-changed-elsewhere = Esta misión se ha cambiado en otra pestaña o en otro dispositivo. Ahora ves esa versión.
drophammers-quest-deleted-elsewhere = Esa misión se ha eliminado o sustituido en otra pestaña o en otro dispositivo.

## The editor's lists of monsters and marks. $item says which it is.

drophammers-add-monster = Añadir monstruo
drophammers-add-fight = Añadir combate
drophammers-add-rest = Añadir descanso
drophammers-add-quiet-day = Añadir día tranquilo
drophammers-new-monster = Monstruo { $number }
drophammers-numbered-mark = { $number }. { $mark }
drophammers-monster-figures = { $hp } PV · { $damage }
drophammers-monster-power = poder de { drophammers-power }
drophammers-most-items =
    { $item ->
       *[monster] Una misión tiene { $most } monstruos como máximo.
        [mark] Una misión tiene { $most } etapas como máximo.
    }
drophammers-edit-item =
    { $item ->
       *[monster] Editar el monstruo { $number }
        [mark] Editar la etapa { $number }
    }
drophammers-remove-item =
    { $item ->
       *[monster] Quitar el monstruo { $number }
        [mark] Quitar la etapa { $number }
    }
drophammers-item-removed =
    { $item ->
       *[monster] Se ha quitado el monstruo { $number }.
        [mark] Se ha quitado la etapa { $number }.
    }
drophammers-move-mark =
    { $way ->
       *[earlier] Adelantar la etapa { $number }
        [later] Retrasar la etapa { $number }
    }
drophammers-monster-in-use =
    { $count ->
        [one] Primero quita a { $name } de la etapa { $marks }.
       *[other] Primero quita a { $name } de las etapas { $marks }.
    }

## The form for a monster

drophammers-monster = Monstruo
drophammers-picture = Imagen
drophammers-damage = Daño
drophammers-trait = Rasgo
drophammers-power-when-absorbed = Poder al absorber
drophammers-monster-form-note = Los PV son un número, o cuatro para grupos de 1 a 4, como 8/10/12/14. El daño se escribe como 2d6+1.
drophammers-icon-name =
    { $icon ->
        [rat] Rata
        [bat] Murciélago
        [wolf] Lobo
        [goblin] Goblin
        [orc] Orco
        [skeleton] Esqueleto
        [spider] Araña
        [ice-spider] Araña de hielo
        [scorpion] Escorpión
        [troll] Trol
        [cave-troll] Trol de cueva
        [snow-troll] Trol de nieve
        [ogre] Ogro
        [giant] Gigante
        [elder-giant] Gigante anciano
        [giant-guard] Guardia gigante
        [giant-king] Rey gigante
       *[beast] Bestia
    }
drophammers-regenerate = regenera { $amount }
drophammers-poison = veneno
drophammers-second-head = dos cabezas
drophammers-trait-option = { CAPITAL($name) }

## The form for a mark

drophammers-count-note = La cantidad se escribe como 3, «2 por jugador» o 1/2/3/5 para grupos de 1 a 4.
drophammers-backdrop = Escenario
drophammers-backdrop-name =
    { $backdrop ->
        [road] Camino
        [meadow] Pradera
        [campfire] Hoguera
        [farm] Granja
        [bridge] Puente
        [forest] Bosque
        [cave] Cueva
        [camp] Campamento
        [inn] Posada
        [shrine] Santuario
        [desert] Desierto
        [graves] Tumbas
        [snow] Nieve
        [gate] Portón
       *[hall] Salón del trono
    }
drophammers-per-player = { $each } por jugador
drophammers-per-player-spellings = por jugador, por jugadora, por persona, por enano
drophammers-die-spelling = d6
drophammers-rest-note = Tras curarse, un dado decide quién aparece. { drophammers-count-note }
drophammers-group-monster =
    { $face ->
        [0] Banda { $number }
       *[other] Banda { $number } con un { $face }
    }
drophammers-group-count =
    { $face ->
        [0] Cantidad { $number }
       *[other] Cantidad { $number } con un { $face }
    }
drophammers-remove-group =
    { $face ->
        [0] Quitar la banda { $number }
       *[other] Quitar la banda { $number } con un { $face }
    }
drophammers-add-group =
    { $face ->
        [0] Añadir banda
       *[other] Añadir banda con un { $face }
    }

## Wrong values. The first three start a sentence, as the labels of the other fields do.

drophammers-count = La cantidad
drophammers-the-path = La ruta
drophammers-the-number-of-monsters = El número de monstruos
drophammers-one-or-four-numbers = { $subject } debe ser un número, o cuatro, como 2/3/4/5.
drophammers-monster-was-removed = Este monstruo se ha quitado: elige otro.

## Difficulty

drophammers-difficulty = Dificultad
drophammers-how-hard = ¿Es muy difícil?
drophammers-difficulty-note = Un bot sensato juega la misión muchas veces con cada tamaño de grupo.
drophammers-fix-first = Primero corrige los valores marcados.
drophammers-games-played = Partidas jugadas
drophammers-figure-dwarves = Enanos
drophammers-figure-completed = Completas
drophammers-figure-won = Ganadas
drophammers-figure-rounds = Rondas
drophammers-figure-games = Partidas
drophammers-percent = { $percent } %
drophammers-figures-note = Rondas es la mediana de las partidas completas.
drophammers-figures-are-stale = La misión ha cambiado desde estas partidas.

## A picture for the map

drophammers-use-map-picture = Usar la imagen de un mapa
drophammers-remove-map-picture = Quitar imagen
drophammers-map-picture-removed = Se ha quitado la imagen.
drophammers-place-stops = Colocar las etapas
drophammers-tap-stop = Toca dónde está la etapa { $number } de { $count }: { $mark }.
drophammers-stops-placed = Todas las etapas están colocadas. Arrastra una para moverla.
drophammers-stops-unplaced =
    { $count ->
        [one] Falta colocar una etapa, así que Pipsheet le elige un sitio.
       *[other] Falta colocar { $count } etapas, así que Pipsheet les elige un sitio.
    }
drophammers-stop-pin = Etapa { $number }. Las flechas la mueven.
drophammers-earlier-stop = Etapa anterior
drophammers-later-stop = Etapa siguiente
