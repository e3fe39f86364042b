## Nouns

kingdom-border =
    { $border ->
        [north] Norden
        [east] Osten
        [south] Süden
       *[west] Westen
    }
kingdom-building =
    { $building ->
        [farm] Hof
       *[mine] Mine
    }
kingdom-good =
    { $good ->
        [food] Nahrung
       *[gem] Juwel
    }
kingdom-goods =
    { $good ->
        [food] Nahrung
       *[gem] Juwelen
    }
kingdom-one-good =
    { $good ->
        [food] 1 Nahrung
       *[gem] 1 Juwel
    }
kingdom-reward =
    { $reward ->
        [food] Nahrung
        [gem] Juwel
        [farm] Hof
        [mine] Mine
        [defense] Schild
       *[tech] Technologie
    }
kingdom-rewards =
    { $reward ->
        [food] { $count } Nahrung
        [gem]
            { $count ->
                [one] { $count } Juwel
               *[other] { $count } Juwelen
            }
        [farm]
            { $count ->
                [one] { $count } Hof
               *[other] { $count } Höfe
            }
        [mine]
            { $count ->
                [one] { $count } Mine
               *[other] { $count } Minen
            }
        [defense]
            { $count ->
                [one] { $count } Schild
               *[other] { $count } Schilde
            }
       *[tech]
            { $count ->
                [one] { $count } Technologie
               *[other] { $count } Technologien
            }
    }
kingdom-tech =
    { $tech ->
        [double-gem] Paschjuwel
        [double-food] Paschernte
        [trade] Handel
        [scouts] Späher
        [walls] Mauern
       *[prestige] Prestige
    }

## House rules

kingdom-distinct-actions = Verschiedene Aktionen
kingdom-distinct-actions-effect = Deine zwei Aktionen je Runde müssen verschieden sein.
kingdom-free-x-gates = Freie Tore für X
kingdom-free-x-gates-effect = Ein X passiert ein Tor, ohne das Juwel zu zahlen.

## The names of cells, as in the middle of a sentence

kingdom-cell-building = { kingdom-building } { $row }
kingdom-cell-die = Würfel { $row }
kingdom-cell-produced = { kingdom-goods } in Reihe { $row }
kingdom-cell-spent = ausgegebene { kingdom-goods } in Reihe { $row }
kingdom-cell-coffers = ausgegebene Juwelen der Truhe
kingdom-cell-attacks = Angriffe im { kingdom-border }
kingdom-cell-defenses = Schilde im { kingdom-border }
kingdom-cell-space = Abenteuer { $track }, Feld { $number }
kingdom-cell-home = Heimkehr von Abenteuer { $track }

## Printed on the sheet, where room is short

kingdom-ruler = Hoheit
kingdom-coffers = Truhe
kingdom-points = Punkte
kingdom-food = Nahrung
kingdom-gems = Juwelen
kingdom-prestige = Prestige
kingdom-adventures = Abenteuer
kingdom-production = Produktion
kingdom-technologies = Technologien
kingdom-powers = Fähigkeiten
kingdom-adventure = Abenteuer { $track }
kingdom-call-home = Heimrufen
kingdom-border-label =
    { $border ->
        [north] Nord
        [east] Ost
        [south] Süd
       *[west] West
    }
kingdom-borders = Grenzen
kingdom-first-trails = A, B
kingdom-last-trails = C, D
kingdom-cross = X
kingdom-legend-farm = Ein Hof kostet 1 Nahrung. Fällt sein Würfel, liefert er Nahrung.
kingdom-legend-mine = Eine Mine kostet 3 Nahrung. Fällt ihr Würfel, liefert sie Juwelen.
kingdom-legend-defend = Zahle 2 Juwelen für 2 Schilde, an einer Grenze oder an zweien.
kingdom-legend-raid = Bei 3 Schwertern mehr als Schilden kommt ein Überfall: Du verlierst einen Würfel.
kingdom-legend-research = Die erste kostet 1 Juwel, die zweite 2 und so weiter.
kingdom-legend-adventures = Jede Summe muss höher sein als die letzte. Tor: 1 Juwel, X: 1 Nahrung.
kingdom-legend-prices = Nahrung: Hof 1 · Mine 3 · X 1. Juwelen: Schilde 2 · Tor 1
kingdom-key-in-hand = = Vorrat
kingdom-key-spent = = bezahlt
kingdom-alarm-raid = Überfall naht
kingdom-alarm-end = Ende naht
kingdom-alarm-raid-and-end = Überfall + Ende
kingdom-alarm-home = Nur jetzt
kingdom-tech-effect =
    { $tech ->
        [double-gem] Pasch gibt 1 Juwel
        [double-food] Pasch gibt 1 Nahrung
        [trade] Bauen für 2 Juwelen
        [scouts] Gratis-X nach 9 bis 12
        [walls] 3 Schilde statt 2
       *[prestige] Jede Stufe zählt
    }
