### Dwarves and Drophammers. $foe is a monster with its number in the fight, and $mark is a place on the map.

## House rules

drophammers-no-newcomer-xp = No newcomer XP
drophammers-no-newcomer-xp-effect = Reinforcements give no XP, so a fight cannot be farmed.
drophammers-rest-revives = Rest revives
drophammers-rest-revives-effect = A rest raises the dead.

## Choosing a quest

drophammers-quest = Quest
drophammers-quests-and-editor = Quests and editor

## The built-in quests. $id is a quest's, and $key is made of a name as its file has it. A name has at most 24 characters.

drophammers-built-in-title =
    { $id ->
        [foothills] The Foothills
        [giants-gate] The Giants' Gate
        [old-road] The Old Road
       *[other] { $text }
    }
# Monsters, then places on the map.
drophammers-built-in-name =
    { $key ->
        [bat] Bat
        [cave-troll] Cave troll
        [elder-giant] Elder giant
        [giant] Giant
        [giant-guard] Giant guard
        [giant-king] Giant king
        [goblin] Goblin
        [ice-spider] Ice spider
        [ogre] Ogre
        [orc] Orc
        [rat] Rat
        [scorpion] Scorpion
        [skeleton] Skeleton
        [snow-troll] Snow troll
        [spider] Spider
        [troll] Troll
        [wolf] Wolf
        [barrows] Barrows
        [bone-pass] Bone pass
        [burnt-mill] Burnt mill
        [crevasse] Crevasse
        [dry-cave] Dry cave
        [empty-inn] Empty inn
        [frozen-army] Frozen army
        [glacier] Glacier
        [goat-shed] Goat shed
        [goblin-camp] Goblin camp
        [granary] Granary
        [guardroom] Guardroom
        [high-throne] High throne
        [home-gate] Home gate
        [hoofprints] Hoofprints
        [kennels] Kennels
        [last-hearth] Last hearth
        [mine-mouth] Mine mouth
        [old-quarry] Old quarry
        [outer-gate] Outer gate
        [pine-wood] Pine wood
        [salt-flats] Salt flats
        [shepherds-hut] Shepherd's hut
        [snow-hole] Snow hole
        [thousand-steps] Thousand steps
        [toll-bridge] Toll bridge
        [tree-line] Tree line
        [troll-ford] Troll ford
        [trolls-larder] Troll's larder
        [war-camp] War camp
        [wayside-shrine] Wayside shrine
        [webwood] Webwood
        [whiteout] Whiteout
       *[other] { $text }
    }
drophammers-built-in-story =
    { $id ->
        [foothills] Something is stealing the clan's goats, and the youngest hammers are sent up the hill to have a word with it.
        [giants-gate] The giants have barred the only pass with winter coming. Shelter is scarce up there, and the dead do not lie still.
        [old-road] Nobody has walked the old road home since the giants came, and everything with teeth has moved in along it.
       *[other] { $text }
    }

## Abilities

drophammers-ability =
    { $ability ->
       *[aid] First Aid
        [retaliate] Retaliate
        [luck] Hammer's Luck
        [absorb] Absorb Power
        [field] Force Field
        [heal] Hammer's Heal
        [repulse] Repulse
        [storm] Lightning Storm
        [berzerk] Berzerk Attack
        [drop] Hammer Drop
        [mirror] Mirror Attack
        [boost] Strength Boost
        [strike] Lightning Strike
        [resurrect] Resurrect
    }
# Force Field takes no dice.
drophammers-ability-cost =
    { $ability ->
        [retaliate] 2 XP
        [field] free
       *[other] { $least }+
    }
# Short enough to print on the ability's tile.
drophammers-ability-effect =
    { $ability ->
       *[aid] Heal half, rounded up
        [retaliate] Reroll a die, even a foe's
        [luck] A die gains 1
        [absorb] Kill to take its power
        [field] Attacks do 1 less
        [heal] Heal any dwarf the total
        [repulse] Block 6 of an attack
        [storm] d6−1 to each monster
        [berzerk] Hit all: dice + 3, split
        [drop] Hit all: dice + 8, split
        [mirror] Reflect 10 damage
        [boost] Turn a die to 6
        [strike] 4d6 on a monster
        [resurrect] Raise a dwarf
    }
