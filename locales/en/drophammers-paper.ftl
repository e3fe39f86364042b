### Dwarves and Drophammers on paper.

## The shared page

drophammers-shared-page = Tribe Hammer and monsters
drophammers-more-enemies-page = More enemies
drophammers-enemies-note = Write each monster's name and HP as the fight begins.
drophammers-bestiary-note =
    { $party ->
        [one] For one dwarf
       *[other] For a party of { $party }
    }
drophammers-heading-monster = Monster
drophammers-heading-damage = Damage
drophammers-heading-trait = Trait
drophammers-heading-absorbed = Absorb it to gain
drophammers-paper-day = Day { $day } of { $days }.
drophammers-paper-setting-out = The party is setting out.
drophammers-paper-lead = { $player } holds the Lead Die.
drophammers-paper-hand = Dice in hand
drophammers-paper-score = Score: 5 a full row + XP + HP

## The map

drophammers-map-page =
    { $pages ->
        [one] Map
       *[other] Map { $page } of { $pages }
    }
drophammers-map-party =
    { $party ->
        [one] for one dwarf
       *[other] for { $party } dwarves
    }
drophammers-map-monsters = { CAPITAL($monsters) }
drophammers-map-rest = Heal fully.
drophammers-map-rest-and-roll = Heal fully, then roll a die.
drophammers-map-onward = On to map { $page }
drophammers-map-key = A circle is a fight and a star is a rest. Move a figure one stop a day.

## The rules in brief

drophammers-rules-page = Rules
drophammers-rules-title = How to play
drophammers-abilities-title = Abilities
drophammers-abilities-note = Put dice on one that is unlocked. They must make its number or more.
drophammers-rulings-note = Where the rulebook is silent or unclear, this page follows Pipsheet's rulings. The quests and the monsters' numbers are Pipsheet's own, or yours.
drophammers-reminder-start = Start
drophammers-reminder-start-text = You win or lose together. Each dwarf has 10 HP, 5 XP and one die. One of you also takes the Lead Die, which is an extra die.
drophammers-reminder-journey = Journey
drophammers-reminder-journey-text = Visit the map's stops in order. At a star, the living heal fully; then roll a die for the wandering monsters listed there. At a circle, write its monsters in the enemy boxes, and play rounds until one side is dead.
drophammers-reminder-roll = 1. Roll
drophammers-reminder-roll-text = Everyone rolls. If you have two or more dice and all match, roll a bonus die, and again while it matches. Solo, the Lead Die is a fixed 1 until you earn a second die.
drophammers-reminder-place = 2. Place
drophammers-reminder-place-text = Take turns clockwise from the Lead Die. A die on a monster deals its pips as damage, and at 0 HP the monster is slain. A square or an ability needs its number or more; you may add your own dice together. Each of your own abilities works once a round, and each of the Tribe Hammer's once a round for the whole party.
drophammers-reminder-strike = 3. Monsters strike
drophammers-reminder-strike-text = Each living monster rolls its damage at one living dwarf, dealt out clockwise from the Lead Die; d6-3 is one die less 3, and never below 0. Retaliate may reroll a die; then Force Field, Mirror and Repulse apply, in that order. Take what is left off your HP. Last, monsters regenerate.
drophammers-reminder-round-end = 4. Round's end
drophammers-reminder-round-end-text = Cross off covered squares: a full row, or a full column of the Tribe Hammer, unlocks its ability. Each kill gives every dwarf in the fight 1 XP. Pass the Lead Die to the left.
drophammers-reminder-level = Levels
drophammers-reminder-level-text = The first time you reach 10 XP, 20 XP and so on, take one more die (5 at most), or add 5 to both HP and Max HP.
drophammers-reminder-no-attack = No attack?
drophammers-reminder-no-attack-text = If nobody attacks in a round, 1 more monster of the fight's first kind arrives. The second time it is 2, and so on.
drophammers-reminder-poison = Poison
drophammers-reminder-poison-text = Note poisoned damage in your Poison box. Until a rest, you cannot heal above Max HP less that much.
drophammers-reminder-falling = At 0 HP
drophammers-reminder-falling-text = A dwarf is dead: they roll nothing, and a rest does not raise them. Only Resurrect does.
drophammers-reminder-losing = Losing
drophammers-reminder-losing-text = The party loses when every dwarf is dead, or when a fight would pass 60 living monsters.
drophammers-reminder-end = Winning
drophammers-reminder-end-text = Finish the map to complete the quest, and with every square of the Tribe Hammer crossed off to win. Each dwarf scores 5 for each full row of their own chart, plus XP, plus HP.
drophammers-reminder-house-rule = House rule

## The tracks of HP and XP

drophammers-hp-track = Start on { $start }. A level can add { $step }.
drophammers-xp-track = Start on { $start }. Each monster slain gives 1.
drophammers-level-on-track = Level { $level }
drophammers-stops-page = What waits at each stop
