### Monster Lands: Heavy Weapons and 5th Player.
### $ability is a code such as W1 or T7. It only chooses the words: players never see it.

## Names

monster-lands-stat =
    { $stat ->
        [glory] Glory
        [reputation] Reputation
        [gold] Gold
        [trophies] Trophies
        [tokens] Defense tokens
        [traps] Traps
        [potions] Potions
        [venoms] Venoms
        [mercenaries] Mercenaries
        [lands] Lands
        [extra-dice] Extra dice
        [gate-used] Second Gate used
        [link-used] Affinity Link used
        [hanabay-out] Hanabay on a Path
        [weapon] Stored weapon
       *[worn] Stored weapon worn
    }
# A number that players copy from a card or a tile, or count on the table.
monster-lands-figure =
    { $figure ->
        [strength] Strength dice
        [magic] Magic dice
        [persuasion] Persuasion dice
        [bonus] Other bonuses
        [venoms] Venoms
        [venom-bonus] Each venom adds
        [traps] Traps
        [tokens] Defense tokens
        [cancels] Other hits cancelled
        [robbed] Ammo dice stolen from you
        [attack] Attack dice
        [warded] Attack dice removed by Magic
        [capture] Capture at
        [kill] Kill at
        [conquer] Conquer at
        [glory] Glory won
        [reputation] Reputation won
        [gold] Gold won
        [trophy] Trophy points
        [price] Price
        [ammo] Ammo dice, new
        [defense] Defense, new
        [worn-ammo] Ammo dice, worn
       *[worn-defense] Defense, worn
    }
monster-lands-gold-rate = Gold for 1 point
monster-lands-icons-rate =
    { $icons ->
        [6] Points for 6 or more icons
        [one] Points for { $icons } icon
       *[other] Points for { $icons } icons
    }
monster-lands-die =
    { $kind ->
        [strength] Strength
        [magic] Magic
        [persuasion] Persuasion
       *[ammo] Ammunition
    }
monster-lands-affinity =
    { $affinity ->
        [fire] fire
        [water] water
        [air] air
        [jungle] jungle
       *[forge] forge
    }
monster-lands-affinity-title = { CAPITAL(monster-lands-affinity) }
monster-lands-mercenary-icons = { monster-lands-affinity } icons on mercenaries
monster-lands-land-icons = { monster-lands-affinity } icons on Lands
monster-lands-building =
    { $building ->
        [lodge] Lodge
        [tavern] Tavern
        [alchemist] Alchemist
        [armory] Armory
        [bazaar] Bazaar
       *[mine] Mine
    }
monster-lands-foe =
    { $foe ->
        [monster] Monster
       *[land] Land
    }
# The side of a weapon's tile that shows.
monster-lands-side =
    { $side ->
        [new] new
       *[worn] worn
    }
monster-lands-side-title = { CAPITAL(monster-lands-side) }
monster-lands-weapon = “{ monster-lands-ability-label }” ({ monster-lands-side })
monster-lands-unnamed-mercenary = Mercenary { $number }

## The 31 abilities in our own words. A name is given only where the rulebook ties it to its text.
## A worn tile's number is in brackets.

monster-lands-family =
    { $family ->
        [W] Heavy weapons
        [M] Monsters
        [T] Talents
        [L] Lands
        [E] Equipment
       *[K] Tricks
    }
monster-lands-ability-label =
    { $ability ->
        [W1] 1s hit everyone
        [W2] +2 (+1) a die
        [W3] Venom +3 (+2)
        [W4] Conquer +12 (+6)
        [W5] Kill +3 (+2)
        [W6] +1 a die
        [W7] Glory +4 (+2)
        [W8] Monster +7 (+2)
        [W9] Conquer +8 (+4)
        [M1] Goblins: extra die
        [M2] Ogre: ammo −1
        [M3] Forge Land +2
        [M4] No venoms
        [M5] No equipment
        [T1] +2 an ammo die
        [T2] Weapon Defense +2
        [T3] Reroll ammo
        [T4] Conquer +3
        [T5] Hanabay: buy a die
        [T6] Kill +2
        [T7] Weapons 4 cheaper
        [T8] One ammo die +3
        [T9] Extra ammo die
        [L1] Mourjar: 2 tokens
        [L2] Free weapon
        [L3] 2 dice for 1
        [E1] Griper: Defense +2
        [E2] Keer: 2 rerolls
        [E3] One die +3
        [K1] Steal 1 die
       *[K2] Steal 2 dice
    }
