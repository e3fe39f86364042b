## House rules

drophammers-no-newcomer-xp = Keine EP für Verstärkung
drophammers-no-newcomer-xp-effect = Verstärkung gibt keine EP, so lässt sich kein Kampf farmen.
drophammers-rest-revives = Rast erweckt
drophammers-rest-revives-effect = Eine Rast erweckt Tote.

## Choosing a quest

drophammers-quest = Quest
drophammers-quests-and-editor = Quests und Editor

## The built-in quests. $id is a quest's, and $key is made of a name as its file has it. A name has at most 24 characters.

drophammers-built-in-title =
    { $id ->
        [foothills] Das Vorgebirge
        [giants-gate] Das Tor der Riesen
        [old-road] Die alte Straße
       *[other] { $text }
    }
drophammers-built-in-name =
    { $key ->
        [bat] Fledermaus
        [cave-troll] Höhlentroll
        [elder-giant] Urriese
        [giant] Riese
        [giant-guard] Riesenwache
        [giant-king] Riesenkönig
        [goblin] Goblin
        [ice-spider] Eisspinne
        [ogre] Oger
        [orc] Ork
        [rat] Ratte
        [scorpion] Skorpion
        [skeleton] Skelett
        [snow-troll] Schneetroll
        [spider] Spinne
        [troll] Troll
        [wolf] Wolf
        [barrows] Grabhügel
        [bone-pass] Knochenpass
        [burnt-mill] Brandmühle
        [crevasse] Eisspalte
        [dry-cave] Trockene Höhle
        [empty-inn] Leerer Gasthof
        [frozen-army] Erfrorenes Heer
        [glacier] Gletscher
        [goat-shed] Ziegenstall
        [goblin-camp] Goblinlager
        [granary] Kornspeicher
        [guardroom] Wachstube
        [high-throne] Hoher Thron
        [home-gate] Heimattor
        [hoofprints] Hufspuren
        [kennels] Zwinger
        [last-hearth] Letzter Herd
        [mine-mouth] Stollentor
        [old-quarry] Steinbruch
        [outer-gate] Äußeres Tor
        [pine-wood] Kiefernwald
        [salt-flats] Salzwüste
        [shepherds-hut] Hirtenhütte
        [snow-hole] Schneeloch
        [thousand-steps] Tausend Stufen
        [toll-bridge] Zollbrücke
        [tree-line] Baumgrenze
        [troll-ford] Trollfurt
        [trolls-larder] Trollvorräte
        [war-camp] Heerlager
        [wayside-shrine] Wegschrein
        [webwood] Spinnenwald
        [whiteout] Schneesturm
       *[other] { $text }
    }
drophammers-built-in-story =
    { $id ->
        [foothills] Irgendetwas stiehlt die Ziegen des Clans, und die jüngsten Hämmer sollen am Berg ein Wörtchen mit ihm reden.
        [giants-gate] Der Winter naht, und die Riesen sperren den einzigen Pass. Dort oben gibt es kaum Schutz, und die Toten ruhen nicht.
        [old-road] Seit die Riesen kamen, ging niemand mehr die alte Straße heim, und alles, was Zähne hat, hat sich dort eingenistet.
       *[other] { $text }
    }

## Abilities

drophammers-ability =
    { $ability ->
       *[aid] Erste Hilfe
        [retaliate] Konter
        [luck] Glücksfall
        [absorb] Kraftraub
        [field] Kraftfeld
        [heal] Heilhammer
        [repulse] Abwehr
        [storm] Gewitter
        [berzerk] Berserker
        [drop] Fallhammer
        [mirror] Spiegel
        [boost] Stärkung
        [strike] Blitzschlag
        [resurrect] Erweckung
    }
drophammers-ability-cost =
    { $ability ->
        [retaliate] 2 EP
        [field] passiv
       *[other] { $least }+
    }
