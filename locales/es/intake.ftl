### From a PDF or a photo to pictures.

intake-busy = Preparando
intake-page-of = Página { $number } de { $count }
intake-fetching = Descargando el lector…
intake-reading = Leyendo el archivo…
intake-straightening = Enderezando la página…
intake-finding = Buscando las casillas…
intake-storing = Guardando la imagen…

## Choosing pages

intake-choose-pages =
    { $most ->
        [one] Elige una página
       *[other] Elige las páginas
    }
intake-page = Página { $number }
intake-choose-fewer = Elige { $most } como mucho
intake-use-pages =
    { $count ->
        [0] Ninguna página elegida
        [one] Usar esta página
       *[other] Usar estas { $count } páginas
    }

## Corners

intake-crop-and-turn = Recortar y girar
intake-corners-how = Arrastra cada tirador a una esquina de la hoja, o traza un marco alrededor de lo que quieras conservar.
intake-corner = Esquina { $number }. Las flechas la mueven.
intake-turn = Girar
intake-keep-all = Todo
intake-even-out = Igualar la luz
intake-use-this = Usar así
intake-bad-corners = Esas esquinas se cruzan o están muy juntas. Pon una en cada esquina de la hoja.

## Why a file was refused

intake-failed = No se ha añadido ese archivo
intake-empty = El archivo está vacío.
intake-too-many-bytes = El archivo ocupa más de { $mebibytes } MiB.
intake-too-many-pixels = Una de sus imágenes tiene más de { $millions } millones de píxeles.
intake-too-many-pages = El PDF tiene más de { $most } páginas.
intake-locked = El PDF está protegido con contraseña. Ábrelo en un lector e imprímelo como un PDF nuevo o haz una captura de pantalla.
intake-damaged = El archivo está dañado o incompleto. Vuelve a descargarlo o haz otra foto.
intake-unsupported = No es un PDF, PNG, JPEG o WebP de un tipo que Pipsheet pueda leer.
intake-heic = Es una foto HEIC. Guárdala como JPEG o hazle una captura de pantalla.
intake-not-fetched = No se ha podido descargar el lector. Comprueba la conexión y vuelve a intentarlo.
intake-crashed = La lectura ha fallado, quizá por falta de memoria. Puede funcionar con una captura de la página.
intake-too-slow = Ha tardado demasiado en dibujarse. Puede funcionar con una captura de la página.
