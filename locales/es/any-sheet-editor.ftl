### The list of one's own sheets, and their editor.

any-sheet-item-sheet = Hoja { $title }

## The list

any-sheet-your-sheets = Tus hojas
any-sheet-bring-one = Trae un PDF, una imagen o una foto de una hoja tuya, o el archivo de hoja de un amigo.
any-sheet-choose-file = Elegir archivo
any-sheet-take-photo = Hacer una foto
any-sheet-sample = Para probar
any-sheet-stays-yours = Los archivos se leen en este dispositivo y ninguna hoja se publica. Si hay un servidor, guarda tu copia y una por cada mesa donde la juegas.
any-sheet-facts = Páginas: { $pages } · Casillas: { $spaces } · Dados: { $dice }
any-sheet-untitled = Mi hoja
any-sheet-unreadable = Una hoja que no se puede leer
any-sheet-imported = Se ha importado { $title }.
any-sheet-already-here = La hoja { $title } ya estaba aquí.

## Spaces

any-sheet-mode-spaces = Corregir
any-sheet-mode-adds = Suman
any-sheet-mode-takes = Restan
any-sheet-spaces-how =
    { $count ->
        [0] No hay casillas. Traza un marco para añadir una o una cuadrícula, o juega: la marca va donde tocas.
        [one] 1 casilla. Toca una falsa para quitarla. Traza un marco para añadir una o una cuadrícula.
       *[other] { $count } casillas. Toca una falsa para quitarla. Traza un marco para añadir una o una cuadrícula.
    }
any-sheet-scoring-how =
    { $takes ->
        [yes] Toca o enmarca las casillas que restan puntos. Un número cuenta su valor.
       *[no] Toca o enmarca las casillas que suman puntos. Un número cuenta su valor.
    }
any-sheet-worth = Una cruz vale
any-sheet-rows = Filas
any-sheet-columns = Columnas
any-sheet-from-to = De { $least } a { $most }.
any-sheet-too-many-spaces = Una página tiene { $most } casillas como mucho.

## Dice

any-sheet-dice = Dados
any-sheet-dice-count = Cuántos
any-sheet-no-dice = La hoja se juega sin dados en pantalla.
any-sheet-sides = Caras
any-sheet-die-colour = Color
any-sheet-own-faces = Tus propias caras, como A, B, ?, 10
any-sheet-sides-range = Escribe de { $least } a { $most } caras, separadas por comas.
any-sheet-face-too-long = Una cara tiene { $longest } caracteres como mucho.
any-sheet-all-like-this = Todos como este
any-sheet-rolling = Quién tira
any-sheet-rolling-together = Una tirada para todos
any-sheet-rolling-together-detail = Todos usan los mismos dados.
any-sheet-rolling-each = Cada jugador
any-sheet-rolling-each-detail = Tira, guarda algunos y vuelve a tirar.

## A page

any-sheet-this-page = Página
any-sheet-whose = Quién escribe en ella
any-sheet-own-page = Una para cada cual
any-sheet-own-page-detail = Cada jugador tiene su copia.
any-sheet-shared-detail = Todos escriben en la misma página.
any-sheet-crop-and-turn = Recortar, girar y buscar casillas de nuevo
any-sheet-picture-missing = La imagen de esta página no está en este dispositivo.
any-sheet-remove-spaces = Quitar todas sus casillas
any-sheet-add-pages = Añadir páginas de un archivo
any-sheet-remove-page = Quitar esta página

## The game

any-sheet-game = Juego
any-sheet-title-length = Un nombre tiene de 1 a { $longest } caracteres.
any-sheet-winner = Quién gana
any-sheet-highest-wins = El total más alto
any-sheet-lowest-wins = El total más bajo
any-sheet-how-it-scores =
    { $count ->
        [0] Ninguna casilla puntúa, así que los totales se escriben al final.
        [one] 1 casilla puntúa, y la puntuación se suma mientras juegas.
       *[other] { $count } casillas puntúan, y la puntuación se suma mientras juegas.
    }
