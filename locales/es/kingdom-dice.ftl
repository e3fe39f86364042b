## Nouns

kingdom-border =
    { $border ->
        [north] norte
        [east] este
        [south] sur
       *[west] oeste
    }
kingdom-building =
    { $building ->
        [farm] granja
       *[mine] mina
    }
kingdom-good =
    { $good ->
        [food] comida
       *[gem] gema
    }
kingdom-goods =
    { $good ->
        [food] comidas
       *[gem] gemas
    }
kingdom-one-good =
    { $good ->
        [food] 1 comida
       *[gem] 1 gema
    }
kingdom-reward =
    { $reward ->
        [food] comida
        [gem] gema
        [farm] granja
        [mine] mina
        [defense] defensa
       *[tech] tecnología
    }
kingdom-rewards =
    { $reward ->
        [food]
            { $count ->
                [one] { $count } comida
               *[other] { $count } comidas
            }
        [gem]
            { $count ->
                [one] { $count } gema
               *[other] { $count } gemas
            }
        [farm]
            { $count ->
                [one] { $count } granja
               *[other] { $count } granjas
            }
        [mine]
            { $count ->
                [one] { $count } mina
               *[other] { $count } minas
            }
        [defense]
            { $count ->
                [one] { $count } defensa
               *[other] { $count } defensas
            }
       *[tech]
            { $count ->
                [one] { $count } tecnología
               *[other] { $count } tecnologías
            }
    }
kingdom-tech =
    { $tech ->
        [double-gem] Filón
        [double-food] Cosecha
        [trade] Comercio
        [scouts] Vigías
        [walls] Murallas
       *[prestige] Prestigio
    }

## House rules

kingdom-distinct-actions = Acciones distintas
kingdom-distinct-actions-effect = Tus dos acciones de una ronda deben ser distintas.
kingdom-free-x-gates = Puertas gratis con X
kingdom-free-x-gates-effect = Una X cruza una puerta sin pagar su gema.

## The names of cells, as in the middle of a sentence

kingdom-cell-building = { kingdom-building } { $row }
kingdom-cell-die = dado { $row }
kingdom-cell-produced = { kingdom-goods } de la fila { $row }
kingdom-cell-spent = { kingdom-goods } gastadas de la fila { $row }
kingdom-cell-coffers = gemas gastadas de las arcas
kingdom-cell-attacks = ataques al { kingdom-border }
kingdom-cell-defenses = defensas del { kingdom-border }
kingdom-cell-space = aventura { $track }, casilla { $number }
kingdom-cell-home = vuelta a casa de la aventura { $track }

## Printed on the sheet, where room is short

kingdom-ruler = Monarca
kingdom-coffers = Arcas
kingdom-points = Puntos
kingdom-food = Comida
kingdom-gems = Gemas
kingdom-prestige = Prestigio
kingdom-adventures = Aventuras
kingdom-production = Producción
kingdom-technologies = Tecnologías
kingdom-powers = Poderes
kingdom-adventure = Aventura { $track }
kingdom-call-home = A casa
kingdom-border-label = { CAPITAL(kingdom-border) }
kingdom-borders = Fronteras
kingdom-first-trails = A, B
kingdom-last-trails = C, D
kingdom-cross = X
kingdom-legend-farm = Una granja cuesta 1 comida. Da comida cuando sale su dado.
kingdom-legend-mine = Una mina cuesta 3 de comida. Da gemas cuando sale su dado.
kingdom-legend-defend = Paga 2 gemas para marcar 2 escudos, en una frontera o dos.
kingdom-legend-raid = Con 3 espadas más que escudos hay saqueo: pierdes un dado.
kingdom-legend-research = La primera cuesta 1 gema, la segunda 2, etc.
kingdom-legend-adventures = Cada suma debe superar la anterior. Puerta: 1 gema. X: 1 comida.
kingdom-legend-prices = Granja 1 comida · Mina 3 · Defensas 2 gemas · Puerta 1 gema · X 1 comida
kingdom-key-in-hand = = en mano
kingdom-key-spent = = gastada
kingdom-alarm-raid = Saqueo cerca
kingdom-alarm-end = Fin cerca
kingdom-alarm-raid-and-end = Saqueo y fin
kingdom-alarm-home = Ya o nunca
kingdom-tech-effect =
    { $tech ->
        [double-gem] Con dobles, 1 gema
        [double-food] Con dobles, 1 comida
        [trade] Edifica por 2 gemas
        [scouts] X gratis tras 9 a 12
        [walls] 3 defensas, no 2
       *[prestige] Los niveles suman
    }