kingdom-tech-in-full =
    { $tech ->
        [double-gem] Bei einem Pasch nimmst du 1 Juwel.
        [double-food] Bei einem Pasch nimmst du 1 Nahrung.
        [trade] Zahle Hof oder Mine mit 2 Juwelen statt Nahrung.
        [scouts] Nach 9 bis 12 auf einem Abenteuer folgt ein X ohne Nahrung.
        [walls] Verteidigen bringt 3 Schilde statt 2.
       *[prestige] Jede Stufe bringt ihr Siegel, und alle zählen zusammen.
    }

## The sheet read aloud. $cell is one of the names of cells.

kingdom-state-building =
    { $marked ->
        [yes] { CAPITAL($cell) }, gebaut
       *[no] { CAPITAL($cell) }, nicht gebaut
    }
kingdom-state-die =
    { $marked ->
        [yes] { CAPITAL($cell) }, gestrichen
       *[no] { CAPITAL($cell) }, aktiv
    }
kingdom-state-home =
    { $marked ->
        [yes] { CAPITAL($cell) }, erfolgt
       *[no] { CAPITAL($cell) }, nicht erfolgt
    }
kingdom-state-power =
    { $marked ->
        [yes] { CAPITAL($cell) }, erworben
       *[no] { CAPITAL($cell) }, nicht erworben
    }
kingdom-state-prestige = { CAPITAL($cell) }, { $count } von { $most } Stufen
kingdom-state-coffers = Truhe, { $count } von { $most } Juwelen ausgegeben
kingdom-state-count = { CAPITAL($cell) }, { $count }
kingdom-state-produced = { CAPITAL($cell) }, { $count } von { $most } produziert, { $spent } ausgegeben
kingdom-state-border = Grenze im { kingdom-border }, angegriffen bei { $sums }. Angriffe: { $attacks }, Schilde: { $defenses }
kingdom-state-adventure =
    { $points ->
        [0] { CAPITAL($cell) }: { $written }, Belohnung { kingdom-reward }
       *[other] { CAPITAL($cell) }: { $written }, Belohnung { kingdom-reward }, { $points } Punkte
    }
kingdom-state-gate =
    { $points ->
        [0] { CAPITAL($cell) }: { $written }, Tor, Belohnung { kingdom-reward }
       *[other] { CAPITAL($cell) }: { $written }, Tor, Belohnung { kingdom-reward }, { $points } Punkte
    }
kingdom-state-empty = leer
kingdom-points-from = { $part }: { $points }.
kingdom-space-spent = { CAPITAL($cell) }, Feld { $number }: ausgegeben
kingdom-space-marked = { CAPITAL($cell) }, Feld { $number }: markiert
kingdom-space-empty = { CAPITAL($cell) }, Feld { $number }: leer
kingdom-state-with-offer = { $state }. { $offer }
kingdom-state-with-priced-offer = { $state }. { $offer } für { $price }
kingdom-offer-start = Hier starten
kingdom-offer-attack = Angriff hier hinnehmen
kingdom-offer-raid = Streichen
kingdom-offer-build = Bauen
kingdom-offer-defend = Verteidigen
kingdom-offer-research = Forschen
kingdom-offer-hire = Anheuern
kingdom-offer-leap = X der Späher setzen
kingdom-offer-extend = Ein X kaufen
kingdom-offer-take = Hier platzieren

## The dock, the menu and dialogs

kingdom-in-hand = { $goods } im Vorrat
kingdom-spend-one = Eins ausgeben; im Vorrat: { $goods }
kingdom-spend = Zahlen
kingdom-none-to-spend = Davon hast du nichts im Vorrat.
kingdom-pay-with = Womit zahlen?
kingdom-someone-ended = Spielende durch Mitspieler

## Prompts

