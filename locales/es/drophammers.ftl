## House rules

drophammers-no-newcomer-xp = Refuerzos sin PX
drophammers-no-newcomer-xp-effect = Los refuerzos no dan PX, así que alargar un combate no sirve.
drophammers-rest-revives = Descansar revive
drophammers-rest-revives-effect = Un descanso revive a los muertos.

## Choosing a quest

drophammers-quest = Misión
drophammers-quests-and-editor = Misiones y editor

## The built-in quests. $id is a quest's, and $key is made of a name as its file has it. A name has at most 24 characters.

drophammers-built-in-title =
    { $id ->
        [foothills] Las Colinas
        [giants-gate] Portón de los Gigantes
        [old-road] El Viejo Camino
       *[other] { $text }
    }
drophammers-built-in-name =
    { $key ->
        [bat] Murciélago
        [cave-troll] Trol de cueva
        [elder-giant] Gigante anciano
        [giant] Gigante
        [giant-guard] Guardia gigante
        [giant-king] Rey gigante
        [goblin] Goblin
        [ice-spider] Araña de hielo
        [ogre] Ogro
        [orc] Orco
        [rat] Rata
        [scorpion] Escorpión
        [skeleton] Esqueleto
        [snow-troll] Trol de nieve
        [spider] Araña
        [troll] Trol
        [wolf] Lobo
        [barrows] Túmulos
        [bone-pass] Paso del Hueso
        [burnt-mill] Molino quemado
        [crevasse] Grieta
        [dry-cave] Cueva seca
        [empty-inn] Posada vacía
        [frozen-army] Hueste helada
        [glacier] Glaciar
        [goat-shed] Aprisco
        [goblin-camp] Poblado goblin
        [granary] Granero
        [guardroom] Garita
        [high-throne] Gran trono
        [home-gate] Portón de casa
        [hoofprints] Huellas
        [kennels] Perreras
        [last-hearth] Último hogar
        [mine-mouth] Bocamina
        [old-quarry] Vieja cantera
        [outer-gate] Primer portón
        [pine-wood] Pinar
        [salt-flats] Salinas
        [shepherds-hut] Choza de pastor
        [snow-hole] Hoyo de nieve
        [thousand-steps] Mil peldaños
        [toll-bridge] Puente de peaje
        [tree-line] Fin del bosque
        [troll-ford] Vado del trol
        [trolls-larder] Despensa trol
        [war-camp] Campamento
        [wayside-shrine] Ermita
        [webwood] Bosque Telaraña
        [whiteout] Ventisca
       *[other] { $text }
    }
drophammers-built-in-story =
    { $id ->
        [foothills] Algo roba las cabras del clan, y mandan monte arriba a los martillos más jóvenes a decirle cuatro cosas.
        [giants-gate] Los gigantes han cerrado el único paso y llega el invierno. Allí arriba apenas hay cobijo, y los muertos no se están quietos.
        [old-road] Nadie vuelve a casa por el viejo camino desde que llegaron los gigantes, y en él se ha instalado todo bicho con dientes.
       *[other] { $text }
    }

## Abilities

drophammers-ability =
    { $ability ->
       *[aid] Primeros Auxilios
        [retaliate] Desquite
        [luck] Golpe de Suerte
        [absorb] Absorber Poder
        [field] Campo de Fuerza
        [heal] Martillo Sanador
        [repulse] Repeler
        [storm] Tormenta
        [berzerk] Ataque Furioso
        [drop] Martillazo
        [mirror] Ataque Espejo
        [boost] Fuerza Extra
        [strike] Rayo
        [resurrect] Resucitar
    }
drophammers-ability-cost =
    { $ability ->
        [retaliate] 2 PX
        [field] gratis
       *[other] { $least }+
    }
drophammers-ability-effect =
    { $ability ->
       *[aid] Cura la mitad, al alza
        [retaliate] Relanza dado tuyo o rival
        [luck] +1 a un dado
        [absorb] Mata y toma su poder
        [field] Ataques: 1 menos
        [heal] Cura el total a un enano
        [repulse] Frena 6 de un ataque
        [storm] d6−1 a cada monstruo
        [berzerk] Dados + 3 entre todos
        [drop] Dados + 8 entre todos
        [mirror] Devuelve 10 de daño
        [boost] Un dado a 6
        [strike] 4d6 a un monstruo
        [resurrect] Revive a un enano
    }
