### Kingdom Dice. A $row is a die's face, from 1 to 6, and a $track is an adventure's letter, from A to D.

## Nouns

kingdom-border =
    { $border ->
        [north] north
        [east] east
        [south] south
       *[west] west
    }
kingdom-building =
    { $building ->
        [farm] farm
       *[mine] mine
    }
kingdom-good =
    { $good ->
        [food] food
       *[gem] gem
    }
kingdom-goods =
    { $good ->
        [food] food
       *[gem] gems
    }
kingdom-one-good =
    { $good ->
        [food] 1 food
       *[gem] 1 gem
    }
kingdom-reward =
    { $reward ->
        [food] food
        [gem] gem
        [farm] farm
        [mine] mine
        [defense] defense
       *[tech] tech
    }
kingdom-rewards =
    { $reward ->
        [food] { $count } food
        [gem]
            { $count ->
                [one] { $count } gem
               *[other] { $count } gems
            }
        [farm]
            { $count ->
                [one] { $count } farm
               *[other] { $count } farms
            }
        [mine]
            { $count ->
                [one] { $count } mine
               *[other] { $count } mines
            }
        [defense]
            { $count ->
                [one] { $count } defense
               *[other] { $count } defenses
            }
       *[tech]
            { $count ->
                [one] { $count } technology
               *[other] { $count } technologies
            }
    }
kingdom-tech =
    { $tech ->
        [double-gem] Double gem
        [double-food] Double food
        [trade] Trade
        [scouts] Scouts
        [walls] Walls
       *[prestige] Prestige
    }

## House rules

kingdom-distinct-actions = Distinct actions
kingdom-distinct-actions-effect = Your two actions in a round must differ.
kingdom-free-x-gates = Free X gates
kingdom-free-x-gates-effect = An X passes a gate without paying its gem.

## The names of cells, as in the middle of a sentence

kingdom-cell-building = { kingdom-building } { $row }
kingdom-cell-die = die { $row }
kingdom-cell-produced = { kingdom-goods } in row { $row }
kingdom-cell-spent = { kingdom-goods } spent in row { $row }
kingdom-cell-coffers = gems spent from the coffers
kingdom-cell-attacks = { kingdom-border } attacks
kingdom-cell-defenses = { kingdom-border } defenses
kingdom-cell-space = adventure { $track }, space { $number }
kingdom-cell-home = adventure { $track } home

## Printed on the sheet, where room is short

kingdom-ruler = Ruler
kingdom-coffers = Coffers
kingdom-points = Points
kingdom-food = Food
kingdom-gems = Gems
kingdom-prestige = Prestige
kingdom-adventures = Adventures
kingdom-production = Production
kingdom-technologies = Technologies
kingdom-powers = Powers
kingdom-adventure = Adventure { $track }
kingdom-call-home = Call home
kingdom-border-label = { CAPITAL(kingdom-border) }
kingdom-borders = Borders
kingdom-first-trails = A, B
kingdom-last-trails = C, D
kingdom-cross = X
kingdom-legend-farm = A farm costs 1 food. It makes food when its die is rolled.
kingdom-legend-mine = A mine costs 3 food. It makes gems when its die is rolled.
kingdom-legend-defend = Pay 2 gems to mark 2 shields, on one border or two.
kingdom-legend-raid = A border with 3 more swords than shields is raided: you lose a die.
kingdom-legend-research = The first costs 1 gem, the second 2, and so on.
kingdom-legend-adventures = Each sum must beat the last. A gate costs 1 gem, and an X 1 food.
kingdom-legend-prices = Farm 1 food · Mine 3 food · Defenses 2 gems · Gate 1 gem · X 1 food
# The key to a good's two halves.
kingdom-key-in-hand = = in hand
kingdom-key-spent = = spent
# Red tags, for what one more attack or mine would do, and for the last chance to call an adventure home.
kingdom-alarm-raid = Raid is near
kingdom-alarm-end = End is near
kingdom-alarm-raid-and-end = Raid, end near
kingdom-alarm-home = Last chance
kingdom-tech-effect =
    { $tech ->
        [double-gem] Doubles give 1 gem
        [double-food] Doubles give 1 food
        [trade] Build for 2 gems
        [scouts] Free X after 9 to 12
        [walls] Defenses mark 3
       *[prestige] The steps add up
    }
kingdom-tech-in-full =
    { $tech ->
        [double-gem] When the dice match, take 1 gem.
        [double-food] When the dice match, take 1 food.
        [trade] Pay for a farm or a mine with 2 gems instead of food.
        [scouts] After you write 9 to 12 on an adventure, add an X for no food.
        [walls] Defending marks 3 shields, not 2.
       *[prestige] Each step scores its seal, and the steps add up.
    }