kingdom-tech-in-full =
    { $tech ->
        [double-gem] Con dobles, toma 1 gema.
        [double-food] Con dobles, toma 1 comida.
        [trade] Paga una granja o una mina con 2 gemas en vez de comida.
        [scouts] Tras escribir de 9 a 12 en una aventura, añade una X sin comida.
        [walls] Defender marca 3 escudos, no 2.
       *[prestige] Cada paso puntúa su sello, y todos se suman.
    }

## The sheet read aloud. $cell is one of the names of cells.

kingdom-state-building =
    { $marked ->
        [yes] { CAPITAL($cell) }, construida
       *[no] { CAPITAL($cell) }, sin construir
    }
kingdom-state-die =
    { $marked ->
        [yes] { CAPITAL($cell) }, tachado
       *[no] { CAPITAL($cell) }, produce
    }
kingdom-state-home =
    { $marked ->
        [yes] { CAPITAL($cell) }, hecha
       *[no] { CAPITAL($cell) }, sin hacer
    }
kingdom-state-power =
    { $marked ->
        [yes] { CAPITAL($cell) }, poder adquirido
       *[no] { CAPITAL($cell) }, poder sin adquirir
    }
kingdom-state-prestige = { CAPITAL($cell) }, { $count } de { $most } niveles
kingdom-state-coffers = Arcas, { $count } de { $most } gemas gastadas
kingdom-state-count = { CAPITAL($cell) }, { $count }
kingdom-state-produced = { CAPITAL($cell) }, producidas: { $count } de { $most }, gastadas: { $spent }
kingdom-state-border = Frontera { kingdom-border }, atacada con { $sums }. Ataques: { $attacks }, defensas: { $defenses }
kingdom-state-adventure =
    { $points ->
        [0] { CAPITAL($cell) }: { $written }, recompensa { kingdom-reward }
       *[other] { CAPITAL($cell) }: { $written }, recompensa { kingdom-reward }, { $points } puntos
    }
kingdom-state-gate =
    { $points ->
        [0] { CAPITAL($cell) }: { $written }, puerta, recompensa { kingdom-reward }
       *[other] { CAPITAL($cell) }: { $written }, puerta, recompensa { kingdom-reward }, { $points } puntos
    }
kingdom-state-empty = vacía
kingdom-points-from = { $part }: { $points }.
kingdom-space-spent = { CAPITAL($cell) }, casilla { $number }: gastada
kingdom-space-marked = { CAPITAL($cell) }, casilla { $number }: marcada
kingdom-space-empty = { CAPITAL($cell) }, casilla { $number }: vacía
kingdom-state-with-offer = { $state }. { $offer }
kingdom-state-with-priced-offer = { $state }. { $offer } por { $price }
kingdom-offer-start = Empezar aquí
kingdom-offer-attack = Recibir aquí el ataque
kingdom-offer-raid = Tacharlo
kingdom-offer-build = Construir
kingdom-offer-defend = Defender
kingdom-offer-research = Investigar
kingdom-offer-hire = Contratar
kingdom-offer-leap = Anotar la X de los vigías
kingdom-offer-extend = Comprar una X
kingdom-offer-take = Colocar aquí

## The dock, the menu and dialogs

kingdom-in-hand = { $goods } en mano
kingdom-spend-one = Gastar una; tienes { $goods } en mano
kingdom-spend = Gastar
kingdom-none-to-spend = No tienes ninguna que gastar.
kingdom-pay-with = Pagar con
kingdom-someone-ended = Alguien ha terminado la partida

## Prompts

