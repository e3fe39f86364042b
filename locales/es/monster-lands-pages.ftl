### Monster Lands: the pages that need no game, and restoring what they store.

## The list of abilities

monster-lands-ability-search-words =
    { $ability ->
        [W1] municiones balas proyectiles unos daño heridas golpes impactos arma cañón
        [W2] municiones balas proyectiles arma cañón
        [W3] ponzoña tóxico envenenar arma cañón
        [W4] tierra arma cañón
        [W5] matar eliminación arma cañón
        [W6] municiones balas proyectiles arma cañón
        [W7] puntos de victoria matar eliminación arma cañón
        [W8] arma cañón
        [W9] tierra arma cañón
        [M1] { "" }
        [M2] municiones balas proyectiles
        [M3] { "" }
        [M4] ponzoña tóxico envenenar inmune
        [M5] equipamiento objetos inmune
        [T1] municiones balas proyectiles
        [T2] defender defiende escudos protección bloquear armadura arma cañón
        [T3] municiones balas proyectiles relanzar relanzamiento relance repetir repite repetición tirada volver a tirar lanzar de nuevo otra vez
        [T4] tierra
        [T5] comprar precio descuento barato dinero
        [T6] matar eliminación
        [T7] comprar precio descuento barato dinero arma cañón
        [T8] municiones balas proyectiles
        [T9] municiones balas proyectiles arma cañón
        [L1] defender defiende escudos protección bloquear armadura
        [L2] comprar precio descuento barato dinero arma cañón
        [L3] { "" }
        [E1] defender defiende escudos protección bloquear armadura equipamiento objetos
        [E2] relanzar relanzamiento relance repetir repite repetición tirada volver a tirar lanzar de nuevo otra vez equipamiento objetos
        [E3] equipamiento objetos
        [K1] municiones balas proyectiles robar robo ladrón
       *[K2] municiones balas proyectiles robar robo ladrón
    }
monster-lands-search = Buscar
monster-lands-no-ability-found = Ninguna habilidad tiene esas palabras.
monster-lands-untied-name = No sabemos cuál de estas habilidades corresponde a { $names }.

## The score pad

monster-lands-clans = Clanes
monster-lands-clan-number = Clan { $number }
monster-lands-affinity-icons = Iconos de { monster-lands-affinity-title }
monster-lands-count-icons-note = Suma los iconos de cada Afinidad en Mercenarios y en Territorios.
monster-lands-five-clans-note = Con cinco clanes, cada Afinidad puntúa según esta tabla.
monster-lands-points = Puntos
monster-lands-pad-has-mistakes = Sin ganador hasta corregir los números marcados
monster-lands-pad-is-empty = Escribe los números de cada clan
monster-lands-clear-pad = Borrar el bloc
monster-lands-pad-cleared = Se ha borrado el bloc de puntos.

## My box: the numbers on a player's own tiles and cards

monster-lands-box-note = Lo que pone en tus losetas y cartas. Anótalo una vez y todas las partidas lo ofrecerán. Solo cambia cuando guardas algo aquí o pides que se guarde.
monster-lands-box-unreadable = La caja guardada no se puede leer, así que no se guarda nada nuevo en ella. { $why }
monster-lands-start-empty-box = Empezar una caja vacía
monster-lands-box-deleted = Se ha eliminado la caja que no se podía leer.
monster-lands-no-room-for-card = No hay sitio en la caja para { $name }.
monster-lands-weapon-tiles = Losetas de armas
monster-lands-foe-cards = Monstruos y Territorios
monster-lands-mercenaries = Mercenarios
monster-lands-from-the-rulebook = De tu reglamento
monster-lands-add-card = Añadir carta
monster-lands-named-tile = { $name }: { $effect }
monster-lands-named-count = { $name }: { $number }

## Filling one box from another. $things is a list of the first four.

monster-lands-tile-count =
    { $count ->
        [one] { $count } loseta
       *[other] { $count } losetas
    }
monster-lands-card-count =
    { $count ->
        [one] { $count } carta
       *[other] { $count } cartas
    }
monster-lands-rate-count =
    { $count ->
        [one] { $count } baremo
       *[other] { $count } baremos
    }
monster-lands-kit-count =
    { $count ->
        [one] { $count } lote inicial
       *[other] { $count } lotes iniciales
    }
monster-lands-added = Has añadido { $things }.
monster-lands-added-nothing = No se ha añadido nada.
monster-lands-filled-in = Se han completado los números que faltaban de { $things }.
monster-lands-kept-own-numbers = Donde los números difieren, se quedan los de aquí.
monster-lands-box-full = La caja está llena, así que no hubo sitio para { monster-lands-card-count }, empezando por { $first }.

## Restoring a backup

monster-lands-item-battle = La batalla suelta
monster-lands-item-score-pad = El bloc de puntos
monster-lands-restore-box-full = Mi caja está llena, así que algunas cartas han quedado fuera. Elimina algunas y vuelve a restaurar.