drophammers-ability-effect =
    { $ability ->
       *[aid] Heilt Hälfte, aufgerundet
        [retaliate] Neuwurf, auch für Monster
        [luck] Ein Würfel +1
        [absorb] Töte und nimm die Kraft
        [field] Angriffe −1
        [heal] Heilt einen um die Summe
        [repulse] Blockt bis zu 6 Schaden
        [storm] d6−1 auf jedes Monster
        [berzerk] Summe + 3 auf alle verteilt
        [drop] Summe + 8 auf alle verteilt
        [mirror] 10 Schaden zurück
        [boost] Würfel wird 6
        [strike] 4d6 auf ein Monster
        [resurrect] Belebt einen Zwerg
    }
drophammers-ability-summary =
    { $ability ->
        [field] Angriffe auf dich −1
       *[other] { drophammers-ability-cost }: { drophammers-ability-effect }
    }
drophammers-ability-help = { drophammers-ability } ({ drophammers-ability-cost }): { drophammers-ability-rule }
drophammers-ability-entry = { drophammers-ability-cost }: { drophammers-ability-rule }
drophammers-ability-rule =
    { $ability ->
       *[aid] Heile dich um die Hälfte der Augen, aufgerundet.
        [retaliate] Wirf für 2 EP einen deiner freien Würfel oder den eines Monsters neu.
        [luck] Ein Würfel erhält +1 und wird woanders eingesetzt. Pasch möglich.
        [absorb] Töte damit ein Monster und behalte seine Kraft. Einmal pro Partie.
        [field] Jeder Angriff auf dich macht 1 Schaden weniger.
        [heal] Heile einen beliebigen lebenden Zwerg um die Augensumme.
        [repulse] Blocke nach dem Monsterwurf bis zu 6 Schaden eines Angriffs.
        [storm] Würfle für jedes Monster: Es erleidet d6−1 Schaden.
        [berzerk] Augen plus 3 als Schaden, auf alle Monster verteilt, aufgerundet.
        [drop] Augen plus 8 als Schaden, auf alle Monster verteilt, aufgerundet.
        [mirror] Lenke nach dem Monsterwurf bis zu 10 Schaden eines Angriffs auf das Monster zurück.
        [boost] Dreh einen Würfel auf 6 und setz ihn woanders ein. Nicht den vom Glücksfall.
        [strike] Ein Monster erleidet 4d6 Schaden.
        [resurrect] Ein toter Zwerg erhält volle LP. Er braucht 10 EP und verliert sie.
    }

## Monsters, their traits, and the powers that absorbing them gives

drophammers-foe = { $monster } { $number }
drophammers-group = { $monster } ×{ $count }
# In the nominative, so no message puts these after a preposition.
drophammers-one-monster =
    { $kind ->
        [bat] eine Fledermaus
        [cave-troll] ein Höhlentroll
        [elder-giant] ein Urriese
        [giant] ein Riese
        [giant-guard] eine Riesenwache
        [giant-king] ein Riesenkönig
        [goblin] ein Goblin
        [ice-spider] eine Eisspinne
        [ogre] ein Oger
        [orc] ein Ork
        [rat] eine Ratte
        [scorpion] ein Skorpion
        [skeleton] ein Skelett
        [snow-troll] ein Schneetroll
        [spider] eine Spinne
        [troll] ein Troll
        [wolf] ein Wolf
       *[other] 1 × { $monster }
    }
drophammers-several-monsters =
    { $count } { $kind ->
        [bat] Fledermäuse
        [cave-troll] Höhlentrolle
        [elder-giant] Urriesen
        [giant] Riesen
        [giant-guard] Riesenwachen
        [giant-king] Riesenkönige
        [goblin] Goblins
        [ice-spider] Eisspinnen
        [ogre] Oger
        [orc] Orks
        [rat] Ratten
        [scorpion] Skorpione
        [skeleton] Skelette
        [snow-troll] Schneetrolle
        [spider] Spinnen
        [troll] Trolle
        [wolf] Wölfe
       *[other] × { $monster }
    }
