### Dwarves and Drophammers: what is fetched with the quest editor.

## Quest files and backups

drophammers-kind-quest = quest
drophammers-item-quest = Quest { $title }
drophammers-draft-restored = its unfinished changes are back in the editor.

## The list of quests

drophammers-new-quest = New quest
drophammers-first-monster = Rat
drophammers-title-of-copy = { $title } (copy)
drophammers-your-quests = Your quests
drophammers-built-in = Built in
drophammers-medals = Medals
drophammers-medals-note = Medals and bests come from refereed games that you finished unassisted.
drophammers-no-quests-yet = None yet. Start a new quest, or copy one below.
drophammers-quest-has-draft = It has changes that need fixing in the editor.
drophammers-unreadable-quest = A quest that cannot be read
drophammers-copy = Copy
drophammers-quest-imported = Imported { $title }.
drophammers-quest-already-here = { $title } was already here.

## The editor

drophammers-quest-editor = Quest editor
drophammers-title = Title
drophammers-story = Story
drophammers-marks = Marks
drophammers-party-note = Who sets out, in the order of the seats. Players can still pick their own.
drophammers-party-is-full = A party has at most { $most } dwarves. First take one out.
drophammers-columns-note = What each column of the shared chart unlocks.
drophammers-column = Column { $number }
drophammers-map-needs-fixes = The map returns when the problems are fixed.
drophammers-values-to-fix =
    { $count ->
        [one] { $count } value to fix. Until then, games and exports use the old one.
       *[other] { $count } values to fix. Until then, games and exports use the old ones.
    }
drophammers-quest-changed-elsewhere = This quest was changed in another tab or on another device. You now see that version.
drophammers-quest-deleted-elsewhere = That quest was deleted or replaced in another tab or on another device.

## The editor's lists of monsters and marks. $item says which it is.

drophammers-add-monster = Add a monster
drophammers-add-fight = Add a fight
drophammers-add-rest = Add a rest
drophammers-add-quiet-day = Add a quiet day
drophammers-new-monster = Monster { $number }
drophammers-numbered-mark = { $number }. { $mark }
# $hp may be one number for each party size, as in 8/10/12/14.
drophammers-monster-figures = { $hp } HP · { $damage }
drophammers-monster-power = { drophammers-power } power
drophammers-most-items =
    { $item ->
       *[monster] A quest has at most { $most } monsters.
        [mark] A quest has at most { $most } marks.
    }
drophammers-edit-item =
    { $item ->
       *[monster] Edit monster { $number }
        [mark] Edit mark { $number }
    }
drophammers-remove-item =
    { $item ->
       *[monster] Remove monster { $number }
        [mark] Remove mark { $number }
    }
drophammers-item-removed =
    { $item ->
       *[monster] Monster { $number } removed.
        [mark] Mark { $number } removed.
    }
drophammers-move-mark =
    { $way ->
       *[earlier] Move mark { $number } earlier
        [later] Move mark { $number } later
    }
drophammers-monster-in-use =
    { $count ->
        [one] First take { $name } out of mark { $marks }.
       *[other] First take { $name } out of marks { $marks }.
    }

## The form for a monster

drophammers-monster = Monster
drophammers-picture = Picture
drophammers-damage = Damage
drophammers-trait = Trait
drophammers-power-when-absorbed = Power when absorbed
drophammers-monster-form-note = HP is one number, or four for parties of 1 to 4, as in 8/10/12/14. Damage is like 2d6+1.
drophammers-icon-name =
    { $icon ->
        [rat] Rat
        [bat] Bat
        [wolf] Wolf
        [goblin] Goblin
        [orc] Orc
        [skeleton] Skeleton
        [spider] Spider
        [ice-spider] Ice spider
        [scorpion] Scorpion
        [troll] Troll
        [cave-troll] Cave troll
        [snow-troll] Snow troll
        [ogre] Ogre
        [giant] Giant
        [elder-giant] Elder giant
        [giant-guard] Giant guard
        [giant-king] Giant king
       *[beast] Beast
    }
drophammers-regenerate = regenerate { $amount }
drophammers-poison = poison
drophammers-second-head = second head
drophammers-trait-option = { CAPITAL($name) }

## The form for a mark

drophammers-count-note = A count is like 3, 2 per player, or 1/2/3/5 for parties of 1 to 4.
drophammers-backdrop = Backdrop
drophammers-backdrop-name =
    { $backdrop ->
        [road] Road
        [meadow] Meadow
        [campfire] Campfire
        [farm] Farm
        [bridge] Bridge
        [forest] Forest
        [cave] Cave
        [camp] Camp
        [inn] Inn
        [shrine] Shrine
        [desert] Desert
        [graves] Graves
        [snow] Snow
        [gate] Gate
       *[hall] Hall
    }
drophammers-per-player = { $each } per player
# Everything that may follow the number, with commas between. "per player" always may.
drophammers-per-player-spellings = per player, per person, per dwarf
# A die in "2d6+1", as a player may also type it.
drophammers-die-spelling = d6
drophammers-rest-note = After the healing, a die says who wanders in. { drophammers-count-note }
# $face is the roll on which the group wanders in, or 0 in a fight.
drophammers-group-monster =
    { $face ->
        [0] Group { $number }
       *[other] Group { $number } on a { $face }
    }
drophammers-group-count =
    { $face ->
        [0] Count { $number }
       *[other] Count { $number } on a { $face }
    }
drophammers-remove-group =
    { $face ->
        [0] Remove group { $number }
       *[other] Remove group { $number } on a { $face }
    }
drophammers-add-group =
    { $face ->
        [0] Add a group
       *[other] Add a group on a { $face }
    }

## Wrong values. The first three start a sentence, as the labels of the other fields do.

drophammers-count = Count
drophammers-the-path = The path
drophammers-the-number-of-monsters = The number of monsters
drophammers-one-or-four-numbers = { $subject } should be one number, or four as in 2/3/4/5.
drophammers-monster-was-removed = This monster has been removed: choose another.

## Difficulty

drophammers-difficulty = Difficulty
drophammers-how-hard = How hard is this?
drophammers-difficulty-note = A sensible bot plays the quest many times at each party size.
drophammers-fix-first = First fix the values that are marked.
drophammers-games-played = Games played
drophammers-figure-dwarves = Dwarves
drophammers-figure-completed = Completed
drophammers-figure-won = Won
drophammers-figure-rounds = Rounds
drophammers-figure-games = Games
drophammers-percent = { $percent }%
drophammers-figures-note = Rounds is the median of the completed games.
drophammers-figures-are-stale = The quest has changed since these games.

## A picture for the map

drophammers-use-map-picture = Use a picture of a map
drophammers-remove-map-picture = Remove picture
drophammers-map-picture-removed = The picture was removed.
drophammers-place-stops = Place the stops
drophammers-tap-stop = Tap where stop { $number } of { $count } lies: { $mark }.
drophammers-stops-placed = Every stop is placed. Drag one to move it.
drophammers-stops-unplaced =
    { $count ->
        [one] One stop is not placed yet, so it lies where Pipsheet puts it.
       *[other] { $count } stops are not placed yet, so they lie where Pipsheet puts them.
    }
drophammers-stop-pin = Stop { $number }. The arrow keys move it.
drophammers-earlier-stop = The stop before
drophammers-later-stop = The next stop
