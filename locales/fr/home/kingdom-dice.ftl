kingdom-pitch = Feu le roi t’a laissé deux gemmes, et des bandits à chaque frontière. Rebâtis le royaume, deux dés à la fois.
kingdom-credit = Un jeu d’Isaac Williams (Losing Games, 2020).

## Links


## The titles of saved games that the player has not named

kingdom-table-title = Table { $code }
kingdom-daily-title = Partie du jour { $date }
