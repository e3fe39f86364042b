### What the lessons and the coach say in any game.

lesson-progress = Étape { $step } sur { $steps }
lesson-wants-button = Touche { $button }.
lesson-wants-die = Touche le dé qui montre { $pips }.
lesson-wants-offer = Touche ce qui est doré.
lesson-reminder = Une chose à la fois. { $prompt }
lesson-free-play = Joue à ta guise : touche ce qui est doré, le ? l’explique. Apprendre, à l’accueil, lance une nouvelle leçon.
lesson-learned = Ce que tu as appris
lesson-what-next = Désormais, les dés sont laissés au hasard. Le ? explique tout, et l’ampoule donne un conseil.
lesson-play-on = Continuer
coach-turn-off = Plus d’astuces, merci
