## A file that has not got through the share sheet

file-not-saved = Le fichier n’a pas été enregistré.
file-ready = Le fichier est prêt.
file-share = Le partager
file-lacks-picture = Une image n’est pas sur cet appareil, elle manque donc dans le fichier.
file-bad-picture =
    { $fault ->
        [other-type] Une de ses images n’est ni un JPEG ni un PNG.
        [too-large] Une de ses images est trop grande.
       *[damaged] Une de ses images est abîmée.
    }
picture-not-stored = Le navigateur refuse de garder l’image : elle ne durera que le temps de cet onglet. Exporte pour la conserver.
