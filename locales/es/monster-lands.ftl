## Names

monster-lands-stat =
    { $stat ->
        [glory] Gloria
        [reputation] Reputación
        [gold] Oro
        [trophies] Trofeos
        [tokens] Fichas Def.
        [traps] Trampas
        [potions] Pociones
        [venoms] Venenos
        [mercenaries] Mercenarios
        [lands] Territorios
        [extra-dice] Dados extra
        [gate-used] Second Gate usada
        [link-used] Enlace usado
        [hanabay-out] Hanabay en Senda
        [weapon] Arma guardada
       *[worn] Arma desgastada
    }
monster-lands-figure =
    { $figure ->
        [strength] Dados de Fuerza
        [magic] Dados de Magia
        [persuasion] Dados de Persuasión
        [bonus] Otros bonus
        [venoms] Venenos
        [venom-bonus] Cada Veneno suma
        [traps] Trampas
        [tokens] Fichas de Defensa
        [cancels] Otros golpes anulados
        [robbed] Munición que te roban
        [attack] Dados de Ataque
        [warded] Dados de Ataque que quita la Magia
        [capture] Capturar con
        [kill] Eliminar con
        [conquer] Conquistar con
        [glory] Gloria ganada
        [reputation] Reputación ganada
        [gold] Oro ganado
        [trophy] Puntos de trofeo
        [price] Precio
        [ammo] Munición, nueva
        [defense] Defensa, nueva
        [worn-ammo] Munición, desgastada
       *[worn-defense] Defensa, desgastada
    }
monster-lands-gold-rate = Oro por 1 punto
monster-lands-icons-rate =
    { $icons ->
        [6] Puntos por 6 iconos o más
        [one] Puntos por { $icons } icono
       *[other] Puntos por { $icons } iconos
    }
monster-lands-die =
    { $kind ->
        [strength] Fuerza
        [magic] Magia
        [persuasion] Persuasión
       *[ammo] Munición
    }
monster-lands-affinity =
    { $affinity ->
        [fire] Fuego
        [water] Agua
        [air] Aire
        [jungle] Jungla
       *[forge] Fragua
    }
monster-lands-affinity-title = { CAPITAL(monster-lands-affinity) }
monster-lands-mercenary-icons = iconos de { monster-lands-affinity } en Mercenarios
monster-lands-land-icons = iconos de { monster-lands-affinity } en Territorios
monster-lands-building =
    { $building ->
        [lodge] Refugio
        [tavern] Taberna
        [alchemist] Alquimista
        [armory] Armería
        [bazaar] Bazar
       *[mine] Mina
    }
monster-lands-foe =
    { $foe ->
        [monster] Monstruo
       *[land] Territorio
    }
monster-lands-side =
    { $side ->
        [new] nueva
       *[worn] desgastada
    }
monster-lands-side-title = { CAPITAL(monster-lands-side) }
monster-lands-weapon = «{ monster-lands-ability-label }» ({ monster-lands-side })
monster-lands-unnamed-mercenary = Mercenario { $number }

## The 31 abilities in our own words. A name is given only where the rulebook ties it to its text.
## A worn tile's number is in brackets.

monster-lands-family =
    { $family ->
        [W] Armamento Pesado
        [M] Monstruos
        [T] Talentos
        [L] Territorios
        [E] Equipo
       *[K] Artimañas
    }
monster-lands-ability-label =
    { $ability ->
        [W1] El 1 daña a todos
        [W2] +2 (+1) por dado
        [W3] Veneno +3 (+2)
        [W4] Conquista +12 (+6)
        [W5] Eliminar +3 (+2)
        [W6] +1 por dado
        [W7] Gloria +4 (+2)
        [W8] Monstruo +7 (+2)
        [W9] Conquista +8 (+4)
        [M1] Goblins: dado extra
        [M2] Ogro: Munición −1
        [M3] En Fragua +2
        [M4] Sin Venenos
        [M5] Sin Equipo
        [T1] +2 por Munición
        [T2] Defensa de arma +2
        [T3] Relanza Munición
        [T4] Conquista +3
        [T5] Hanabay: compra dado
        [T6] Eliminar +2
        [T7] Armas: −4 de Oro
        [T8] Una Munición +3
        [T9] Munición extra
        [L1] Mourjar: 2 fichas
        [L2] Arma gratis
        [L3] 2 dados por 1
        [E1] Griper: Defensa +2
        [E2] Keer: relanza 2
        [E3] Un dado +3
        [K1] Roba 1 dado
       *[K2] Roba 2 dados
    }
