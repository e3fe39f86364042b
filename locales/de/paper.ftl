## On the pages

paper-credit = { $game }. { $credit } Inoffizielles Pipsheet-Blatt.
paper-sheets-of =
    { $count ->
        [one] Blatt: { $players }
       *[other] Blätter: { $players }
    }
paper-in-progress = Läuft noch. { $facts }

## The preview

blank-sheets = Leere Blätter
print-blank-title = Leere Blätter für { $game }
print-played-title = { $title }, wie gespielt
paper-how-many = Wie viele spielen mit?
paper-options = Optionen
paper-size = Papierformat
paper-size-option =
    { $paper ->
       *[a4] A4
        [letter] Letter
    }
paper-black-ink = Nur Schwarz
paper-black-ink-detail = Ohne Farben und Tönungen.
paper-two-to-a-page = Zwei Blätter pro Seite
paper-two-to-a-page-detail = Kleiner, zum Ausschneiden.
paper-table-code = Tischcode, für eine Seite mit Würfen
paper-which-pages = Welche Seiten
paper-page-count =
    { $count ->
        [0] Keine Seite gewählt.
        [one] { $count } Seite, { paper-size-option }
       *[other] { $count } Seiten, { paper-size-option }
    }
paper-page-label = Seite { $number }: { $name }

## Files

page-as-picture = Seite { $number } als { $format }
paper-file-failed = Der Browser konnte die Datei nicht erstellen.
paper-download-pdf = Als PDF
paper-making-pdf = PDF wird erstellt
paper-pdf-failed = Das PDF ließ sich nicht erstellen: { $cause }
paper-pdf-no-font = Das PDF ließ sich nicht erstellen: Keine Schrift auf diesem Gerät enthält { $texts }.