drophammers-nobody = niemand
drophammers-regenerate-effect = heilt { $amount } LP pro Runde
drophammers-poison-effect = nur Rast heilt diesen Schaden
drophammers-second-head-effect = ab Runde 2 ein Würfel mehr
drophammers-power =
    { $power ->
       *[troll] Troll
        [ogre] Oger
        [spider] Spinne
        [giant] Riese
    }
drophammers-power-title = { CAPITAL(drophammers-power) }
drophammers-power-effect =
    { $power ->
       *[troll] +1 LP pro Runde
        [ogre] +2 LP pro Runde
        [spider] deine Treffer heilen nie
        [giant] ab Kampfrunde 2 ein Würfel mehr
    }
drophammers-power-option = { drophammers-power-title }: { drophammers-power-effect }

## The map

drophammers-quiet-day = Ruhiger Tag
drophammers-fight = Kampf
drophammers-rest = Rast
drophammers-day-is-quiet = Nichts passiert.
drophammers-day-is-fight = Kampf ({ $monsters }).
drophammers-day-is-rest = Rast.
drophammers-wandering = Bei { $faces }: { $monsters }.
drophammers-map = Karte
drophammers-party-is-here = Die Gruppe ist hier.

## Cells, as they are called in the middle of a sentence

drophammers-stat =
    { $stat ->
       *[hp] LP
        [max-hp] Max. LP
        [poison] Gift
        [xp] EP
        [level] Stufe
        [dice] Würfel
        [power] Geraubte Kraft
    }
drophammers-dwarf =
    { $portrait ->
        [redbeard] Rotbart
        [braids] Goldzopf
        [miner] Bergmann
        [smith] Schmiedin
        [greybeard] Graubart
        [scout] Späherin
        [berserker] Berserker
       *[runecaster] Runenmeister
    }
drophammers-cell-hammer = Name des Hammers
drophammers-cell-dwarf = Zwerg
drophammers-cell-own-square = Feld { $column } von { drophammers-ability } ({ $least }+)
drophammers-cell-tribe-square = Stammesreihe { $row }, Spalte { $column } ({ $least }+)
drophammers-cell-enemy = Gegner { $number }
drophammers-cell-ending = Ausgang
drophammers-cell-day = Tag

## Printed on the sheets

drophammers-player-sheet = Spielerblatt
drophammers-hammer = Hammer
drophammers-your-chart = Deine Tafel
drophammers-chart-of = Tafel von { $player }
drophammers-always-unlocked = Von Anfang an dein
drophammers-tribe-hammer = Stammeshammer
drophammers-tribe-hammer-note = Für alle. Füllt ihn zum Sieg.
drophammers-tribe-hammer-aim = Voll = Sieg
drophammers-stat-at-start = { drophammers-stat } { $start }
drophammers-mark-on-map = { $day } { $mark }
drophammers-day-of = Tag { $day } von { $days }: { $mark }
drophammers-setting-out = Aufbruch: { $quest }
drophammers-page = { $first }–{ $last } von { $count }
drophammers-regenerate-badge = +{ $amount } LP
drophammers-poison-badge = Gift
drophammers-second-head-badge = +1 d6
drophammers-heading-power = Kraft
drophammers-enemy-hp = Gegner-LP
drophammers-monsters = Monster
drophammers-no-monsters-in-sight = Kein Monster in Sicht.
drophammers-next-day = Morgen: { $detail }
drophammers-pick-dwarf = Wähle deinen Zwerg
drophammers-all-abilities = Fähigkeiten
drophammers-abilities-key = 3+ heißt: Die Würfel dort müssen zusammen mindestens 3 ergeben.
drophammers-blocked = Geblockt!
drophammers-level-reached = Stufe { $level }!

## What a screen reader says of the sheets

drophammers-written = { CAPITAL($cell) }: { $value }
drophammers-holds = { $player } hat { $dice } auf der Hand.
drophammers-dwarf-of = { $player } ist { $dwarf }
drophammers-open-map = Karte. { $whereabouts }
drophammers-next-page = Weitere Monster. Angezeigt: { $range }
drophammers-unwritten = { CAPITAL($cell) }: leer
drophammers-square-label =
    { $filled ->
        [yes] { CAPITAL($square) }, gestrichen
       *[no] { CAPITAL($square) }, offen
    }