monster-lands-ability-effect =
    { $ability ->
        [W1] Cada 1 en un dado de Munición golpea a todo Mercenario del Territorio, incluido el tuyo. Admite Defensa.
        [W2] Cada dado de Munición de la Senda vale 2 (1) más.
        [W3] Cada Veneno del ataque vale 3 (2) más.
        [W4] Suma 12 (6) al conquistar un Territorio.
        [W5] Suma 3 (2) para eliminar. No sirve para capturar.
        [W6] Cada dado de Munición de la Senda vale 1 más, por ambas caras.
        [W7] Eliminar o capturar da 4 (2) más de Gloria.
        [W8] Suma 7 (2) al atacar a un Monstruo.
        [W9] Suma 8 (4) al conquistar un Territorio.
        [M1] Antes de cada ataque se tira un dado extra de Monstruo contra todo Mercenario del Territorio, incluido el atacante.
        [M2] Cada dado de Munición del atacante vale 1 menos.
        [M3] Un Territorio de Fragua le da 2 dados de Ataque más, no 1.
        [M4] Los Venenos no le afectan.
        [M5] El Equipo no sirve contra él.
        [T1] Cada dado de Munición de la Senda vale 2 más.
        [T2] Activar Armamento Pesado como Defensa da además 2 Talentos de Defensa.
        [T3] Relanza dados de Munición dos veces: uno dos veces, o dos una vez.
        [T4] Suma 3 al conquistar un Territorio.
        [T5] Compra por 3 de Oro un dado de Fuerza para la ronda, si ella no está en una Senda.
        [T6] Suma 2 para eliminar. No sirve para capturar.
        [T7] El Armamento Pesado cuesta 4 de Oro menos, hasta ser gratis.
        [T8] Un dado de Munición de la Senda vale 3 más.
        [T9] El Armamento Pesado ataca con un dado de Munición más.
        [L1] Acción: gasta 1 dado de Fuerza y gana 2 fichas de Defensa.
        [L2] Acción: gasta 2 dados de Persuasión y llévate gratis el Armamento Pesado a la venta.
        [L3] Acción: gasta 1 dado de Persuasión y gana 2 esta ronda, cada uno de Persuasión o Fuerza.
        [E1] Da 2 Talentos de Defensa contra un Monstruo de Fragua, Agua o Aire. No frena Artimañas.
        [E2] Relanza dados de Fuerza o Persuasión de la Senda dos veces: uno dos veces, o dos una vez.
        [E3] Contra un Monstruo, un dado de Fuerza o Magia de la Senda vale 3 más.
        [K1] Quita 1 dado de Munición a un Mercenario de una Senda vecina.
       *[K2] Quita 2 dados de Munición a un Mercenario de una Senda vecina.
    }

## The log

monster-lands-log-hits = { monster-lands-hits }.
monster-lands-log-total = Total: { $total }.
monster-lands-log-drawn = A la venta: { $name }.
monster-lands-log-tile = Anotó los números de la loseta «{ $name }».
monster-lands-log-bag = En la bolsa hay { $count } de «{ monster-lands-ability-label }».
monster-lands-log-round = Empieza la ronda { $round }.
monster-lands-log-gained = { monster-lands-stat } +{ $amount }.
monster-lands-log-lost = { monster-lands-stat } −{ $amount }.
monster-lands-log-bought =
    { $replacing ->
        [yes] Se llevó el arma a la venta y descartó la del almacén.
       *[no] Se llevó el arma a la venta.
    }
