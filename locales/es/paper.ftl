## On the pages

paper-credit = { $game }. { $credit } Hoja no oficial de Pipsheet.
paper-sheets-of =
    { $count ->
        [one] Hoja: { $players }
       *[other] Hojas: { $players }
    }
paper-in-progress = En curso. { $facts }

## The preview

blank-sheets = Hojas en blanco
print-blank-title = Hojas en blanco de { $game }
print-played-title = { $title }, con lo jugado
paper-how-many = ¿Cuántos vais a jugar?
paper-options = Opciones
paper-size = Tamaño del papel
paper-size-option =
    { $paper ->
       *[a4] A4
        [letter] Carta
    }
paper-black-ink = Solo tinta negra
paper-black-ink-detail = Sin colores ni fondos.
paper-two-to-a-page = Dos hojas por página
paper-two-to-a-page-detail = Hojas más pequeñas, para recortar.
paper-table-code = Código de mesa, para imprimir sus tiradas
paper-which-pages = Qué páginas
paper-page-count =
    { $count ->
        [0] Ninguna página marcada.
        [one] { $count } página, { paper-size-option }
       *[other] { $count } páginas, { paper-size-option }
    }
paper-page-label = Página { $number }: { $name }

## Files

page-as-picture = Página { $number } en { $format }
paper-file-failed = El navegador no ha podido crear el archivo.
paper-download-pdf = Descargar PDF
paper-making-pdf = Creando el PDF
paper-pdf-failed = No se ha podido crear el PDF: { $cause }
paper-pdf-no-font = No se ha podido crear el PDF: ninguna fuente de este dispositivo tiene { $texts }.
