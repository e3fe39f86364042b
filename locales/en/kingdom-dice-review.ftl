### The expert's review of a game of Kingdom Dice.

kingdom-review-reading = The expert is reading the game
kingdom-review-progress = Moves read
kingdom-review-ask = Ask the expert
kingdom-review-overview = Luck and skill
kingdom-review-expected-line = Expected final score
kingdom-review-points-line = Points so far
kingdom-review-expected = Expected
kingdom-review-luck = Luck
kingdom-review-skill = Skill
# $bot is whether a bot played the sheet.
kingdom-review-experts-score =
    { $bot ->
        [yes] The expert scored { $score } on these dice.
       *[no] The expert scored { $score } on your dice.
    }
kingdom-review-no-mistakes = The expert found no decision that cost half a point.
kingdom-review-chose =
    { $round ->
        [0] The start: chose to { $played }.
       *[other] Round { $round }: chose to { $played }.
    }
kingdom-review-better-than = Better to { $better } than to { $played }.
kingdom-review-missed-win = A win let go
kingdom-try-again = Try again
kingdom-show-answer = Show the answer
kingdom-try-prompt = Tap the move that you would play now.
kingdom-try-best = Yes: { $tried }. The expert has nothing better.
kingdom-try-better = Better than your first choice, and still { $cost } short of the best.
kingdom-try-no-better = No better than your first choice: { $cost } short of the best.
kingdom-try-no-win = That lets it go too. One move here ends the game with you ahead.
kingdom-review-estimates = These are the expert bot's estimates, good to a few points. Luck is how the dice suited this sheet.
kingdom-review-costly =
    { $rank ->
        [1] The costliest move
       *[other] Another costly move
    }
kingdom-review-flawless = No costly move
kingdom-review-stopped = The expert has stopped reading
