### What the lessons and the coach say in any game.

lesson-progress = Schritt { $step } von { $steps }
lesson-wants-button = Tippe auf { $button }.
lesson-wants-die = Tippe auf den Würfel mit der { $pips }.
lesson-wants-offer = Tippe auf das, was golden leuchtet.
lesson-reminder = Eins nach dem anderen. { $prompt }
lesson-free-play = Spiel weiter, wie du magst: Gold ist antippbar, das ? erklärt es. Lernen auf der Startseite beginnt neu.
lesson-learned = Das hast du gelernt
lesson-what-next = Ab jetzt würfelt der Zufall. Das ? erklärt alles, und die Glühbirne gibt einen Tipp.
lesson-play-on = Weiterspielen
coach-turn-off = Keine Hinweise mehr