drophammers-ability-summary =
    { $ability ->
        [field] Recibes 1 menos por ataque
       *[other] { drophammers-ability-cost }: { drophammers-ability-effect }
    }
drophammers-ability-help = { drophammers-ability } ({ drophammers-ability-cost }): { drophammers-ability-rule }
drophammers-ability-entry = { drophammers-ability-cost }: { drophammers-ability-rule }
drophammers-ability-rule =
    { $ability ->
       *[aid] cúrate la mitad de los dados puestos, redondeando al alza.
        [retaliate] paga 2 PX y relanza un dado tuyo sin colocar o el de un monstruo.
        [luck] un dado gana 1 y luego se usa en otro sitio. Puede dar dobles.
        [absorb] mata a un monstruo con estos dados y quédate su poder. Una vez por partida.
        [field] cada ataque te quita 1 PV menos.
        [heal] cura a un enano vivo el total de los dados puestos.
        [repulse] cuando tiren los monstruos, frena hasta 6 de un ataque.
        [storm] tira un dado de daño por monstruo y resta 1.
        [berzerk] reparte dados + 3 entre los monstruos vivos (redondea al alza).
        [drop] reparte dados + 8 entre los monstruos vivos (redondea al alza).
        [mirror] cuando tiren los monstruos, frena hasta 10 de un ataque. Su monstruo recibe ese daño.
        [boost] un dado pasa a 6 y luego se usa en otro sitio. No vale el del Golpe de Suerte.
        [strike] tira 4 dados de daño contra un monstruo.
        [resurrect] revive a un enano con todos sus PV. El revivido paga 10 PX.
    }

## Monsters, their traits, and the powers that absorbing them gives

drophammers-foe = { $monster } { $number }
drophammers-group = { $monster }{ "\u00A0" }×{ $count }
drophammers-one-monster =
    { $kind ->
        [bat] un murciélago
        [cave-troll] un trol de cueva
        [elder-giant] un gigante anciano
        [giant] un gigante
        [giant-guard] un guardia gigante
        [giant-king] un rey gigante
        [goblin] un goblin
        [ice-spider] una araña de hielo
        [ogre] un ogro
        [orc] un orco
        [rat] una rata
        [scorpion] un escorpión
        [skeleton] un esqueleto
        [snow-troll] un trol de nieve
        [spider] una araña
        [troll] un trol
        [wolf] un lobo
       *[other] 1{ "\u00A0" }×{ "\u00A0" }{ $monster }
    }
drophammers-several-monsters =
    { $count }{ "\u00A0" }{ $kind ->
        [bat] murciélagos
        [cave-troll] troles de cueva
        [elder-giant] gigantes ancianos
        [giant] gigantes
        [giant-guard] guardias gigantes
        [giant-king] reyes gigantes
        [goblin] goblins
        [ice-spider] arañas de hielo
        [ogre] ogros
        [orc] orcos
        [rat] ratas
        [scorpion] escorpiones
        [skeleton] esqueletos
        [snow-troll] troles de nieve
        [spider] arañas
        [troll] troles
        [wolf] lobos
       *[other] ×{ "\u00A0" }{ $monster }
    }
drophammers-nobody = nadie
drophammers-regenerate-effect = recupera { $amount } PV por ronda
drophammers-poison-effect = solo el descanso cura su daño
drophammers-second-head-effect = un dado más tras la primera ronda
drophammers-power =
    { $power ->
       *[troll] trol
        [ogre] ogro
        [spider] araña
        [giant] gigante
    }
drophammers-power-title = { CAPITAL(drophammers-power) }
drophammers-power-effect =
    { $power ->
       *[troll] recuperar 1 PV por ronda
        [ogre] recuperar 2 PV por ronda
        [spider] hacer daño incurable
        [giant] +1 dado tras la ronda 1 del combate
    }
drophammers-power-option = { drophammers-power-title }: { drophammers-power-effect }

## The map

drophammers-quiet-day = Día tranquilo
drophammers-fight = Combate
drophammers-rest = Descanso
drophammers-day-is-quiet = No pasa nada.
drophammers-day-is-fight = Combate con { $monsters }.
drophammers-day-is-rest = Descanso.
drophammers-wandering = Con { $faces }: { $monsters }.
drophammers-map = Mapa
drophammers-party-is-here = El grupo está aquí.

## Cells, as they are called in the middle of a sentence

