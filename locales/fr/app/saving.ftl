## A file that has not got through the share sheet

file-not-saved = Le fichier n’a pas été enregistré.
file-ready = Le fichier est prêt.
file-share = Le partager
