drophammers-rating =
    { $rating ->
        [easy] Leicht
        [medium] Mittel
        [hard] Schwer
       *[deadly] Tödlich
    }
drophammers-unrated = Unbewertet
drophammers-best = Bestwert { $score }
drophammers-medal =
    { $medal ->
        [bronze] Bronze: Die Karte ist geschafft
        [silver] Silber: Auch der Stammeshammer ist voll
       *[gold] Gold: Auch die Tafel jedes Zwergs ist voll
    }
drophammers-mark-count =
    { $count ->
        [one] { $count } Tag
       *[other] { $count } Tage
    }
drophammers-daily-story =
    { $theme ->
        [raid] Räuber haben das Winterbier gestohlen, und die Spur der leeren Fässer führt nach { $lair }.
        [woods] Kein Holzfäller ist aus { $lair } zurückgekehrt, und die Bäume tuscheln schon.
        [tombs] Die Toten von { $lair } sind auf den Beinen, und jemand muss sie wieder zu Bett bringen.
        [winter] Der Frühling ist drei Monate zu spät. In { $lair } sitzt etwas auf ihm.
        [wastes] Eine Karawane mit gutem Stahl liegt im Sand von { $lair }, und ihr Finder hat Zähne.
        [mines] Die Bergleute von { $lair } gruben einen Klafter zu tief, und etwas grub zurück.
        [siege] Ein Riese ist in die Halle von { $lair } gezogen und nutzt den Thron als Fußbank.
       *[river] Der Fluss ist trocken. In { $lair } hat ihn etwas gestaut und verlangt Zoll für jeden Tropfen.
    }