drophammers-stat =
    { $stat ->
       *[hp] PV
        [max-hp] PV máx.
        [poison] Veneno
        [xp] PX
        [level] Nivel
        [dice] Dados
        [power] Poder absorbido
    }
drophammers-dwarf =
    { $portrait ->
        [redbeard] Barbarroja
        [braids] Trenzadeoro
        [miner] Minero
        [smith] Herrera
        [greybeard] Barbagrís
        [scout] Exploradora
        [berserker] Berserker
       *[runecaster] Maestro rúnico
    }
drophammers-cell-hammer = nombre del martillo
drophammers-cell-dwarf = enano
drophammers-cell-own-square = casilla { $column } de { drophammers-ability } ({ $least }+)
drophammers-cell-tribe-square = fila tribal { $row }, columna { $column } ({ $least }+)
drophammers-cell-enemy = enemigo { $number }
drophammers-cell-ending = desenlace
drophammers-cell-day = día

## Printed on the sheets

drophammers-player-sheet = Hoja de jugador
drophammers-hammer = Martillo
drophammers-your-chart = Tu tabla
drophammers-chart-of = Tabla de { $player }
drophammers-always-unlocked = Tuya desde el inicio
drophammers-tribe-hammer = Martillo Tribal
drophammers-tribe-hammer-note = De todos. Llenadlo para ganar.
drophammers-tribe-hammer-aim = Llénalo y gana.
drophammers-stat-at-start = { drophammers-stat } { $start }
drophammers-mark-on-map = { $day } { $mark }
drophammers-day-of = Día { $day } de { $days }: { $mark }
drophammers-setting-out = En marcha: { $quest }
drophammers-page = { $first }–{ $last } de { $count }
drophammers-regenerate-badge = +{ $amount } PV
drophammers-poison-badge = Veneno
drophammers-second-head-badge = +1 dado
drophammers-heading-power = Poder
drophammers-enemy-hp = PV enemigos
drophammers-monsters = Monstruos
drophammers-no-monsters-in-sight = Sin monstruos a la vista.
drophammers-next-day = Mañana: { $detail }
drophammers-pick-dwarf = Elige tu enano
drophammers-all-abilities = Habilidades
drophammers-abilities-key = 3+ significa que los dados que pongas ahí deben sumar 3 o más.
drophammers-blocked = ¡Bloqueado!
drophammers-level-reached = ¡Nivel { $level }!

## What a screen reader says of the sheets

drophammers-written = { CAPITAL($cell) }: { $value }
drophammers-holds = { $player } tiene { $dice }.
drophammers-dwarf-of = { $player } es { $dwarf }
drophammers-open-map = Mapa. { $whereabouts }
drophammers-next-page = Más monstruos. Se muestran { $range }
drophammers-unwritten = { CAPITAL($cell) }: nada
drophammers-square-label =
    { $filled ->
        [yes] { CAPITAL($square) }, tachada
       *[no] { CAPITAL($square) }, libre
    }
drophammers-ability-label =
    { $unlocked ->
        [yes] { drophammers-ability }, { drophammers-ability-cost }, habilidad desbloqueada
       *[no] { drophammers-ability }, { drophammers-ability-cost }, habilidad bloqueada
    }
drophammers-enemy-empty = Enemigo { $number }, vacío
drophammers-enemy-label =
    { $hp ->
        [0] Enemigo { $number }, sin vida
       *[other] Enemigo { $number }, { $hp } PV
    }
drophammers-foe-slain = { $foe }, sin vida
drophammers-foe-with-hp = { $foe }, { $hp } PV
drophammers-foe-striking = { $foe }, { $hp } PV, ataca a { $player } con { $damage } de daño
drophammers-with-dice = { $label }, con { $pips } encima
drophammers-available = { $label }. Disponible

## Help on the spot

drophammers-help-hammer = Todo buen martillo tiene nombre. No afecta a nada más.
drophammers-help-dwarf = Toca tu enano para elegir otro. Todos se juegan igual.
drophammers-help-square = Cúbrela con dados que sumen { $least } o más. Una línea llena da su habilidad desde la ronda siguiente.
drophammers-help-hp = Un enano con 0 PV está muerto. Nada cura por encima del máximo.
drophammers-help-poison = El daño por veneno solo se cura descansando.
drophammers-help-xp = Cada monstruo muerto da 1 PX a todos. Cada 10 PX son un nivel: un dado más o 5 PV más.
drophammers-help-dice = Los dados que tiras por ronda, hasta 5. El Dado Líder y los dados extra van aparte.
drophammers-help-enemy = Anota aquí los PV de un monstruo y cámbialos según bajen.
drophammers-help-day = Un círculo es un combate; una estrella, un descanso. El grupo recorre las etapas en orden.
drophammers-help-mark = Día { $day }, { $mark }.
drophammers-help-monster = { $name }: daño { $damage }.
drophammers-help-monster-with-trait = { $name }: daño { $damage }; { $effect }.
drophammers-help-monster-power = Poder al absorber: { drophammers-power-effect }.

