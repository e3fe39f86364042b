drophammers-rating =
    { $rating ->
        [easy] Facile
        [medium] Moyenne
        [hard] Difficile
       *[deadly] Mortelle
    }
drophammers-unrated = Non évaluée
drophammers-best = Record { $score }
drophammers-medal =
    { $medal ->
        [bronze] Bronze : la carte est parcourue
        [silver] Argent : le Marteau tribal est plein aussi
       *[gold] Or : la grille de chaque nain est pleine aussi
    }
drophammers-mark-count =
    { $count ->
        [one] { $count } jour
       *[other] { $count } jours
    }
drophammers-daily-story =
    { $theme ->
        [raid] Des pillards ont emporté la bière de l’hiver, et les tonneaux vides mènent à { $lair }.
        [woods] Aucun bûcheron n’est revenu de { $lair }, et les arbres commencent à jaser.
        [tombs] Les morts de { $lair } sont debout, et il faut bien que quelqu’un les recouche.
        [winter] Le printemps a trois mois de retard. À { $lair }, quelque chose est assis dessus.
        [wastes] Une caravane de bon acier gît dans les sables de { $lair }, et qui l’a trouvée a des crocs.
        [mines] Les mineurs de { $lair } ont creusé une toise de trop, et quelque chose a creusé vers eux.
        [siege] Un géant s’est installé à { $lair }, et le trône lui sert de repose-pieds.
       *[river] La rivière est à sec. À { $lair }, quelque chose l’a barrée et fait payer chaque goutte.
    }
