drophammers-plan-pick = Prends des dés pour prévoir, ou montre une case.
drophammers-plan-place = Touche la case où ira { $sum }.
drophammers-plan-made = Ton plan est noté au crayon.
drophammers-plan-ready = Ton plan tient toujours. Joue-le, ou prends d’autres dés.
drophammers-plan-spoiled = Ton plan ne tient plus. { $why }
drophammers-play-plan = Jouer
drophammers-rub-out = Effacer le plan
drophammers-pencilled =
    { $sum ->
        [0] { $label }, { $player } montre cette case
       *[other] { $label }, { $player } y prévoit { $sum }
    }
