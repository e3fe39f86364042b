monster-lands-pitch = Une aide de jeu pour l’extension Heavy Weapons and 5th Player. Il te faut la boîte : l’appli tient les feuilles et calcule les chances.
monster-lands-credit = Un jeu de Gorka Mata, Víctor Fernández, Sergi Solé et Daniel Schloesser (Second Gate Games, 2017).

## The game's own pages

monster-lands-battle = Combat
monster-lands-score-pad = Bloc de score
monster-lands-abilities = Capacités
monster-lands-my-box = Ma boîte
