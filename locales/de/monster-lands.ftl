## Names

monster-lands-stat =
    { $stat ->
        [glory] Ruhm
        [reputation] Ansehen
        [gold] Gold
        [trophies] Trophäen
        [tokens] Schildplättchen
        [traps] Fallen
        [potions] Tränke
        [venoms] Gifte
        [mercenaries] Söldner
        [lands] Länder
        [extra-dice] Extrawürfel
        [gate-used] Hintertür genutzt
        [link-used] Kuppler genutzt
        [hanabay-out] Hanabay auf Pfad
        [weapon] Geschützlager
       *[worn] Geschütz abgenutzt
    }
monster-lands-figure =
    { $figure ->
        [strength] Stärke-Würfel
        [magic] Magie-Würfel
        [persuasion] Feilschen-Würfel
        [bonus] Andere Boni
        [venoms] Gifte
        [venom-bonus] Bonus je Gift
        [traps] Fallen
        [tokens] Schildplättchen
        [cancels] Sonst abgewehrte Treffer
        [robbed] Dir gestohlene Munition
        [attack] Angriffswürfel
        [warded] Per Magie entfernte Würfel
        [capture] Fangen ab
        [kill] Besiegen ab
        [conquer] Erobern ab
        [glory] Ruhm erhalten
        [reputation] Ansehen erhalten
        [gold] Gold erhalten
        [trophy] Trophäenpunkte
        [price] Preis
        [ammo] Munition, neu
        [defense] Verteidigung, neu
        [worn-ammo] Munition, abgenutzt
       *[worn-defense] Verteidigung, abgenutzt
    }
monster-lands-gold-rate = Gold für 1 Punkt
monster-lands-icons-rate =
    { $icons ->
        [6] Punkte ab 6 Symbolen
        [one] Punkte für { $icons } Symbol
       *[other] Punkte für { $icons } Symbole
    }
monster-lands-die =
    { $kind ->
        [strength] Stärke
        [magic] Magie
        [persuasion] Feilschen
       *[ammo] Munition
    }
# The die or dice of a kind. "Munition" takes an s in a compound.
monster-lands-die-noun =
    { $kind ->
        [strength] Stärke-Würfel
        [magic] Magie-Würfel
        [persuasion] Feilschen-Würfel
       *[ammo] Munitions-Würfel
    }
monster-lands-affinity =
    { $affinity ->
        [fire] Feuer
        [water] Wasser
        [air] Luft
        [jungle] Dschungel
       *[forge] Schmiede
    }
monster-lands-affinity-title = { CAPITAL(monster-lands-affinity) }
monster-lands-mercenary-icons = { monster-lands-affinity }-Symbole auf Söldnern
monster-lands-land-icons = { monster-lands-affinity }-Symbole auf Ländern
monster-lands-building =
    { $building ->
        [lodge] Jagdhütte
        [tavern] Taverne
        [alchemist] Alchemist
        [armory] Waffenkammer
        [bazaar] Basar
       *[mine] Mine
    }
monster-lands-foe =
    { $foe ->
        [monster] Monster
       *[land] Land
    }
monster-lands-side =
    { $side ->
        [new] neu
       *[worn] abgenutzt
    }
monster-lands-side-title = { CAPITAL(monster-lands-side) }
monster-lands-weapon = „{ monster-lands-ability-label }“ ({ monster-lands-side })
monster-lands-unnamed-mercenary = Söldner { $number }

## The 31 abilities in our own words. A name is given only where the rulebook ties it to its text.
## A worn tile's number is in brackets.

monster-lands-family =
    { $family ->
        [W] Schwere Geschütze
        [M] Monster
        [T] Talente
        [L] Länder
        [E] Ausrüstung
       *[K] Hinterhalte
    }
monster-lands-ability-label =
    { $ability ->
        [W1] 1er treffen alle
        [W2] +2 (+1) je Würfel
        [W3] Gift +3 (+2)
        [W4] Erobern +12 (+6)
        [W5] Besiegen +3 (+2)
        [W6] +1 je Würfel
        [W7] Ruhm +4 (+2)
        [W8] Monster +7 (+2)
        [W9] Erobern +8 (+4)
        [M1] Goblins: Extrawürfel
        [M2] Oger: Munition −1
        [M3] Schmiede-Land +2
        [M4] Kein Gift
        [M5] Keine Ausrüstung
        [T1] +2 je Munition
        [T2] Geschütz-Vert. +2
        [T3] Munition: Neuwurf
        [T4] Erobern +3
        [T5] Hanabay: Würfelkauf
        [T6] Besiegen +2
        [T7] Geschütze 4 billiger
        [T8] Eine Munition +3
        [T9] Extra-Munition
        [L1] Mourjar: 2 Schilde
        [L2] Gratis-Geschütz
        [L3] 2 Würfel für 1
        [E1] Griper: Vert. +2
        [E2] Keer: 2 Neuwürfe
        [E3] Ein Würfel +3
        [K1] 1 Würfel stehlen
       *[K2] 2 Würfel stehlen
    }
