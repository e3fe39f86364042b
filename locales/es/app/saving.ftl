## A file that has not got through the share sheet

file-not-saved = El archivo no se ha guardado.
file-ready = El archivo está listo.
file-share = Compartir
