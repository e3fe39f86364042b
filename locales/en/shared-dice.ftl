## Starting and joining a table

table-no-house-rules = No house rules.
table-house-rules = House rules: { $names }.
join-pitch = { $game }, on this table's dice.
invite = Invite the table
invite-local = This link works only on this device. The code works in any copy of Pipsheet.

## The end of a table's game

table-last-round = Table { $code } · Round { $round } is the last
final-round = The game ended in round { $round }.
call-out = Call out: round { $round }!
standings-how = To see who won, scan each friend's “{ send-game }”.
standings = Your table after round { $round }, its earliest ending
standings-so-far = Not every sheet is final yet
standings-not-final = not final
standings-played-on = This sheet went on to round { $reached }. The later rounds are left out here.
standings-other-copy = This sheet is a copy. The standings have the one that counts.
ending-open = The game ended in round…
ending-title = When did the game end?
ending-hint = Ask whoever ended it for the round at the top of their screen.
ending-field = Last round
ending-range = This should be from 1 to { $most }.
ending-corrections = You have corrected your sheet since it went back to round { $round }. Naming another round, or saying that the game has not ended, loses those corrections.
ending-confirm = End there
ending-take-back = It has not ended
ending-unchanged = Round { $round } is already the last, so nothing changes.
ending-goes-back = Your sheet goes back to the end of round { $round }.
ending-stops-here = Round { $round } is your last.
ending-plays-on = You play on to the end of round { $round }.
ending-returns = What you played up to round { $round } comes back.
ending-returns-and-plays-on = What you played up to round { $up_to } comes back, and you play on to the end of round { $round }.

## The daily game

daily-pitch = One game of { $game } a day, on the same dice for everyone.
daily-result = Your daily result
your-sheet = Your sheet
# The lines of the text that is shared.
daily-heading = { $game } daily { $date }
daily-won = Won!
daily-completed = Made it to the end
daily-lost = Lost on the way
daily-score =
    { $assisted ->
        [yes] Score { $score } in { daily-rounds }, assisted
       *[no] Score { $score } in { daily-rounds }
    }
daily-score-in-pencil =
    { $assisted ->
        [yes] Score { $score } in { daily-rounds }, in pencil, assisted
       *[no] Score { $score } in { daily-rounds }, in pencil
    }
daily-rounds =
    { $rounds ->
        [one] { $rounds } round
       *[other] { $rounds } rounds
    }
daily-part = { $part } { $points }
daily-against-expert =
    { $is_assisted ->
        [yes] You { $score } (assisted), the expert { $experts } on these dice.
       *[no] You { $score }, the expert { $experts } on these dice.
    }
daily-stars =
    { $count ->
        [one] { $count } star of 3
       *[other] { $count } stars of 3
    }
daily-other-copy = This sheet is a copy. The day's score stays { $score }.
daily-new-best = A new best!
daily-streak =
    { $count ->
        [0] No streak yet.
        [one] A streak of { $count } day.
       *[other] A streak of { $count } days.
    }
daily-played-late = Played late. See the calendar.
daily-best = Your best is { $score }.
month-before = The month before
month-after = The month after
calendar-note = A past day can still be played. It is marked as late, with a dashed edge, and does not count toward the streak.
day-begun = { $day }: begun
day-played =
    { $is_late ->
        [yes] { $day }: { $score }, late
       *[no] { $day }: { $score }
    }
day-lost = { $played }, lost
table-needs-same-sheet = Each player needs their own copy of the sheet, with the same dice.
join-other-dice = That sheet has other dice than this table.
standings-as-they-stand = Your table, as each sheet stands
