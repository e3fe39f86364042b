### Monster Lands: the pages that need no game, and restoring what they store.

## The list of abilities

monster-lands-ability-search-words =
    { $ability ->
        [W1] Munitionswürfel Kugeln würfeln Einsen Treffer Schaden Waffe Kanone
        [W2] Munitionswürfel Kugeln würfeln Waffe Kanone
        [W3] Gifte vergiften Waffe Kanone
        [W4] Eroberung Gebiet Waffe Kanone
        [W5] töten erlegen Waffe Kanone
        [W6] Munitionswürfel Kugeln würfeln Waffe Kanone
        [W7] Siegpunkte töten erlegen Waffe Kanone
        [W8] Waffe Kanone
        [W9] Eroberung Gebiet Waffe Kanone
        [M1] würfeln
        [M2] Munitionswürfel Kugeln würfeln
        [M3] würfeln
        [M4] Gifte vergiften immun
        [M5] Gegenstände immun
        [T1] Munitionswürfel Kugeln würfeln
        [T2] Abwehr abwehren Verteidigung Schilde Schutz blocken Rüstung Waffe Kanone
        [T3] Munitionswürfel Kugeln würfeln neu würfeln werfen neuwürfeln neuwerfen nachwürfeln Nachwurf nochmal erneut wiederholen Wiederholungswurf
        [T4] Eroberung Gebiet
        [T5] würfeln kaufen Preis Rabatt günstiger Geld
        [T6] töten erlegen
        [T7] kaufen Preis Rabatt günstiger Geld Waffe Kanone
        [T8] Munitionswürfel Kugeln würfeln
        [T9] Munitionswürfel Kugeln würfeln Waffe Kanone
        [L1] würfeln Abwehr abwehren Verteidigung Schilde Schutz blocken Rüstung
        [L2] würfeln kaufen Preis Rabatt günstiger Geld Waffe Kanone
        [L3] würfeln
        [E1] Abwehr abwehren Verteidigung Schilde Schutz blocken Rüstung Gegenstände
        [E2] würfeln neu würfeln werfen neuwürfeln neuwerfen nachwürfeln Nachwurf nochmal erneut wiederholen Wiederholungswurf Gegenstände
        [E3] würfeln Gegenstände
        [K1] Munitionswürfel Kugeln würfeln klauen Diebstahl gestohlen stiehlt rauben
       *[K2] Munitionswürfel Kugeln würfeln klauen Diebstahl gestohlen stiehlt rauben
    }
monster-lands-search = Suche
monster-lands-no-ability-found = Keine Fähigkeit enthält diese Wörter.
monster-lands-untied-name = Wir wissen nicht, welche dieser Fähigkeiten zu { $names } gehört.

## The score pad

monster-lands-clans = Clans
monster-lands-clan-number = Clan { $number }
monster-lands-affinity-icons = { monster-lands-affinity-title }-Symbole
monster-lands-count-icons-note = Zähle die Symbole einer Affinität auf Söldnern und Ländern zusammen.
monster-lands-five-clans-note = Bei fünf Clans zählt jede Affinität nach dieser Tabelle.
monster-lands-points = Punkte
monster-lands-pad-has-mistakes = Kein Sieger, bis die markierten Zahlen stimmen
monster-lands-pad-is-empty = Gib die Zahlen jedes Clans ein
monster-lands-clear-pad = Block leeren
monster-lands-pad-cleared = Wertungsblock geleert.

## My box: the numbers on a player's own tiles and cards

monster-lands-box-note = Was auf deinen Plättchen und Karten steht. Gib es einmal ein, und jede Partie bietet es an. Es ändert sich nur, wenn du hier etwas speicherst oder auf „merken“ tippst.
monster-lands-box-unreadable = Die gespeicherte Box ist nicht lesbar, darum kommt nichts Neues hinein. { $why }
monster-lands-start-empty-box = Leere Box anlegen
monster-lands-box-deleted = Die unlesbare Box wurde gelöscht.
monster-lands-no-room-for-card = In der Box ist kein Platz für { $name }.
monster-lands-weapon-tiles = Geschützplättchen
monster-lands-foe-cards = Monster und Länder
monster-lands-mercenaries = Söldner
monster-lands-from-the-rulebook = Aus deiner Anleitung
monster-lands-add-card = Neue Karte
monster-lands-named-tile = { $name }: { $effect }
monster-lands-named-count = { $name }: { $number }

## Filling one box from another. $things is a list of the first four.

monster-lands-tile-count =
    { $count ->
        [one] { $count } Plättchen
       *[other] { $count } Plättchen
    }
monster-lands-card-count =
    { $count ->
        [one] { $count } Karte
       *[other] { $count } Karten
    }
monster-lands-rate-count =
    { $count ->
        [one] { $count } Punktwert
       *[other] { $count } Punktwerte
    }
monster-lands-kit-count =
    { $count ->
        [one] { $count } Satz Startmaterial
       *[other] { $count } Sätze Startmaterial
    }
monster-lands-added = Hinzugefügt: { $things }.
monster-lands-added-nothing = Nichts hinzugefügt.
monster-lands-filled-in = Fehlende Werte ergänzt für { $things }.
monster-lands-kept-own-numbers = Wo die Werte abweichen, bleiben die von hier.
monster-lands-box-full = Die Box ist voll, darum war kein Platz für { monster-lands-card-count }, angefangen bei { $first }.

## Restoring a backup

monster-lands-item-battle = Der einzelne Kampf
monster-lands-item-score-pad = Der Wertungsblock
monster-lands-restore-box-full = „Meine Box“ ist voll, darum fehlen einige Karten. Lösche ein paar Karten und stell das Backup erneut wieder her.