drophammers-ability-summary =
    { $ability ->
        [field] Attacks on you do 1 less
       *[other] { drophammers-ability-cost }: { drophammers-ability-effect }
    }
drophammers-ability-help = { drophammers-ability } ({ drophammers-ability-cost }): { drophammers-ability-rule }
drophammers-ability-entry = { drophammers-ability-cost }: { drophammers-ability-rule }
drophammers-ability-rule =
    { $ability ->
       *[aid] heal yourself by half the dice placed, rounded up.
        [retaliate] pay 2 XP to reroll one of your unplaced dice, or a monster's die.
        [luck] one die gains 1 and is then used elsewhere. It can make doubles.
        [absorb] kill a monster with these dice to gain its power for good. Once a game.
        [field] every attack on you does 1 less.
        [heal] heal any one living dwarf by the total of the dice placed.
        [repulse] once the monsters have rolled, block up to 6 of one attack.
        [storm] each monster takes its own roll of a die, less 1.
        [berzerk] the dice plus 3, divided among the living monsters and rounded up.
        [drop] the dice plus 8, divided among the living monsters and rounded up.
        [mirror] once the monsters have rolled, block up to 10 of one attack. Its monster takes that much.
        [boost] one die becomes a 6 and is then used elsewhere. Not the die that had Hammer's Luck.
        [strike] roll 4 dice of damage against one monster.
        [resurrect] raise a dead dwarf to full HP. They need 10 XP, and lose it.
    }

## Monsters, their traits, and the powers that absorbing them gives

drophammers-foe = { $monster } { $number }
# $count may be one number for each party size, as in 1/2/3/5.
drophammers-group = { $monster }{ "\u00A0" }×{ $count }
# $kind is the $key of a built-in monster. Nobody can tell the plural of a name that a player made up.
drophammers-one-monster =
    { $kind ->
        [bat] a bat
        [cave-troll] a cave troll
        [elder-giant] an elder giant
        [giant] a giant
        [giant-guard] a giant guard
        [giant-king] a giant king
        [goblin] a goblin
        [ice-spider] an ice spider
        [ogre] an ogre
        [orc] an orc
        [rat] a rat
        [scorpion] a scorpion
        [skeleton] a skeleton
        [snow-troll] a snow troll
        [spider] a spider
        [troll] a troll
        [wolf] a wolf
       *[other] 1{ "\u00A0" }×{ "\u00A0" }{ $monster }
    }
drophammers-several-monsters =
    { $count }{ "\u00A0" }{ $kind ->
        [bat] bats
        [cave-troll] cave trolls
        [elder-giant] elder giants
        [giant] giants
        [giant-guard] giant guards
        [giant-king] giant kings
        [goblin] goblins
        [ice-spider] ice spiders
        [ogre] ogres
        [orc] orcs
        [rat] rats
        [scorpion] scorpions
        [skeleton] skeletons
        [snow-troll] snow trolls
        [spider] spiders
        [troll] trolls
        [wolf] wolves
       *[other] ×{ "\u00A0" }{ $monster }
    }
drophammers-nobody = nobody
drophammers-regenerate-effect = regains { $amount } HP a round
drophammers-poison-effect = only a rest heals its damage
drophammers-second-head-effect = one more die after the first round
drophammers-power =
    { $power ->
       *[troll] troll
        [ogre] ogre
        [spider] spider
        [giant] giant
    }
drophammers-power-title = { CAPITAL(drophammers-power) }
drophammers-power-effect =
    { $power ->
       *[troll] regain 1 HP each round
        [ogre] regain 2 HP each round
        [spider] your damage cannot be healed
        [giant] one more die after a fight's first round
    }
drophammers-power-option = { drophammers-power-title }: { drophammers-power-effect }

## The map

drophammers-quiet-day = Quiet day
drophammers-fight = Fight
drophammers-rest = Rest
drophammers-day-is-quiet = Nothing happens.
drophammers-day-is-fight = Fight { $monsters }.
drophammers-day-is-rest = Rest.
drophammers-wandering = On a { $faces }: { $monsters }.
drophammers-map = Map
drophammers-party-is-here = The party is here.

