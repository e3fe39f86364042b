### Monster Lands: the messages that are needed before the game's code is fetched.

monster-lands-pitch = A companion for the Heavy Weapons and 5th Player expansion. You need the box: this keeps the sheets and knows the odds.
monster-lands-credit = A game by Gorka Mata, Víctor Fernández, Sergi Solé and Daniel Schloesser (Second Gate Games, 2017).

## The game's own pages

monster-lands-battle = Battle
monster-lands-score-pad = Score pad
monster-lands-abilities = Abilities
monster-lands-my-box = My box
