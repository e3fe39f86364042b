### From a PDF or a photo to pictures.

intake-busy = Wird vorbereitet
intake-page-of = Seite { $number } von { $count }
intake-fetching = Das Leseprogramm wird geladen…
intake-reading = Die Datei wird gelesen…
intake-straightening = Die Seite wird begradigt…
intake-finding = Die Felder werden gesucht…
intake-storing = Das Bild wird gespeichert…

## Choosing pages

intake-choose-pages =
    { $most ->
        [one] Wähle eine Seite
       *[other] Wähle die Seiten
    }
intake-page = Seite { $number }
intake-choose-fewer = Wähle höchstens { $most }
intake-use-pages =
    { $count ->
        [0] Keine Seite gewählt
        [one] Diese Seite nehmen
       *[other] Diese { $count } Seiten nehmen
    }

## Corners

intake-crop-and-turn = Zuschneiden und drehen
intake-corners-how = Zieh jeden Griff auf eine Ecke des Blatts oder einen Rahmen um das, was bleiben soll.
intake-corner = Ecke { $number }. Die Pfeiltasten verschieben sie.
intake-turn = Drehen
intake-keep-all = Alles
intake-even-out = Licht ausgleichen
intake-use-this = So nehmen
intake-bad-corners = Die Ecken überkreuzen sich oder liegen zu nah. Setz eine auf jede Ecke des Blatts.

## Why a file was refused

intake-failed = Die Datei wurde nicht übernommen
intake-empty = Die Datei ist leer.
intake-too-many-bytes = Die Datei ist größer als { $mebibytes } MiB.
intake-too-many-pixels = Ein Bild darin hat mehr als { $millions } Millionen Pixel.
intake-too-many-pages = Das PDF hat mehr als { $most } Seiten.
intake-locked = Das PDF ist mit einem Passwort geschützt. Öffne es in einem PDF-Programm und druck es in ein neues PDF oder mach ein Bildschirmfoto.
intake-damaged = Die Datei ist beschädigt oder unvollständig. Lade sie neu herunter oder mach ein neues Foto.
intake-unsupported = Sie ist kein PDF, PNG, JPEG oder WebP in einer Form, die Pipsheet lesen kann.
intake-heic = Das ist ein HEIC-Foto. Speichere es als JPEG oder mach ein Bildschirmfoto davon.
intake-not-fetched = Das Leseprogramm ließ sich nicht laden. Prüfe die Verbindung und versuch es noch einmal.
intake-crashed = Das Lesen ist fehlgeschlagen, vielleicht fehlt Speicher. Mit einem Bildschirmfoto der Seite kann es gehen.
intake-too-slow = Das Zeichnen hat zu lange gedauert. Mit einem Bildschirmfoto der Seite kann es gehen.