monster-lands-ability-effect =
    { $ability ->
        [W1] Every 1 on an Ammunition die hits each mercenary in the Land, yours too. Defend as usual.
        [W2] Every Ammunition die on the Path counts 2 (1) more.
        [W3] Every venom in the attack counts 3 (2) more.
        [W4] Adds 12 (6) when conquering a Land.
        [W5] Adds 3 (2) toward a kill. It does nothing for a capture.
        [W6] Every Ammunition die on the Path counts 1 more, on either side.
        [W7] A kill or a capture earns 4 (2) more Glory.
        [W8] Adds 7 (2) when attacking a monster.
        [W9] Adds 8 (4) when conquering a Land.
        [M1] Before each attack, one extra monster die is rolled against every mercenary in the Land, the attacker too.
        [M2] The attacker's Ammunition dice each count 1 less.
        [M3] A Forge Land gives it 2 more attack dice instead of 1.
        [M4] Venoms do nothing to it.
        [M5] Equipment does nothing against it.
        [T1] Every Ammunition die on the Path counts 2 more.
        [T2] Activating a heavy weapon for Defense also gives 2 Defense talents.
        [T3] Reroll Ammunition dice twice: one die twice, or two dice once.
        [T4] Adds 3 when conquering a Land.
        [T5] Buy a Strength die for the round for 3 gold, unless she is out on a Path.
        [T6] Adds 2 toward a kill. It does nothing for a capture.
        [T7] A heavy weapon costs 4 gold less, down to nothing.
        [T8] One Ammunition die on the Path counts 3 more.
        [T9] A heavy weapon attacks with one more Ammunition die.
        [L1] Action: spend 1 Strength die for 2 Defense tokens.
        [L2] Action: spend 2 Persuasion dice to take the heavy weapon on offer without paying.
        [L3] Action: spend 1 Persuasion die for 2 dice this round, each Persuasion or Strength.
        [E1] Gives 2 Defense talents against a Forge, Water or Air monster. It does not stop tricks.
        [E2] Reroll Strength or Persuasion dice on the Path twice: one die twice, or two dice once.
        [E3] Against a monster, one Strength or Magic die on the Path counts 3 more.
        [K1] Take 1 Ammunition die from a mercenary on a neighbouring Path.
       *[K2] Take 2 Ammunition dice from a mercenary on a neighbouring Path.
    }

## The log

monster-lands-log-hits = { monster-lands-hits }.
monster-lands-log-total = Total { $total }.
monster-lands-log-drawn = On offer: { $name }.
monster-lands-log-tile = Entered the numbers of the tile “{ $name }”.
monster-lands-log-bag = The bag holds { $count } of “{ monster-lands-ability-label }”.
monster-lands-log-round = Round { $round } begins.
monster-lands-log-gained = { monster-lands-stat } +{ $amount }.
monster-lands-log-lost = { monster-lands-stat } −{ $amount }.
monster-lands-log-bought =
    { $replacing ->
        [yes] Took the weapon on offer, and discarded the stored one.
       *[no] Took the weapon on offer.
    }
monster-lands-log-deployed =
    { $place ->
        [land] Sent the weapon to the Land.
       *[entrance] Sent the weapon to the Entrance.
    }
monster-lands-log-returned = Brought a weapon home.
monster-lands-log-scrapped = Discarded a weapon.
monster-lands-log-gate = Used the Second Gate at the { monster-lands-building }.
monster-lands-log-settled =
    { $by_link ->
        [yes] Settled a Land of { monster-lands-affinity } with the Affinity Link.
       *[no] Settled a Land of { monster-lands-affinity }.
    }
monster-lands-log-used = Used “{ monster-lands-ability-label }”.
monster-lands-log-sold = Gave up a trophy.
monster-lands-log-sent = Chose mercenary { $number } to fight.
monster-lands-log-sent-by-name = Chose { $name } to fight.
monster-lands-log-card-noted = Noted the card “{ $name }”.
monster-lands-log-foe = Card: { $name }.
monster-lands-log-rewards-noted = Noted the rewards on the card.
monster-lands-log-battle =
    { $foe ->
        [monster] Went to battle against a monster.
       *[land] Went to battle against a land.
    }
