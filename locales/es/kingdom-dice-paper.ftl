## The rules in brief, under each sheet

kingdom-reminder-start-title = Inicio
kingdom-reminder-start = Marca una granja y 2 de sus comidas; hay 2 gemas en tus arcas. Rellena cada recurso abajo al producirlo y arriba al gastarlo.
kingdom-reminder-roll-title = 1. Tirar
kingdom-reminder-roll = Dos dados, comunes a todos.
kingdom-reminder-attack-title = 2. Ataque
kingdom-reminder-attack = Una suma par marca una espada en su frontera; con un 7, eliges tú. Con 3 espadas más que escudos hay saqueo: tacha un dado de producción y marca allí un escudo.
kingdom-reminder-produce-title = 3. Producir
kingdom-reminder-produce = Cada dado da 1 comida si su fila tiene granja y 1 gema si tiene mina, salvo que el dado de la fila esté tachado.
kingdom-reminder-act-title = 4. Dos acciones
kingdom-reminder-act = Granja (1 comida) o mina (3), en la fila de un dado. Defender (2 gemas): 2 escudos. Investigar (1 gema, +1 por tecnología): un poder o un nivel de prestigio. Contratar: anota la suma en la siguiente casilla de una aventura, si supera sus números; la puerta (arco) cuesta 1 gema.
kingdom-reminder-hire-title = Tras contratar
kingdom-reminder-hire = Puedes pagar 1 comida por una X en la casilla siguiente (nuestro criterio: paga puerta) y luego traer la aventura a casa: cobra gratis la recompensa de cada casilla llena y ciérrala.
kingdom-reminder-end-title = Final
kingdom-reminder-end = Acabad la ronda en que alguien tenga 5 espadas en una frontera o las 6 minas. Suma los sellos de tus pistas de comida y gemas completas, tu prestigio y tus casillas de aventura llenas. Gana el mayor total.
kingdom-reminder-power = { CAPITAL(kingdom-tech) }: { kingdom-tech-effect }.

## A game as played

kingdom-paper-round = Es la ronda { $round }.
kingdom-paper-dice = Dados: { $faces }.
kingdom-paper-setting-up = Aún no se ha tirado.

## The rolls of a table

kingdom-rolls-page = Tiradas
kingdom-rolls-title = Tiradas de la mesa { $code }
kingdom-rolls-note = Cada móvil de esta mesa recibe estos dados, ronda a ronda. Lee cada columna hacia abajo y tapa las rondas que faltan.
kingdom-rolls-house-rule = Regla casera: { $effect }
kingdom-rolls-attack = { $sum }: { kingdom-border }
kingdom-rolls-any-border = { $sum }: eliges tú
kingdom-rolls-no-attack = { $sum }: sin ataque
