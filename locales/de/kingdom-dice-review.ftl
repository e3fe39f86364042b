kingdom-review-reading = Der Profi prüft die Partie
kingdom-review-progress = Geprüfte Züge
kingdom-review-ask = Den Profi fragen
kingdom-review-overview = Glück und Können
kingdom-review-expected-line = Erwarteter Endstand
kingdom-review-points-line = Punkte bisher
kingdom-review-expected = Erwartet
kingdom-review-luck = Glück
kingdom-review-skill = Können
kingdom-review-experts-score =
    { $bot ->
        [yes] Der Profi kam mit diesen Würfen auf { $score }.
       *[no] Der Profi kam mit deinen Würfen auf { $score }.
    }
kingdom-review-no-mistakes = Der Profi fand keine Entscheidung, die einen halben Punkt gekostet hat.
kingdom-review-chose =
    { $round ->
        [0] Zu Beginn gewählt: { $played }.
       *[other] In Runde { $round } gewählt: { $played }.
    }
kingdom-review-better-than = Lieber { $better } als { $played }.
kingdom-review-missed-win = Sieg verpasst
kingdom-try-again = Noch mal
kingdom-show-answer = Lösung zeigen
kingdom-try-prompt = Tippe auf den Zug, den du jetzt spielen würdest.
kingdom-try-best = Ja: { $tried }. Der Profi hat nichts Besseres.
kingdom-try-better = Besser als deine erste Wahl, aber noch { $cost } unter dem besten Zug.
kingdom-try-no-better = Nicht besser als deine erste Wahl: { $cost } unter dem besten Zug.
kingdom-try-no-win = Auch das verpasst ihn. Ein Zug hier beendet die Partie, während du vorn liegst.
kingdom-review-estimates = Das sind Schätzungen des Profi-Bots, auf wenige Punkte genau. Glück heißt, wie gut die Würfe zu diesem Blatt passten.
kingdom-review-costly =
    { $rank ->
        [1] Der teuerste Zug
       *[other] Noch ein teurer Zug
    }
kingdom-review-flawless = Kein teurer Zug
kingdom-review-stopped = Der Profi liest nicht weiter
