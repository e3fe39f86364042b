## Quest files and backups

drophammers-kind-quest = Quest
drophammers-item-quest = Quest { $title }
drophammers-draft-restored = Die unfertigen Änderungen sind wieder im Editor.

## The list of quests

drophammers-new-quest = Neue Quest
drophammers-first-monster = Ratte
drophammers-title-of-copy = { $title } (Kopie)
drophammers-your-quests = Deine Quests
drophammers-built-in = Mitgeliefert
drophammers-medals = Medaillen
drophammers-medals-note = Medaillen und Bestwerte stammen aus Partien mit Schiri, die du ohne Hilfe beendet hast.
drophammers-no-quests-yet = Noch keine. Leg eine neue Quest an oder kopiere unten eine.
drophammers-quest-has-draft = Sie hat Änderungen, die du im Editor korrigieren musst.
drophammers-unreadable-quest = Eine unlesbare Quest
drophammers-copy = Kopieren
drophammers-quest-imported = Importiert: { $title }.
drophammers-quest-already-here = { $title } war schon da.

## The editor

drophammers-quest-editor = Quest-Editor
drophammers-title = Titel
drophammers-story = Geschichte
drophammers-marks = Stationen
drophammers-party-note = Wer aufbricht, in der Reihenfolge der Plätze. Alle können trotzdem selbst wählen.
drophammers-party-is-full = Eine Gruppe hat höchstens { $most } Zwerge. Nimm erst einen heraus.
drophammers-columns-note = Was jede Spalte der gemeinsamen Tafel freischaltet.
drophammers-column = Spalte { $number }
drophammers-map-needs-fixes = Die Karte erscheint wieder, wenn die Fehler behoben sind.
drophammers-values-to-fix =
    { $count ->
        [one] { $count } Wert ist zu korrigieren. Bis dahin gilt in Partien und Exporten der alte.
       *[other] { $count } Werte sind zu korrigieren. Bis dahin gelten in Partien und Exporten die alten.
    }
drophammers-quest-changed-elsewhere = Diese Quest wurde in einem anderen Tab oder auf einem anderen Gerät geändert. Du siehst jetzt jene Fassung.
drophammers-quest-deleted-elsewhere = Diese Quest wurde in einem anderen Tab oder auf einem anderen Gerät gelöscht oder ersetzt.

## The editor's lists of monsters and marks. $item says which it is.

drophammers-add-monster = Neues Monster
drophammers-add-fight = Neuer Kampf
drophammers-add-rest = Neue Rast
drophammers-add-quiet-day = Neuer ruhiger Tag
drophammers-new-monster = Monster { $number }
drophammers-numbered-mark = { $number }. { $mark }
drophammers-monster-figures = { $hp } LP · { $damage }
drophammers-monster-power = Kraft: { drophammers-power }
drophammers-most-items =
    { $item ->
       *[monster] Eine Quest hat höchstens { $most } Monster.
        [mark] Eine Quest hat höchstens { $most } Stationen.
    }
drophammers-edit-item =
    { $item ->
       *[monster] Monster { $number } ändern
        [mark] Station { $number } ändern
    }
drophammers-remove-item =
    { $item ->
       *[monster] Monster { $number } entfernen
        [mark] Station { $number } entfernen
    }
drophammers-item-removed =
    { $item ->
       *[monster] Monster { $number } entfernt.
        [mark] Station { $number } entfernt.
    }
drophammers-move-mark =
    { $way ->
       *[earlier] Station { $number } nach vorn schieben
        [later] Station { $number } nach hinten schieben
    }
drophammers-monster-in-use =
    { $count ->
        [one] Nimm { $name } erst aus Station { $marks } heraus.
       *[other] Nimm { $name } erst aus den Stationen { $marks } heraus.
    }

## The form for a monster

drophammers-monster = Monster
drophammers-picture = Bild
drophammers-damage = Schaden
drophammers-trait = Merkmal
drophammers-power-when-absorbed = Kraft bei Kraftraub
drophammers-monster-form-note = LP sind eine Zahl oder vier für Gruppen von 1 bis 4, etwa 8/10/12/14. Schaden schreibst du wie 2d6+1.
drophammers-icon-name =
    { $icon ->
        [rat] Ratte
        [bat] Fledermaus
        [wolf] Wolf
        [goblin] Goblin
        [orc] Ork
        [skeleton] Skelett
        [spider] Spinne
        [ice-spider] Eisspinne
        [scorpion] Skorpion
        [troll] Troll
        [cave-troll] Höhlentroll
        [snow-troll] Schneetroll
        [ogre] Oger
        [giant] Riese
        [elder-giant] Urriese
        [giant-guard] Riesenwache
        [giant-king] Riesenkönig
       *[beast] Bestie
    }
