### Kingdom Dice: what its lesson and its coach say.

## The steps, in order. A phone has room for about 135 characters.

kingdom-lesson-start = Cada fila tiene granja y mina, que producen cuando sale su número. La primera granja es gratis: toca la 2.
kingdom-lesson-roll = Tu granja trae 2 de comida. Cada ronda empieza con dos dados. Toca Tirar.
kingdom-lesson-mine = El 2 dio otra comida. Puedes construir en las filas que salen: paga 3 de comida por la mina 1, que da gemas.
kingdom-lesson-hire = Tienes dos acciones por ronda. Las aventuras son gratis y piden sumas cada vez mayores: anota tu 3 en la B.
kingdom-lesson-done = Ya has usado tus dos acciones. Toca Listo para acabar la ronda.
kingdom-lesson-roll-bandits = Vigila tus fronteras: algunas sumas traen bandidos. Toca Tirar.
kingdom-lesson-defend = El 6 manda bandidos al este. Sin defensas, el tercer ataque es un saqueo. Toca el este: 2 gemas compran defensas.
kingdom-lesson-second-defense = Recibes dos defensas, y puedes adelantarte a los bandidos. Pon la segunda en el sur.
kingdom-lesson-farm = Más granjas dan más comida. Ha salido un 4: construye la granja 4 por 1 de comida.
kingdom-lesson-roll-goods = Ya trabajan para ti dos granjas y una mina. Toca Tirar y mira qué producen.
kingdom-lesson-research = Tu mina dio una gema. Las gemas compran tecnologías para toda la partida. Elige Filón: da una gema con los dobles.
kingdom-lesson-hire-again = El 5 supera tu 3, así que la aventura sigue. Cada casilla guarda una recompensa para luego. Anota el 5.
kingdom-lesson-roll-doubles = Una ronda más, en la que todo da fruto. Toca Tirar.
kingdom-lesson-doubles = El sur aguanta, y los dobles te dan una gema. Ponla en la fila 1: llena la pista, y las pistas llenas puntúan.
kingdom-lesson-gate = La siguiente casilla de la aventura es una puerta y cuesta 1 gema. Su sello vale 2. Anota el 12.
kingdom-lesson-home = Nada supera un 12: trae la aventura a casa. Da todas sus recompensas y se cierra. Toca su casa.
kingdom-lesson-reward = ¡Vuelven con 2 gemas y 1 de comida! Las recompensas van a cualquier pista con sitio. Pon una gema en la fila 2.
kingdom-lesson-reward-food = Ahora, la comida. Con ella se llena la pista de la fila 2, que vale 3 puntos.
kingdom-lesson-reward-gem = Pon la última gema junto a la otra, para ir llenando esa pista.
kingdom-lesson-prestige = Queda una acción. El prestigio da puntos, y más con cada nivel. Compra el primero por 2 gemas.
kingdom-lesson-praise = ¡Buen reinado! Son 9 puntos en cuatro rondas, y el fin de la lección.

## The recap

kingdom-lesson-learned-building = Granjas y minas producen cuando sale su número.
kingdom-lesson-learned-defenses = Las defensas evitan los saqueos de los bandidos.
kingdom-lesson-learned-technologies = Las tecnologías duran, y el prestigio puntúa.
kingdom-lesson-learned-adventures = Las aventuras piden sumas cada vez mayores.
kingdom-lesson-learned-home = Traer una aventura a casa da sus recompensas.
kingdom-lesson-outlook = La partida acaba con 5 ataques en una frontera o con 6 minas. Puntúan las pistas llenas, los sellos y el prestigio.

## The coach, who says each of these once. A phone has room for about 115 characters.

kingdom-coach-seven = Con un 7 eliges qué frontera atacan. Escoge una con defensas de sobra o con pocos ataques.
kingdom-coach-threat = Otro ataque a la frontera señalada te cuesta una fila. Tócala para comprar defensas por 2 gemas.
kingdom-coach-raid = ¡Un saqueo! Tacha el dado que elijas: su fila ya no produce. Las defensas evitan el siguiente.
kingdom-coach-gate = Una aventura ha llegado a una puerta, el arco rojo. Entrar cuesta 1 gema, así que guarda una.
kingdom-coach-tech = Puedes pagar una tecnología. Cada una cuesta una gema más. Los poderes duran y el prestigio puntúa.
kingdom-coach-home = Traer a casa esta aventura da sus recompensas y la cierra. Hazlo si es difícil sacar una suma mayor.