monster-lands-log-deployed =
    { $place ->
        [land] Envió el arma al Territorio.
       *[entrance] Envió el arma a la Entrada.
    }
monster-lands-log-returned = Recuperó un arma.
monster-lands-log-scrapped = Descartó un arma.
monster-lands-log-gate = Usó la Second Gate: { monster-lands-building }.
monster-lands-log-settled =
    { $by_link ->
        [yes] Se asentó en un Territorio de { monster-lands-affinity } con el Enlace de Afinidad.
       *[no] Se asentó en un Territorio de { monster-lands-affinity }.
    }
monster-lands-log-used = Usó «{ monster-lands-ability-label }».
monster-lands-log-sold = Entregó un trofeo.
monster-lands-log-sent = Eligió al Mercenario { $number } para la batalla.
monster-lands-log-sent-by-name = Eligió a { $name } para la batalla.
monster-lands-log-card-noted = Anotó la carta «{ $name }».
monster-lands-log-foe = Carta: { $name }.
monster-lands-log-rewards-noted = Anotó las recompensas de la carta.
monster-lands-log-battle =
    { $foe ->
        [monster] Entró en batalla contra un Monstruo.
       *[land] Entró en batalla por un Territorio.
    }
monster-lands-log-defended =
    { $spent ->
        [yes] El arma defendió. Se agota y se descarta.
       *[no] El arma defendió. Queda desgastada.
    }
monster-lands-log-fired =
    { $spent ->
        [yes] El arma disparó. Se agota y se descarta.
       *[no] El arma disparó. Queda desgastada.
    }
monster-lands-log-fought-on = Siguió luchando.
monster-lands-log-fell = El Mercenario cayó.
monster-lands-log-threw =
    { $count ->
        [one] Tiró { $count } dado de { monster-lands-die }.
       *[other] Tiró { $count } dados de { monster-lands-die }.
    }
monster-lands-log-picked-up = Recogió el { $face } de { monster-lands-die }.
monster-lands-log-won =
    { $goal ->
        [capture] ¡Capturado!
        [kill] ¡Eliminado!
       *[conquest] ¡Conquistado!
    }
monster-lands-log-failed = El ataque falló.
monster-lands-log-collected =
    { $has_fallen ->
        [yes] Mercenario perdido. Quita sus iconos de la hoja.
       *[no] La batalla queda resuelta.
    }
monster-lands-log-mercenary =
    { $is_named ->
        [yes] Anotó al Mercenario { $name }.
       *[no] Anotó al Mercenario { $number }.
    }
monster-lands-log-dismissed = Un Mercenario dejó las cartas del clan.
monster-lands-log-owned =
    { $is_owned ->
        [yes] Tiene el Territorio «{ monster-lands-ability-label }».
       *[no] Ya no tiene el Territorio «{ monster-lands-ability-label }».
    }
monster-lands-log-stray-hits =
    { $count ->
        [one] El arma da { $count } golpe a cada Mercenario del Territorio.
       *[other] El arma da { $count } golpes a cada Mercenario del Territorio.
    }

## Prompts, advice and warnings

monster-lands-prompt-over = La partida ha terminado. Aún puedes corregir números.
monster-lands-ended-by-glory = Fin: { $player } ha llegado a { $glory } de Gloria.
monster-lands-ended-by-rounds = Fin: la ronda { $round } era la última.
monster-lands-prompt-draw = El Refugio necesita un arma de la bolsa.
monster-lands-prompt-keep-sheet = Lleva las hojas al día y luego cierra la ronda.
monster-lands-prompt-monster-roll =
    { $count ->
        [one] Tira { $count } dado por el Monstruo.
       *[other] Tira los { $count } dados del Monstruo.
    }
monster-lands-prompt-defend =
    { $count ->
        [one] { $count } golpe sin anular. ¿Sigue luchando el Mercenario?
       *[other] { $count } golpes sin anular. ¿Sigue luchando el Mercenario?
    }
monster-lands-prompt-throw =
    { $count ->
        [one] Tira { $count } dado de { monster-lands-die }.
       *[other] Tira { $count } dados de { monster-lands-die }.
    }
