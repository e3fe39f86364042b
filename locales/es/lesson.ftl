### What the lessons and the coach say in any game.

lesson-progress = Paso { $step } de { $steps }
lesson-wants-button = Toca { $button }.
lesson-wants-die = Toca el dado que muestra un { $pips }.
lesson-wants-offer = Toca lo que brilla en dorado.
lesson-reminder = Paso a paso. { $prompt }
lesson-free-play = Sigue a tu aire: lo dorado se puede tocar, y el ? lo explica. Aprender, en el inicio, abre otra lección.
lesson-learned = Lo que has aprendido
lesson-what-next = Desde aquí, los dados son al azar. El ? lo explica todo, y la bombilla da un consejo.
lesson-play-on = Seguir
coach-turn-off = No más avisos
