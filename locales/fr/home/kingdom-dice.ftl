kingdom-pitch = Feu le roi t’a laissé deux gemmes, et des bandits à chaque frontière. Rebâtis le royaume, deux dés à la fois.
kingdom-credit = Un jeu d’Isaac Williams (Losing Games, 2020).
