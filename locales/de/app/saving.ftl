## A file that has not got through the share sheet

file-not-saved = Die Datei wurde nicht gespeichert.
file-ready = Die Datei ist fertig.
file-share = Teilen