## The sheet read aloud. $cell is one of the names of cells.

kingdom-state-building =
    { $marked ->
        [yes] { CAPITAL($cell) }, built
       *[no] { CAPITAL($cell) }, not built
    }
kingdom-state-die =
    { $marked ->
        [yes] { CAPITAL($cell) }, crossed off
       *[no] { CAPITAL($cell) }, producing
    }
kingdom-state-home =
    { $marked ->
        [yes] { CAPITAL($cell) }, called
       *[no] { CAPITAL($cell) }, not called
    }
kingdom-state-power =
    { $marked ->
        [yes] { CAPITAL($cell) }, owned
       *[no] { CAPITAL($cell) }, not owned
    }
kingdom-state-prestige = { CAPITAL($cell) }, { $count } of { $most } steps
kingdom-state-coffers = Coffers, { $count } of { $most } gems spent
kingdom-state-count = { CAPITAL($cell) }, { $count }
kingdom-state-produced = { CAPITAL($cell) }, { $count } of { $most } produced, { $spent } spent
kingdom-state-border = { CAPITAL(kingdom-border) } border, attacked on { $sums }: { $attacks } attacks, { $defenses } defenses
# $written is a number, an X or kingdom-state-empty.
kingdom-state-adventure =
    { $points ->
        [0] { CAPITAL($cell) }: { $written }, reward { kingdom-reward }
       *[other] { CAPITAL($cell) }: { $written }, reward { kingdom-reward }, { $points } points
    }
kingdom-state-gate =
    { $points ->
        [0] { CAPITAL($cell) }: { $written }, gate, reward { kingdom-reward }
       *[other] { CAPITAL($cell) }: { $written }, gate, reward { kingdom-reward }, { $points } points
    }
kingdom-state-empty = empty
kingdom-points-from = { $part }: { $points }.
kingdom-space-spent = { CAPITAL($cell) }, space { $number }: spent
kingdom-space-marked = { CAPITAL($cell) }, space { $number }: marked
kingdom-space-empty = { CAPITAL($cell) }, space { $number }: empty
# $state is one of those above, and $offer one of those below.
kingdom-state-with-offer = { $state }. { $offer }
kingdom-state-with-priced-offer = { $state }. { $offer } for { $price }
kingdom-offer-start = Start here
kingdom-offer-attack = Take the attack here
kingdom-offer-raid = Cross it off
kingdom-offer-build = Build
kingdom-offer-defend = Defend
kingdom-offer-research = Research
kingdom-offer-hire = Hire
kingdom-offer-leap = Write the scouts' X
kingdom-offer-extend = Buy an X
kingdom-offer-take = Place it here

## The dock, the menu and dialogs

kingdom-in-hand = { $goods } in hand
kingdom-spend-one = Spend one of { $goods } in hand
kingdom-spend = Spend
kingdom-none-to-spend = You have none to spend.
kingdom-pay-with = Pay with
kingdom-someone-ended = Someone else ended the game

## Prompts

kingdom-prompt-start = Tap the farm you start with. It comes with 2 food.
kingdom-prompt-seven = A 7! Tap the border that the bandits attack.
kingdom-prompt-raid = The { kingdom-border } is raided! Tap the production die to cross off.
kingdom-prompt-place = Place { $rewards }.
kingdom-prompt-waiting = Waiting for { $player }.
kingdom-prompt-roll = Roll the dice.
kingdom-prompt-bot-waits = This bot plays once the people are done.
kingdom-prompt-home =
    { $can_act ->
        [yes] Call { $track } home to close it for { $rewards }, or act again.
       *[no] Call { $track } home to close it for { $rewards }, or tap Done.
    }
kingdom-prompt-x-or-home =
    { $can_act ->
        [yes] Add an X, call { $track } home to close it for { $rewards }, or act again.
       *[no] Add an X, call { $track } home to close it for { $rewards }, or tap Done.
    }
kingdom-prompt-act =
    { $actions ->
        [1] One action left: tap a gold space.
       *[2] Two actions: tap a gold space.
    }
kingdom-prompt-act-or-hire =
    { $actions ->
        [1] One action left: tap a gold space, or write { $sum } on an adventure.
       *[2] Two actions: tap a gold space, or write { $sum } on an adventure.
    }
kingdom-prompt-actions-used = Both actions used. Tap Done.
kingdom-prompt-no-action = No action is open to you. Tap Done.

## Why the game ends

kingdom-end-called =
    { $over ->
        [yes] The end: another player has ended the game.
       *[no] Last round: another player has ended the game.
    }