kingdom-prompt-start = Tippe auf deinen Starthof. Er bringt 2 Nahrung mit.
kingdom-prompt-seven = Eine 7! Tippe auf die Grenze, die die Banditen angreifen.
kingdom-prompt-raid = Überfall im { kingdom-border }! Tippe auf den Produktionswürfel, den du streichst.
kingdom-prompt-place = Platziere { $rewards }.
kingdom-prompt-waiting = Warten auf { $player }.
kingdom-prompt-roll = Wirf die Würfel.
kingdom-prompt-bot-waits = Dieser Bot spielt, wenn die Menschen fertig sind.
kingdom-prompt-home =
    { $can_act ->
        [yes] Ruf { $track } endgültig heim (+{ $rewards }) oder mach weiter.
       *[no] Ruf { $track } endgültig heim (+{ $rewards }) oder tippe „Fertig“.
    }
kingdom-prompt-x-or-home =
    { $can_act ->
        [yes] Setz ein X, ruf { $track } endgültig heim (+{ $rewards }) oder mach weiter.
       *[no] Setz ein X, ruf { $track } endgültig heim (+{ $rewards }) oder tippe „Fertig“.
    }
kingdom-prompt-act =
    { $actions ->
        [1] Noch eine Aktion: Wähle ein goldenes Feld.
       *[2] Zwei Aktionen: Wähle ein goldenes Feld.
    }
kingdom-prompt-act-or-hire =
    { $actions ->
        [1] Noch eine Aktion: Wähle ein goldenes Feld oder setz { $sum } in ein Abenteuer.
       *[2] Zwei Aktionen: Wähle ein goldenes Feld oder setz { $sum } in ein Abenteuer.
    }
kingdom-prompt-actions-used = Beide Aktionen genutzt. Tippe auf „Fertig“.
kingdom-prompt-no-action = Keine Aktion möglich. Tippe auf „Fertig“.

## Why the game ends

kingdom-end-called =
    { $over ->
        [yes] Ende: Jemand anderes hat die Partie beendet.
       *[no] Letzte Runde: Jemand hat das Ende ausgelöst.
    }
kingdom-end-mines =
    { $over ->
        [yes] Ende: { $player } hat alle sechs Minen.
       *[no] Letzte Runde: { $player } hat alle sechs Minen.
    }
kingdom-end-attacks =
    { $over ->
        [yes] Ende: { $player } hat fünf Angriffe im { kingdom-border }.
       *[no] Letzte Runde: { $player } hat fünf Angriffe im { kingdom-border }.
    }
kingdom-solo-title =
    { $rank ->
        [0] Oberhaupt eines Weilers!
        [1] Oberhaupt eines Dorfes!
        [2] Oberhaupt einer Stadt!
        [3] Oberhaupt eines Herzogtums!
        [4] Oberhaupt eines Königreichs!
       *[5] Oberhaupt eines Kaiserreichs!
    }

## Warnings

kingdom-warning-home = Ruf Abenteuer { $track } jetzt heim, später geht es nicht.
kingdom-warning-raid = Im { kingdom-border } droht ein Überfall.
kingdom-warning-attack = Noch ein Angriff im { kingdom-border } beendet die Partie.
kingdom-warning-mine = Noch eine Mine beendet die Partie.
kingdom-warning-other-ends = { $player } kann gleich das Ende auslösen.
kingdom-warning-others-end = { $count } andere können gleich das Ende auslösen.
kingdom-warning-unused =
    { $count ->
        [one] { $count } Aktion übrig.
       *[other] { $count } Aktionen übrig.
    }

## What is left to mark when a game goes on in pencil

kingdom-yet-to-mark-attack = { $player } muss noch den Angriff der Banditen und die Produktion eintragen.
kingdom-yet-to-lose-die = { $player } muss für den Überfall noch einen Würfel streichen.
kingdom-yet-to-place = { $player } muss noch { $rewards } platzieren.

## The log

kingdom-log-end = Jemand anderes hat die Partie beendet.
kingdom-log-start = Mit Hof { $row } und 2 Nahrung gestartet.
kingdom-log-attack = Angriff im { kingdom-border } hingenommen.
kingdom-log-raid = Würfel { $row } verloren, einen Schild erhalten.
kingdom-log-build = { kingdom-building } { $row } gebaut.
kingdom-log-build-with-gems = { kingdom-building } { $row } mit Juwelen gebaut.
kingdom-log-defend = Schilde bezahlt.
kingdom-log-research = { kingdom-tech } erforscht.
kingdom-log-hire = { $sum } in Abenteuer { $track } eingetragen.
kingdom-log-leap = Tor für das X der Späher bezahlt.
kingdom-log-extend = Ein X gekauft.
kingdom-log-home = Abenteuer heimgerufen.
kingdom-log-take-good = { kingdom-one-good } in Reihe { $row } genommen.
kingdom-log-take-building = { kingdom-building } { $row } erhalten.
kingdom-log-take-defense = Den { kingdom-border } verteidigt.
kingdom-log-take-tech =
    { $tech ->
        [prestige] Eine Prestigestufe erhalten.
       *[other] { kingdom-tech } erhalten.
    }