drophammers-regenerate = Regeneration { $amount }
drophammers-poison = Gift
drophammers-second-head = zweiter Kopf
drophammers-trait-option = { CAPITAL($name) }

## The form for a mark

drophammers-count-note = Eine Anzahl schreibst du wie 3, „2 pro Person“ oder 1/2/3/5 für Gruppen von 1 bis 4.
drophammers-backdrop = Kulisse
drophammers-backdrop-name =
    { $backdrop ->
        [road] Straße
        [meadow] Wiese
        [campfire] Lagerfeuer
        [farm] Bauernhof
        [bridge] Brücke
        [forest] Wald
        [cave] Höhle
        [camp] Lager
        [inn] Gasthof
        [shrine] Schrein
        [desert] Wüste
        [graves] Gräber
        [snow] Schnee
        [gate] Tor
       *[hall] Thronsaal
    }
drophammers-per-player = { $each } pro Person
drophammers-per-player-spellings = pro Person, pro Spieler, pro Spielerin, pro Zwerg, je Person, je Spieler, je Zwerg
drophammers-die-spelling = W6
drophammers-rest-note = Nach der Heilung bestimmt ein Würfel, wer vorbeistreunt. { drophammers-count-note }
drophammers-group-monster =
    { $face ->
        [0] Trupp { $number }
       *[other] Trupp { $number } bei einer { $face }
    }
drophammers-group-count =
    { $face ->
        [0] Anzahl { $number }
       *[other] Anzahl { $number } bei einer { $face }
    }
drophammers-remove-group =
    { $face ->
        [0] Trupp { $number } entfernen
       *[other] Trupp { $number } bei einer { $face } entfernen
    }
drophammers-add-group =
    { $face ->
        [0] Neuer Trupp
       *[other] Neuer Trupp bei einer { $face }
    }

## Wrong values. The first three start a sentence, as the labels of the other fields do.

drophammers-count = Die Anzahl
drophammers-the-path = Der Weg
drophammers-the-number-of-monsters = Die Zahl der Monster
drophammers-one-or-four-numbers = { $subject } muss eine Zahl sein oder vier, etwa 2/3/4/5.
drophammers-monster-was-removed = Dieses Monster wurde entfernt: Wähle ein anderes.

## Difficulty

drophammers-difficulty = Schwierigkeit
drophammers-how-hard = Wie schwer ist das?
drophammers-difficulty-note = Ein solider Bot spielt die Quest viele Male in jeder Gruppengröße.
drophammers-fix-first = Korrigiere erst die markierten Werte.
drophammers-games-played = Gespielte Partien
drophammers-figure-dwarves = Zwerge
drophammers-figure-completed = Geschafft
drophammers-figure-won = Siege
drophammers-figure-rounds = Runden
drophammers-figure-games = Partien
drophammers-percent = { $percent } %
drophammers-figures-note = „Runden“ ist der Median der geschafften Partien.
drophammers-figures-are-stale = Die Quest wurde seit diesen Partien geändert.

## A picture for the map

drophammers-use-map-picture = Bild einer Karte nehmen
drophammers-remove-map-picture = Bild entfernen
drophammers-map-picture-removed = Das Bild wurde entfernt.
drophammers-place-stops = Stationen setzen
drophammers-tap-stop = Tippe dorthin, wo Station { $number } von { $count } liegt: { $mark }.
drophammers-stops-placed = Alle Stationen sind gesetzt. Zieh eine, um sie zu verschieben.
drophammers-stops-unplaced =
    { $count ->
        [one] Eine Station ist noch nicht gesetzt. Pipsheet wählt ihren Platz.
       *[other] { $count } Stationen sind noch nicht gesetzt. Pipsheet wählt ihre Plätze.
    }
drophammers-stop-pin = Station { $number }. Die Pfeiltasten verschieben sie.
drophammers-earlier-stop = Vorige Station
drophammers-later-stop = Nächste Station