## The dock, the seats' tabs and the dialogs

drophammers-march = Avanzar
drophammers-take-hits = Recibir
drophammers-give-up = Rendirse
drophammers-dice-tray = Dados
drophammers-all-dice = Todos
drophammers-correct-a-die = Corregir un dado
drophammers-how-to-correct = No hay que tirar. Para corregir un dado, toca el lápiz junto a tus dados.
drophammers-lead-die = Dado Líder
drophammers-die-label =
    { $lead ->
        [yes] Dado Líder, { $pips }
       *[no] Dado, { $pips }
    }
drophammers-gain-die = Un dado más
drophammers-gain-hp = { $hp } PV más
drophammers-hp-left = { $hp } PV
drophammers-dead = sin vida
drophammers-choose-one = Elige una opción
drophammers-dwarf-for = Un enano para { $player }
drophammers-choice-dwarf = { $player }, { $hp } de { $most } PV
drophammers-choice-reroll = { $player } paga { $cost } PX y relanza el { $face }

## Prompts

drophammers-prompt-lead = ¿Quién perdió por última vez a un juego con enanos? Lleva el Dado Líder.
drophammers-prompt-march = Avanza al día { $day }: { $mark }.
drophammers-prompt-roll = Tira { $dice }.
drophammers-turn-of = Le toca a { $player }.
drophammers-prompt-pick = Elige uno o más dados y toca dónde van.
drophammers-prompt-place = Toca dónde va tu { $sum }.
drophammers-prompt-done = Has colocado tus dados. Toca Listo.
drophammers-prompt-level = ¡Nuevo nivel! Elige un dado más o 5 PV más.
drophammers-prompt-others-level = Falta la elección de nivel de { $players }.
drophammers-prompt-take-hits = Recibe los golpes.
drophammers-prompt-react = Toca un monstruo para { $ways }, o toca Recibir.
drophammers-prompt-other-reacts = { $player } puede tocar un monstruo para { $ways }.
drophammers-prompt-others-too =
    { $count ->
        [one] { $players } también puede reaccionar.
       *[other] { $players } también pueden reaccionar.
    }
drophammers-way-mirror = reflejar
drophammers-way-repulse = repeler
drophammers-way-reroll = relanzar por 2 PX

## The rolls that can be due

drophammers-dice =
    { $count ->
        [one] { $count } dado
       *[other] { $count } dados
    }
drophammers-due-wandering = 1 dado de monstruos errantes
drophammers-due-dwarf =
    { $leads ->
        [yes] { drophammers-dice } para { $player }, con el Dado Líder
       *[no] { drophammers-dice } para { $player }
    }
drophammers-due-bonus = un dado extra por los dobles de { $player }
drophammers-due-own-reroll = de nuevo el dado
drophammers-due-monster-reroll = de nuevo el dado de { $foe }
drophammers-due-storm = { drophammers-dice } para la Tormenta, uno por monstruo, en orden
drophammers-due-strike = { drophammers-dice } para el Rayo
drophammers-due-monsters = { drophammers-dice } para los monstruos, en orden

## Warnings

drophammers-warn-no-attack =
    { $count ->
        [one] Nadie ataca: vendrá { $count } monstruo más.
       *[other] Nadie ataca: vendrán { $count } monstruos más.
    }
drophammers-warn-unused = { drophammers-dice } sin usar.
drophammers-warn-would-fall = { $player } caería.
drophammers-warn-last-day = Es el último día.
drophammers-levels-owed =
    { $count ->
        [one] A { $player } le falta elegir un dado o 5 PV por { $count } nivel nuevo.
       *[other] A { $player } le falta elegir un dado o 5 PV por { $count } niveles nuevos.
    }

## Refused moves

