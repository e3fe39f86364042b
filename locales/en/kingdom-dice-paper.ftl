### Kingdom Dice on paper.

## The rules in brief, under each sheet

kingdom-reminder-start-title = Start
kingdom-reminder-start = Mark one farm and 2 of its food; your coffers hold 2 gems. Fill a good's lower half when produced, its upper half when spent.
kingdom-reminder-roll-title = 1. Roll
kingdom-reminder-roll = Two dice, shared by everyone.
kingdom-reminder-attack-title = 2. Attack
kingdom-reminder-attack = An even sum marks a sword on its border; on a 7, pick a border. At 3 more swords than shields it is raided: cross off any production die and mark a shield there.
kingdom-reminder-produce-title = 3. Produce
kingdom-reminder-produce = Each die makes 1 food if its row has a farm and 1 gem if it has a mine, unless that row's die is crossed off.
kingdom-reminder-act-title = 4. Act twice
kingdom-reminder-act = Farm (1 food) or mine (3 food), in a rolled row. Defend (2 gems): 2 shields. Research (1 gem, +1 for each owned): a power, or the next prestige step. Hire: write the sum in a trail's next space, higher than all its numbers; an arched gate costs 1 gem.
kingdom-reminder-hire-title = After a hire
kingdom-reminder-hire = You may pay 1 food for an X in the next space (our ruling: it pays a gate too), then call home: take the reward pictured at each filled space, free, and close the trail.
kingdom-reminder-end-title = End
kingdom-reminder-end = Finish the round in which anyone has 5 swords on a border or all 6 mines. Add the seals of your full food and gem tracks, prestige steps and filled adventure spaces. The highest total wins.
kingdom-reminder-power = { CAPITAL(kingdom-tech) }: { kingdom-tech-effect }.

## A game as played

kingdom-paper-round = This is round { $round }.
kingdom-paper-dice = The dice show { $faces }.
kingdom-paper-setting-up = No dice have been rolled.

## The rolls of a table

kingdom-rolls-page = Rolls
kingdom-rolls-title = Rolls for table { $code }
kingdom-rolls-note = Every phone at this table gets these dice, round by round. Read down each column, and keep the rounds to come covered.
kingdom-rolls-house-rule = House rule: { $effect }
kingdom-rolls-attack = { $sum }: { kingdom-border }
kingdom-rolls-any-border = { $sum }: you pick
kingdom-rolls-no-attack = { $sum }: no attack