kingdom-end-mines =
    { $over ->
        [yes] The end: { $player } has all six mines.
       *[no] Last round: { $player } has all six mines.
    }
kingdom-end-attacks =
    { $over ->
        [yes] The end: { $player } has five attacks on the { kingdom-border }.
       *[no] Last round: { $player } has five attacks on the { kingdom-border }.
    }
kingdom-solo-title =
    { $rank ->
        [0] Ruler of a hamlet!
        [1] Ruler of a village!
        [2] Ruler of a town!
        [3] Ruler of a duchy!
        [4] Ruler of a kingdom!
       *[5] Ruler of an empire!
    }

## Warnings

kingdom-warning-home = Call adventure { $track } home now, or it never can be.
kingdom-warning-raid = One more attack raids the { kingdom-border }.
kingdom-warning-attack = One more attack on the { kingdom-border } ends the game.
kingdom-warning-mine = One more mine ends the game.
kingdom-warning-other-ends = { $player } is one step from ending the game.
kingdom-warning-others-end = { $count } others are one step from ending the game.
kingdom-warning-unused =
    { $count ->
        [one] { $count } action unused.
       *[other] { $count } actions unused.
    }

## What is left to mark when a game goes on in pencil

kingdom-yet-to-mark-attack = { $player } has yet to mark the bandits' attack and what the dice produce.
kingdom-yet-to-lose-die = { $player } has yet to cross off a die for the raid.
kingdom-yet-to-place = { $player } has yet to place { $rewards }.

## The log

kingdom-log-end = Another player has ended the game.
kingdom-log-start = Started with farm { $row } and 2 food.
kingdom-log-attack = Took the attack on the { kingdom-border }.
kingdom-log-raid = Lost die { $row } and gained a defense.
kingdom-log-build = Built { kingdom-building } { $row }.
kingdom-log-build-with-gems = Built { kingdom-building } { $row } with gems.
kingdom-log-defend = Paid for defenses.
kingdom-log-research = Researched { kingdom-tech }.
kingdom-log-hire = Wrote { $sum } on adventure { $track }.
kingdom-log-leap = Paid the gate for the scouts' X.
kingdom-log-extend = Bought an X.
kingdom-log-home = Called the adventure home.
kingdom-log-take-good = Took { kingdom-one-good } in row { $row }.
kingdom-log-take-building = Gained { kingdom-building } { $row }.
kingdom-log-take-defense = Defended the { kingdom-border }.
kingdom-log-take-tech =
    { $tech ->
        [prestige] Gained a step of prestige.
       *[other] Gained { kingdom-tech }.
    }
kingdom-log-done = Done.
kingdom-log-attacked = { CAPITAL(kingdom-border) } attacked.
kingdom-log-raided = The { kingdom-border } is raided!
kingdom-log-nothing-produced = Nothing produced.
kingdom-log-produced = Produced { $goods }.
kingdom-log-doubles = Doubles give { kingdom-one-good }.
kingdom-log-scouts = The scouts add an X.
kingdom-log-no-room = No room for { kingdom-rewards }.

## Refused moves

kingdom-already-ended = The end has already been called.
kingdom-still-playing = The roll has to wait for { $player }.
kingdom-must-start = Pick your starting farm first.
kingdom-must-pick-border = On a 7, first pick the border that is attacked.
kingdom-must-lose-die = You are being raided: first cross off a production die.
kingdom-must-place = First place what you are owed.
kingdom-waiting-for-roll = Your round is done. Wait for the next roll.
kingdom-already-started = You already have your starting farm.
kingdom-no-attack-to-pick = You pick a border only once, on a roll of 7.
kingdom-no-raid = A die is crossed off only in a raid.
kingdom-already-lost = Die { $row } is already crossed off.
kingdom-no-actions-left = You have used both of this round's actions.
kingdom-action-repeated = By house rule, your two actions must differ.
kingdom-not-rolled = Neither die shows { $row }, so you cannot build in that row.
kingdom-already-built = Row { $row } already has its { kingdom-building }.
kingdom-needs-trade = Paying for a building with gems needs Trade.
kingdom-cannot-afford-building = A { kingdom-building } costs { $cost }; you have { $in_hand }.
kingdom-cannot-afford-defenses = Defenses cost { $cost }; you have { $in_hand }.
kingdom-cannot-afford-tech = Your next technology costs { $cost }; you have { $in_hand }.
kingdom-cannot-afford-x = That X costs { $cost }; you have { $in_hand }.
kingdom-cannot-afford-gate = The gate costs { $cost }; you have { $in_hand }.
kingdom-all-defended = Every defense is already built.
kingdom-border-defended = The { kingdom-border } border has all five defenses.
kingdom-already-owned =
    { $tech ->
        [prestige] You have every step of prestige.
       *[other] You already have { kingdom-tech }.
    }
