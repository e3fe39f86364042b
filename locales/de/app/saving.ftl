## A file that has not got through the share sheet

file-not-saved = Die Datei wurde nicht gespeichert.
file-ready = Die Datei ist fertig.
file-share = Teilen
file-lacks-picture = Ein Bild ist nicht auf diesem Gerät und fehlt deshalb in der Datei.
file-bad-picture =
    { $fault ->
        [other-type] Ein Bild darin ist kein JPEG und kein PNG.
        [too-large] Ein Bild darin ist zu groß.
       *[damaged] Ein Bild darin ist beschädigt.
    }
picture-not-stored = Der Browser speichert das Bild nicht. Es bleibt nur, solange dieser Tab offen ist. Exportiere, um es zu behalten.
