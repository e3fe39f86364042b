drophammers-pitch = Kämpft euch gemeinsam über die Karte. Jeder Würfel trifft ein Monster, füllt ein Bingofeld oder aktiviert eine Fähigkeit.
drophammers-credit = Ein Spiel von Robert Lausevic (Kickstand Games).
drophammers-quests = Quests
drophammers-daily-quest = Tagesquest