drophammers-quest-is-over = La misión ha terminado.
drophammers-awaits-lead = Ahora no: falta que alguien tome el Dado Líder.
drophammers-awaits-march = Ahora no: falta que el grupo avance.
drophammers-awaits-roll = Ahora no: falta tirar { $dice }.
drophammers-awaits-placing = Ahora no: falta que { $player } coloque sus dados.
drophammers-awaits-reactions = Ahora no: falta reaccionar a los ataques de los monstruos.
drophammers-awaits-level = Ahora no: falta elegir la mejora de un nivel.
drophammers-wrong-dice-count = Esta tirada es de { drophammers-dice }.
drophammers-name-too-long = El nombre de un martillo admite { $longest } caracteres.
drophammers-not-in-hand = No tienes esos dados.
drophammers-too-low = Eso pide { $needs } o más; tus dados suman { $has }.
drophammers-no-such-monster = En este combate no hay monstruo { $number }.
drophammers-monster-dead = { $foe } ya ha muerto.
drophammers-no-monsters = No queda ningún monstruo.
drophammers-square-taken = Esa casilla ya está ocupada.
drophammers-locked = { drophammers-ability }: llena su línea y servirá a la ronda siguiente.
drophammers-already-used = { $player } ya ha usado { drophammers-ability } en esta ronda.
drophammers-die-cannot-change = Ese dado no se puede cambiar: es el Dado Líder en solitario o ya se ha cambiado.
drophammers-already-six = Ese dado ya es un 6.
drophammers-needs-xp = { $player } necesita { $needs } PX para eso y tiene { $has }.
drophammers-already-absorbed = Un enano solo absorbe un poder por partida.
drophammers-no-power = { $foe } no tiene poder que absorber.
drophammers-would-not-kill = Absorber Poder debe ser el golpe mortal, y { $foe } sobreviviría.
drophammers-is-dead = { $player } ha muerto.
drophammers-is-alive = { $player } sigue con vida.
drophammers-nothing-to-heal = { $player } no tiene daño que se pueda curar ahora.
drophammers-not-powered = No has activado { drophammers-ability } en esta ronda.
drophammers-no-damage-to-stop = El ataque de { $foe } no hace daño.
drophammers-no-such-monster-die = { $foe } no ha sacado ningún { $face }.
drophammers-no-level-owed = No tienes ningún nivel pendiente.
drophammers-most-dice = Un enano tiene { $most } dados como máximo.

## The log: moves. One with no subject stands beside the name of its player.

drophammers-log-took-lead = Tomó el Dado Líder.
drophammers-log-named-hammer = Llamó { $name } a su martillo.
drophammers-log-picked-dwarf = Eligió a { drophammers-dwarf }.
drophammers-log-hit = Hizo { $sum } de daño.
drophammers-log-covered = Cubrió la { $square }.
drophammers-log-powered = Puso { $sum } en { drophammers-ability }.
drophammers-log-resurrected = Resucitó a { $player }.
drophammers-log-luck = Golpe de Suerte cambió un { $pips } por un { $raised }.
drophammers-log-boost = Fuerza Extra cambió un { $pips } por un 6.
drophammers-log-rerolled = Pagó 2 PX por relanzar un { $pips }.
drophammers-log-level =
    { $gain ->
        [die] Ganó un dado.
       *[hp] Ganó 5 PV.
    }
drophammers-log-done = Listo.
drophammers-log-rerolled-monster = { $player } pagó 2 PX por relanzar el { $face } de { $foe }.
drophammers-log-repulsed = { $player } repelió a { $foe }.
drophammers-log-mirrored = { $player } reflejó el ataque de { $foe }.

## The log: what a move caused

drophammers-log-hurt = { $each }.
drophammers-log-takes = { $player } recibe { $damage }
drophammers-log-unhurt = Nadie recibe daño.
drophammers-log-arrived = Día { $day }: { $mark }.
drophammers-log-rested = El grupo descansa y se cura.
drophammers-log-ambushed =
    { $count ->
        [one] { $count } monstruo corta el paso.
       *[other] { $count } monstruos cortan el paso.
    }
drophammers-log-nobody-wandered = No viene ningún monstruo.
drophammers-log-doubles = ¡Dobles!
drophammers-log-wounded =
    { $left ->
        [0] { $foe } muere.
       *[other] { $foe } se queda con { $left }.
    }