monster-lands-ability-effect =
    { $ability ->
        [W1] Jede 1 eines Munitions-Würfels trifft alle Söldner im Land, auch deine. Verteidigung wie üblich.
        [W2] Jeder Munitions-Würfel auf dem Pfad zählt 2 (1) mehr.
        [W3] Jedes Gift im Angriff zählt 3 (2) mehr.
        [W4] Gibt +12 (6) beim Erobern eines Landes.
        [W5] Gibt +3 (2) zum Besiegen. Hilft nicht beim Fangen.
        [W6] Jeder Munitions-Würfel auf dem Pfad zählt 1 mehr, neu wie abgenutzt.
        [W7] Besiegen oder Fangen bringt 4 (2) Ruhm mehr.
        [W8] Gibt +7 (2) beim Angriff auf Monster.
        [W9] Gibt +8 (4) beim Erobern eines Landes.
        [M1] Vor jedem Angriff wird ein weiterer Monsterwürfel gegen jeden Söldner im Land geworfen, auch den Angreifer.
        [M2] Jeder Munitions-Würfel des Angreifers zählt 1 weniger.
        [M3] Ein Schmiede-Land gibt ihm 2 Angriffswürfel mehr statt 1.
        [M4] Gift wirkt bei ihm nicht.
        [M5] Ausrüstung wirkt bei ihm nicht.
        [T1] Jeder Munitions-Würfel auf dem Pfad zählt 2 mehr.
        [T2] Verteidigt ein Schweres Geschütz, gibt es zusätzlich 2 Verteidigungstalente.
        [T3] Zwei Neuwürfe für Munitions-Würfel: einer zweimal oder zwei einmal.
        [T4] Gibt +3 beim Erobern eines Landes.
        [T5] Kaufe für 3 Gold einen Stärke-Würfel für die Runde, außer Hanabay ist auf einem Pfad.
        [T6] Gibt +2 zum Besiegen. Hilft nicht beim Fangen.
        [T7] Ein Schweres Geschütz kostet 4 Gold weniger, bis auf null.
        [T8] Ein Munitions-Würfel auf dem Pfad zählt 3 mehr.
        [T9] Ein Schweres Geschütz greift mit einem Munitions-Würfel mehr an.
        [L1] Aktion: Tausche 1 Stärke-Würfel gegen 2 Schildplättchen.
        [L2] Aktion: Nimm für 2 Feilschen-Würfel das angebotene Schwere Geschütz gratis.
        [L3] Aktion: Tausche 1 Feilschen-Würfel gegen 2 Würfel für diese Runde (Feilschen oder Stärke).
        [E1] Gibt 2 Verteidigungstalente gegen Schmiede-, Wasser- oder Luft-Monster. Stoppt keine Hinterhalte.
        [E2] Zwei Neuwürfe für Stärke- oder Feilschen-Würfel auf dem Pfad: einer zweimal oder zwei einmal.
        [E3] Gegen ein Monster zählt ein Stärke- oder Magie-Würfel auf dem Pfad 3 mehr.
        [K1] Nimm einem Söldner auf einem Nachbarpfad 1 Munitions-Würfel ab.
       *[K2] Nimm einem Söldner auf einem Nachbarpfad 2 Munitions-Würfel ab.
    }

## The log

monster-lands-log-hits = { monster-lands-hits }.
monster-lands-log-total = Summe { $total }.
monster-lands-log-drawn = Im Angebot: { $name }.
monster-lands-log-tile = Werte des Plättchens „{ $name }“ eingegeben.
monster-lands-log-bag = Im Beutel: { $count }-mal „{ monster-lands-ability-label }“.
monster-lands-log-round = Runde { $round } beginnt.
monster-lands-log-gained = { monster-lands-stat } +{ $amount }.
monster-lands-log-lost = { monster-lands-stat } −{ $amount }.
monster-lands-log-bought =
    { $replacing ->
        [yes] Angebotenes Geschütz genommen, das gelagerte abgeworfen.
       *[no] Angebotenes Geschütz genommen.
    }