monster-lands-log-defended =
    { $spent ->
        [yes] The weapon defended. It is spent and discarded.
       *[no] The weapon defended. It is now worn.
    }
monster-lands-log-fired =
    { $spent ->
        [yes] The weapon fired. It is spent and discarded.
       *[no] The weapon fired. It is now worn.
    }
monster-lands-log-fought-on = Fought on.
monster-lands-log-fell = The mercenary fell.
monster-lands-log-threw = Threw { $count } { monster-lands-die }.
monster-lands-log-picked-up = Picked up the { monster-lands-die } { $face }.
monster-lands-log-won =
    { $goal ->
        [capture] Captured!
        [kill] Killed!
       *[conquest] Conquered!
    }
monster-lands-log-failed = The attack failed.
monster-lands-log-collected =
    { $has_fallen ->
        [yes] The mercenary is lost. Take its icons off the sheet.
       *[no] The battle is settled.
    }
monster-lands-log-mercenary =
    { $is_named ->
        [yes] Noted the mercenary { $name }.
       *[no] Noted mercenary { $number }.
    }
monster-lands-log-dismissed = A mercenary left the clan's cards.
monster-lands-log-owned =
    { $is_owned ->
        [yes] Has the Land “{ monster-lands-ability-label }”.
       *[no] No longer has the Land “{ monster-lands-ability-label }”.
    }
monster-lands-log-stray-hits =
    { $count ->
        [one] The weapon deals { $count } hit to every mercenary in the Land.
       *[other] The weapon deals { $count } hits to every mercenary in the Land.
    }

## Prompts, advice and warnings

monster-lands-prompt-over = The game is over. Numbers can still be corrected.
monster-lands-ended-by-glory = The end: { $player } has reached { $glory } Glory.
monster-lands-ended-by-rounds = The end: round { $round } was the last.
monster-lands-prompt-draw = The Lodge needs a weapon from the bag.
monster-lands-prompt-keep-sheet = Keep the sheets as you play, then end the round.
monster-lands-prompt-monster-roll =
    { $count ->
        [one] Roll the monster's { $count } die.
       *[other] Roll the monster's { $count } dice.
    }
monster-lands-prompt-defend =
    { $count ->
        [one] { $count } hit is not cancelled. Does the mercenary fight on?
       *[other] { $count } hits are not cancelled. Does the mercenary fight on?
    }
monster-lands-prompt-throw =
    { $count ->
        [one] Roll { $count } die of { monster-lands-die }.
       *[other] Roll { $count } dice of { monster-lands-die }.
    }
monster-lands-prompt-attack = Tap a die to roll it, or stop.
monster-lands-prompt-elsewhere = { $player } has a battle to finish.
monster-lands-prompt-unsettled = The round can end once { $player } has settled the battle.
monster-lands-uncollected = { $player } still has a win to collect.
monster-lands-prompt-pencil = Tap − or +, or a number to type it.
monster-lands-advice-throw = Roll on: { monster-lands-die }.
monster-lands-advice-reroll = Reroll the { monster-lands-die } { $face }.
monster-lands-advice-fire = Fire the weapon now.
monster-lands-advice-stop =
    { $goal ->
        [capture] Stop: you have a capture.
        [kill] Stop: you have a kill.
       *[conquest] Stop: you have a conquest.
    }
monster-lands-advice-give-up = Stop: it is out of reach.
monster-lands-warning-goblins = The last die is the goblins': it also attacks every other mercenary in the Land.
monster-lands-warning-stray-hits =
    { $count ->
        [one] The weapon deals { $count } hit to every mercenary in the Land.
       *[other] The weapon deals { $count } hits to every mercenary in the Land.
    }
monster-lands-warning-glory = Last round: { $player } has { $glory } Glory.
monster-lands-warning-last-round = This is the last round.
monster-lands-warning-starter = Lowest Reputation starts: { $players }.
monster-lands-warning-shortage = { monster-lands-stat }: sending { $sent }, but the sheet has { $held }.
monster-lands-loose-end-stored = { $player } had { $weapon } on a Path, and it is now written in the store.
monster-lands-loose-end-kept-out = { $player } also has { $weapon } on a Path. The sheet holds one weapon, so keep that tile out.