drophammers-log-healed = { $player } se cura { $amount }.
drophammers-log-absorbed = { $player } absorbe un poder: { drophammers-power-effect }.
drophammers-log-fell = ¡{ $player } cae!
drophammers-log-regenerated = { $foe } recupera { $amount }.
drophammers-log-unlocked = { $player } desbloquea { drophammers-ability }.
drophammers-log-tribe-unlocked = La tribu desbloquea { drophammers-ability }.
drophammers-log-xp = +{ $xp } PX.
drophammers-log-newcomers =
    { $count ->
        [one] Nadie atacó: llega { $count } refuerzo.
       *[other] Nadie atacó: llegan { $count } refuerzos.
    }
drophammers-log-fight-won = Combate ganado.

## The end. Each verdict is a heading, and the last message here makes it a sentence.

drophammers-won = ¡Victoria! Mapa recorrido y Martillo Tribal lleno
drophammers-completed = Misión completada, pero ganar exige llenar el Martillo Tribal
drophammers-all-dead = Ha caído el último enano
drophammers-overrun = Los monstruos arrollan al grupo
drophammers-gave-up = El grupo ha dado media vuelta
drophammers-how-did-it-end = ¿Cómo terminó?
drophammers-ended = { $verdict }.
drophammers-ended-at = { $title }, día { $day } de { $days }: { $mark }.
drophammers-ended-at-home = { $title }, antes del primer día.
drophammers-solo-title =
    { $rank ->
        [0] ¡Cazarratas!
        [1] ¡Espantagoblins!
        [2] ¡Azote de troles!
        [3] ¡Matagigantes!
       *[4] ¡Leyenda del clan!
    }

## The parts of a score

drophammers-rows = Filas
drophammers-xp = PX
drophammers-hp = PV

## Hints. $dice lists the pips of the dice to place.

drophammers-hint-hit =
    { $left ->
        [0] Pon { $dice } en { $foe }: así muere.
       *[other] Pon { $dice } en { $foe }: se queda con { $left } PV.
    }
drophammers-hint-fill =
    { $left ->
        [0] Pon { $dice } en la { $square }: desbloquea { drophammers-ability }.
        [one] Pon { $dice } en la { $square }: faltará { $left } casilla para { drophammers-ability }.
       *[other] Pon { $dice } en la { $square }: faltarán { $left } casillas para { drophammers-ability }.
    }
drophammers-hint-aid = Pon { $dice } en Primeros Auxilios: { $player } se cura { $amount }.
drophammers-hint-heal = Pon { $dice } en Martillo Sanador: { $player } se cura { $amount }.
drophammers-hint-absorb = Pon { $dice } en Absorber Poder: mata a { $foe } y da su poder ({ drophammers-power-effect }).
drophammers-hint-repulse = Pon { $dice } en Repeler: frenará hasta { $most } de un ataque.
drophammers-hint-mirror = Pon { $dice } en Ataque Espejo: devolverá hasta { $most } de un ataque.
drophammers-hint-storm = Pon { $dice } en Tormenta: tira un dado contra cada monstruo.
drophammers-hint-berzerk = Pon { $dice } en Ataque Furioso: los monstruos se reparten { $damage } de daño.
drophammers-hint-drop = Pon { $dice } en Martillazo: los monstruos se reparten { $damage } de daño.
drophammers-hint-strike = Pon { $dice } en Rayo: tira cuatro dados contra { $foe }.
drophammers-hint-resurrect = Pon { $dice } en Resucitar: { $player } vuelve con todos sus PV.
drophammers-hint-luck = Usa Golpe de Suerte en un { $pips }: pasa a { $raised } gratis.
drophammers-hint-boost = Usa Fuerza Extra en un { $pips }: pasa a 6 gratis.
drophammers-hint-reroll = Relanza un { $pips }.
drophammers-hint-reroll-monster = Que { $player } relance el { $face } de { $foe }, que hace { $damage } de daño.
drophammers-hint-block = Repele a { $foe }, que hace { $damage } de daño.
drophammers-hint-reflect = Refleja el ataque de { $foe }, que hace { $damage } de daño.
drophammers-hint-take-hits = Recibe los golpes: relanzar no compensa los PX.
drophammers-hint-level-die = Elige un dado más: ayuda en todas las rondas que quedan.
drophammers-hint-level-hp = Elige { $hp } PV más: tienes dados de sobra para el resto de la misión.

drophammers-hint-done = Toca Listo: no queda nada que colocar.

## The lesson, before its script has come

drophammers-lesson-goal = Para ganar, llega con vida al final del mapa con el Martillo Tribal, la tabla grande, lleno. Hay monstruos en el camino.