monster-lands-log-deployed =
    { $place ->
        [land] Geschütz ins Land geschickt.
       *[entrance] Geschütz zum Zugang zur Festung geschickt.
    }
monster-lands-log-returned = Ein Geschütz heimgeholt.
monster-lands-log-scrapped = Ein Geschütz abgeworfen.
monster-lands-log-gate = Hintertür genutzt: { monster-lands-building }.
monster-lands-log-settled =
    { $by_link ->
        [yes] { monster-lands-affinity }-Land mit dem Affinitätskuppler besiedelt.
       *[no] { monster-lands-affinity }-Land besiedelt.
    }
monster-lands-log-used = „{ monster-lands-ability-label }“ genutzt.
monster-lands-log-sold = Eine Trophäe abgegeben.
monster-lands-log-sent = Söldner { $number } für den Kampf gewählt.
monster-lands-log-sent-by-name = { $name } für den Kampf gewählt.
monster-lands-log-card-noted = Karte „{ $name }“ notiert.
monster-lands-log-foe = Karte: { $name }.
monster-lands-log-rewards-noted = Die Belohnungen der Karte notiert.
monster-lands-log-battle =
    { $foe ->
        [monster] In den Kampf gegen ein Monster gezogen.
       *[land] In den Kampf um ein Land gezogen.
    }
monster-lands-log-defended =
    { $spent ->
        [yes] Das Geschütz hat verteidigt und wird abgeworfen.
       *[no] Das Geschütz hat verteidigt und ist abgenutzt.
    }
monster-lands-log-fired =
    { $spent ->
        [yes] Das Geschütz hat gefeuert und wird abgeworfen.
       *[no] Das Geschütz hat gefeuert und ist abgenutzt.
    }
monster-lands-log-fought-on = Weitergekämpft.
monster-lands-log-fell = Der Söldner ist gefallen.
monster-lands-log-threw = { $count } { monster-lands-die-noun } geworfen.
monster-lands-log-picked-up = { monster-lands-die-noun } mit der { $face } aufgenommen.
monster-lands-log-won =
    { $goal ->
        [capture] Gefangen!
        [kill] Besiegt!
       *[conquest] Erobert!
    }
monster-lands-log-failed = Der Angriff ist gescheitert.
monster-lands-log-collected =
    { $has_fallen ->
        [yes] Der Söldner ist verloren. Nimm seine Symbole vom Blatt.
       *[no] Der Kampf ist abgerechnet.
    }
monster-lands-log-mercenary =
    { $is_named ->
        [yes] Söldner { $name } notiert.
       *[no] Söldner { $number } notiert.
    }
monster-lands-log-dismissed = Eine Söldnerkarte des Clans entfernt.
monster-lands-log-owned =
    { $is_owned ->
        [yes] Hat das Land „{ monster-lands-ability-label }“.
       *[no] Hat das Land „{ monster-lands-ability-label }“ nicht mehr.
    }
monster-lands-log-stray-hits =
    { $count ->
        [one] Das Geschütz fügt jedem Söldner im Land { $count } Treffer zu.
       *[other] Das Geschütz fügt jedem Söldner im Land { $count } Treffer zu.
    }

## Prompts, advice and warnings

monster-lands-prompt-over = Die Partie ist zu Ende. Zahlen lassen sich noch korrigieren.
monster-lands-ended-by-glory = Ende: { $player } hat { $glory } Ruhm erreicht.
monster-lands-ended-by-rounds = Ende: Runde { $round } war die letzte.
monster-lands-prompt-draw = Die Jagdhütte braucht ein Geschütz aus dem Beutel.
monster-lands-prompt-keep-sheet = Trag alles ein, dann beende die Runde.
monster-lands-prompt-monster-roll =
    { $count ->
        [one] Wirf { $count } Würfel für das Monster.
       *[other] Wirf die { $count } Würfel des Monsters.
    }
monster-lands-prompt-defend =
    { $count ->
        [one] { $count } Treffer kommt durch. Kämpft der Söldner weiter?
       *[other] { $count } Treffer kommen durch. Kämpft der Söldner weiter?
    }