## Refused moves

monster-lands-out-of-range = { monster-lands-figure } should be from { $least } to { $most }.
monster-lands-capture-not-below-kill = The capture value must be below the kill value.
monster-lands-only-adjustments = The game is over. Only adjustments can still be made.
monster-lands-bad-adjustment =
    { $shared ->
        [yes] { CAPITAL($cell) } takes no seat and a number from 0 to { $most }.
       *[no] { CAPITAL($cell) } takes a seat and a number from 0 to { $most }.
    }
monster-lands-not-a-weapon = “{ monster-lands-ability-label }” is not a heavy weapon.
monster-lands-not-in-bag = “{ monster-lands-ability-label }” is not in the bag.
monster-lands-no-draw-due = No weapon is due to be drawn.
monster-lands-nothing-on-offer = No weapon is on offer at the Lodge.
monster-lands-offer-taken = That weapon is no longer on offer at the Lodge.
monster-lands-numbers-unknown = Enter the numbers on the tile “{ monster-lands-ability-label }” first.
monster-lands-cannot-afford = That costs { $price } gold; you have { $gold }.
monster-lands-store-full = A clan stores only one weapon, so the stored one must be replaced.
monster-lands-store-empty = You have no weapon in store.
monster-lands-no-such-path = You have no weapon on that Path.
monster-lands-needs-five-players = The Second Gate and the Affinity Link are for five players only.
monster-lands-gate-used = You have used your Second Gate this round.
monster-lands-no-discount-at-gate = The Second Gate takes no Persuasion dice.
monster-lands-two-from-alchemist = The Alchemist gives two things, so 0 to 2 of them are potions.
monster-lands-link-used = You have used your Affinity Link, so the mercenary must match the Land.
monster-lands-affinity-not-in-game = The { monster-lands-affinity } affinity is not in this game.
monster-lands-not-an-action = “{ monster-lands-ability-label }” is not an action by itself.
monster-lands-hanabay-is-out = Hanabay cannot sell a die while she is on a Path.
monster-lands-not-enough-trophies =
    { $count ->
        [one] You have { $count } trophy point to give up.
       *[other] You have { $count } trophy points to give up.
    }
monster-lands-battle-under-way = The battle of { $player } must be finished first.
monster-lands-no-battle = No battle is under way.
monster-lands-weapons-still-out = { $player } still has a weapon out: bring it home or discard it.
monster-lands-not-at-this-stage = The battle is not at that stage.
monster-lands-dice-count =
    { $count ->
        [one] This roll has { $count } die.
       *[other] This roll has { $count } dice.
    }
monster-lands-cannot-defend = A weapon defends once in a battle, and only with a Defense value on the side that shows.
monster-lands-cannot-fire = You have no weapon that can still attack in this battle.
monster-lands-no-such-dice = You have no such { monster-lands-die } dice.
monster-lands-no-reroll = You have no reroll for { monster-lands-die } dice.
monster-lands-not-reached =
    { $goal ->
        [capture] Your total does not give a capture.
        [kill] Your total does not give a kill.
       *[conquest] Your total does not give a conquest.
    }
monster-lands-nothing-to-collect = No battle has anything to collect.
monster-lands-no-such-mercenary = The clan has no such mercenary.
monster-lands-roster-full = A clan can keep { $most } mercenaries.
monster-lands-name-too-long = A mercenary's name can have { $longest } characters.

## Setting up

monster-lands-short-game = Shorter variant
monster-lands-short-game-detail = 5 rounds, with the expansion's own starting kit.
monster-lands-companion-note = This is a companion, not the whole game: you need the box on the table.
monster-lands-forge = The Forge
monster-lands-forge-option =
    { $forge ->
        [absent] Left out
        [fire] Replaces Fire
        [water] Replaces Water
        [air] Replaces Air
        [jungle] Replaces Jungle
       *[joins] Joins at five clans
    }
monster-lands-kit = Starting kit
monster-lands-kit-note = Copy it from your base rulebook. The shorter variant ignores it and uses its own.
monster-lands-keep-kit = Keep this kit in my box

## The dock's main button

monster-lands-end-round = End round

## The clan sheet

