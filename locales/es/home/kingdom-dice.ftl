kingdom-pitch = El difunto rey te dejó dos gemas y bandidos en cada frontera. Reconstruye el reino con solo dos dados.
kingdom-credit = Un juego de Isaac Williams (Losing Games, 2020).