monster-lands-prompt-throw =
    { $count ->
        [one] Wirf { $count } { monster-lands-die-noun }.
       *[other] Wirf { $count } { monster-lands-die-noun }.
    }
monster-lands-prompt-attack = Würfel zum Werfen antippen oder aufhören.
monster-lands-prompt-elsewhere = { $player } muss noch einen Kampf beenden.
monster-lands-prompt-unsettled = Die Runde endet erst, wenn { $player } den Kampf abgerechnet hat.
monster-lands-uncollected = { $player } muss noch einen Sieg kassieren.
monster-lands-prompt-pencil = Tippe auf −, + oder zum Eingeben auf eine Zahl.
monster-lands-advice-throw = Würfle weiter: { monster-lands-die }.
monster-lands-advice-reroll = Wirf die { $face } ({ monster-lands-die }) neu.
monster-lands-advice-fire = Feuere jetzt das Geschütz ab.
monster-lands-advice-stop =
    { $goal ->
        [capture] Hör auf: Es reicht zum Fangen.
        [kill] Hör auf: Es reicht zum Besiegen.
       *[conquest] Hör auf: Es reicht zum Erobern.
    }
monster-lands-advice-give-up = Hör auf: Es ist nicht zu schaffen.
monster-lands-warning-goblins = Der letzte Würfel gehört den Goblins: Er greift auch alle anderen Söldner im Land an.
monster-lands-warning-stray-hits =
    { $count ->
        [one] Das Geschütz fügt jedem Söldner im Land { $count } Treffer zu.
       *[other] Das Geschütz fügt jedem Söldner im Land { $count } Treffer zu.
    }
monster-lands-warning-glory = Letzte Runde: { $player } hat { $glory } Ruhm.
monster-lands-warning-last-round = Das ist die letzte Runde.
monster-lands-warning-starter = Geringstes Ansehen beginnt: { $players }.
monster-lands-warning-shortage = { monster-lands-stat }: { $sent } dabei, aber laut Blatt nur { $held }.
monster-lands-loose-end-stored = { $player } hatte { $weapon } auf einem Pfad; es steht jetzt im Lager.
monster-lands-loose-end-kept-out = { $player } hat noch { $weapon } auf einem Pfad. Aufs Blatt passt nur ein Geschütz, also lass dieses Plättchen draußen.

## Refused moves

monster-lands-out-of-range = „{ monster-lands-figure }“ muss zwischen { $least } und { $most } liegen.
monster-lands-capture-not-below-kill = Der Wert zum Fangen muss unter dem zum Besiegen liegen.
monster-lands-only-adjustments = Die Partie ist zu Ende. Nur Korrekturen sind noch möglich.
monster-lands-bad-adjustment =
    { $shared ->
        [yes] „{ CAPITAL($cell) }“ braucht keinen Platz, aber eine Zahl von 0 bis { $most }.
       *[no] „{ CAPITAL($cell) }“ braucht einen Platz und eine Zahl von 0 bis { $most }.
    }
monster-lands-not-a-weapon = „{ monster-lands-ability-label }“ ist kein Schweres Geschütz.
monster-lands-not-in-bag = „{ monster-lands-ability-label }“ ist nicht im Beutel.
monster-lands-no-draw-due = Gerade ist kein Geschütz zu ziehen.
monster-lands-nothing-on-offer = Die Jagdhütte bietet kein Geschütz an.
monster-lands-offer-taken = Die Jagdhütte bietet dieses Geschütz nicht mehr an.
monster-lands-numbers-unknown = Gib erst die Werte des Plättchens „{ monster-lands-ability-label }“ ein.
monster-lands-cannot-afford = Das kostet { $price } Gold; du hast { $gold }.
monster-lands-store-full = Ein Clan lagert nur ein Geschütz, also muss das gelagerte ersetzt werden.
monster-lands-store-empty = Du hast kein Geschütz im Lager.
monster-lands-no-such-path = Du hast kein Geschütz auf diesem Pfad.
monster-lands-needs-five-players = Hintertür und Affinitätskuppler gibt es nur zu fünft.
monster-lands-gate-used = Du hast deine Hintertür in dieser Runde schon genutzt.
monster-lands-no-discount-at-gate = An der Hintertür gelten keine Feilschen-Würfel.
monster-lands-two-from-alchemist = Der Alchemist gibt zwei Dinge, also sind 0 bis 2 davon Tränke.
monster-lands-link-used = Du hast deinen Affinitätskuppler schon genutzt, also muss der Söldner zum Land passen.
monster-lands-affinity-not-in-game = Die Affinität { monster-lands-affinity } ist in dieser Partie nicht dabei.
monster-lands-not-an-action = „{ monster-lands-ability-label }“ ist keine eigene Aktion.
monster-lands-hanabay-is-out = Hanabay verkauft keinen Würfel, solange sie auf einem Pfad ist.
monster-lands-not-enough-trophies =
    { $count ->
        [one] Du hast { $count } Trophäenpunkt zum Abgeben.
       *[other] Du hast { $count } Trophäenpunkte zum Abgeben.
    }
