drophammers-plan-pick = Elige dados para planear, o señala una casilla.
drophammers-plan-place = Toca dónde irá el { $sum }.
drophammers-plan-made = Tu plan está apuntado.
drophammers-plan-ready = Tu plan sigue valiendo. Juégalo o elige otros dados.
drophammers-plan-spoiled = Tu plan ya no vale. { $why }
drophammers-play-plan = Jugar plan
drophammers-rub-out = Borrar el plan
drophammers-pencilled =
    { $sum ->
        [0] { $label }, { $player } señala aquí
       *[other] { $label }, { $player } planea { $sum } aquí
    }
