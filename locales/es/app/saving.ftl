## A file that has not got through the share sheet

file-not-saved = El archivo no se ha guardado.
file-ready = El archivo está listo.
file-share = Compartir
file-lacks-picture = Una imagen no está en este dispositivo, así que falta en el archivo.
file-bad-picture =
    { $fault ->
        [other-type] Una de sus imágenes no es JPEG ni PNG.
        [too-large] Una de sus imágenes es demasiado grande.
       *[damaged] Una de sus imágenes está dañada.
    }
picture-not-stored = El navegador no guarda la imagen, así que solo durará lo que esta pestaña. Exporta para conservarla.