monster-lands-prompt-attack = Toca un dado y tíralo, o plántate.
monster-lands-prompt-elsewhere = { $player } tiene una batalla a medias.
monster-lands-prompt-unsettled = Antes de acabar la ronda, { $player } debe resolver su batalla.
monster-lands-uncollected = { $player } aún tiene una victoria por cobrar.
monster-lands-prompt-pencil = Toca − o +, o un número para escribirlo.
monster-lands-advice-throw = Sigue tirando: { monster-lands-die }.
monster-lands-advice-reroll = Relanza el { $face } de { monster-lands-die }.
monster-lands-advice-fire = Dispara el arma ya.
monster-lands-advice-stop =
    { $goal ->
        [capture] Plántate: ya lo capturas.
        [kill] Plántate: ya lo eliminas.
       *[conquest] Plántate: ya lo conquistas.
    }
monster-lands-advice-give-up = Plántate: ya no llegas.
monster-lands-warning-goblins = El último dado es de los goblins: ataca también a los demás Mercenarios del Territorio.
monster-lands-warning-stray-hits =
    { $count ->
        [one] El arma da { $count } golpe a cada Mercenario del Territorio.
       *[other] El arma da { $count } golpes a cada Mercenario del Territorio.
    }
monster-lands-warning-glory = Última ronda: { $player } tiene { $glory } de Gloria.
monster-lands-warning-last-round = Es la última ronda.
monster-lands-warning-starter = Empieza { $players } (menor Reputación).
monster-lands-warning-shortage = { monster-lands-stat }: envías { $sent }, pero en la hoja hay { $held }.
monster-lands-loose-end-stored = { $player } tenía un arma ({ $weapon }) en una Senda, y ahora está anotada en el almacén.
monster-lands-loose-end-kept-out = { $player } tiene otra arma ({ $weapon }) en una Senda. En la hoja solo cabe una, así que deja esa loseta fuera.

## Refused moves

monster-lands-out-of-range = { monster-lands-figure }: el valor debe estar entre { $least } y { $most }.
monster-lands-capture-not-below-kill = El valor para capturar debe ser menor que el de eliminar.
monster-lands-only-adjustments = La partida ha terminado. Ya solo se pueden hacer correcciones.
monster-lands-bad-adjustment =
    { $shared ->
        [yes] { CAPITAL($cell) }: va sin puesto y con un número de 0 a { $most }.
       *[no] { CAPITAL($cell) }: va con un puesto y un número de 0 a { $most }.
    }
monster-lands-not-a-weapon = «{ monster-lands-ability-label }» no es Armamento Pesado.
monster-lands-not-in-bag = «{ monster-lands-ability-label }» no está en la bolsa.
monster-lands-no-draw-due = Ahora no hay que sacar ningún arma.
monster-lands-nothing-on-offer = No hay ningún arma a la venta en el Refugio.
monster-lands-offer-taken = Esa arma ya no está a la venta en el Refugio.
monster-lands-numbers-unknown = Primero anota los números de la loseta «{ monster-lands-ability-label }».
monster-lands-cannot-afford = Eso cuesta { $price } de Oro; tienes { $gold }.
monster-lands-store-full = Un clan solo almacena un arma, así que hay que sustituir la que tienes.
monster-lands-store-empty = No tienes ningún arma en el almacén.
monster-lands-no-such-path = No tienes ningún arma en esa Senda.
monster-lands-needs-five-players = La Second Gate y el Enlace de Afinidad son solo para cinco jugadores.
monster-lands-gate-used = Ya has usado tu Second Gate en esta ronda.
monster-lands-no-discount-at-gate = La Second Gate no admite dados de Persuasión.
monster-lands-two-from-alchemist = El Alquimista da dos cosas, así que de 0 a 2 son Pociones.
monster-lands-link-used = Ya has usado tu Enlace de Afinidad: el Mercenario debe coincidir con el Territorio.
monster-lands-affinity-not-in-game = La Afinidad de { monster-lands-affinity } no está en esta partida.
monster-lands-not-an-action = «{ monster-lands-ability-label }» no es una acción por sí sola.
monster-lands-hanabay-is-out = Hanabay no puede vender un dado mientras está en una Senda.
monster-lands-not-enough-trophies =
    { $count ->
        [one] Solo tienes { $count } punto de trofeo.
       *[other] Solo tienes { $count } puntos de trofeo.
    }