kingdom-prompt-start = Toca tu granja inicial. Viene con 2 comidas.
kingdom-prompt-seven = ¡Un 7! Toca la frontera que atacan los bandidos.
kingdom-prompt-raid = ¡Saquean el { kingdom-border }! Toca un dado de producción para tacharlo.
kingdom-prompt-place = Coloca { $rewards }.
kingdom-prompt-waiting = Esperando a { $player }.
kingdom-prompt-roll = Tira los dados.
kingdom-prompt-bot-waits = Este bot juega cuando acaben las personas.
kingdom-prompt-home =
    { $can_act ->
        [yes] Cierra { $track } (a casa) y gana { $rewards }, o actúa de nuevo.
       *[no] Cierra { $track } (a casa) y gana { $rewards }, o toca Listo.
    }
kingdom-prompt-x-or-home =
    { $can_act ->
        [yes] Pon una X, cierra { $track } (a casa) y gana { $rewards }, o actúa.
       *[no] Pon una X, cierra { $track } (a casa) y gana { $rewards }, o toca Listo.
    }
kingdom-prompt-act =
    { $actions ->
        [1] Una acción más: toca una casilla dorada.
       *[2] Dos acciones: toca una casilla dorada.
    }
kingdom-prompt-act-or-hire =
    { $actions ->
        [1] Una acción: toca una casilla dorada o anota { $sum } en una aventura.
       *[2] Dos acciones: toca una casilla dorada o anota { $sum } en una aventura.
    }
kingdom-prompt-actions-used = Acciones agotadas. Toca Listo.
kingdom-prompt-no-action = No hay acción posible. Toca Listo.

## Why the game ends

kingdom-end-called =
    { $over ->
        [yes] Fin: alguien ha terminado la partida.
       *[no] Última ronda: alguien ha terminado la partida.
    }
kingdom-end-mines =
    { $over ->
        [yes] Fin: { $player } tiene las seis minas.
       *[no] Última ronda: { $player } tiene las seis minas.
    }
kingdom-end-attacks =
    { $over ->
        [yes] Fin: { $player } lleva cinco ataques al { kingdom-border }.
       *[no] Última ronda: { $player } lleva cinco ataques al { kingdom-border }.
    }
kingdom-solo-title =
    { $rank ->
        [0] ¡Al frente de una aldea!
        [1] ¡Al frente de un pueblo!
        [2] ¡Al frente de una ciudad!
        [3] ¡Al frente de un ducado!
        [4] ¡Al frente de un reino!
       *[5] ¡Al frente de un imperio!
    }

## Warnings

kingdom-warning-home = Trae a casa la aventura { $track }: ahora o nunca.
kingdom-warning-raid = Otro ataque y saquean el { kingdom-border }.
kingdom-warning-attack = Otro ataque al { kingdom-border } termina la partida.
kingdom-warning-mine = Otra mina termina la partida.
kingdom-warning-other-ends = { $player } está a un paso de terminar la partida.
kingdom-warning-others-end = { $count } rivales, a un paso de terminar la partida.
kingdom-warning-unused =
    { $count ->
        [one] { $count } acción sin usar.
       *[other] { $count } acciones sin usar.
    }

## What is left to mark when a game goes on in pencil

kingdom-yet-to-mark-attack = A { $player } le falta marcar el ataque de los bandidos y lo que producen los dados.
kingdom-yet-to-lose-die = A { $player } le falta tachar un dado por el saqueo.
kingdom-yet-to-place = A { $player } le falta colocar { $rewards }.

## The log

kingdom-log-end = Alguien ha terminado la partida.
kingdom-log-start = Empezó con la granja { $row } y 2 comidas.
kingdom-log-attack = Recibió el ataque en el { kingdom-border }.
kingdom-log-raid = Perdió el dado { $row } y ganó una defensa.
kingdom-log-build = Construyó la { kingdom-building } { $row }.
kingdom-log-build-with-gems = Construyó la { kingdom-building } { $row } con gemas.
kingdom-log-defend = Pagó defensas.
kingdom-log-research = Investigó { kingdom-tech }.
kingdom-log-hire = Anotó { $sum } en la aventura { $track }.
kingdom-log-leap = Pagó la puerta para la X de los vigías.
kingdom-log-extend = Compró una X.
kingdom-log-home = Trajo la aventura a casa.
kingdom-log-take-good = Puso { kingdom-one-good } en la fila { $row }.
kingdom-log-take-building = Ganó la { kingdom-building } { $row }.
kingdom-log-take-defense = Defendió el { kingdom-border }.
kingdom-log-take-tech =
    { $tech ->
        [prestige] Ganó un nivel de prestigio.
       *[other] Ganó { kingdom-tech }.
    }
