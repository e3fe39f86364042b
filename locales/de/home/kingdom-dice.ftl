kingdom-pitch = Der alte König hinterließ dir zwei Juwelen und Banditen an jeder Grenze. Bau das Reich mit zwei Würfeln wieder auf.
kingdom-credit = Ein Spiel von Isaac Williams (Losing Games, 2020).