kingdom-adventure-closed = Adventure { $track } has come home and is closed.
kingdom-adventure-full = Adventure { $track } has no empty space.
kingdom-sum-too-low = This adventure needs more than { $highest }; the dice make { $sum }.
kingdom-not-after-hire = An X or a call home can only follow a hire on that adventure.
kingdom-no-leap = The scouts have no gate to pay here.
kingdom-already-extended = You can buy only one X for each hire.
kingdom-not-owed =
    { $reward ->
        [food] You are not owed food.
        [gem] You are not owed a gem.
        [farm] You are not owed a farm.
        [mine] You are not owed a mine.
        [defense] You are not owed a defense.
       *[tech] You are not owed a technology.
    }
kingdom-track-full = The { kingdom-good } track of row { $row } is full.

## The rule of each cell

kingdom-rule-building =
    { $building ->
        [farm] A farm costs 1 food and needs a die showing { $row }. Each { $row } rolled then makes 1 food.
       *[mine] A mine costs 3 food and needs a die showing { $row }. Each { $row } rolled then makes 1 gem.
    }
kingdom-rule-die = Each { $row } rolled runs this row's farm and mine. A raid can cross the die off for good.
kingdom-rule-goods = The lower half of a { kingdom-good } space is filled when produced, the upper when spent. A full track scores { $points }.
kingdom-rule-coffers = The coffers hold your first 2 gems. They score nothing.
# $sums is a list that ends with kingdom-chosen-seven.
kingdom-rule-attacks = The { kingdom-border } is attacked on { $sums }. Three more attacks than defenses is a raid; five attacks end the game.
kingdom-chosen-seven = a chosen 7
kingdom-rule-defenses = For 2 gems, mark 2 defenses on one border or two.
kingdom-rule-prestige = Prestige steps score { $points } and add up.
kingdom-rule-power =
    { $tech ->
        [double-gem] { kingdom-tech }: a roll of doubles gives you 1 gem, on any track.
        [double-food] { kingdom-tech }: a roll of doubles gives you 1 food, on any track.
        [trade] { kingdom-tech }: a farm or a mine may be paid with 2 gems instead of food.
        [scouts] { kingdom-tech }: after you write 9 to 12 on an adventure, an X follows for no food.
       *[walls] { kingdom-tech }: building defenses marks 3, not 2.
    }
kingdom-rule-research = Research costs 1 gem, plus 1 for each technology you own.
kingdom-rule-space = Write the sum if it beats this track's numbers.
kingdom-rule-gate = This gate costs 1 gem.
kingdom-rule-space-points = Filled, it scores { $points }.
kingdom-rule-space-reward = { CAPITAL(kingdom-rewards) } when called home.
kingdom-rule-home = Straight after a hire, call the adventure home to collect every filled space. The track then closes.

## The lesson, before its script has come

kingdom-lesson-goal = Score all you can from farms, mines, research and adventures before bandits end the game. They raid a border that you leave undefended.

## A move as something to do. These are the $action, $better and $played of hints and reviews.

kingdom-do-start = start with farm { $row }
kingdom-do-attack = take the attack on the { kingdom-border }
kingdom-do-raid = cross off production die { $row }
kingdom-do-build = build { kingdom-building } { $row }
kingdom-do-build-with-gems = build { kingdom-building } { $row } with gems
kingdom-do-defend = build defenses
kingdom-do-research = research { kingdom-tech }
kingdom-do-hire = write { $sum } on adventure { $track }
kingdom-do-leap = pay the gate for the scouts' X
kingdom-do-extend = buy an X
kingdom-do-home = call the adventure home
kingdom-do-take-good = take { kingdom-one-good } in row { $row }
kingdom-do-take-building = take { kingdom-building } { $row }
kingdom-do-take-defense = defend the { kingdom-border }
kingdom-do-take-tech =
    { $tech ->
        [prestige] take a step of prestige
       *[other] take { kingdom-tech }
    }
kingdom-do-done = end your round

## Hints

kingdom-hint-only = { CAPITAL($action) }: expected final score { $score }.
kingdom-hint-close = { CAPITAL($action) }: expected final score { $score }, and the next best is about as good.
kingdom-hint-clear = { CAPITAL($action) }: expected final score { $score }, against { $next_best } for the next best.
kingdom-hint-winning = { CAPITAL($action) }: you can end the game this round on { $score }, which should win.
