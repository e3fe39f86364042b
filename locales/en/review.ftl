### The review of a finished game.

chart-description = { $title }, by round. { $lines }
chart-line = { $name }: { $values }.
review-of = Review of { $title }
no-review = No review yet
no-review-why = Only a refereed game that has finished can be reviewed.
review-findings = Findings
review-wind = Wind the game
review-start = The start.
review-step = Step
review-step-back = One step back
review-step-on = One step on
review-position = Step { $step } of { $steps }, round { $round }
review-over-here = The game is over here. Wind it back first.
review-branched = This is a new game, marked as assisted. The finished one is kept.
review-next = Next finding
review-chart = Chart
review-by-round = Round by round
review-wind-hint = Drag the slider to see any move.

review-meanwhile = Since your last move
review-meanwhile-how = Step through what happened with the arrows below.