monster-lands-battle-under-way = Antes hay que terminar la batalla de { $player }.
monster-lands-no-battle = No hay ninguna batalla en curso.
monster-lands-weapons-still-out = { $player } aún tiene un arma fuera: recupérala o descártala.
monster-lands-not-at-this-stage = La batalla no está en ese paso.
monster-lands-dice-count =
    { $count ->
        [one] Esta tirada es de { $count } dado.
       *[other] Esta tirada es de { $count } dados.
    }
monster-lands-cannot-defend = Un arma defiende una vez por batalla, y solo si su cara visible tiene valor de Defensa.
monster-lands-cannot-fire = No tienes ningún arma que aún pueda atacar en esta batalla.
monster-lands-no-such-dice = No tienes esos dados de { monster-lands-die }.
monster-lands-no-reroll = No puedes relanzar dados de { monster-lands-die }.
monster-lands-not-reached =
    { $goal ->
        [capture] Con tu total no puedes capturar.
        [kill] Con tu total no puedes eliminar.
       *[conquest] Con tu total no puedes conquistar.
    }
monster-lands-nothing-to-collect = No hay nada que cobrar de ninguna batalla.
monster-lands-no-such-mercenary = El clan no tiene ese Mercenario.
monster-lands-roster-full = Un clan admite hasta { $most } Mercenarios.
monster-lands-name-too-long = El nombre de un Mercenario admite { $longest } caracteres.

## Setting up

monster-lands-short-game = Variante más corta
monster-lands-short-game-detail = 5 rondas, con el lote inicial de la expansión.
monster-lands-companion-note = Esto es un asistente, no el juego completo: necesitas la caja en la mesa.
monster-lands-forge = La Fragua
monster-lands-forge-option =
    { $forge ->
        [absent] No se usa
        [fire] En vez de Fuego
        [water] En vez de Agua
        [air] En vez de Aire
        [jungle] En vez de Jungla
       *[joins] Se suma con cinco clanes
    }
monster-lands-kit = Lote inicial
monster-lands-kit-note = Cópialo de tu reglamento base. La variante más corta lo ignora y usa el suyo.
monster-lands-keep-kit = Guardar este lote en mi caja

## The dock's main button

monster-lands-end-round = Fin de ronda

## The clan sheet

monster-lands-clan = Clan
monster-lands-icons = Iconos
monster-lands-stocks = Recursos
monster-lands-tick-boxes = Casillas
monster-lands-weapons = Armas
monster-lands-cell-value = { CAPITAL($cell) }: { $value }
monster-lands-cell-ticked =
    { $ticked ->
        [yes] { CAPITAL($cell) }: sí
       *[no] { CAPITAL($cell) }: no
    }
monster-lands-stat-rule =
    { $stat ->
        [glory] { monster-lands-stat }: un punto cada una. Si un clan acaba la ronda con 30, es la última.
        [reputation] { monster-lands-stat }: un punto cada una. Desde la ronda 2 empieza quien tenga menos.
        [trophies] { monster-lands-stat }: los puntos de los trofeos del clan.
        [gold] { monster-lands-stat }: puntúa según el baremo de tu reglamento.
        [extra-dice] { monster-lands-stat }: dados ganados solo para esta ronda.
        [gate-used] { monster-lands-stat }: una vez por ronda, usa un edificio lleno con un dado de Fuerza o Magia.
        [link-used] { monster-lands-stat }: una vez por partida, asienta en un Territorio a un Mercenario de otra Afinidad.
        [hanabay-out] { monster-lands-stat }: mientras esté fuera, no puede comprar un dado de Fuerza.
        [weapon] { monster-lands-stat }: cabe una por clan. El primer uso la desgasta y el segundo la descarta.
        [worn] { monster-lands-stat }: cabe una por clan. El primer uso la desgasta y el segundo la descarta.
       *[other] { monster-lands-stat }: la cantidad que tiene el clan. Cámbiala cuando quieras.
    }