monster-lands-battle-under-way = Erst muss der Kampf von { $player } beendet werden.
monster-lands-no-battle = Gerade läuft kein Kampf.
monster-lands-weapons-still-out = { $player } hat noch ein Geschütz draußen: Hol es heim oder wirf es ab.
monster-lands-not-at-this-stage = Das geht an dieser Stelle des Kampfs nicht.
monster-lands-dice-count =
    { $count ->
        [one] Dieser Wurf hat { $count } Würfel.
       *[other] Dieser Wurf hat { $count } Würfel.
    }
monster-lands-cannot-defend = Ein Geschütz verteidigt einmal pro Kampf, und nur mit einem Verteidigungswert auf der offenen Seite.
monster-lands-cannot-fire = Du hast kein Geschütz, das in diesem Kampf noch angreifen kann.
monster-lands-no-such-dice = Solche { monster-lands-die-noun } hast du nicht.
monster-lands-no-reroll = Du hast keinen Neuwurf für { monster-lands-die-noun }.
monster-lands-not-reached =
    { $goal ->
        [capture] Deine Summe passt nicht zum Fangen.
        [kill] Deine Summe reicht nicht zum Besiegen.
       *[conquest] Deine Summe reicht nicht zum Erobern.
    }
monster-lands-nothing-to-collect = Aus keinem Kampf gibt es etwas zu kassieren.
monster-lands-no-such-mercenary = Diesen Söldner hat der Clan nicht.
monster-lands-roster-full = Ein Clan kann höchstens { $most } Söldner haben.
monster-lands-name-too-long = Der Name eines Söldners darf { $longest } Zeichen haben.

## Setting up

monster-lands-short-game = Kürzere Variante
monster-lands-short-game-detail = 5 Runden, mit dem Startmaterial der Erweiterung.
monster-lands-companion-note = Das ist nur eine Begleit-App: Du brauchst das Spiel auf dem Tisch.
monster-lands-forge = Die Schmiede
monster-lands-forge-option =
    { $forge ->
        [absent] Nicht dabei
        [fire] Ersetzt Feuer
        [water] Ersetzt Wasser
        [air] Ersetzt Luft
        [jungle] Ersetzt Dschungel
       *[joins] Zusätzlich bei fünf Clans
    }
monster-lands-kit = Startmaterial
monster-lands-kit-note = Übernimm es aus deiner Grundspiel-Anleitung. Die kürzere Variante nutzt stattdessen ihr eigenes.
monster-lands-keep-kit = In meiner Box merken

## The dock's main button

monster-lands-end-round = Rundenende

## The clan sheet

monster-lands-clan = Clan
monster-lands-icons = Symbole
monster-lands-stocks = Vorräte
monster-lands-tick-boxes = Kästchen
monster-lands-weapons = Geschütze
monster-lands-cell-value = { CAPITAL($cell) }: { $value }
monster-lands-cell-ticked =
    { $ticked ->
        [yes] { CAPITAL($cell) }: ja
       *[no] { CAPITAL($cell) }: nein
    }
monster-lands-stat-rule =
    { $stat ->
        [glory] { monster-lands-stat }: je ein Siegpunkt. Hat am Rundenende ein Clan 30, ist Schluss.
        [reputation] { monster-lands-stat }: je ein Siegpunkt. Ab Runde 2 beginnt, wer am wenigsten hat.
        [trophies] { monster-lands-stat }: die Punkte auf den Trophäen des Clans.
        [gold] { monster-lands-stat }: zählt so, wie es deine Anleitung sagt.
        [extra-dice] { monster-lands-stat }: Würfel nur für diese Runde.
        [gate-used] { monster-lands-stat }: Nutze einmal pro Runde ein volles Gebäude mit Stärke- oder Magie-Würfel.
        [link-used] { monster-lands-stat }: Einmal pro Partie besiedelt ein Söldner anderer Affinität ein Land.
        [hanabay-out] { monster-lands-stat }: Unterwegs kann sie keinen Stärke-Würfel kaufen.
        [weapon] { monster-lands-stat }: Ein Geschütz pro Clan. Einmal aktiviert: abgenutzt. Zweimal: abgeworfen.
        [worn] { monster-lands-stat }: Ein Geschütz pro Clan. Einmal aktiviert: abgenutzt. Zweimal: abgeworfen.
       *[other] { monster-lands-stat }: So viele hat der Clan. Jederzeit änderbar.
    }