monster-lands-clan = Clan
monster-lands-icons = Icons
monster-lands-stocks = Stocks
monster-lands-tick-boxes = Tick boxes
monster-lands-weapons = Weapons
monster-lands-cell-value = { CAPITAL($cell) }: { $value }
monster-lands-cell-ticked =
    { $ticked ->
        [yes] { CAPITAL($cell) }: yes
       *[no] { CAPITAL($cell) }: no
    }
monster-lands-stat-rule =
    { $stat ->
        [glory] { monster-lands-stat }: a point each. A round that ends with a clan on 30 is the last.
        [reputation] { monster-lands-stat }: a point each. From round 2, the lowest starts.
        [trophies] { monster-lands-stat }: the points on the clan's trophies.
        [gold] { monster-lands-stat }: scores at the rate in your rulebook.
        [extra-dice] { monster-lands-stat }: dice gained for this round only.
        [gate-used] { monster-lands-stat }: once a round, use a full building with a Strength or Magic die.
        [link-used] { monster-lands-stat }: once a game, settle a Land with a mercenary of another affinity.
        [hanabay-out] { monster-lands-stat }: while she is out, she cannot buy a Strength die.
        [weapon] { monster-lands-stat }: a clan stores one. Its first use wears it, and its second discards it.
        [worn] { monster-lands-stat }: a clan stores one. Its first use wears it, and its second discards it.
       *[other] { monster-lands-stat }: how many the clan has. Change it at any time.
    }
monster-lands-icons-rule = { CAPITAL($cell) }: an affinity scores for its icons on mercenaries and Lands together.

## The table: every clan at a glance

monster-lands-table = Table
monster-lands-clan-row = The clan of { $player }
monster-lands-of-clan = { $player }, { $label }
monster-lands-open-sheet = Open the sheet of { $player }
monster-lands-open-sheet-rule = A tap on a clan's name opens its whole sheet.
monster-lands-same-foe-short = Same foe

## Scoring

monster-lands-score-glory = Glory
monster-lands-score-reputation = Reputation
monster-lands-score-trophies = Trophies
monster-lands-score-affinities = Affinities
monster-lands-score-gold = Gold
monster-lands-rates = Rates
monster-lands-scoring-rates = Scoring rates
monster-lands-rates-note = Copy these from your base rulebook.
monster-lands-rate-missing = Every rate needs a number. Type 0 for one that scores nothing.
monster-lands-score-the-game = Score the game

## A clan's actions

monster-lands-actions = Actions
monster-lands-settle = Settle a Land
monster-lands-second-gate = Second Gate
monster-lands-sell-trophy = Sell a trophy
monster-lands-land-affinity = The Land's affinity
monster-lands-mercenary-affinity = The mercenary's affinity
monster-lands-affinity-by-link = { monster-lands-affinity-title }, by the Affinity Link
monster-lands-gate-mine = Mine: 2 gold
monster-lands-gate-alchemist =
    { $potions ->
        [2] Alchemist: 2 potions
        [1] Alchemist: a potion and a venom
       *[0] Alchemist: 2 venoms
    }
monster-lands-gate-paid =
    { $building ->
        [lodge] Lodge: a trap
        [tavern] Tavern: a mercenary
        [armory] Armory: a Defense token
       *[bazaar] Bazaar: equipment
    }
monster-lands-gold-paid = Gold paid
monster-lands-trophy-points-sold = Trophy points, at 5 gold each
monster-lands-gate-weapon = Lodge: the weapon on offer
monster-lands-gate-adds =
    { $building ->
        [lodge] One trap is added to the sheet.
        [tavern] One mercenary is added to the sheet. Add its icons there, and its talents under Cards.
        [armory] One Defense token is added to the sheet. Add any others there.
       *[bazaar] Add the equipment to a mercenary, under Cards.
    }
monster-lands-settled-reminder = Added a { monster-lands-affinity } icon on Lands. Correct any other icon or count on the sheet.

## A clan's cards

monster-lands-cards-of = Cards of { $player }
monster-lands-mercenary = Mercenary
monster-lands-add-mercenary = Add a mercenary
monster-lands-dismiss = Dismiss { $name }
monster-lands-land-actions-note = The clan's Lands that give an action:

## Heavy weapons outside a battle