## Cells, as they are called in the middle of a sentence

drophammers-stat =
    { $stat ->
       *[hp] HP
        [max-hp] Max HP
        [poison] Poison
        [xp] XP
        [level] Level
        [dice] Dice
        [power] Absorbed power
    }
drophammers-dwarf =
    { $portrait ->
        [redbeard] Redbeard
        [braids] Goldbraid
        [miner] Miner
        [smith] Smith
        [greybeard] Greybeard
        [scout] Scout
        [berserker] Berserker
       *[runecaster] Runecaster
    }
drophammers-cell-hammer = hammer's name
drophammers-cell-dwarf = dwarf
drophammers-cell-own-square = { drophammers-ability } square { $column } ({ $least }+)
drophammers-cell-tribe-square = tribe row { $row }, column { $column } ({ $least }+)
drophammers-cell-enemy = enemy { $number }
drophammers-cell-ending = ending
drophammers-cell-day = day

## Printed on the sheets

drophammers-player-sheet = Player sheet
drophammers-hammer = Hammer
drophammers-your-chart = Your chart
drophammers-chart-of = { $player }'s chart
drophammers-always-unlocked = Yours from the start
drophammers-tribe-hammer = Tribe Hammer
drophammers-tribe-hammer-note = Shared by all. Fill it to win.
drophammers-tribe-hammer-aim = Fill it to win.
# On a blank sheet, with the number that it starts at.
drophammers-stat-at-start = { drophammers-stat } { $start }
drophammers-mark-on-map = { $day } { $mark }
drophammers-day-of = Day { $day } of { $days }: { $mark }
drophammers-setting-out = Setting out: { $quest }
drophammers-page = { $first }–{ $last } of { $count }
# A monster's trait, on a tag of about six letters.
drophammers-regenerate-badge = +{ $amount } HP
drophammers-poison-badge = Poison
drophammers-second-head-badge = +1 die
drophammers-heading-power = Power
drophammers-enemy-hp = Enemy HP
drophammers-monsters = Monsters
drophammers-no-monsters-in-sight = No monsters in sight.
# $detail is one or more whole sentences about the next day.
drophammers-next-day = Next: { $detail }
drophammers-pick-dwarf = Pick your dwarf
drophammers-all-abilities = Abilities
drophammers-abilities-key = 3+ means that the dice you put there must make 3 or more.
drophammers-blocked = Blocked!
drophammers-level-reached = Level { $level }!

## What a screen reader says of the sheets

drophammers-written = { CAPITAL($cell) }: { $value }
drophammers-holds = { $player } holds { $dice }.
drophammers-dwarf-of = { $player } is { $dwarf }
drophammers-open-map = Map. { $whereabouts }
drophammers-next-page = More monsters. Showing { $range }
drophammers-unwritten = { CAPITAL($cell) }: none
drophammers-square-label =
    { $filled ->
        [yes] { CAPITAL($square) }, crossed off
       *[no] { CAPITAL($square) }, open
    }
drophammers-ability-label =
    { $unlocked ->
        [yes] { drophammers-ability }, { drophammers-ability-cost }, unlocked
       *[no] { drophammers-ability }, { drophammers-ability-cost }, locked
    }
drophammers-enemy-empty = Enemy { $number }, empty
drophammers-enemy-label =
    { $hp ->
        [0] Enemy { $number }, slain
       *[other] Enemy { $number }, { $hp } HP
    }
drophammers-foe-slain = { $foe }, slain
drophammers-foe-with-hp = { $foe }, { $hp } HP
drophammers-foe-striking = { $foe }, { $hp } HP, strikes { $player } for { $damage }
# $label is any of the labels above.
drophammers-with-dice = { $label }, with { $pips } on it
drophammers-available = { $label }. Available

## Help on the spot

