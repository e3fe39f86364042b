drophammers-pitch = Bats-toi en équipe au fil de la carte. Chaque dé blesse un monstre, remplit une case de bingo ou active une capacité.
drophammers-credit = Un jeu de Robert Lausevic (Kickstand Games).
drophammers-quests = Quêtes
drophammers-daily-quest = Quête du jour
