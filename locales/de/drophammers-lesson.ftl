### Dwarves and Drophammers: what its lesson and its coach say.

## The steps, in order. A phone has room for about 135 characters.

drophammers-lesson-lead = Du spielst deinen Zwerg und Brokk. Einer hat den Startwürfel, einen Würfel mehr, und beginnt. Nimm ihn dir unten.
drophammers-lesson-march = Jeden Tag zieht die Gruppe auf der Karte eine Station weiter. Tippe auf Marsch.
drophammers-lesson-roll = Ratten! Jede Runde würfelst du und setzt deine Würfel ein, dann schlagen die Monster zu. Tippe auf Würfeln.
drophammers-lesson-hit = Mit dem Startwürfel hast du zwei. Augen sind Schaden, und eine Ratte hat 2 LP. Tippe auf die 2, dann auf Ratte 1.
drophammers-lesson-square = Ein Würfel füllt auch ein Feld bis zu seiner Zahl. Setz deine 4 auf den Stammeshammer, in die Reihe der Abwehr.
drophammers-lesson-done = Deine Würfel sind eingesetzt. Tippe auf Fertig.
drophammers-lesson-companion = Brokk ist dran. Den Stammeshammer teilt ihr, und volle Reihen schalten Fähigkeiten frei. Setz seine 4 dazu.
drophammers-lesson-done-companion = Brokk hat keine Würfel mehr. Tippe auf Fertig.
drophammers-lesson-monsters = Jetzt greift jedes übrige Monster einen Zwerg an. Eine Ratte macht einen Würfel minus 4. Tippe auf Würfeln.
drophammers-lesson-lead-passes = Autsch, 2 LP weniger! Der Startwürfel wandert jede Runde weiter, jetzt hat ihn Brokk. Tippe auf Würfeln.
drophammers-lesson-sum = Kleine Würfel darfst du addieren. Tippe auf die 1 und die 2, dann auf die 3 in der Reihe der Abwehr.
drophammers-lesson-keep-attacking = Greift in einer Runde niemand an, kommt Verstärkung. Setz deine 5 auf die nächste Ratte.
drophammers-lesson-last-rat = Eine Ratte ist übrig, und jetzt greift sie an. Tippe auf Würfeln.
drophammers-lesson-lead-returns = Daneben! Der Startwürfel ist wieder bei dir. Tippe auf Würfeln.
drophammers-lesson-ability = Würfel treiben auch Fähigkeiten an. Erste Hilfe heilt die Hälfte, aufgerundet. Tippe auf die 3, dann auf sie.
drophammers-lesson-full-row = Deine 2 füllt das letzte Feld der Reihe. Ab der nächsten Runde haben beide Zwerge die Abwehr.
drophammers-lesson-win = Lass Brokk die letzte Ratte erledigen. Jedes besiegte Monster gibt beiden 1 EP, und 10 EP sind eine Stufe.
drophammers-lesson-march-on = Der Kampf ist gewonnen, und die Abwehr gehört euch. Tippe auf Marsch, um sie zu erproben.
drophammers-lesson-roll-again = Zwei Fledermäuse und ein Goblin! Brokk hat den Startwürfel. Tippe auf Würfeln.
drophammers-lesson-big-hit = Der Goblin hat 10 LP, und Brokks Würfel ergeben genau das. Tippe auf die 4 und die 6, dann auf den Goblin.
drophammers-lesson-repulse = Deine 2 besiegt keine Fledermaus, reicht aber für die Abwehr, die einen Angriff blockt. Tippe auf ihr goldenes Feld.
drophammers-lesson-bats = Erst würfeln die Monster, dann wählst du, welchen Angriff du blockst. Tippe auf Würfeln.
drophammers-lesson-block = Eine Fledermaus macht 1 Schaden, die andere 2. Tippe auf die zweite, um den härteren Treffer zu blocken.
drophammers-lesson-praise = Geblockt, und gut gekämpft! Die Einführung ist geschafft.

## The recap

drophammers-lesson-learned-lead = Der Startwürfel ist ein Würfel mehr und wandert jede Runde.
drophammers-lesson-learned-sums = Die Würfel eines Zwergs lassen sich addieren.
drophammers-lesson-learned-squares = Eine volle Linie bringt eine Fähigkeit, auch auf deiner Tafel.
drophammers-lesson-learned-abilities = Würfel treffen, füllen Felder oder treiben Fähigkeiten an.
drophammers-lesson-learned-blocks = Was du blockst, wählst du nach dem Wurf der Monster.
drophammers-lesson-outlook = Zum Sieg erreichst du das Ziel mit vollem Stammeshammer. Greif jede Runde an, und spar Würfel für Felder auf.

## The coach, who says each of these once. A phone has room for about 115 characters.

drophammers-coach-doubles = Pasch! Gleiche Würfel bringen einen Bonuswürfel, und passt auch der, noch einen.
drophammers-coach-newcomers = Niemand hat angegriffen, also kommt Verstärkung. Setz jede Runde einen Würfel auf ein Monster.
drophammers-coach-unlocked = Eine volle Linie hat ihre Fähigkeit freigeschaltet. Sie leuchtet, wenn du sie nutzen kannst.
drophammers-coach-level = Je 10 EP sind eine Stufe: Nimm einen Würfel oder 5 LP. Würfel lohnen, solange der Weg lang ist.
drophammers-coach-reaction = Du darfst vor den Treffern reagieren. Tippe auf ein goldenes Monster, oder steck sie ein.
