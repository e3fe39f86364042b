### One's own sheet in play.

## Choosing a sheet

any-sheet-sheet = Blatt
any-sheet-add-or-edit = Blätter hinzufügen oder ändern
any-sheet-none-suits = Keines deiner Blätter hat die Würfel dieses Tischs. Füge das Blatt hinzu oder importiere seine Datei, gib ihm dieselben Würfel und gib den Code noch einmal ein.

## Pages and spaces

any-sheet-pages = Seiten
any-sheet-page = Seite { $number }
any-sheet-page-tab =
    { $is_shared ->
        [yes] Seite { $number }, gemeinsam
       *[no] Seite { $number }
    }
any-sheet-shared = Gemeinsam
any-sheet-space = Reihe { $row }, Feld { $column }
any-sheet-the-page = Auf der Seite
any-sheet-space-holding = { $name }: { $marks }
any-sheet-plain-rule = Trag hier ein, was die Regeln deines Spiels sagen.
any-sheet-scoring-rule =
    { $takes ->
        [yes] Eine Zahl hier wird abgezogen. Kreuz, Kreis oder Füllung zieht { $count } ab.
       *[no] Eine Zahl hier wird dazugezählt. Kreuz, Kreis oder Füllung zählt { $count }.
    }

## Tools

any-sheet-tools = Werkzeuge
any-sheet-tool =
    { $tool ->
        [cross] Kreuz
        [ring] Kreis
        [fill] Ausmalen
        [number] Zahl
        [text] Text
        [line] Linie
        [pen] Stift
       *[eraser] Radierer
    }
any-sheet-tool-prompt =
    { $tool ->
        [cross] Tippe ein Feld an, um es anzukreuzen.
        [ring] Tippe ein Feld an, um es einzukreisen.
        [fill] Tippe ein Feld an, um es auszumalen.
        [number] Tippe ein Feld für eine Zahl an.
        [text] Tippe ein Feld für einen Text an.
        [line] Tippe auf den Anfang der Linie.
        [pen] Ein Finger zeichnet, zwei verschieben.
       *[eraser] Tippe an, was weg soll.
    }
any-sheet-tap-other-end = Tippe auf das Ende der Linie.
any-sheet-next-to-play = Weiter mit { $players }.
any-sheet-nothing-to-erase = Dort gibt es nichts zu radieren.
any-sheet-friends-mark = Das hat { $player } markiert. Nur der Radierer entfernt es.

## Writing

any-sheet-sum = Summe
any-sheet-in-this-box = Punkte
any-sheet-alike = { $count } × { $face }
any-sheet-change-sign = Plus oder minus
any-sheet-write = Eintragen
any-sheet-write-number = { $number } eintragen
any-sheet-erase = Radieren

## Dice

any-sheet-colour =
    { $colour ->
        [white] Weiß
        [black] Schwarz
        [red] Rot
        [orange] Orange
        [yellow] Gelb
        [green] Grün
        [blue] Blau
        [purple] Lila
        [pink] Rosa
       *[grey] Grau
    }
any-sheet-coloured-face = { $colour } { $face }
any-sheet-die-number = Würfel { $number }, { $colour }
any-sheet-hold = { $colour } { $face } behalten
any-sheet-throw-number = Wurf { $number }. Angetippte Würfel bleiben.
any-sheet-roll-again = Nochmal
any-sheet-roll-for-next = Weiter
any-sheet-new-turn = Neuer Zug, mit allen Würfeln
any-sheet-enter-roll = Wurf eingeben
any-sheet-roll-now = Jetzt würfeln?
any-sheet-no-mark-yet = Noch keine Markierung von { $players }. Ein neuer Wurf ersetzt diesen.
any-sheet-rolled-meanwhile = Jemand hat schon gewürfelt.
any-sheet-real-dice-how = Tippe an, was jeder Würfel zeigt. Du kannst auch spielen, ohne sie einzugeben.

## Totals

any-sheet-totals = Endsummen
any-sheet-totals-missing = Gib alle Endsummen ein, um zu sehen, wer gewonnen hat.
any-sheet-no-figure = –
any-sheet-no-total = noch keine Endsumme

## The log

any-sheet-sign =
    { $sign ->
        [fill] ausgemalt
        [ring] ein Kreis
       *[cross] ein Kreuz
    }
any-sheet-a-line = eine Linie
any-sheet-a-stroke = ein Strich
any-sheet-marked = { $place }: { $mark }.
any-sheet-erased = { $place }: radiert ({ $mark }).
any-sheet-total-typed = Endsumme: { $total }.

## Refusals

any-sheet-no-such-place = Diese Seite oder dieses Feld gibt es auf dem Blatt nicht.
any-sheet-number-range = Nimm eine ganze Zahl von { $least } bis { $most }.
any-sheet-text-length = Ein Text hat 1 bis { $longest } Zeichen.
any-sheet-stroke-too-long = Ein Strich hat höchstens { $most } Punkte.
any-sheet-too-many-marks = Eine Partie fasst höchstens { $thousands }.000 Einträge. Radiere erst ein paar.
any-sheet-not-those-dice = Das passt nicht zu den Würfeln dieses Blatts.
any-sheet-not-own-dice = Auf diesem Blatt hat niemand eigene Würfel.
any-sheet-nothing-thrown = Würfle zuerst.
any-sheet-all-held = Du behältst alle Würfel. Tippe einen an, um ihn freizugeben.
any-sheet-adds-up-itself = Dieses Blatt rechnet seine Endsummen selbst aus.

## Yacht

any-sheet-yacht-in-brief = Würfle bis zu dreimal und fülle dann ein Feld. Die höchste Summe gewinnt.
any-sheet-yacht-category =
    { $category ->
        [ones] Einser
        [twos] Zweier
        [threes] Dreier
        [fours] Vierer
        [fives] Fünfer
        [sixes] Sechser
        [full-house] Full House
        [four-of-a-kind] Viererpasch
        [little-straight] Kleine Straße
        [big-straight] Große Straße
        [choice] Chance
       *[yacht] Yacht
    }
any-sheet-yacht-points =
    { $category ->
        [ones] je 1
        [twos] je 2
        [threes] je 3
        [fours] je 4
        [fives] je 5
        [sixes] je 6
        [little-straight] 30
        [big-straight] 30
        [yacht] 50
       *[other] Summe
    }
any-sheet-yacht-rule =
    { $category ->
        [full-house] Drei gleiche und zwei andere gleiche zählen alle fünf Würfel. Sonst 0.
        [four-of-a-kind] Vier gleiche zählen diese vier Würfel. Sonst 0.
        [little-straight] 1, 2, 3, 4 und 5 zählen 30. Sonst 0.
        [big-straight] 2, 3, 4, 5 und 6 zählen 30. Sonst 0.
        [choice] Beliebige Würfel zählen ihre Summe.
        [yacht] Fünf gleiche zählen 50. Sonst 0.
       *[other] Zähle die Würfel zusammen, die { $face } zeigen.
    }

## Sheet files

any-sheet-kind-sheet = Blatt