monster-lands-lodge = Hunter's Lodge
monster-lands-lodge-empty = No weapon is on offer.
monster-lands-enter-drawn-tile = Enter the tile drawn
monster-lands-draw-for-us = Draw for us
monster-lands-which-tile = Which tile came out?
monster-lands-another-copy = { $name } (another copy)
monster-lands-enter-numbers = Enter its numbers
monster-lands-correct-numbers = Correct the tile's numbers
monster-lands-tile-numbers = { monster-lands-side-title }: { $ammo } Ammo · { $defense } Defense
monster-lands-tile-no-numbers = Numbers not entered
monster-lands-buy-for = Buy: { $price } gold
monster-lands-price-missing = Enter its price. Type 0 if it is free.
monster-lands-keep-in-box = Keep in my box
monster-lands-keep-in-box-detail = Every later game then offers these numbers.
monster-lands-buy-title = Buy “{ $name }”
monster-lands-persuasion-total = Persuasion dice, in total
monster-lands-buy-by-gate = By the Second Gate
monster-lands-buy-replaces = The weapon in your store will be discarded.
monster-lands-pay = Pay
monster-lands-pay-price = Pay { $price } gold
monster-lands-no-stored-weapon = No weapon in store
monster-lands-in-store = In store
monster-lands-deploy =
    { $place ->
        [land] To a Land
       *[entrance] To the Entrance
    }
monster-lands-path =
    { $place ->
        [land] Path { $number }, land
       *[entrance] Path { $number }, entrance
    }
monster-lands-bring-home =
    { $replacing ->
        [yes] Keep this one
       *[no] Bring home
    }
monster-lands-discard = Discard

## Describing a battle

monster-lands-lower = Lower numbers
monster-lands-higher = Higher numbers
monster-lands-declare =
    { $goal ->
        [capture] Captured
        [kill] Killed
       *[conquest] Conquered
    }
monster-lands-lost = Lost
monster-lands-monster-affinity = Its affinity
monster-lands-not-given = Not given

## Fighting a battle

monster-lands-target-land = Conquer at { $conquer }
monster-lands-target-kill = Kill at { $kill }
monster-lands-target-capture = Capture at { $capture }, kill at { $kill }
monster-lands-hits =
    { $hits ->
        [one] { $hits } hit, { $uncancelled } not cancelled
       *[other] { $hits } hits, { $uncancelled } not cancelled
    }
monster-lands-weapon-spent = The weapon is spent.

## After a battle

monster-lands-weapon-glory-won = The weapon adds { $glory } Glory.

## The odds

monster-lands-goal =
    { $goal ->
        [capture] Capture
        [kill] Kill
       *[conquest] Conquest
    }
monster-lands-goal-chance =
    { $at_least ->
        [yes] { monster-lands-goal } at least { $chance }
       *[no] { monster-lands-goal } { $chance }
    }
monster-lands-stray-hit-chance = With all its dice rolled, the weapon hits the whole Land { $chance } of the time.
monster-lands-weapon-glory =
    { $is_fired ->
        [yes] A win earns { $glory } more Glory.
       *[no] Firing earns { $glory } more Glory on a win.
    }
monster-lands-percent = { $whole }.{ $tenths }%
monster-lands-percent-exact = { $whole }%
monster-lands-percent-near-none = <0.1%
monster-lands-percent-above-none = >0%
monster-lands-percent-near-all = >99.9%

## My box and the list of abilities, as a game and its paper show them

monster-lands-brackets-note = A number in brackets is for a worn weapon.
# As in "This is not a Pipsheet box".
monster-lands-kind-box = box
monster-lands-cards = Cards
monster-lands-card-figure = { monster-lands-figure } { $number }
monster-lands-card = Card
monster-lands-edit = Edit { $name }
monster-lands-keep-thing = Keep { $name } in my box
monster-lands-name-taken = The box already has { $name }. Give this one another name, or replace that one.
monster-lands-replace = Replace { $name }
monster-lands-not-kept-unnamed = It needs a name to be kept in the box.
monster-lands-card-gone = That card is no longer in the box.
monster-lands-not-kept-full = The box is full. Delete a card to make room.
monster-lands-not-kept-unreadable = The stored box cannot be read, so nothing can be kept in it. Open My box to mend it.
