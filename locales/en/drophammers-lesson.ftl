### Dwarves and Drophammers: what its lesson and its coach say.

## The steps, in order. A phone has room for about 135 characters.

drophammers-lesson-lead = You play two dwarves: your own, and Brokk. One holds the Lead Die, an extra die, and goes first. Take it, below.
drophammers-lesson-march = Each day takes the party one stop along the map. Tap March to set out.
drophammers-lesson-roll = Rats! In each round you roll, place your dice, and then the monsters strike. Tap Roll.
drophammers-lesson-hit = The Lead Die gave you two dice. A die deals its pips as damage, and a rat has 2 HP. Tap the 2, then the first rat.
drophammers-lesson-square = A die can also fill a square of its number or less. Put your 4 on the Tribe Hammer, in the row of Repulse.
drophammers-lesson-done = Your dice are placed. Tap Done.
drophammers-lesson-companion = Brokk's turn. The Tribe Hammer is shared, and a full row unlocks an ability for all. Put his 4 in the same row.
drophammers-lesson-done-companion = Brokk has no dice left. Tap Done.
drophammers-lesson-monsters = Now each monster that is left strikes a dwarf. A rat deals a die less 4, so it mostly misses. Tap Roll.
drophammers-lesson-lead-passes = Ouch, a bite for 2 HP! The Lead Die moves on after each round, so Brokk has it now. Tap Roll.
drophammers-lesson-sum = Small dice can be added together. Tap the 1 and the 2, then put their sum on the 3 in the row of Repulse.
drophammers-lesson-keep-attacking = If nobody attacks in a round, more monsters come. Put your 5 on the next rat.
drophammers-lesson-last-rat = One rat is left, and now it strikes. Tap Roll.
drophammers-lesson-lead-returns = It missed! The Lead Die is yours again. Tap Roll.
drophammers-lesson-ability = Dice also power abilities. First Aid heals half, rounded up. Tap the 3, then First Aid, to heal that bite.
drophammers-lesson-full-row = Your 2 fills the row's last square. That unlocks Repulse for both dwarves, from the next round on.
drophammers-lesson-win = Let Brokk finish the last rat. Each kill gives both dwarves 1 XP, and every 10 XP is a level.
drophammers-lesson-march-on = The fight is won, and Repulse is yours. Tap March to try it out.
drophammers-lesson-roll-again = Two bats and a goblin! Brokk has the Lead Die. Tap Roll.
drophammers-lesson-big-hit = The goblin has 10 HP, and Brokk's dice make just that. Tap the 4 and the 6, then the goblin.
drophammers-lesson-repulse = Your 2 would kill no bat, but it is enough for Repulse, which blocks one attack. Tap the gold tile at the end of its row.
drophammers-lesson-bats = The monsters roll first, and then you choose which attack to block. Tap Roll.
drophammers-lesson-block = One bat deals 1, and the other 2. Tap the second to block the harder blow.
drophammers-lesson-praise = Blocked, and well fought! That is the end of the lesson.

## The recap

drophammers-lesson-learned-lead = The Lead Die is an extra die, and moves on each round.
drophammers-lesson-learned-sums = A dwarf's dice can be added together.
drophammers-lesson-learned-squares = A full line unlocks an ability, on your own chart too.
drophammers-lesson-learned-abilities = Dice hurt monsters, fill squares or power abilities.
drophammers-lesson-learned-blocks = You pick what to block after the monsters roll.
drophammers-lesson-outlook = To win, reach the end of the map with the Tribe Hammer full. Attack every round, and spare some dice for squares.

## The coach, who says each of these once. A phone has room for about 115 characters.

drophammers-coach-doubles = Doubles! Matching dice earn a bonus die, and if that one matches too, you roll another.
drophammers-coach-newcomers = Nobody attacked, so more monsters have come. Put at least one die on a monster every round.
drophammers-coach-unlocked = A full line has unlocked its ability for good. It lights up whenever you can use it.
drophammers-coach-level = Every 10 XP is a level: take one more die, or 5 more HP. Dice pay most while the road is long.
drophammers-coach-reaction = You may react before the monsters hit. Tap a gold monster to answer its blow, or take the hits.