monster-lands-icons-rule = { CAPITAL($cell) }: Je Affinität zählen die Symbole auf Söldnern und Ländern zusammen.

## The table: every clan at a glance

monster-lands-table = Tisch
monster-lands-clan-row = Der Clan von { $player }
monster-lands-of-clan = { $player }, { $label }
monster-lands-open-sheet = Blatt von { $player } öffnen
monster-lands-open-sheet-rule = Tippe auf den Namen eines Clans, um sein Blatt zu öffnen.
monster-lands-same-foe-short = Nochmal

## Scoring

monster-lands-score-glory = Ruhm
monster-lands-score-reputation = Ansehen
monster-lands-score-trophies = Trophäen
monster-lands-score-affinities = Affinitäten
monster-lands-score-gold = Gold
monster-lands-rates = Punktwerte
monster-lands-scoring-rates = Punktwerte
monster-lands-rates-note = Übernimm sie aus deiner Grundspiel-Anleitung.
monster-lands-rate-missing = Jeder Punktwert braucht eine Zahl. Gib 0 ein, wo es nichts gibt.
monster-lands-score-the-game = Partie werten

## A clan's actions

monster-lands-actions = Aktionen
monster-lands-settle = Land besiedeln
monster-lands-second-gate = Hintertür
monster-lands-sell-trophy = Trophäe verkaufen
monster-lands-land-affinity = Affinität des Landes
monster-lands-mercenary-affinity = Affinität des Söldners
monster-lands-affinity-by-link = { monster-lands-affinity-title }, per Affinitätskuppler
monster-lands-gate-mine = Mine: 2 Gold
monster-lands-gate-alchemist =
    { $potions ->
        [2] Alchemist: 2 Tränke
        [1] Alchemist: ein Trank und ein Gift
       *[0] Alchemist: 2 Gifte
    }
monster-lands-gate-paid =
    { $building ->
        [lodge] Jagdhütte: eine Falle
        [tavern] Taverne: ein Söldner
        [armory] Waffenkammer: ein Schildplättchen
       *[bazaar] Basar: Ausrüstung
    }
monster-lands-gold-paid = Gezahltes Gold
monster-lands-trophy-points-sold = Trophäenpunkte, für je 5 Gold
monster-lands-gate-weapon = Jagdhütte: das angebotene Geschütz
monster-lands-gate-adds =
    { $building ->
        [lodge] Eine Falle kommt aufs Blatt.
        [tavern] Ein Söldner kommt aufs Blatt. Trag dort seine Symbole ein und unter „Karten“ seine Talente.
        [armory] Ein Schildplättchen kommt aufs Blatt. Trag weitere dort ein.
       *[bazaar] Gib die Ausrüstung unter „Karten“ einem Söldner.
    }
monster-lands-settled-reminder = Ein { monster-lands-affinity }-Symbol bei den Ländern eingetragen. Andere Symbole oder Zahlen korrigierst du auf dem Blatt.

## A clan's cards

monster-lands-cards-of = Karten von { $player }
monster-lands-mercenary = Söldner
monster-lands-add-mercenary = Söldner hinzufügen
monster-lands-dismiss = { $name } entlassen
monster-lands-land-actions-note = Länder des Clans, die eine Aktion geben:

## Heavy weapons outside a battle