kingdom-log-done = Listo.
kingdom-log-attacked = Ataque al { kingdom-border }.
kingdom-log-raided = ¡Saquean el { kingdom-border }!
kingdom-log-nothing-produced = No produjo nada.
kingdom-log-produced = Produjo { $goods }.
kingdom-log-doubles = Los dobles dan { kingdom-one-good }.
kingdom-log-scouts = Los vigías añaden una X.
kingdom-log-no-room = No hay sitio para { kingdom-rewards }.

## Refused moves

kingdom-already-ended = El final ya se ha anunciado.
kingdom-still-playing = Para tirar hay que esperar a { $player }.
kingdom-must-start = Primero elige tu granja inicial.
kingdom-must-pick-border = Con un 7, primero elige la frontera atacada.
kingdom-must-lose-die = Te están saqueando: primero tacha un dado de producción.
kingdom-must-place = Primero coloca lo que tienes pendiente.
kingdom-waiting-for-roll = Has acabado tu ronda. Espera a la próxima tirada.
kingdom-already-started = Ya tienes tu granja inicial.
kingdom-no-attack-to-pick = Solo eliges frontera una vez, cuando sale un 7.
kingdom-no-raid = Solo se tacha un dado en un saqueo.
kingdom-already-lost = El dado { $row } ya está tachado.
kingdom-no-actions-left = Ya has hecho las dos acciones de esta ronda.
kingdom-action-repeated = Por regla casera, tus dos acciones deben ser distintas.
kingdom-not-rolled = No ha salido ningún { $row }, así que no puedes construir en esa fila.
kingdom-already-built = La fila { $row } ya tiene su { kingdom-building }.
kingdom-needs-trade = Para construir con gemas necesitas Comercio.
kingdom-cannot-afford-building = Una { kingdom-building } cuesta { $cost }; tienes { $in_hand }.
kingdom-cannot-afford-defenses = Las defensas cuestan { $cost }; tienes { $in_hand }.
kingdom-cannot-afford-tech = Tu próxima tecnología cuesta { $cost }; tienes { $in_hand }.
kingdom-cannot-afford-x = Esa X cuesta { $cost }; tienes { $in_hand }.
kingdom-cannot-afford-gate = La puerta cuesta { $cost }; tienes { $in_hand }.
kingdom-all-defended = Ya has construido todas las defensas.
kingdom-border-defended = La frontera { kingdom-border } ya tiene sus cinco defensas.
kingdom-already-owned =
    { $tech ->
        [prestige] Ya tienes todos los niveles de prestigio.
       *[other] Ya tienes { kingdom-tech }.
    }
kingdom-adventure-closed = La aventura { $track } ha vuelto a casa y está cerrada.
kingdom-adventure-full = La aventura { $track } no tiene casillas vacías.
kingdom-sum-too-low = Esta aventura pide más de { $highest }; los dados suman { $sum }.
kingdom-not-after-hire = Para poner una X o traer la aventura a casa, antes contrata en ella.
kingdom-no-leap = Aquí los vigías no tienen puerta que pagar.
kingdom-already-extended = Solo puedes comprar una X cada vez que contratas.
kingdom-not-owed =
    { $reward ->
        [food] No tienes comida pendiente.
        [gem] No tienes ninguna gema pendiente.
        [farm] No tienes ninguna granja pendiente.
        [mine] No tienes ninguna mina pendiente.
        [defense] No tienes ninguna defensa pendiente.
       *[tech] No tienes ninguna tecnología pendiente.
    }
