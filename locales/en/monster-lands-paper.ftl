### Monster Lands on paper.

## A clan's sheet

monster-lands-paper-paths = Weapons on Paths
monster-lands-paper-path = { monster-lands-path }: { $weapon }.

## The table's page

monster-lands-table-page = Rounds and score pad
monster-lands-rounds = Rounds
monster-lands-rounds-note = Dice pool, deployment, adventure, clean-up.
monster-lands-paper-on-offer = Weapon on offer
monster-lands-paper-round = This is round { $round } of { $rounds }.
monster-lands-paper-offer = The Lodge offers { $weapon }.
monster-lands-paper-battle = { $player } is in a battle.
monster-lands-paper-in-pencil = The sheets are in pencil.
monster-lands-affinity-points = Points for each affinity
monster-lands-affinity-points-note = Count its icons on mercenaries and on Lands together.
monster-lands-paper-rates-note = Copy any empty rate from your base rulebook.

## The rules in brief

monster-lands-paper-rules = The expansion in brief
monster-lands-paper-rules-note = You need the box, and its rulebook for the base game.
monster-lands-reminder-buy-title = Buy a weapon
monster-lands-reminder-buy = The Lodge offers one heavy weapon. Buy it like a trap, and draw another from the bag. A clan stores one, and may discard it to buy another.
monster-lands-reminder-deploy-title = Send it out
monster-lands-reminder-deploy = It leaves with its mercenary, for a Land or the Entrance. If it survives, it may come home to the store on the side that it shows.
monster-lands-reminder-uses-title = Two uses
monster-lands-reminder-uses = The first turns it worn and the second discards it. In one battle it may defend once, with its Defense value and no ability, and attack once, with its Ammunition dice and its ability, which is compulsory.
monster-lands-reminder-gate-title = Second Gate
monster-lands-reminder-gate = Once a round, spend a Strength or Magic die to use a building even if it is full, with no discount. The Mine gives 2 gold, and the Alchemist any two of its potions and venoms.
monster-lands-reminder-link-title = Affinity Link
monster-lands-reminder-link = Once in the game, settle a Land with a mercenary of another affinity.
monster-lands-reminder-end-title = End
monster-lands-reminder-end = After the last round, or a round that ends with a clan on 30 Glory or more. Add Glory, Reputation, trophies, each affinity's points and the points for gold. The highest total wins.
