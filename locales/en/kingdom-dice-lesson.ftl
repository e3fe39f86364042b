### Kingdom Dice: what its lesson and its coach say.

## The steps, in order. A phone has room for about 135 characters.

kingdom-lesson-start = Each row has a farm and a mine, which produce when a die shows its number. Your first farm is free: tap farm 2.
kingdom-lesson-roll = Your farm came with 2 food. Every round begins with two dice. Tap Roll.
kingdom-lesson-mine = The 2 made a third food. You may build in a row that was rolled: spend your 3 food on mine 1, which makes gems.
kingdom-lesson-hire = You have two actions a round. Adventures are free, and take ever higher sums, so start low: write your 3 on B.
kingdom-lesson-done = That was both your actions. Tap Done to end the round.
kingdom-lesson-roll-bandits = Watch your borders this time, since some sums bring bandits. Tap Roll.
kingdom-lesson-defend = The sum 6 sent bandits to the east. Left undefended, the third attack is a raid. Tap the east: 2 gems buy defenses.
kingdom-lesson-second-defense = You get two defenses, and may build ahead of the bandits. Put the second in the south.
kingdom-lesson-farm = More farms mean more food. You rolled a 4, so build farm 4 for 1 food.
kingdom-lesson-roll-goods = Two farms and a mine work for you now. Tap Roll, and see what they make.
kingdom-lesson-research = Your mine made a gem. Gems buy technologies, which last all game. Take Double gem: it pays a gem for all doubles.
kingdom-lesson-hire-again = 5 beats your 3, so the adventure can go on. Each space holds a reward for later. Write the 5.
kingdom-lesson-roll-doubles = One more round, in which it all pays off. Tap Roll.
kingdom-lesson-doubles = The south held, and doubles pay your gem. Put it in row 1: that fills the track, and full tracks score.
kingdom-lesson-gate = The adventure's next space is a gate, which costs 1 gem. Its seal scores 2. Write the 12.
kingdom-lesson-home = Nothing beats a 12, so call the adventure home: it pays all its rewards, and then closes. Tap its house.
kingdom-lesson-reward = They are back with 2 gems and 1 food! Rewards go on any track with room. Put a gem in row 2.
kingdom-lesson-reward-food = Now the food. Row 2 needs only this one to be full, which scores 3.
kingdom-lesson-reward-gem = Put the last gem beside the other, to bring that track nearer to full.
kingdom-lesson-prestige = One action is left. Prestige is the technology that scores, and more with each step. Buy the first for 2 gems.
kingdom-lesson-praise = Well ruled! That is 9 points in four rounds, and the end of the lesson.

## The recap

kingdom-lesson-learned-building = Farms and mines produce when their number is rolled.
kingdom-lesson-learned-defenses = Defenses keep the bandits from raiding.
kingdom-lesson-learned-technologies = Technologies last all game, and prestige scores.
kingdom-lesson-learned-adventures = Adventures take rising sums, and their seals score.
kingdom-lesson-learned-home = Calling home pays an adventure's rewards.
kingdom-lesson-outlook = The game ends when a border has 5 attacks, or you have all 6 mines. Full tracks, seals and prestige score.

## The coach, who says each of these once. A phone has room for about 115 characters.

kingdom-coach-seven = On a 7, you choose which border is attacked. Pick one with defenses to spare, or with few attacks.
kingdom-coach-threat = One more attack on the flagged border is a raid, which costs a row. Tap it to buy defenses for 2 gems.
kingdom-coach-raid = A raid! Cross off a die of your choice: its row produces no more. Defenses prevent the next one.
kingdom-coach-gate = An adventure has come to a gate, the red arch. Entering it costs 1 gem, so keep one back.
kingdom-coach-tech = You can afford a technology. Each costs a gem more than the last. Powers last, and prestige scores.
kingdom-coach-home = Calling home pays this adventure's rewards, and closes it. Do it once a higher sum is unlikely.