drophammers-help-hammer = Every good hammer has a name. It changes nothing else.
drophammers-help-dwarf = Tap your dwarf to pick another. They all play alike.
drophammers-help-square = Cover it with dice that make { $least } or more. A full line unlocks its ability from the next round.
drophammers-help-hp = A dwarf at 0 HP is dead. Nothing heals past the maximum.
drophammers-help-poison = Poisoned damage is healed only by a rest.
drophammers-help-xp = Each monster slain gives everyone 1 XP. Each 10 XP is a level: one more die or 5 more HP.
drophammers-help-dice = The dice you roll each round, 5 at most. The Lead Die and bonus dice are extra.
drophammers-help-enemy = Write a monster's HP here, and change it as it falls.
drophammers-help-day = A circle is a fight and a star is a rest. The party visits every mark in order.
drophammers-help-mark = Day { $day }, { $mark }.
drophammers-help-monster = { $name } deals { $damage }.
drophammers-help-monster-with-trait = { $name } deals { $damage }; { $effect }.
drophammers-help-monster-power = Absorb it to gain: { drophammers-power-effect }.

## The dock, the seats' tabs and the dialogs

drophammers-march = March
drophammers-take-hits = Take hits
drophammers-give-up = Give up
drophammers-dice-tray = Dice
drophammers-all-dice = All
drophammers-correct-a-die = Correct a die
drophammers-how-to-correct = No roll is due. To correct a die, tap the pencil beside your dice.
drophammers-lead-die = Lead Die
drophammers-die-label =
    { $lead ->
        [yes] Lead Die, { $pips }
       *[no] Die, { $pips }
    }
drophammers-gain-die = One more die
drophammers-gain-hp = { $hp } more HP
drophammers-hp-left = { $hp } HP
drophammers-dead = dead
drophammers-choose-one = Choose one
drophammers-dwarf-for = A dwarf for { $player }
drophammers-choice-dwarf = { $player }, { $hp } of { $most } HP
drophammers-choice-reroll = { $player } pays { $cost } XP to reroll the { $face }

## Prompts

drophammers-prompt-lead = Who last lost a game with a dwarf in it? They take the Lead Die.
drophammers-prompt-march = March on to day { $day }: { $mark }.
# $dice is one of the rolls below.
drophammers-prompt-roll = Roll { $dice }.
drophammers-turn-of = It is { $player }'s turn.
drophammers-prompt-pick = Pick one or more dice, then tap where they go.
drophammers-prompt-place = Tap where your { $sum } goes.
drophammers-prompt-done = All your dice are placed. Tap Done.
drophammers-prompt-level = A new level! Choose one more die or 5 more HP.
drophammers-prompt-others-level = Waiting for { $players } to choose a level.
drophammers-prompt-take-hits = Take the hits.
# $ways lists one or more of the three ways that follow.
drophammers-prompt-react = Tap a monster to { $ways }, or take the hits.
drophammers-prompt-other-reacts = { $player } can tap a monster to { $ways }.
drophammers-prompt-others-too =
    { $count ->
        [one] { $players } can react too.
       *[other] { $players } can react too.
    }
drophammers-way-mirror = mirror it
drophammers-way-repulse = repulse it
drophammers-way-reroll = reroll its die for 2 XP

## The rolls that can be due

drophammers-dice =
    { $count ->
        [one] { $count } die
       *[other] { $count } dice
    }
drophammers-due-wandering = 1 die for wandering monsters
drophammers-due-dwarf =
    { $leads ->
        [yes] { drophammers-dice } for { $player }, with the Lead Die
       *[no] { drophammers-dice } for { $player }
    }
drophammers-due-bonus = a bonus die for { $player }'s doubles
drophammers-due-own-reroll = the die again
drophammers-due-monster-reroll = the die of { $foe } again
drophammers-due-storm = { drophammers-dice } for the storm, one for each monster in order
drophammers-due-strike = { drophammers-dice } for the lightning
drophammers-due-monsters = { drophammers-dice } for the monsters, in their order

## Warnings

drophammers-warn-no-attack =
    { $count ->
        [one] No attack yet: { $count } more monster will come.
       *[other] No attack yet: { $count } more monsters will come.
    }
drophammers-warn-unused = { drophammers-dice } unused.
drophammers-warn-would-fall = { $player } would fall.
drophammers-warn-last-day = This is the last day.
drophammers-levels-owed =
    { $count ->
        [one] { $player } has yet to take a die or 5 HP for { $count } new level.
       *[other] { $player } has yet to take a die or 5 HP for { $count } new levels.
    }