monster-lands-icons-rule = { CAPITAL($cell) }: una Afinidad puntúa por sus iconos de Mercenarios y Territorios juntos.

## The table: every clan at a glance

monster-lands-table = Mesa
monster-lands-clan-row = El clan de { $player }
monster-lands-of-clan = { $player }, { $label }
monster-lands-open-sheet = Abrir la hoja de { $player }
monster-lands-open-sheet-rule = Toca el nombre de un clan para abrir su hoja entera.
monster-lands-same-foe-short = Mismo rival

## Scoring

monster-lands-score-glory = Gloria
monster-lands-score-reputation = Reputación
monster-lands-score-trophies = Trofeos
monster-lands-score-affinities = Afinidades
monster-lands-score-gold = Oro
monster-lands-rates = Baremos
monster-lands-scoring-rates = Baremos de puntos
monster-lands-rates-note = Cópialos de tu reglamento base.
monster-lands-rate-missing = Cada baremo necesita un número. Escribe 0 en el que no puntúe.
monster-lands-score-the-game = Puntuar la partida

## A clan's actions

monster-lands-actions = Acciones
monster-lands-settle = Asentar un Mercenario
monster-lands-second-gate = Second Gate
monster-lands-sell-trophy = Vender un trofeo
monster-lands-land-affinity = Afinidad del Territorio
monster-lands-mercenary-affinity = Afinidad del Mercenario
monster-lands-affinity-by-link = { monster-lands-affinity-title }, con el Enlace de Afinidad
monster-lands-gate-mine = Mina: 2 de Oro
monster-lands-gate-alchemist =
    { $potions ->
        [2] Alquimista: 2 Pociones
        [1] Alquimista: Poción y Veneno
       *[0] Alquimista: 2 Venenos
    }
monster-lands-gate-paid =
    { $building ->
        [lodge] Refugio: una Trampa
        [tavern] Taberna: un Mercenario
        [armory] Armería: una ficha de Defensa
       *[bazaar] Bazar: Equipo
    }
monster-lands-gold-paid = Oro pagado
monster-lands-trophy-points-sold = Puntos de trofeo, a 5 de Oro cada uno
monster-lands-gate-weapon = Refugio: el arma a la venta
monster-lands-gate-adds =
    { $building ->
        [lodge] Se añade una Trampa a la hoja.
        [tavern] Se añade un Mercenario a la hoja. Anota allí sus iconos, y sus Talentos en Cartas.
        [armory] Se añade una ficha de Defensa a la hoja. Si hay más, anótalas allí.
       *[bazaar] Añade el Equipo a un Mercenario, en Cartas.
    }
monster-lands-settled-reminder = Añadido un icono de { monster-lands-affinity } en Territorios. Corrige en la hoja otros iconos o cantidades.

## A clan's cards

monster-lands-cards-of = Cartas de { $player }
monster-lands-mercenary = Mercenario
monster-lands-add-mercenary = Añadir Mercenario
monster-lands-dismiss = Despedir a { $name }
monster-lands-land-actions-note = Territorios del clan que dan una acción:

## Heavy weapons outside a battle