kingdom-log-done = Fertig.
kingdom-log-attacked = Angriff im { kingdom-border }.
kingdom-log-raided = Überfall im { kingdom-border }!
kingdom-log-nothing-produced = Nichts produziert.
kingdom-log-produced = { $goods } produziert.
kingdom-log-doubles = Der Pasch gibt { kingdom-one-good }.
kingdom-log-scouts = Die Späher setzen ein X.
kingdom-log-no-room = Kein Platz für { kingdom-rewards }.

## Refused moves

kingdom-already-ended = Das Ende wurde schon ausgerufen.
kingdom-still-playing = Der Wurf muss auf { $player } warten.
kingdom-must-start = Wähle zuerst deinen Starthof.
kingdom-must-pick-border = Bei einer 7 wählst du zuerst die angegriffene Grenze.
kingdom-must-lose-die = Du wirst überfallen: Streiche zuerst einen Produktionswürfel.
kingdom-must-place = Platziere zuerst, was dir zusteht.
kingdom-waiting-for-roll = Deine Runde ist vorbei. Warte auf den nächsten Wurf.
kingdom-already-started = Du hast deinen Starthof schon.
kingdom-no-attack-to-pick = Eine Grenze wählst du nur bei einer 7, und nur einmal.
kingdom-no-raid = Ein Würfel wird nur bei einem Überfall gestrichen.
kingdom-already-lost = Würfel { $row } ist schon gestrichen.
kingdom-no-actions-left = Du hast beide Aktionen dieser Runde genutzt.
kingdom-action-repeated = Laut Hausregel müssen deine zwei Aktionen verschieden sein.
kingdom-not-rolled = Kein Würfel zeigt { $row }, also kannst du in dieser Reihe nicht bauen.
kingdom-already-built =
    { $building ->
        [farm] Reihe { $row } hat schon ihren Hof.
       *[mine] Reihe { $row } hat schon ihre Mine.
    }
kingdom-needs-trade = Um mit Juwelen zu bauen, brauchst du Handel.
kingdom-cannot-afford-building =
    { $building ->
        [farm] Ein Hof kostet { $cost }; du hast { $in_hand }.
       *[mine] Eine Mine kostet { $cost }; du hast { $in_hand }.
    }
kingdom-cannot-afford-defenses = Schilde kosten { $cost }; du hast { $in_hand }.
kingdom-cannot-afford-tech = Deine nächste Technologie kostet { $cost }; du hast { $in_hand }.
kingdom-cannot-afford-x = Dieses X kostet { $cost }; du hast { $in_hand }.
kingdom-cannot-afford-gate = Das Tor kostet { $cost }; du hast { $in_hand }.
kingdom-all-defended = Alle Schilde sind schon markiert.
kingdom-border-defended = Die Grenze im { kingdom-border } hat alle fünf Schilde.
kingdom-already-owned =
    { $tech ->
        [prestige] Du hast alle Prestigestufen.
       *[other] { kingdom-tech } hast du schon.
    }
kingdom-adventure-closed = Abenteuer { $track } ist heimgekehrt und abgeschlossen.
kingdom-adventure-full = Abenteuer { $track } hat kein leeres Feld.
kingdom-sum-too-low = Dieses Abenteuer braucht mehr als { $highest }; die Würfel ergeben { $sum }.
kingdom-not-after-hire = X und Heimrufen gehen nur direkt nach dem Anheuern für dieses Abenteuer.
kingdom-no-leap = Die Späher haben hier kein Tor zu bezahlen.
kingdom-already-extended = Pro Anheuern kannst du nur ein X kaufen.
kingdom-not-owed =
    { $reward ->
        [food] Dir steht keine Nahrung zu.
        [gem] Dir steht kein Juwel zu.
        [farm] Dir steht kein Hof zu.
        [mine] Dir steht keine Mine zu.
        [defense] Dir steht kein Schild zu.
       *[tech] Dir steht keine Technologie zu.
    }
kingdom-track-full = Die Leiste für { kingdom-goods } in Reihe { $row } ist voll.

## The rule of each cell

