### The list of one's own sheets, and their editor.

any-sheet-item-sheet = Blatt { $title }

## The list

any-sheet-your-sheets = Deine Blätter
any-sheet-bring-one = Bring ein PDF, ein Bild oder ein Foto eines Blatts mit, das du hast, oder die Blattdatei eines Freundes.
any-sheet-choose-file = Datei wählen
any-sheet-take-photo = Foto machen
any-sheet-sample = Zum Ausprobieren
any-sheet-stays-yours = Dateien werden auf diesem Gerät gelesen, und kein Blatt wird veröffentlicht. Gibt es einen Server, behält er deine Kopie und eine für jeden Tisch, an dem du es spielst.
any-sheet-facts = Seiten: { $pages } · Felder: { $spaces } · Würfel: { $dice }
any-sheet-untitled = Mein Blatt
any-sheet-unreadable = Ein unlesbares Blatt
any-sheet-imported = Importiert: { $title }.
any-sheet-already-here = { $title } war schon da.

## Spaces

any-sheet-mode-spaces = Felder ändern
any-sheet-mode-adds = Pluspunkte
any-sheet-mode-takes = Minuspunkte
any-sheet-spaces-how =
    { $count ->
        [0] Keine Felder. Zieh einen Rahmen für ein Feld oder ein Raster, oder spiel einfach: Einträge landen, wo du tippst.
        [one] 1 Feld. Tippe ein falsches an, um es zu entfernen. Zieh einen Rahmen für ein Feld oder ein Raster.
       *[other] { $count } Felder. Tippe ein falsches an, um es zu entfernen. Zieh einen Rahmen für ein Feld oder ein Raster.
    }
any-sheet-scoring-how =
    { $takes ->
        [yes] Tippe oder zieh über die Felder, die Punkte kosten. Eine Zahl zählt ihren Wert.
       *[no] Tippe oder zieh über die Felder, die Punkte bringen. Eine Zahl zählt ihren Wert.
    }
any-sheet-worth = Ein Kreuz zählt
any-sheet-rows = Reihen
any-sheet-columns = Spalten
any-sheet-from-to = Von { $least } bis { $most }.
any-sheet-too-many-spaces = Eine Seite hat höchstens { $most } Felder.

## Dice

any-sheet-dice = Würfel
any-sheet-dice-count = Anzahl
any-sheet-no-dice = Das Blatt wird ohne Würfel auf dem Bildschirm gespielt.
any-sheet-sides = Seiten
any-sheet-die-colour = Farbe
any-sheet-own-faces = Eigene Seiten, etwa A, B, ?, 10
any-sheet-sides-range = Gib { $least } bis { $most } Seiten an, mit Kommas dazwischen.
any-sheet-face-too-long = Eine Seite hat höchstens { $longest } Zeichen.
any-sheet-all-like-this = Alle so wie diesen
any-sheet-rolling = Wer würfelt
any-sheet-rolling-together = Ein Wurf für alle
any-sheet-rolling-together-detail = Alle nutzen dieselben Würfel.
any-sheet-rolling-each = Alle für sich
any-sheet-rolling-each-detail = Würfeln, ein paar behalten, nochmal würfeln.

## A page

any-sheet-this-page = Seite
any-sheet-whose = Wer darauf schreibt
any-sheet-own-page = Für jeden eine
any-sheet-own-page-detail = Alle haben ihre eigene Kopie.
any-sheet-shared-detail = Alle schreiben auf dieselbe Seite.
any-sheet-crop-and-turn = Zuschneiden, drehen, Felder neu suchen
any-sheet-picture-missing = Das Bild dieser Seite ist nicht auf diesem Gerät.
any-sheet-remove-spaces = Alle Felder entfernen
any-sheet-add-pages = Seiten aus einer Datei hinzufügen
any-sheet-remove-page = Diese Seite entfernen

## The game

any-sheet-game = Spiel
any-sheet-title-length = Ein Name hat 1 bis { $longest } Zeichen.
any-sheet-winner = Wer gewinnt
any-sheet-highest-wins = Die höchste Summe
any-sheet-lowest-wins = Die niedrigste Summe
any-sheet-how-it-scores =
    { $count ->
        [0] Kein Feld zählt Punkte, also werden die Endsummen am Schluss eingegeben.
        [one] 1 Feld zählt Punkte. Sie werden beim Spielen zusammengerechnet.
       *[other] { $count } Felder zählen Punkte. Sie werden beim Spielen zusammengerechnet.
    }