monster-lands-lodge = Refugio del Cazador
monster-lands-lodge-empty = No hay ningún arma a la venta.
monster-lands-enter-drawn-tile = Anotar la loseta sacada
monster-lands-draw-for-us = Sacar al azar
monster-lands-which-tile = ¿Qué loseta ha salido?
monster-lands-another-copy = { $name } (otra copia)
monster-lands-enter-numbers = Anotar sus números
monster-lands-correct-numbers = Corregir sus números
monster-lands-tile-numbers = { monster-lands-side-title }: Munición { $ammo } · Defensa { $defense }
monster-lands-tile-no-numbers = Números sin anotar
monster-lands-buy-for = Comprar: { $price } de Oro
monster-lands-price-missing = Anota su precio. Escribe 0 si es gratis.
monster-lands-keep-in-box = Guardar en mi caja
monster-lands-keep-in-box-detail = Las próximas partidas ofrecerán estos números.
monster-lands-buy-title = Comprar «{ $name }»
monster-lands-persuasion-total = Dados de Persuasión, en total
monster-lands-buy-by-gate = Por la Second Gate
monster-lands-buy-replaces = El arma de tu almacén se descartará.
monster-lands-pay = Pagar
monster-lands-pay-price = Pagar { $price } de Oro
monster-lands-no-stored-weapon = Sin arma en el almacén
monster-lands-in-store = En almacén
monster-lands-deploy =
    { $place ->
        [land] A un Territorio
       *[entrance] A la Entrada
    }
monster-lands-path =
    { $place ->
        [land] Senda { $number }, Territorio
       *[entrance] Senda { $number }, Entrada
    }
monster-lands-bring-home =
    { $replacing ->
        [yes] Quedarse esta
       *[no] Recuperar
    }
monster-lands-discard = Descartar

## Describing a battle

monster-lands-lower = Números más bajos
monster-lands-higher = Números más altos
monster-lands-declare =
    { $goal ->
        [capture] Capturado
        [kill] Eliminado
       *[conquest] Conquistado
    }
monster-lands-lost = Derrota
monster-lands-monster-affinity = Su Afinidad
monster-lands-not-given = Sin indicar

## Fighting a battle

monster-lands-target-land = Conquistas con { $conquer }
monster-lands-target-kill = Eliminas con { $kill }
monster-lands-target-capture = Capturas con { $capture }, eliminas con { $kill }
monster-lands-hits =
    { $hits ->
        [one] { $hits } golpe, { $uncancelled } sin anular
       *[other] { $hits } golpes, { $uncancelled } sin anular
    }
monster-lands-weapon-spent = El arma está agotada.

## After a battle

monster-lands-weapon-glory-won = El arma suma { $glory } de Gloria.

## The odds

monster-lands-goal =
    { $goal ->
        [capture] Capturar
        [kill] Eliminar
       *[conquest] Conquistar
    }
monster-lands-goal-chance =
    { $at_least ->
        [yes] { monster-lands-goal } al menos { $chance }
       *[no] { monster-lands-goal } { $chance }
    }
monster-lands-stray-hit-chance = Si tira todos sus dados, el arma golpea a todo el Territorio el { $chance } de las veces.
monster-lands-weapon-glory =
    { $is_fired ->
        [yes] Vencer da { $glory } más de Gloria.
       *[no] Si disparas, vencer da { $glory } más de Gloria.
    }
monster-lands-percent = { $whole },{ $tenths } %
monster-lands-percent-exact = { $whole } %
monster-lands-percent-near-none = <0,1 %
monster-lands-percent-above-none = >0 %
monster-lands-percent-near-all = >99,9 %

## My box and the list of abilities, as a game and its paper show them

monster-lands-brackets-note = El número entre paréntesis es el del arma desgastada.
monster-lands-kind-box = caja
monster-lands-cards = Cartas
monster-lands-card-figure = { monster-lands-figure } { $number }
monster-lands-card = Carta
monster-lands-edit = Editar { $name }
monster-lands-keep-thing = Guardar a { $name } en mi caja
monster-lands-name-taken = { $name } ya está en la caja. Ponle otro nombre a esta carta o sustituye aquella.
monster-lands-replace = Sustituir { $name }
monster-lands-not-kept-unnamed = Necesita un nombre para guardarse en la caja.
monster-lands-card-gone = Esa carta ya no está en la caja.
monster-lands-not-kept-full = La caja está llena. Elimina una carta para hacer sitio.
monster-lands-not-kept-unreadable = La caja guardada no se puede leer, así que no admite nada. Abre Mi caja para arreglarla.
