## The shared page

drophammers-shared-page = Martillo Tribal y monstruos
drophammers-more-enemies-page = Más enemigos
drophammers-enemies-note = Al empezar el combate, anota nombre y PV de cada uno.
drophammers-bestiary-note =
    { $party ->
        [one] Para un enano
       *[other] Para un grupo de { $party }
    }
drophammers-heading-monster = Monstruo
drophammers-heading-damage = Daño
drophammers-heading-trait = Rasgo
drophammers-heading-absorbed = Poder al absorber
drophammers-paper-day = Día { $day } de { $days }.
drophammers-paper-setting-out = El grupo se pone en marcha.
drophammers-paper-lead = { $player } lleva el Dado Líder.
drophammers-paper-hand = Dados en mano
drophammers-paper-score = Puntos: 5 por fila llena + PX + PV

## The map

drophammers-map-page =
    { $pages ->
        [one] Mapa
       *[other] Mapa { $page } de { $pages }
    }
drophammers-map-party =
    { $party ->
        [one] para un enano
       *[other] para { $party } enanos
    }
drophammers-map-monsters = { CAPITAL($monsters) }
drophammers-map-rest = Cura total.
drophammers-map-rest-and-roll = Cura total; tira un dado.
drophammers-map-onward = Al mapa { $page }
drophammers-map-key = Círculo: combate. Estrella: descanso. Mueve una figura una etapa por día.

## The rules in brief

drophammers-rules-page = Reglas
drophammers-rules-title = Cómo se juega
drophammers-abilities-title = Habilidades
drophammers-abilities-note = Pon dados en una desbloqueada. Deben sumar su número o más.
drophammers-rulings-note = Donde el reglamento calla o no es claro, esta página sigue el criterio de Pipsheet. Las misiones y los valores de los monstruos son de Pipsheet, o tuyos.
drophammers-reminder-start = Inicio
drophammers-reminder-start-text = Ganáis o perdéis juntos. Cada enano tiene 10 PV, 5 PX y un dado. Uno lleva además el Dado Líder, que es un dado más.
drophammers-reminder-journey = Viaje
drophammers-reminder-journey-text = Recorred las etapas en orden. En una estrella, los vivos se curan del todo; luego tirad un dado por sus monstruos errantes. En un círculo, anotad sus monstruos como enemigos y jugad rondas hasta que muera un bando.
drophammers-reminder-roll = 1. Tirar
drophammers-reminder-roll-text = Todos tiran. Si tienes dos o más dados y todos coinciden, tira un dado extra, y otro mientras coincida. En solitario, el Dado Líder es un 1 fijo hasta ganar otro dado.
drophammers-reminder-place = 2. Colocar
drophammers-reminder-place-text = Por turnos, en sentido horario desde el Dado Líder. Un dado en un monstruo le hace su valor en daño; con 0 PV, muere. Una casilla o habilidad pide su número o más; puedes sumar tus dados. Cada habilidad tuya sirve una vez por ronda, y cada una del Martillo Tribal, una vez por ronda para todo el grupo.
drophammers-reminder-strike = 3. Los monstruos
drophammers-reminder-strike-text = Cada monstruo vivo tira su daño contra un enano vivo, en sentido horario desde el Dado Líder; d6-3 es un dado menos 3, mínimo 0. Desquite puede relanzar un dado; luego van Campo de Fuerza, Ataque Espejo y Repeler, por ese orden. Resta de tus PV lo que quede. Al final, los monstruos regeneran.
drophammers-reminder-round-end = 4. Fin de ronda
drophammers-reminder-round-end-text = Tacha las casillas cubiertas: una fila llena, o una columna del Martillo Tribal, desbloquea su habilidad. Cada baja da 1 PX a cada enano en combate. Pasa el Dado Líder a la izquierda.
drophammers-reminder-level = Niveles
drophammers-reminder-level-text = La primera vez que llegues a 10 PX, 20 PX, etc., gana un dado (5 como mucho) o suma 5 a tus PV y PV máx.
drophammers-reminder-no-attack = ¿Sin ataque?
drophammers-reminder-no-attack-text = Si nadie ataca en una ronda, llega 1 monstruo más del primer tipo del combate. La segunda vez llegan 2, etc.
drophammers-reminder-poison = Veneno
drophammers-reminder-poison-text = Anota ese daño en tu casilla Veneno. Hasta descansar, solo te curas hasta tus PV máx. menos esa cifra.
drophammers-reminder-falling = Con 0 PV
drophammers-reminder-falling-text = El enano muere: no tira dados y un descanso no lo revive. Solo lo hace Resucitar.
drophammers-reminder-losing = Derrota
drophammers-reminder-losing-text = Perdéis si mueren todos los enanos o si un combate fuera a pasar de 60 monstruos vivos.
drophammers-reminder-end = Victoria
drophammers-reminder-end-text = Acabad el mapa para completar la misión; si además habéis tachado todo el Martillo Tribal, ganáis. Cada enano suma 5 por fila llena de su tabla, más sus PX y sus PV.
drophammers-reminder-house-rule = Regla casera
drophammers-hp-track = Empieza en { $start }. Un nivel puede dar { $step } más.
drophammers-xp-track = Empieza en { $start }. Cada monstruo da 1.
drophammers-level-on-track = Nivel { $level }
drophammers-stops-page = Qué espera en cada etapa
