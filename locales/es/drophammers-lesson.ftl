### Dwarves and Drophammers: what its lesson and its coach say.

## The steps, in order. A phone has room for about 135 characters.

drophammers-lesson-lead = Llevas dos enanos: el tuyo y Brokk. Uno tiene el Dado Líder, un dado más, y va primero. Tómalo, abajo.
drophammers-lesson-march = Cada día, el grupo avanza una etapa por el mapa. Toca Avanzar para partir.
drophammers-lesson-roll = ¡Ratas! En cada ronda tiras y colocas tus dados, y luego golpean los monstruos. Toca Tirar.
drophammers-lesson-hit = Con el Dado Líder tienes dos. Un dado hace su valor en daño, y una rata tiene 2 PV. Toca el 2 y la primera rata.
drophammers-lesson-square = Un dado también llena una casilla de su valor o menos. Pon tu 4 en el Martillo Tribal, en la fila de Repeler.
drophammers-lesson-done = Tus dados ya están colocados. Toca Listo.
drophammers-lesson-companion = Le toca a Brokk. El Martillo Tribal es común, y una fila llena da una habilidad. Pon su 4 en la misma fila.
drophammers-lesson-done-companion = A Brokk no le quedan dados. Toca Listo.
drophammers-lesson-monsters = Cada monstruo que queda golpea a un enano. Una rata hace un dado menos 4, y suele fallar. Toca Tirar.
drophammers-lesson-lead-passes = ¡Ay, un mordisco de 2 PV! El Dado Líder cambia de manos cada ronda: ahora lo tiene Brokk. Toca Tirar.
drophammers-lesson-sum = Los dados pequeños se pueden sumar. Toca el 1 y el 2, y pon la suma en el 3 de la fila de Repeler.
drophammers-lesson-keep-attacking = Si nadie ataca en una ronda, llegan refuerzos. Pon tu 5 en la siguiente rata.
drophammers-lesson-last-rat = Queda una rata, y ahora ataca. Toca Tirar.
drophammers-lesson-lead-returns = ¡Ha fallado! El Dado Líder vuelve a ti. Toca Tirar.
drophammers-lesson-ability = Los dados también activan habilidades. Para curar el mordisco, toca el 3 y luego Primeros Auxilios.
drophammers-lesson-full-row = Tu 2 llena la última casilla de la fila. Eso desbloquea Repeler para los dos enanos desde la próxima ronda.
drophammers-lesson-win = Que Brokk acabe con la última rata. Cada baja da 1 PX a los dos, y cada 10 PX son un nivel.
drophammers-lesson-march-on = Combate ganado, y ya tienes Repeler. Toca Avanzar para probarlo.
drophammers-lesson-roll-again = ¡Dos murciélagos y un goblin! Brokk tiene el Dado Líder. Toca Tirar.
drophammers-lesson-big-hit = El goblin tiene 10 PV, justo lo que suman los dados de Brokk. Toca el 4 y el 6, y luego el goblin.
drophammers-lesson-repulse = Tu 2 no mata a ningún murciélago, pero basta para Repeler, que bloquea un ataque. Toca su casilla dorada.
drophammers-lesson-bats = Primero tiran los monstruos, y luego eliges qué ataque bloqueas. Toca Tirar.
drophammers-lesson-block = Un murciélago hace 1 de daño, y el otro, 2. Toca el segundo para bloquear el golpe más fuerte.
drophammers-lesson-praise = ¡Bloqueado, y bien luchado! Aquí acaba la lección.

## The recap

drophammers-lesson-learned-lead = El Dado Líder es un dado más, y rota cada ronda.
drophammers-lesson-learned-sums = Los dados de un enano se pueden sumar.
drophammers-lesson-learned-squares = Una línea llena da una habilidad, también en tu tabla.
drophammers-lesson-learned-abilities = Los dados hieren, llenan casillas o activan habilidades.
drophammers-lesson-learned-blocks = Eliges qué bloquear después de que tiren los monstruos.
drophammers-lesson-outlook = Para ganar, acaba el mapa con el Martillo Tribal lleno. Ataca cada ronda y guarda dados para las casillas.

## The coach, who says each of these once. A phone has room for about 115 characters.

drophammers-coach-doubles = ¡Dobles! Los dados iguales dan un dado extra, y si también coincide, tiras otro.
drophammers-coach-newcomers = Nadie ha atacado esta ronda y llegan refuerzos. Pon al menos un dado en un monstruo cada ronda.
drophammers-coach-unlocked = Una línea completa ha desbloqueado su habilidad para siempre. Se ilumina cuando puedes usarla.
drophammers-coach-level = Cada 10 PX son un nivel: elige un dado o 5 PV más. Los dados rinden más si queda mucho camino.
drophammers-coach-reaction = Puedes reaccionar antes del golpe. Toca un monstruo dorado para responder, o recibe los golpes.
