### Dwarves and Drophammers out of turn at a live table. They come after the first sheet.

drophammers-plan-pick = Pick dice to plan, or tap a space to point.
drophammers-plan-place = Tap where { $sum } will go.
drophammers-plan-made = Your plan is pencilled in.
drophammers-plan-ready = Your plan still works. Play it, or pick other dice.
drophammers-plan-spoiled = Your plan no longer works. { $why }
drophammers-play-plan = Play plan
drophammers-rub-out = Rub out the plan
drophammers-pencilled =
    { $sum ->
        [0] { $label }, { $player } points here
       *[other] { $label }, { $player } plans { $sum } here
    }
