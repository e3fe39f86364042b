### Dwarves and Drophammers on the home page.

drophammers-pitch = Fight along the map together. Every die hurts a monster, fills a bingo square or powers an ability.
drophammers-credit = A game by Robert Lausevic (Kickstand Games).
drophammers-quests = Quests
drophammers-daily-quest = Daily quest
