monster-lands-pitch = Begleit-App zur Erweiterung Heavy Weapons and 5th Player. Du brauchst das Spiel: Pipsheet führt die Blätter und kennt die Chancen.
monster-lands-credit = Ein Spiel von Gorka Mata, Víctor Fernández, Sergi Solé und Daniel Schloesser (Second Gate Games, 2017).

## The game's own pages

monster-lands-battle = Kampf
monster-lands-score-pad = Wertungsblock
monster-lands-abilities = Fähigkeiten
monster-lands-my-box = Meine Box