drophammers-ability-label =
    { $unlocked ->
        [yes] { drophammers-ability }, { drophammers-ability-cost }, freigeschaltet
       *[no] { drophammers-ability }, { drophammers-ability-cost }, gesperrt
    }
drophammers-enemy-empty = Gegner { $number }, leer
drophammers-enemy-label =
    { $hp ->
        [0] Gegner { $number }, getötet
       *[other] Gegner { $number }, { $hp } LP
    }
drophammers-foe-slain = { $foe }, getötet
drophammers-foe-with-hp = { $foe }, { $hp } LP
drophammers-foe-striking = { $foe }, { $hp } LP, greift { $player } mit { $damage } an
drophammers-with-dice = { $label }, mit { $pips } belegt
drophammers-available = { $label }. Verfügbar

## Help on the spot

drophammers-help-hammer = Jeder gute Hammer hat einen Namen. Er ist nur Zierde.
drophammers-help-dwarf = Tippe auf deinen Zwerg, um einen anderen zu wählen. Alle spielen sich gleich.
drophammers-help-square = Belege es mit Würfeln im Wert von { $least } oder mehr. Ist die Linie voll, wirkt ihre Fähigkeit ab nächster Runde.
drophammers-help-hp = Mit 0 LP ist ein Zwerg tot. Nichts heilt über das Maximum.
drophammers-help-poison = Nur eine Rast heilt Giftschaden.
drophammers-help-xp = Jedes getötete Monster gibt allen 1 EP. Je 10 EP sind eine Stufe: ein Würfel oder 5 LP mehr.
drophammers-help-dice = Deine Würfel pro Runde, höchstens 5. Startwürfel und Bonuswürfel kommen dazu.
drophammers-help-enemy = Trage hier die LP eines Monsters ein und ändere sie, wenn sie sinken.
drophammers-help-day = Ein Kreis ist ein Kampf, ein Stern eine Rast. Die Gruppe besucht alle Stationen der Reihe nach.
drophammers-help-mark = Tag { $day }, { $mark }.
drophammers-help-monster = { $name }: { $damage } Schaden.
drophammers-help-monster-with-trait = { $name }: { $damage } Schaden; { $effect }.
drophammers-help-monster-power = Kraftraub bringt: { drophammers-power-effect }.

## The dock, the seats' tabs and the dialogs

drophammers-march = Marsch
drophammers-take-hits = Einstecken
drophammers-give-up = Aufgeben
drophammers-dice-tray = Würfel
drophammers-all-dice = Alle
drophammers-correct-a-die = Einen Würfel korrigieren
drophammers-how-to-correct = Kein Wurf fällig. Zum Korrigieren tippe auf den Stift neben deinen Würfeln.
drophammers-lead-die = Startwürfel
drophammers-die-label =
    { $lead ->
        [yes] Startwürfel, { $pips }
       *[no] Würfel, { $pips }
    }
drophammers-gain-die = Ein Würfel mehr
drophammers-gain-hp = { $hp } LP mehr
drophammers-hp-left = { $hp } LP
drophammers-dead = tot
drophammers-choose-one = Wähle eins
drophammers-dwarf-for = Ein Zwerg für { $player }
drophammers-choice-dwarf = { $player }, { $hp } von { $most } LP
drophammers-choice-reroll = { $player } würfelt die { $face } für { $cost } EP neu

## Prompts

