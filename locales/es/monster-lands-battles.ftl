monster-lands-figure-short =
    { $figure ->
        [strength] Fuerza
        [magic] Magia
        [persuasion] Persuasión
        [tokens] Fichas
        [attack] Ataque
        [capture] Capturar
        [kill] Eliminar
        [bonus] Bonus
        [cancels] Golpes anulados
        [warded] Ataque retirado
        [robbed] Munición perdida
        [glory] Gloria
        [reputation] Reputación
        [gold] Oro
        [trophy] Trofeo
       *[other] { monster-lands-figure }
    }
monster-lands-prompt-describe = Elige el objetivo y tus dados para ver las probabilidades.
monster-lands-prompt-fight = Toca Luchar para ir dado a dado, o A mano si tiras tú.
monster-lands-prompt-rewards = Elige las recompensas de la carta.
monster-lands-prompt-fallen = El clan tiene un Mercenario menos. Quita sus iconos de la hoja.
monster-lands-prompt-discarding = El arma se descartará si no la recuperas.
monster-lands-prompt-settled = Toca Listo para seguir.
monster-lands-fight = Luchar
monster-lands-fight-on = Seguir
monster-lands-reroll = Relanzar
monster-lands-fire = Disparar
monster-lands-stop = Plantarse
monster-lands-collect = Cobrar
monster-lands-the-foe = El rival
monster-lands-back-to-table = Volver a la mesa
monster-lands-foe-slot = Rival
monster-lands-new-foe =
    { $foe ->
        [monster] Nuevo Monstruo
       *[land] Nuevo Territorio
    }
monster-lands-traits = Rasgos
monster-lands-new-mercenary = Nuevo Mercenario
monster-lands-weapon-slot = Arma
monster-lands-no-weapon = Sin arma
monster-lands-stored-weapon = Almacén: { $weapon }
monster-lands-untracked-tile = O una loseta que no esté en la hoja
monster-lands-tile-for-this-battle = La loseta, solo para esta batalla
monster-lands-talents = Talentos
monster-lands-pick-talents = ¿Talentos o Equipo?
monster-lands-more = Más
monster-lands-pick =
    { $figure ->
        [capture] Capturar con (0 si no se puede)
        [attack] Dados de Ataque del Monstruo
       *[other] { monster-lands-figure }
    }
monster-lands-by-hand = A mano
monster-lands-how-did-it-end = Has tirado tú. ¿Cómo acabó?
monster-lands-weapon-defended = El arma defendió
monster-lands-weapon-fired = El arma disparó
monster-lands-rewards = Recompensas de la carta
monster-lands-your-mercenary = Tu Mercenario
monster-lands-path-weapon = Senda { $number }: { $weapon }
monster-lands-keep-card = Guardar carta
monster-lands-monster-dice = Dados del Monstruo: { $faces }. { monster-lands-hits }
monster-lands-rolled-die = { monster-lands-die } { $face }
monster-lands-reroll-die = Relanzar el { $face } de { monster-lands-die }
monster-lands-roll-one-die = Tirar un dado de { monster-lands-die }
monster-lands-all = Todos
monster-lands-all-dice = Todos los dados de { monster-lands-die }
monster-lands-defend = Defender: anula { $hits }
monster-lands-fire-weapon = Disparar el arma
monster-lands-stop-with =
    { $goal ->
        [capture] Plantarse y capturar
        [kill] Plantarse y eliminar
       *[conquest] Plantarse y conquistar
    }
monster-lands-give-up = Rendirse
monster-lands-fall = El Mercenario cae
monster-lands-rerolls-left =
    { $count ->
        [one] Puedes relanzar { $count } vez: toca un dado
       *[other] Puedes relanzar { $count } veces: toca un dado
    }
monster-lands-single-die-bonuses = Los bonus de un dado se suman al plantarte, si ayudan
monster-lands-battle-lost = Batalla perdida
monster-lands-mercenary-lost = Mercenario perdido
monster-lands-weapon-goes-home =
    { $replacing ->
        [yes] El arma sustituye a la del almacén
       *[no] Recuperar el arma
    }
monster-lands-same-foe = Mismo rival, otra Senda
monster-lands-keep-mercenary = Guardar Mercenario
monster-lands-chances = Probabilidades
monster-lands-play-for-goal = Ir a por este resultado
monster-lands-aim = Meta
monster-lands-hit-chances = Golpes sin anular
monster-lands-hits-heading = Golpes
