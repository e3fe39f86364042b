### What the home page says of Kingdom Dice, before the game is fetched.

kingdom-pitch = The late king left you two gems and bandits at every border. Rebuild the realm, two dice at a time.
kingdom-credit = A game by Isaac Williams (Losing Games, 2020).