drophammers-prompt-lead = Wer zuletzt ein Spiel mit Zwergen verloren hat, nimmt den Startwürfel.
drophammers-prompt-march = Weiter zu Tag { $day }: { $mark }.
drophammers-prompt-roll = Wirf { $dice }.
drophammers-turn-of = { $player } ist dran.
drophammers-prompt-pick = Wähle einen oder mehrere Würfel, dann ihr Ziel.
drophammers-prompt-place = Tippe auf das Ziel für deine { $sum }.
drophammers-prompt-done = Alle Würfel eingesetzt. Tippe auf „Fertig“.
drophammers-prompt-level = Neue Stufe! Wähle einen Würfel mehr oder 5 LP mehr.
drophammers-prompt-others-level = Warten auf die Stufenwahl von { $players }.
drophammers-prompt-take-hits = Steck die Treffer ein.
drophammers-prompt-react = Monster antippen: { $ways }. Sonst einstecken.
drophammers-prompt-other-reacts = { $player } kann ein Monster antippen: { $ways }.
drophammers-prompt-others-too =
    { $count ->
        [one] { $players } kann auch reagieren.
       *[other] { $players } können auch reagieren.
    }
drophammers-way-mirror = spiegeln
drophammers-way-repulse = abwehren
drophammers-way-reroll = für 2 EP neu würfeln

## The rolls that can be due

# These are in the accusative, as the object of "werfen".
drophammers-dice =
    { $count ->
        [one] { $count } Würfel
       *[other] { $count } Würfel
    }
drophammers-due-wandering = 1 Würfel für streunende Monster
drophammers-due-dwarf =
    { $leads ->
        [yes] { drophammers-dice } für { $player } (samt Startwürfel)
       *[no] { drophammers-dice } für { $player }
    }
drophammers-due-bonus = einen Bonuswürfel für den Pasch von { $player }
drophammers-due-own-reroll = den Würfel neu
drophammers-due-monster-reroll = den Würfel von { $foe } neu
drophammers-due-storm = { drophammers-dice } für das Gewitter (einen je Monster, der Reihe nach)
drophammers-due-strike = { drophammers-dice } für den Blitzschlag
drophammers-due-monsters = { drophammers-dice } für die Monster (der Reihe nach)

## Warnings

drophammers-warn-no-attack =
    { $count ->
        [one] Ohne Angriff kommt { $count } Monster dazu.
       *[other] Ohne Angriff kommen { $count } Monster dazu.
    }
drophammers-warn-unused = { drophammers-dice } übrig.
drophammers-warn-would-fall = { $player } würde fallen.
drophammers-warn-last-day = Das ist der letzte Tag.
drophammers-levels-owed =
    { $count ->
        [one] { $player } muss für { $count } neue Stufe noch einen Würfel oder 5 LP nehmen.
       *[other] { $player } muss für { $count } neue Stufen noch je einen Würfel oder 5 LP nehmen.
    }

## Refused moves

drophammers-quest-is-over = Die Quest ist vorbei.
drophammers-awaits-lead = Noch nicht: Erst muss jemand den Startwürfel nehmen.
drophammers-awaits-march = Noch nicht: Erst muss die Gruppe marschieren.
drophammers-awaits-roll = Noch nicht: Erst muss jemand { $dice } werfen.
drophammers-awaits-placing = Noch nicht: Erst muss { $player } Würfel einsetzen.
drophammers-awaits-reactions = Noch nicht: Erst kommen die Reaktionen auf die Angriffe der Monster.
drophammers-awaits-level = Noch nicht: Erst muss jemand für eine neue Stufe wählen.
drophammers-wrong-dice-count = Dieser Wurf hat { drophammers-dice }.
drophammers-name-too-long = Der Name eines Hammers darf { $longest } Zeichen haben.
drophammers-not-in-hand = Diese Würfel hast du nicht.
drophammers-too-low = Das braucht { $needs } oder mehr; deine Würfel ergeben { $has }.
drophammers-no-such-monster = In diesem Kampf gibt es kein Monster { $number }.
drophammers-monster-dead = { $foe } ist schon tot.
drophammers-no-monsters = Kein Monster ist mehr übrig.
drophammers-square-taken = Dieses Feld ist schon belegt.
drophammers-locked = { drophammers-ability } wirkt erst in der Runde, nachdem die Linie gefüllt wurde.
drophammers-already-used = { $player } hat { drophammers-ability } in dieser Runde schon genutzt.
drophammers-die-cannot-change = Dieser Würfel lässt sich nicht ändern: Er ist der Solo-Startwürfel oder wurde schon geändert.
drophammers-already-six = Dieser Würfel zeigt schon eine 6.
drophammers-needs-xp = { $player } braucht dafür { $needs } EP und hat { $has }.
drophammers-already-absorbed = Ein Zwerg raubt nur eine Kraft pro Partie.
drophammers-no-power = { $foe } hat keine Kraft zum Rauben.
drophammers-would-not-kill = Kraftraub muss der tödliche Schlag sein, und { $foe } würde überleben.
drophammers-is-dead = { $player } ist tot.
drophammers-is-alive = { $player } lebt.
drophammers-nothing-to-heal = { $player } hat keinen Schaden, der jetzt heilbar ist.
drophammers-not-powered = Du hast { drophammers-ability } in dieser Runde nicht aktiviert.
drophammers-no-damage-to-stop = Der Angriff von { $foe } macht keinen Schaden.
drophammers-no-such-monster-die = { $foe } hat keinen Würfel mit einer { $face }.
drophammers-no-level-owed = Du hast keine neue Stufe offen.
drophammers-most-dice = Ein Zwerg hat höchstens { $most } Würfel.

