### Live tables. The page fetches these with that code, and the server says some of them in its answers.

## Why a table says no

live-not-your-seat = That is { $player }'s sheet, and not yours to mark.
live-only-watching = You are only watching. Take a seat to play.
live-hosts-only = Only the host can do that.
live-no-reaction = That is for someone who has a reaction to decide.
live-hints-are-off = Hints are off at this table. The host can allow them.
live-hints-need-connection = A hint needs the connection, since the others see who has had one.
live-servers-dice = This table uses the app's dice.
live-dice-on-their-way = The dice are on their way.
live-dice-taken-back = The host has taken back the dice that you entered.
live-not-your-dice = Whoever tapped those dice in can correct them, and so can the host.
live-nothing-to-undo = You have no move to take back since the last roll.
live-undo-depended-on = That move stays, since what has been played after it depends on it.
live-over-for-all = The game has ended for everyone, so that stays.
live-not-over = The game has not ended yet.
live-stale-round = The round changed before it reached the table.
live-stale-roll = Someone else has just rolled.
live-stale-offer = What is on offer has just changed.
live-stale-cell = Someone else has just written there.
live-stale-seats = The seats have just changed.
live-stale-table-move = Someone else has just played for the table.
live-overtaken = The game had moved on.
live-taken-back = Your last tap was not played. { $why }
live-seat-taken = That seat is taken.
live-table-full = The table is full, with { $most } seats.
live-has-begun = The game has begun, so its seats are fixed.
live-not-at-own-pace = That cannot be done when each plays at their own pace.
live-host-needs-phone = The host must be someone with a phone at the table.
live-host-not-gone =
    { $is_groups ->
        [yes] You can become the host once the host has been away for a week.
       *[no] You can become the host once the host has been away for two minutes.
    }

## Why the server says no

live-no-such-table = No table has that code on this server. It may have been deleted after a long time unused.
live-unknown-key = This table has no such key.
live-too-many-calls = That is too many calls at once. Try again in a moment.

## Starting and joining

live-move-pitch = This game moves to a live table, and each friend takes their seat on their own phone. Which seat is yours?
live-only-a-board = None: this screen only shows the game
live-code-needs-server = That is a live table, and this copy of Pipsheet has no server. Scan the host's QR code, or open their link.
live-unreachable = The server does not answer. Check the connection, and try again.
live-not-understood = This page and the server do not understand each other. Update Pipsheet from its home page.
live-try-again = Try again
live-another-code = Type another code
live-company = At the table: { $players }.
live-no-free-seat = No seat is free, but you can watch. The host can free one for you.
live-i-am = I am { $player }
live-watch = Watch

## The seats

live-players-and-invitation = Players and invitation
live-seat-removed = The host has removed { $player }'s seat.
live-seat-freed = The host has freed { $player }'s seat.
live-seat-given-to-bot = The host has given { $player }'s seat to a bot.
live-seat-gone = This phone no longer has { $player }'s seat.
live-sit-down = Take a seat

## In play

live-status =
    { $status ->
        [connecting] Connecting to the table
        [connected] Connected to the table
        [gone] The server no longer has this table
       *[cut-off] Reconnecting. Your taps are kept
    }
live-waiting-for-network = Waiting for the network.
live-dice-need-connection = The dice come when the connection is back. If it is gone for good, the menu lets you go on with one phone.
live-table-gone =
    { $is_groups ->
        [yes] This table is closed to you. It was deleted, or you are no longer in its group.
       *[no] The server no longer has this table.
    }
live-go-on-alone = Go on with one phone
live-gone-on-alone = Every seat is now played on this phone.
live-gone-on-beside = Every seat is now played on this phone. The table's own game is still on the home page.
live-be-host-here = Be the host here
live-play-here = Play as { $players } here
live-seated-elsewhere = Already at this table on another device? Link the two, and your seat is here too.
live-own-game-kept = The server has lost moves of this game, as when it is restored from a backup. This phone's copy is kept as a game of its own.
live-open-own-game = Open it
live-rematch-waits = The rematch begins when the connection is back.
live-rematch-has-begun = A rematch has begun.
live-rematch-alone = Play again on one phone
