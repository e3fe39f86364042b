drophammers-rating =
    { $rating ->
        [easy] Fácil
        [medium] Media
        [hard] Difícil
       *[deadly] Mortal
    }
drophammers-unrated = Sin valorar
drophammers-best = Récord { $score }
drophammers-medal =
    { $medal ->
        [bronze] Bronce: mapa recorrido
        [silver] Plata: además, el Martillo Tribal lleno
       *[gold] Oro: además, la tabla de cada enano llena
    }
drophammers-mark-count =
    { $count ->
        [one] { $count } día
       *[other] { $count } días
    }
drophammers-daily-story =
    { $theme ->
        [raid] Unos saqueadores se han llevado la cerveza del invierno, y los barriles vacíos llevan a { $lair }.
        [woods] Ningún leñador ha vuelto de { $lair }, y los árboles ya murmuran.
        [tombs] Los muertos de { $lair } andan levantados, y alguien tiene que volver a acostarlos.
        [winter] La primavera lleva tres meses de retraso. En { $lair } hay algo sentado encima.
        [wastes] Una caravana de buen acero yace en las arenas de { $lair }, y quien la encontró tiene colmillos.
        [mines] Los mineros de { $lair } cavaron una braza de más, y algo cavó hacia ellos.
        [siege] Un gigante se ha instalado en { $lair } y usa el trono de reposapiés.
       *[river] El río se ha secado. En { $lair } algo lo ha represado y cobra peaje por cada gota.
    }
