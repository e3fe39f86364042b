monster-lands-pitch = Un asistente para la expansión Heavy Weapons and 5th Player. Necesitas la caja: la app lleva las hojas y da probabilidades.
monster-lands-credit = Un juego de Gorka Mata, Víctor Fernández, Sergi Solé y Daniel Schloesser (Second Gate Games, 2017).

## The game's own pages

monster-lands-battle = Batalla
monster-lands-score-pad = Bloc de puntos
monster-lands-abilities = Habilidades
monster-lands-my-box = Mi caja
