## Starting and joining a table

table-no-house-rules = Keine Hausregeln.
table-house-rules = Hausregeln: { $names }.
join-pitch = { $game } mit den Würfen dieses Tischs.
invite = Zum Tisch einladen
invite-local = Dieser Link funktioniert nur auf diesem Gerät. Der Code funktioniert in jedem Pipsheet.

## The end of a table's game

table-last-round = Tisch { $code } · Runde { $round } ist die letzte
final-round = Die Partie endete in Runde { $round }.
call-out = Sag an: Runde { $round }!
standings-how = Wer hat gewonnen? Scanne bei allen anderen „{ send-game }“.
standings = Dein Tisch nach Runde { $round }, dem frühesten Ende
standings-so-far = Noch ist nicht jedes Blatt endgültig
standings-not-final = vorläufig
standings-played-on = Dieses Blatt ging bis Runde { $reached }. Die späteren Runden zählen hier nicht.
standings-other-copy = Dieses Blatt ist eine Kopie. In der Rangliste steht das Blatt, das zählt.
ending-open = Die Partie endete in Runde …
ending-title = Wann endete die Partie?
ending-hint = Wer sie beendet hat, sieht die Runde oben auf dem Bildschirm. Frag danach.
ending-field = Letzte Runde
ending-range = Erlaubt ist 1 bis { $most }.
ending-corrections = Du hast dein Blatt korrigiert, seit es auf Runde { $round } zurückging. Nennst du eine andere Runde oder nimmst das Ende zurück, gehen diese Korrekturen verloren.
ending-confirm = Dort beenden
ending-take-back = Sie läuft noch
ending-unchanged = Runde { $round } ist schon die letzte, also ändert sich nichts.
ending-goes-back = Dein Blatt geht zurück ans Ende von Runde { $round }.
ending-stops-here = Runde { $round } ist deine letzte.
ending-plays-on = Du spielst weiter bis zum Ende von Runde { $round }.
ending-returns = Was du bis Runde { $round } gespielt hast, kommt zurück.
ending-returns-and-plays-on = Was du bis Runde { $up_to } gespielt hast, kommt zurück, und du spielst weiter bis zum Ende von Runde { $round }.

## The daily game

daily-pitch = Jeden Tag eine Partie { $game }, mit denselben Würfen für alle.
daily-result = Dein Tagesergebnis
your-sheet = Dein Blatt
daily-heading = { $game }, Tagespartie { $date }
daily-won = Sieg!
daily-completed = Bis zum Ende geschafft
daily-lost = Unterwegs gescheitert
daily-score =
    { $assisted ->
        [yes] Endstand { $score } nach { daily-rounds }, mit Hilfe
       *[no] Endstand { $score } nach { daily-rounds }
    }
daily-score-in-pencil =
    { $assisted ->
        [yes] Endstand { $score } nach { daily-rounds }, mit Bleistift, mit Hilfe
       *[no] Endstand { $score } nach { daily-rounds }, mit Bleistift
    }
daily-rounds =
    { $rounds ->
        [one] { $rounds } Runde
       *[other] { $rounds } Runden
    }
daily-part = { $part } { $points }
daily-against-expert =
    { $is_assisted ->
        [yes] Du { $score } (mit Hilfe), der Profi { $experts } mit diesen Würfeln.
       *[no] Du { $score }, der Profi { $experts } mit diesen Würfeln.
    }
daily-stars = { $count } von 3 Sternen
daily-other-copy = Dieses Blatt ist eine Kopie. Das Tagesergebnis bleibt { $score }.
daily-new-best = Neuer Rekord!
daily-streak =
    { $count ->
        [0] Noch keine Serie.
        [one] Serie: { $count } Tag.
       *[other] Serie: { $count } Tage.
    }
daily-played-late = Nachgeholt. Zum Kalender.
daily-best = Dein Rekord: { $score }.
month-before = Voriger Monat
month-after = Nächster Monat
calendar-note = Vergangene Tage kannst du nachholen. Sie sind gestrichelt umrandet und zählen nicht zur Serie.
day-begun = { $day }: begonnen
day-played =
    { $is_late ->
        [yes] { $day }: { $score }, nachgeholt
       *[no] { $day }: { $score }
    }
day-lost = { $played }, verloren
table-needs-same-sheet = Alle brauchen das Blatt selbst, mit denselben Würfeln.
join-other-dice = Dieses Blatt hat andere Würfel als der Tisch.
standings-as-they-stand = Dein Tisch, nach dem Stand jedes Blatts
