### What the lessons and the coach say in any game.

lesson-progress = Step { $step } of { $steps }
lesson-wants-button = Tap { $button }.
lesson-wants-die = Tap the die that shows { $pips }.
lesson-wants-offer = Tap what is lit in gold.
lesson-reminder = One thing at a time. { $prompt }
lesson-free-play = Play on as you like: what is gold can be tapped, and ? explains it. Learn, on the home page, starts a new lesson.
lesson-learned = What you have learned
lesson-what-next = From here the dice are left to chance. The ? explains anything, and the bulb gives a hint.
lesson-play-on = Play on
coach-turn-off = No more tips