## The log: moves. One with no subject stands beside the name of its player.

drophammers-log-took-lead = Startwürfel genommen.
drophammers-log-named-hammer = Den Hammer { $name } getauft.
drophammers-log-picked-dwarf = Hat { drophammers-dwarf } gewählt.
drophammers-log-hit = Mit { $sum } getroffen.
drophammers-log-covered = { $square } belegt.
drophammers-log-powered = { $sum } auf { drophammers-ability } gelegt.
drophammers-log-resurrected = { $player } erweckt.
drophammers-log-luck = Glücksfall: Aus { $pips } wird { $raised }.
drophammers-log-boost = Stärkung: Aus { $pips } wird 6.
drophammers-log-rerolled = Eine { $pips } für 2 EP neu gewürfelt.
drophammers-log-level =
    { $gain ->
        [die] Einen Würfel erhalten.
       *[hp] 5 LP erhalten.
    }
drophammers-log-done = Fertig.
drophammers-log-rerolled-monster = { $player } würfelt die { $face } von { $foe } für 2 EP neu.
drophammers-log-repulsed = { $player } wehrt { $foe } ab.
drophammers-log-mirrored = { $player } spiegelt den Angriff von { $foe }.

## The log: what a move caused

drophammers-log-hurt = { $each }.
drophammers-log-takes = { $player } verliert { $damage } LP
drophammers-log-unhurt = Niemand wird verletzt.
drophammers-log-arrived = Tag { $day }: { $mark }.
drophammers-log-rested = Die Gruppe rastet und wird geheilt.
drophammers-log-ambushed =
    { $count ->
        [one] { $count } Monster versperrt den Weg.
       *[other] { $count } Monster versperren den Weg.
    }
drophammers-log-nobody-wandered = Kein Monster kommt.
drophammers-log-doubles = Pasch!
drophammers-log-wounded =
    { $left ->
        [0] { $foe } ist tot.
       *[other] { $foe } hat noch { $left } LP.
    }
drophammers-log-healed = { $player } heilt { $amount } LP.
drophammers-log-absorbed = { $player } raubt eine Kraft: { drophammers-power-effect }.
drophammers-log-fell = { $player } fällt!
drophammers-log-regenerated = { $foe } heilt { $amount } LP.
drophammers-log-unlocked = { $player } schaltet { drophammers-ability } frei.
drophammers-log-tribe-unlocked = Der Stamm schaltet { drophammers-ability } frei.
drophammers-log-xp = +{ $xp } EP.
drophammers-log-newcomers =
    { $count ->
        [one] Niemand griff an: { $count } Monster kommt dazu.
       *[other] Niemand griff an: { $count } Monster kommen dazu.
    }
drophammers-log-fight-won = Der Kampf ist gewonnen.

## The end. Each verdict is a heading, and the last message here makes it a sentence.