kingdom-rule-building =
    { $building ->
        [farm] Ein Hof kostet 1 Nahrung und braucht eine { $row } im Wurf. Jede { $row } bringt dir dann 1 Nahrung.
       *[mine] Eine Mine kostet 3 Nahrung und braucht eine { $row } im Wurf. Jede { $row } bringt dir dann 1 Juwel.
    }
kingdom-rule-die = Jede { $row } lässt Hof und Mine dieser Reihe produzieren. Ein Überfall kann den Würfel für immer streichen.
kingdom-rule-goods = { kingdom-good }: unten ausgemalt heißt produziert, oben ausgegeben. Eine volle Leiste bringt { $points } Punkte.
kingdom-rule-coffers = In der Truhe liegen deine ersten 2 Juwelen. Sie bringen keine Punkte.
kingdom-rule-attacks = Der { kingdom-border } wird bei { $sums } angegriffen. Drei Angriffe mehr als Schilde: Überfall. Fünf Angriffe: Ende.
kingdom-chosen-seven = wahlweise 7
kingdom-rule-defenses = Markiere für 2 Juwelen 2 Schilde an einer oder zwei Grenzen.
kingdom-rule-prestige = Prestigestufen zählen { $points } und addieren sich.
kingdom-rule-power =
    { $tech ->
        [double-gem] { kingdom-tech }: Ein Pasch gibt dir 1 Juwel auf beliebiger Leiste.
        [double-food] { kingdom-tech }: Ein Pasch gibt dir 1 Nahrung auf beliebiger Leiste.
        [trade] { kingdom-tech }: Hof oder Mine darfst du mit 2 Juwelen statt Nahrung zahlen.
        [scouts] { kingdom-tech }: Auf eine 9 bis 12 im Abenteuer folgt ein X, das keine Nahrung kostet.
       *[walls] { kingdom-tech }: Verteidigen bringt 3 Schilde statt 2.
    }
kingdom-rule-research = Forschen kostet 1 Juwel, plus 1 je eigene Technologie.
kingdom-rule-space = Trag die Summe ein, wenn sie alle hier übertrifft.
kingdom-rule-gate = Dieses Tor kostet 1 Juwel.
kingdom-rule-space-points = Gefüllt zählt es { $points }.
kingdom-rule-space-reward = { CAPITAL(kingdom-rewards) } beim Heimrufen.
kingdom-rule-home = Ruf das Abenteuer direkt nach dem Anheuern heim, um jedes gefüllte Feld zu kassieren. Dann ist es abgeschlossen.

## The lesson, before its script has come

kingdom-lesson-goal = Hol mit Höfen, Minen, Forschung und Abenteuern viele Punkte, bevor Banditen die Partie beenden. Sie überfallen jede ungeschützte Grenze.

## A move as something to do. These are the $action, $better and $played of hints and reviews.

kingdom-do-start = mit Hof { $row } starten
kingdom-do-attack = den Angriff im { kingdom-border } hinnehmen
kingdom-do-raid = Produktionswürfel { $row } streichen
kingdom-do-build = { kingdom-building } { $row } bauen
kingdom-do-build-with-gems = { kingdom-building } { $row } mit Juwelen bauen
kingdom-do-defend = Schilde kaufen
kingdom-do-research = { kingdom-tech } erforschen
kingdom-do-hire = { $sum } in Abenteuer { $track } eintragen
kingdom-do-leap = das Tor für das X der Späher zahlen
kingdom-do-extend = ein X kaufen
kingdom-do-home = das Abenteuer heimrufen
kingdom-do-take-good = { kingdom-one-good } in Reihe { $row } nehmen
kingdom-do-take-building = { kingdom-building } { $row } nehmen
kingdom-do-take-defense = den { kingdom-border } verteidigen
kingdom-do-take-tech =
    { $tech ->
        [prestige] eine Prestigestufe nehmen
       *[other] { kingdom-tech } nehmen
    }
kingdom-do-done = die Runde beenden

## Hints

kingdom-hint-only = { CAPITAL($action) }: erwarteter Endstand { $score }.
kingdom-hint-close = { CAPITAL($action) }: erwarteter Endstand { $score }, der zweitbeste Zug ist etwa gleich gut.
kingdom-hint-clear = { CAPITAL($action) }: erwarteter Endstand { $score }, beim zweitbesten Zug { $next_best }.
kingdom-hint-winning = { CAPITAL($action) }: Du kannst die Partie diese Runde mit { $score } beenden und wohl gewinnen.
