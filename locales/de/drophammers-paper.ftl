## The shared page

drophammers-shared-page = Stammeshammer und Monster
drophammers-more-enemies-page = Mehr Gegner
drophammers-enemies-note = Notiere zu Kampfbeginn Name und LP jedes Monsters.
drophammers-bestiary-note =
    { $party ->
        [one] Für einen Zwerg
       *[other] Für { $party } Zwerge
    }
drophammers-heading-monster = Monster
drophammers-heading-damage = Schaden
drophammers-heading-trait = Merkmal
drophammers-heading-absorbed = Kraftraub bringt
drophammers-paper-day = Tag { $day } von { $days }.
drophammers-paper-setting-out = Die Gruppe bricht auf.
drophammers-paper-lead = { $player } hat den Startwürfel.
drophammers-paper-hand = Auf der Hand
drophammers-paper-score = Punkte: 5 je volle Reihe + EP + LP

## The map

drophammers-map-page =
    { $pages ->
        [one] Karte
       *[other] Karte { $page } von { $pages }
    }
drophammers-map-party =
    { $party ->
        [one] für einen Zwerg
       *[other] für { $party } Zwerge
    }
drophammers-map-monsters = { CAPITAL($monsters) }
drophammers-map-rest = Voll heilen.
drophammers-map-rest-and-roll = Voll heilen, dann würfeln.
drophammers-map-onward = Zu Karte { $page }
drophammers-map-key = Kreis: Kampf. Stern: Rast. Eure Figur zieht pro Tag eine Station vor.

## The rules in brief

drophammers-rules-page = Regeln
drophammers-rules-title = So geht es
drophammers-abilities-title = Fähigkeiten
drophammers-abilities-note = Erst freischalten, dann mit Würfeln mindestens ihre Zahl erreichen.
drophammers-rulings-note = Wo die Anleitung schweigt oder unklar ist, gilt hier Pipsheets Auslegung. Quests und Monsterwerte stammen von Pipsheet oder von dir.
drophammers-reminder-start = Start
drophammers-reminder-start-text = Ihr siegt oder verliert gemeinsam. Jeder Zwerg hat 10 LP, 5 EP und einen Würfel. Einer nimmt zusätzlich den Startwürfel.
drophammers-reminder-journey = Reise
drophammers-reminder-journey-text = Besucht die Stationen der Reihe nach. Stern: Die Lebenden heilen voll; dann bestimmt ein Würfel die streunenden Monster. Kreis: Tragt die Monster in die Gegnerfelder ein und spielt Runden, bis eine Seite tot ist.
drophammers-reminder-roll = 1. Würfeln
drophammers-reminder-roll-text = Alle würfeln. Sind all deine Würfel (ab zwei) gleich, wirf einen Bonuswürfel, und weitere, solange sie passen. Solo zeigt der Startwürfel stets 1, bis du einen zweiten Würfel hast.
drophammers-reminder-place = 2. Einsetzen
drophammers-reminder-place-text = Im Uhrzeigersinn ab dem Startwürfel. Ein Würfel auf einem Monster macht 1 Schaden pro Auge; bei 0 LP ist es tot. Felder und Fähigkeiten brauchen mindestens ihre Zahl; eigene Würfel darfst du addieren. Jede eigene Fähigkeit wirkt einmal pro Runde, jede des Stammeshammers einmal pro Runde für die ganze Gruppe.
drophammers-reminder-strike = 3. Monsterangriff
drophammers-reminder-strike-text = Jedes lebende Monster würfelt Schaden gegen einen lebenden Zwerg, im Uhrzeigersinn ab dem Startwürfel; d6-3 ist ein Würfel minus 3, nie unter 0. Konter darf einen Würfel neu werfen; dann wirken nacheinander Kraftfeld, Spiegel und Abwehr. Der Rest kostet LP. Zuletzt regenerieren Monster.
drophammers-reminder-round-end = 4. Rundenende
drophammers-reminder-round-end-text = Streicht belegte Felder: Eine volle Reihe oder Stammeshammer-Spalte schaltet ihre Fähigkeit frei. Je getötetes Monster erhält jeder Zwerg im Kampf 1 EP. Der Startwürfel geht nach links.
drophammers-reminder-level = Stufen
drophammers-reminder-level-text = Erreichst du erstmals 10 EP, 20 EP usw., nimm einen Würfel mehr (höchstens 5) oder je +5 auf LP und Max. LP.
drophammers-reminder-no-attack = Kein Angriff?
drophammers-reminder-no-attack-text = Greift in einer Runde niemand an, kommt 1 Monster der ersten Art des Kampfs dazu, beim zweiten Mal 2 und so weiter.
drophammers-reminder-poison = Gift
drophammers-reminder-poison-text = Notiere Giftschaden im Feld Gift. Bis zur Rast heilst du höchstens auf Max. LP minus diesen Wert.
drophammers-reminder-falling = Bei 0 LP
drophammers-reminder-falling-text = Der Zwerg ist tot: Er würfelt nicht, und keine Rast holt ihn zurück, nur die Erweckung.
drophammers-reminder-losing = Niederlage
drophammers-reminder-losing-text = Ihr verliert, wenn alle Zwerge tot sind oder ein Kampf mehr als 60 lebende Monster hätte.
drophammers-reminder-end = Sieg
drophammers-reminder-end-text = Am Ende der Karte ist die Quest geschafft, mit vollem Stammeshammer auch gewonnen. Jeder Zwerg erhält 5 Punkte je volle Reihe der eigenen Tafel, plus EP, plus LP.
drophammers-reminder-house-rule = Hausregel
drophammers-hp-track = Start bei { $start }. Eine Stufe kann { $step } mehr geben.
drophammers-xp-track = Start bei { $start }. Jedes Monster bringt 1.
drophammers-level-on-track = Stufe { $level }
drophammers-stops-page = Was an jeder Station wartet