drophammers-won = Sieg! Die Karte ist geschafft und der Stammeshammer voll
drophammers-completed = Quest geschafft, doch zum Sieg fehlt ein voller Stammeshammer
drophammers-all-dead = Der letzte Zwerg ist gefallen
drophammers-overrun = Die Gruppe wurde überrannt
drophammers-gave-up = Die Gruppe ist umgekehrt
drophammers-how-did-it-end = Wie ging es aus?
drophammers-ended = { $verdict }.
drophammers-ended-at = { $title }, Tag { $day } von { $days }: { $mark }.
drophammers-ended-at-home = { $title }, vor dem ersten Tag.
drophammers-solo-title =
    { $rank ->
        [0] Rattenschreck!
        [1] Goblinplage!
        [2] Trollfluch!
        [3] Riesenschreck!
       *[4] Legende des Clans!
    }

## The parts of a score

drophammers-rows = Reihen
drophammers-xp = EP
drophammers-hp = LP

## Hints. $dice lists the pips of the dice to place.

drophammers-hint-hit =
    { $left ->
        [0] Leg { $dice } auf { $foe }: Das ist tödlich.
       *[other] Leg { $dice } auf { $foe }: Dann sind es noch { $left } LP.
    }
drophammers-hint-fill =
    { $left ->
        [0] Leg { $dice } auf { $square }: Das schaltet { drophammers-ability } frei.
        [one] Leg { $dice } auf { $square }: Für { drophammers-ability } fehlt dann noch { $left } Feld.
       *[other] Leg { $dice } auf { $square }: Für { drophammers-ability } fehlen dann noch { $left } Felder.
    }
drophammers-hint-aid = Leg { $dice } auf Erste Hilfe: { $player } heilt { $amount } LP.
drophammers-hint-heal = Leg { $dice } auf Heilhammer: { $player } heilt { $amount } LP.
drophammers-hint-absorb = Leg { $dice } auf Kraftraub: Das tötet { $foe } und gibt dir die Kraft ({ drophammers-power-effect }).
drophammers-hint-repulse = Leg { $dice } auf Abwehr: Das blockt bis zu { $most } Schaden.
drophammers-hint-mirror = Leg { $dice } auf Spiegel: Das wirft bis zu { $most } Schaden zurück.
drophammers-hint-storm = Leg { $dice } auf Gewitter: Jedes Monster erleidet d6−1 Schaden.
drophammers-hint-berzerk = Leg { $dice } auf Berserker: Das verteilt { $damage } Schaden auf die Monster.
drophammers-hint-drop = Leg { $dice } auf Fallhammer: Das verteilt { $damage } Schaden auf die Monster.
drophammers-hint-strike = Leg { $dice } auf Blitzschlag: { $foe } erleidet 4d6 Schaden.
drophammers-hint-resurrect = Leg { $dice } auf Erweckung: { $player } kehrt mit vollen LP zurück.
drophammers-hint-luck = Nutze Glücksfall für eine { $pips }: Sie wird gratis zur { $raised }.
drophammers-hint-boost = Nutze Stärkung für eine { $pips }: Sie wird gratis zur 6.
drophammers-hint-reroll = Würfle eine { $pips } neu.
drophammers-hint-reroll-monster = Lass { $player } die { $face } von { $foe } neu würfeln: Der Schaden wäre { $damage }.
drophammers-hint-block = Wehre { $foe } ab: Der Schaden wäre { $damage }.
drophammers-hint-reflect = Spiegle { $foe }: Der Schaden wäre { $damage }.
drophammers-hint-take-hits = Steck die Treffer ein: Kein Neuwurf ist seine EP wert.
drophammers-hint-level-die = Nimm einen Würfel mehr: Er hilft in jeder weiteren Runde.
drophammers-hint-level-hp = Nimm { $hp } LP mehr: Deine Würfel reichen für den Rest der Quest.

drophammers-hint-done = Tippe auf „Fertig“: Es gibt nichts mehr einzusetzen.

## The lesson, before its script has come

drophammers-lesson-goal = Zum Sieg musst du lebend das Ende der Karte erreichen und den Stammeshammer, die große Tafel, füllen. Monster stehen im Weg.