monster-lands-lodge = Jagdhütte
monster-lands-lodge-empty = Kein Geschütz im Angebot.
monster-lands-enter-drawn-tile = Selbst ziehen
monster-lands-draw-for-us = App zieht
monster-lands-which-tile = Welches Plättchen kam?
monster-lands-another-copy = { $name } (noch eins)
monster-lands-enter-numbers = Werte eingeben
monster-lands-correct-numbers = Plättchenwerte korrigieren
monster-lands-tile-numbers = { monster-lands-side-title }: { $ammo } Mun. · { $defense } Vert.
monster-lands-tile-no-numbers = Werte fehlen noch
monster-lands-buy-for = Kaufen: { $price } Gold
monster-lands-price-missing = Gib den Preis ein, 0 für gratis.
monster-lands-keep-in-box = In meiner Box merken
monster-lands-keep-in-box-detail = Jede spätere Partie bietet dann diese Werte an.
monster-lands-buy-title = „{ $name }“ kaufen
monster-lands-persuasion-total = Feilschen-Würfel, Augensumme
monster-lands-buy-by-gate = Durch die Hintertür
monster-lands-buy-replaces = Das Geschütz in deinem Lager wird abgeworfen.
monster-lands-pay = Zahlen
monster-lands-pay-price = { $price } Gold zahlen
monster-lands-no-stored-weapon = Kein Geschütz im Lager
monster-lands-in-store = Im Lager
monster-lands-deploy =
    { $place ->
        [land] In ein Land
       *[entrance] Zum Zugang
    }
monster-lands-path =
    { $place ->
        [land] Pfad { $number }, Land
       *[entrance] Pfad { $number }, Zugang
    }
monster-lands-bring-home =
    { $replacing ->
        [yes] Dieses behalten
       *[no] Heimholen
    }
monster-lands-discard = Abwerfen

## Describing a battle

monster-lands-lower = Kleinere Zahlen
monster-lands-higher = Größere Zahlen
monster-lands-declare =
    { $goal ->
        [capture] Gefangen
        [kill] Besiegt
       *[conquest] Erobert
    }
monster-lands-lost = Verloren
monster-lands-monster-affinity = Seine Affinität
monster-lands-not-given = Keine Angabe

## Fighting a battle

monster-lands-target-land = Erobern ab { $conquer }
monster-lands-target-kill = Besiegen ab { $kill }
monster-lands-target-capture = Fangen ab { $capture }, besiegen ab { $kill }
monster-lands-hits =
    { $hits ->
        [one] { $hits } Treffer, { $uncancelled } nicht abgewehrt
       *[other] { $hits } Treffer, { $uncancelled } nicht abgewehrt
    }
monster-lands-weapon-spent = Das Geschütz ist verbraucht.

## After a battle

monster-lands-weapon-glory-won = Das Geschütz bringt +{ $glory } Ruhm.

## The odds

monster-lands-goal =
    { $goal ->
        [capture] Fangen
        [kill] Besiegen
       *[conquest] Erobern
    }
monster-lands-goal-chance =
    { $at_least ->
        [yes] { monster-lands-goal } mind. { $chance }
       *[no] { monster-lands-goal } { $chance }
    }
monster-lands-stray-hit-chance = Mit allen Würfeln trifft das Geschütz zu { $chance } jeden im Land.
monster-lands-weapon-glory =
    { $is_fired ->
        [yes] Ein Erfolg bringt { $glory } Ruhm mehr.
       *[no] Feuern bringt bei Erfolg { $glory } Ruhm mehr.
    }
monster-lands-percent = { $whole },{ $tenths } %
monster-lands-percent-exact = { $whole } %
monster-lands-percent-near-none = <0,1 %
monster-lands-percent-above-none = >0 %
monster-lands-percent-near-all = >99,9 %

## My box and the list of abilities, as a game and its paper show them

monster-lands-brackets-note = Eine Zahl in Klammern gilt für ein abgenutztes Geschütz.
monster-lands-kind-box = Box
monster-lands-cards = Karten
monster-lands-card-figure = { monster-lands-figure } { $number }
monster-lands-card = Karte
monster-lands-edit = { $name } ändern
monster-lands-keep-thing = { $name } in meiner Box merken
monster-lands-name-taken = { $name } ist schon in der Box. Wähle einen anderen Namen oder ersetze die alte Karte.
monster-lands-replace = { $name } ersetzen
monster-lands-not-kept-unnamed = Für die Box braucht die Karte einen Namen.
monster-lands-card-gone = Diese Karte ist nicht mehr in der Box.
monster-lands-not-kept-full = Die Box ist voll. Lösche eine Karte, um Platz zu schaffen.
monster-lands-not-kept-unreadable = Die gespeicherte Box ist nicht lesbar, darum kann nichts hinein. Öffne „Meine Box“, um das zu beheben.
