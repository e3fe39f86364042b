### Kingdom Dice: what its lesson and its coach say.

## The steps, in order. A phone has room for about 135 characters.

kingdom-lesson-start = Hof und Mine einer Reihe produzieren, wenn ihre Zahl fällt. Dein erster Hof ist gratis: Tippe auf Hof 2.
kingdom-lesson-roll = Dein Hof bringt 2 Nahrung mit. Jede Runde beginnt mit zwei Würfeln. Tippe auf Würfeln.
kingdom-lesson-mine = Die 2 gab eine dritte Nahrung. Bauen darfst du in gewürfelten Reihen: Kauf Mine 1 für 3 Nahrung. Sie bringt Juwelen.
kingdom-lesson-hire = Du hast zwei Aktionen pro Runde. Abenteuer sind gratis und brauchen steigende Summen: Trag deine 3 bei B ein.
kingdom-lesson-done = Das waren beide Aktionen. Beende die Runde mit Fertig.
kingdom-lesson-roll-bandits = Achte diesmal auf deine Grenzen, denn manche Summen bringen Banditen. Tippe auf Würfeln.
kingdom-lesson-defend = Die 6 schickt Banditen in den Osten. Ohne Schilde wird der dritte Angriff zum Überfall. Kauf dort Schilde für 2 Juwelen.
kingdom-lesson-second-defense = Du bekommst zwei Schilde und darfst vorsorgen. Setz den zweiten in den Süden.
kingdom-lesson-farm = Mehr Höfe bringen mehr Nahrung. Du hast eine 4, also bau Hof 4 für 1 Nahrung.
kingdom-lesson-roll-goods = Jetzt arbeiten zwei Höfe und eine Mine für dich. Tippe auf Würfeln, und sieh zu.
kingdom-lesson-research = Deine Mine gab ein Juwel. Damit kaufst du dauerhafte Technologien. Nimm Paschjuwel: Jeder Pasch bringt dann eins.
kingdom-lesson-hire-again = 5 ist mehr als 3, also geht das Abenteuer weiter. Jedes Feld birgt eine Belohnung für später. Trag die 5 ein.
kingdom-lesson-roll-doubles = Noch eine Runde, in der sich alles auszahlt. Tippe auf Würfeln.
kingdom-lesson-doubles = Der Süden hält, und der Pasch bringt dein Juwel. Leg es in Reihe 1: Volle Leisten geben Punkte.
kingdom-lesson-gate = Das nächste Feld des Abenteuers ist ein Tor und kostet 1 Juwel. Sein Siegel zählt 2. Trag die 12 ein.
kingdom-lesson-home = Nichts schlägt eine 12, also ruf das Abenteuer heim: Es zahlt alle Belohnungen und ist dann zu. Tippe auf sein Haus.
kingdom-lesson-reward = Sie bringen 2 Juwelen und 1 Nahrung! Belohnungen passen auf jede Leiste mit Platz. Leg ein Juwel in Reihe 2.
kingdom-lesson-reward-food = Jetzt die Nahrung. Sie macht die Leiste in Reihe 2 voll, das gibt 3 Punkte.
kingdom-lesson-reward-gem = Leg das letzte Juwel zum anderen, dann ist auch diese Leiste bald voll.
kingdom-lesson-prestige = Eine Aktion bleibt. Prestige bringt Punkte, mit jeder Stufe mehr. Kauf die erste für 2 Juwelen.
kingdom-lesson-praise = Gut regiert! 9 Punkte in vier Runden, und die Einführung ist geschafft.

## The recap

kingdom-lesson-learned-building = Höfe und Minen produzieren, wenn ihre Zahl fällt.
kingdom-lesson-learned-defenses = Schilde verhindern Überfälle der Banditen.
kingdom-lesson-learned-technologies = Technologien bleiben, und Prestige bringt Punkte.
kingdom-lesson-learned-adventures = Abenteuer brauchen steigende Summen.
kingdom-lesson-learned-home = Heimrufen bringt die Belohnungen eines Abenteuers.
kingdom-lesson-outlook = Die Partie endet mit 5 Angriffen auf eine Grenze oder 6 Minen. Volle Leisten, Siegel und Prestige zählen.

## The coach, who says each of these once. A phone has room for about 115 characters.

kingdom-coach-seven = Bei einer 7 wählst du die angegriffene Grenze. Nimm eine mit Schilden übrig oder wenigen Angriffen.
kingdom-coach-threat = Noch ein Angriff auf die markierte Grenze kostet dich eine Reihe. Kauf dort Schilde für 2 Juwelen.
kingdom-coach-raid = Ein Überfall! Streich einen Würfel: Seine Reihe produziert nicht mehr. Schilde verhindern den nächsten.
kingdom-coach-gate = Ein Abenteuer steht vor einem Tor, dem roten Bogen. Der Eintritt kostet 1 Juwel, also heb eines auf.
kingdom-coach-tech = Du kannst forschen. Jede Technologie kostet ein Juwel mehr. Fähigkeiten bleiben, Prestige punktet.
kingdom-coach-home = Heimrufen zahlt die Belohnungen und schließt das Abenteuer. Tu es, wenn kaum noch Höheres kommt.