## Refused moves

drophammers-quest-is-over = The quest is over.
drophammers-awaits-lead = Not now: the game is waiting for someone to take the Lead Die.
drophammers-awaits-march = Not now: the game is waiting for the party to march.
drophammers-awaits-roll = Not now: the game is waiting for a roll of { $dice }.
drophammers-awaits-placing = Not now: the game is waiting for { $player } to place dice.
drophammers-awaits-reactions = Not now: the game is waiting for reactions to the monsters' attacks.
drophammers-awaits-level = Not now: the game is waiting for a level to be chosen.
drophammers-wrong-dice-count = This roll has { drophammers-dice }.
drophammers-name-too-long = A hammer's name can have { $longest } characters.
drophammers-not-in-hand = You do not hold those dice.
drophammers-too-low = That needs { $needs } or more; your dice make { $has }.
drophammers-no-such-monster = This fight has no monster { $number }.
drophammers-monster-dead = { $foe } is already slain.
drophammers-no-monsters = No monster is left.
drophammers-square-taken = That square is already taken.
drophammers-locked = { drophammers-ability } works from the round after its line is filled.
drophammers-already-used = { $player } has already used { drophammers-ability } this round.
drophammers-die-cannot-change = That die cannot be changed: it is the solo Lead Die, or has been changed already.
drophammers-already-six = That die is already a 6.
drophammers-needs-xp = { $player } needs { $needs } XP for that, and has { $has }.
drophammers-already-absorbed = A dwarf absorbs only one power in a game.
drophammers-no-power = { $foe } has no power to absorb.
drophammers-would-not-kill = Absorb Power must be the killing stroke, and { $foe } would survive.
drophammers-is-dead = { $player } is dead.
drophammers-is-alive = { $player } is alive.
drophammers-nothing-to-heal = { $player } has no damage that can be healed now.
drophammers-not-powered = You have not powered { drophammers-ability } this round.
drophammers-no-damage-to-stop = The attack of { $foe } does no damage.
drophammers-no-such-monster-die = { $foe } has no die showing { $face }.
drophammers-no-level-owed = You have no level to choose.
drophammers-most-dice = A dwarf has { $most } dice at most.

## The log: moves. One with no subject stands beside the name of its player.

drophammers-log-took-lead = Took the Lead Die.
drophammers-log-named-hammer = Named the hammer { $name }.
drophammers-log-picked-dwarf = Picked { drophammers-dwarf }.
drophammers-log-hit = Hit for { $sum }.
drophammers-log-covered = Covered { $square }.
drophammers-log-powered = Put { $sum } on { drophammers-ability }.
drophammers-log-resurrected = Resurrected { $player }.
drophammers-log-luck = Hammer's Luck made a { $pips } a { $raised }.
drophammers-log-boost = Strength Boost made a { $pips } a 6.
drophammers-log-rerolled = Paid 2 XP to reroll a { $pips }.
drophammers-log-level =
    { $gain ->
        [die] Gained a die.
       *[hp] Gained 5 HP.
    }
drophammers-log-done = Done.
drophammers-log-rerolled-monster = { $player } paid 2 XP to reroll the { $face } of { $foe }.
drophammers-log-repulsed = { $player } repulsed { $foe }.
drophammers-log-mirrored = { $player } mirrored { $foe }.

## The log: what a move caused

# $each lists the next message, once for each dwarf who is hurt.
drophammers-log-hurt = { $each }.
drophammers-log-takes = { $player } takes { $damage }
drophammers-log-unhurt = Nobody is hurt.
drophammers-log-arrived = Day { $day }: { $mark }.
drophammers-log-rested = The party rests and heals.
drophammers-log-ambushed =
    { $count ->
        [one] { $count } monster bars the way.
       *[other] { $count } monsters bar the way.
    }
drophammers-log-nobody-wandered = No monster comes.
drophammers-log-doubles = Doubles!
drophammers-log-wounded =
    { $left ->
        [0] { $foe } is slain.
       *[other] { $foe } has { $left } left.
    }
