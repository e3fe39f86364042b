### One's own sheet in play.

## Choosing a sheet

any-sheet-sheet = Hoja
any-sheet-add-or-edit = Añadir o editar hojas
any-sheet-none-suits = Ninguna de tus hojas tiene los dados de esta mesa. Añade la hoja o importa su archivo, dale los mismos dados y vuelve a escribir el código.

## Pages and spaces

any-sheet-pages = Páginas
any-sheet-page = Página { $number }
any-sheet-page-tab =
    { $is_shared ->
        [yes] Página { $number }, compartida
       *[no] Página { $number }
    }
any-sheet-shared = Compartida
any-sheet-space = Fila { $row }, casilla { $column }
any-sheet-the-page = En la página
any-sheet-space-holding = { $name }: { $marks }
any-sheet-plain-rule = Márcala según las reglas de tu juego.
any-sheet-scoring-rule =
    { $takes ->
        [yes] Un número aquí se resta de la puntuación. Una cruz, un círculo o un relleno resta { $count }.
       *[no] Un número aquí se suma a la puntuación. Una cruz, un círculo o un relleno suma { $count }.
    }

## Tools

any-sheet-tools = Herramientas
any-sheet-tool =
    { $tool ->
        [cross] Cruz
        [ring] Círculo
        [fill] Rellenar
        [number] Número
        [text] Texto
        [line] Línea
        [pen] Lápiz
       *[eraser] Goma
    }
any-sheet-tool-prompt =
    { $tool ->
        [cross] Toca una casilla para tacharla.
        [ring] Toca una casilla para rodearla.
        [fill] Toca una casilla para rellenarla.
        [number] Toca una casilla para anotar un número.
        [text] Toca una casilla para escribir.
        [line] Toca donde empieza la línea.
        [pen] Un dedo dibuja y dos mueven la página.
       *[eraser] Toca una marca para borrarla.
    }
any-sheet-tap-other-end = Toca donde acaba la línea.
any-sheet-next-to-play = Turno de { $players }.
any-sheet-nothing-to-erase = Ahí no hay nada que borrar.
any-sheet-friends-mark = { $player } ya lo ha marcado. Solo la goma lo quita.

## Writing

any-sheet-sum = suma
any-sheet-in-this-box = puntos
any-sheet-alike = { $count } × { $face }
any-sheet-change-sign = Más o menos
any-sheet-write = Escribir
any-sheet-write-number = Escribir { $number }
any-sheet-erase = Borrar

## Dice

any-sheet-colour =
    { $colour ->
        [white] Blanco
        [black] Negro
        [red] Rojo
        [orange] Naranja
        [yellow] Amarillo
        [green] Verde
        [blue] Azul
        [purple] Morado
        [pink] Rosa
       *[grey] Gris
    }
any-sheet-coloured-face = { $colour } { $face }
any-sheet-die-number = Dado { $number }, { $colour }
any-sheet-hold = Guardar { $colour } { $face }
any-sheet-throw-number = Tirada { $number }. Toca los dados que guardas.
any-sheet-roll-again = Repetir
any-sheet-roll-for-next = Siguiente
any-sheet-new-turn = Nuevo turno, con todos los dados
any-sheet-enter-roll = Anotar dados
any-sheet-roll-now = ¿Tirar ya?
any-sheet-no-mark-yet = Aún no hay marca de { $players }. Una tirada nueva sustituye a esta.
any-sheet-rolled-meanwhile = Alguien ya ha tirado.
any-sheet-real-dice-how = Toca lo que muestra cada dado. También puedes jugar sin anotarlos.

## Totals

any-sheet-totals = Totales
any-sheet-totals-missing = Escribe todos los totales para ver quién ha ganado.
any-sheet-no-figure = –
any-sheet-no-total = aún sin total

## The log

any-sheet-sign =
    { $sign ->
        [fill] un relleno
        [ring] un círculo
       *[cross] una cruz
    }
any-sheet-a-line = una línea
any-sheet-a-stroke = un trazo
any-sheet-marked = { $place }: { $mark }.
any-sheet-erased = { $place }: borrado ({ $mark }).
any-sheet-total-typed = Total: { $total }.

## Refusals

any-sheet-no-such-place = La hoja no tiene esa página o esa casilla.
any-sheet-number-range = Usa un número entero de { $least } a { $most }.
any-sheet-text-length = Un texto tiene de 1 a { $longest } caracteres.
any-sheet-stroke-too-long = Un trazo tiene { $most } puntos como mucho.
any-sheet-too-many-marks = En una partida caben { $thousands } 000 marcas como mucho. Borra antes algunas.
any-sheet-not-those-dice = Eso no encaja con los dados de esta hoja.
any-sheet-not-own-dice = En esta hoja nadie tiene sus propios dados.
any-sheet-nothing-thrown = Tira antes los dados.
any-sheet-all-held = Todos los dados están guardados. Toca uno para soltarlo.
any-sheet-adds-up-itself = Esta hoja suma sola sus totales.

## Yacht

any-sheet-yacht-in-brief = Tira hasta tres veces y rellena una casilla. Gana el total más alto.
any-sheet-yacht-category =
    { $category ->
        [ones] Unos
        [twos] Doses
        [threes] Treses
        [fours] Cuatros
        [fives] Cincos
        [sixes] Seises
        [full-house] Full
        [four-of-a-kind] Póquer
        [little-straight] Escalera baja
        [big-straight] Escalera alta
        [choice] Libre
       *[yacht] Yacht
    }
any-sheet-yacht-points =
    { $category ->
        [ones] 1 por dado
        [twos] 2 por dado
        [threes] 3 por dado
        [fours] 4 por dado
        [fives] 5 por dado
        [sixes] 6 por dado
        [little-straight] 30
        [big-straight] 30
        [yacht] 50
       *[other] suma
    }
any-sheet-yacht-rule =
    { $category ->
        [full-house] Un trío y una pareja valen la suma de los cinco dados. Si no, 0.
        [four-of-a-kind] Cuatro dados iguales valen su suma. Si no, 0.
        [little-straight] 1, 2, 3, 4 y 5 valen 30. Si no, 0.
        [big-straight] 2, 3, 4, 5 y 6 valen 30. Si no, 0.
        [choice] Cualquier tirada vale su suma.
        [yacht] Cinco dados iguales valen 50. Si no, 0.
       *[other] Suma los dados que muestran { $face }.
    }

## Sheet files

any-sheet-kind-sheet = hoja
