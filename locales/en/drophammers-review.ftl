### The review of a quest.

drophammers-review-hp-note = At the end of each round.
drophammers-review-xp-note = It falls when it is spent.
drophammers-review-dealt = Damage dealt
drophammers-review-dealt-note = In all, without the pips that were more than a kill needed.
drophammers-review-taken = Damage taken
drophammers-review-taken-note = The HP lost in all, after blocks.
drophammers-review-hardest = The hardest round
drophammers-review-hardest-detail = Round { $round }: { $lost } HP lost. { $player } took the worst blow.
drophammers-review-fall = The first to fall
drophammers-review-fall-detail = Round { $round }: { $player } had no HP left.
drophammers-review-best = The best round
drophammers-review-best-detail = Round { $round }: the monsters lost { $dealt } HP. { $player } struck hardest.
drophammers-review-no-blows = No blow was struck
drophammers-review-show = Show on the sheet
