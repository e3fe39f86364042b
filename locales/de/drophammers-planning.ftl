drophammers-plan-pick = Wähle Würfel zum Planen, oder zeig auf ein Feld.
drophammers-plan-place = Tippe, wohin die { $sum } soll.
drophammers-plan-made = Dein Plan ist vorgemerkt.
drophammers-plan-ready = Dein Plan geht noch auf. Spiel ihn, oder wähle andere Würfel.
drophammers-plan-spoiled = Dein Plan geht nicht mehr auf. { $why }
drophammers-play-plan = Plan spielen
drophammers-rub-out = Plan ausradieren
drophammers-pencilled =
    { $sum ->
        [0] { $label }, { $player } zeigt hierher
       *[other] { $label }, { $player } plant hier { $sum }
    }