drophammers-log-healed = { $player } heals { $amount }.
drophammers-log-absorbed = { $player } absorbs a power: { drophammers-power-effect }.
drophammers-log-fell = { $player } falls!
drophammers-log-regenerated = { $foe } regains { $amount }.
drophammers-log-unlocked = { $player } unlocks { drophammers-ability }.
drophammers-log-tribe-unlocked = The tribe unlocks { drophammers-ability }.
drophammers-log-xp = +{ $xp } XP.
drophammers-log-newcomers =
    { $count ->
        [one] Nobody attacked: { $count } newcomer joins.
       *[other] Nobody attacked: { $count } newcomers join.
    }
drophammers-log-fight-won = The fight is won.

## The end. Each verdict is a heading, and the last message here makes it a sentence.

drophammers-won = Victory! The map is walked and the Tribe Hammer is full
drophammers-completed = Quest completed, but a win needs a full Tribe Hammer
drophammers-all-dead = The last dwarf has fallen
drophammers-overrun = The party is overrun
drophammers-gave-up = The party has turned back
drophammers-how-did-it-end = How did it end?
drophammers-ended = { $verdict }.
drophammers-ended-at = { $title }, day { $day } of { $days }: { $mark }.
drophammers-ended-at-home = { $title }, before the first day.
drophammers-solo-title =
    { $rank ->
        [0] Rat catcher!
        [1] Goblin chaser!
        [2] Troll bane!
        [3] Giant slayer!
       *[4] Legend of the clan!
    }

## The parts of a score

drophammers-rows = Rows
drophammers-xp = XP
drophammers-hp = HP

## Hints. $dice lists the pips of the dice to place.

drophammers-hint-hit =
    { $left ->
        [0] Put { $dice } on { $foe }: that kills it.
       *[other] Put { $dice } on { $foe }: it is left with { $left } HP.
    }
drophammers-hint-fill =
    { $left ->
        [0] Put { $dice } on { $square }: that unlocks { drophammers-ability }.
        [one] Put { $dice } on { $square }: { drophammers-ability } then needs { $left } more square.
       *[other] Put { $dice } on { $square }: { drophammers-ability } then needs { $left } more squares.
    }
drophammers-hint-aid = Put { $dice } on First Aid: { $player } heals { $amount }.
drophammers-hint-heal = Put { $dice } on Hammer's Heal: { $player } heals { $amount }.
drophammers-hint-absorb = Put { $dice } on Absorb Power: it kills { $foe } and gives its power ({ drophammers-power-effect }).
drophammers-hint-repulse = Put { $dice } on Repulse: it will stop up to { $most } of one attack.
drophammers-hint-mirror = Put { $dice } on Mirror Attack: it will turn up to { $most } of one attack back.
drophammers-hint-storm = Put { $dice } on Lightning Storm: it rolls a die against every monster.
drophammers-hint-berzerk = Put { $dice } on Berzerk Attack: the monsters share { $damage } damage.
drophammers-hint-drop = Put { $dice } on Hammer Drop: the monsters share { $damage } damage.
drophammers-hint-strike = Put { $dice } on Lightning Strike: it rolls four dice against { $foe }.
drophammers-hint-resurrect = Put { $dice } on Resurrect: { $player } comes back at full HP.
drophammers-hint-luck = Use Hammer's Luck on a { $pips }: it becomes a { $raised } for free.
drophammers-hint-boost = Use Strength Boost on a { $pips }: it becomes a 6 for free.
drophammers-hint-reroll = Reroll a { $pips }.
drophammers-hint-reroll-monster = Have { $player } reroll the { $face } of { $foe }, which strikes for { $damage }.
drophammers-hint-block = Repulse { $foe }, which strikes for { $damage }.
drophammers-hint-reflect = Mirror { $foe }, which strikes for { $damage }.
drophammers-hint-take-hits = Take the hits: no reroll is worth its XP.
drophammers-hint-level-die = Take one more die: it helps in every round to come.
drophammers-hint-level-hp = Take { $hp } more HP: you have dice enough for the rest of the quest.

drophammers-hint-done = Tap Done: there is nothing left to place.

## The lesson, before its script has come

drophammers-lesson-goal = To win, reach the end of the map alive with the Tribe Hammer, the large chart, full. Monsters bar the way.