kingdom-track-full = La pista de { kingdom-goods } de la fila { $row } está completa.

## The rule of each cell

kingdom-rule-building =
    { $building ->
        [farm] Una granja cuesta 1 comida y pide un { $row } en un dado. Luego, cada { $row } que salga da 1 comida.
       *[mine] Una mina cuesta 3 comidas y pide un { $row } en un dado. Luego, cada { $row } que salga da 1 gema.
    }
kingdom-rule-die = Cada { $row } activa la granja y la mina de esta fila. Un saqueo puede tachar el dado para siempre.
kingdom-rule-goods = Cada { kingdom-good } se rellena abajo al producirla y arriba al gastarla. La pista completa da { $points } puntos.
kingdom-rule-coffers = Las arcas guardan tus 2 primeras gemas. No puntúan.
kingdom-rule-attacks = Atacan el { kingdom-border } con { $sums }. Con tres ataques más que defensas hay saqueo; cinco terminan la partida.
kingdom-chosen-seven = un 7 si lo eliges
kingdom-rule-defenses = Por 2 gemas, marca 2 defensas en una o dos fronteras.
kingdom-rule-prestige = Los niveles dan { $points } puntos y se suman.
kingdom-rule-power =
    { $tech ->
        [double-gem] { kingdom-tech }: si salen dobles, ganas 1 gema en cualquier pista.
        [double-food] { kingdom-tech }: si salen dobles, ganas 1 comida en cualquier pista.
        [trade] { kingdom-tech }: puedes pagar una granja o mina con 2 gemas en vez de comida.
        [scouts] { kingdom-tech }: tras anotar de 9 a 12 en una aventura, ganas una X sin pagar comida.
       *[walls] { kingdom-tech }: al defender marcas 3, no 2.
    }
kingdom-rule-research = Investigar cuesta 1 gema, más 1 por tecnología que tengas.
kingdom-rule-space = Anota la suma si supera los números de la aventura.
kingdom-rule-gate = Esta puerta cuesta 1 gema.
kingdom-rule-space-points = Al llenarla, { $points } puntos.
kingdom-rule-space-reward = { CAPITAL(kingdom-rewards) } al traerla a casa.
kingdom-rule-home = Justo tras contratar, trae la aventura a casa para cobrar cada casilla llena. Después queda cerrada.

## The lesson, before its script has come

kingdom-lesson-goal = Suma puntos con granjas, minas, tecnologías y aventuras antes de que los bandidos acaben la partida. Saquean toda frontera sin defensas.

## A move as something to do. These are the $action, $better and $played of hints and reviews.

kingdom-do-start = empezar con la granja { $row }
kingdom-do-attack = recibir el ataque en el { kingdom-border }
kingdom-do-raid = tachar el dado de producción { $row }
kingdom-do-build = construir la { kingdom-building } { $row }
kingdom-do-build-with-gems = construir la { kingdom-building } { $row } con gemas
kingdom-do-defend = construir defensas
kingdom-do-research = investigar { kingdom-tech }
kingdom-do-hire = anotar { $sum } en la aventura { $track }
kingdom-do-leap = pagar la puerta para la X de los vigías
kingdom-do-extend = comprar una X
kingdom-do-home = traer la aventura a casa
kingdom-do-take-good = poner { kingdom-one-good } en la fila { $row }
kingdom-do-take-building = elegir la { kingdom-building } { $row }
kingdom-do-take-defense = defender el { kingdom-border }
kingdom-do-take-tech =
    { $tech ->
        [prestige] subir un nivel de prestigio
       *[other] elegir { kingdom-tech }
    }
kingdom-do-done = acabar la ronda

## Hints

kingdom-hint-only = { CAPITAL($action) }: total final esperado de { $score }.
kingdom-hint-close = { CAPITAL($action) }: total final esperado de { $score }, casi igual que la segunda opción.
kingdom-hint-clear = { CAPITAL($action) }: total final esperado de { $score }, frente a { $next_best } de la segunda opción.
kingdom-hint-winning = { CAPITAL($action) }: puedes terminar la partida esta ronda con { $score }, y deberías ganar.
