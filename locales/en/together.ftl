### What is about the people at a table. No sheet waits for these.

## A table in a list

together-waiting-for-you = Waiting for you
together-your-sheet = Your sheet is waiting
together-waiting-for = Waiting for { $players }
together-under-way = Under way
together-not-begun = Not begun
together-awaits-newcomer = It waits for someone to take a free seat
together-has-ended = It has ended. See how
together-unreachable = The server does not answer. Check the connection, and try again.
together-your-turn =
    { $is_anyones ->
        [yes] Play on
       *[no] Your turn
    }
together-gathering =
    { $sits ->
        [yes] Sit down with { $players }
       *[no] Gathering: { $players }
    }

## The next game of a group

together-next-game = Next game
together-next-game-how = Tap a game to open its table now. The calendar beside it is for playing over days, and for other choices.
together-set-up = { $game }: over days, and other choices
together-sit-down-to = Sit down to { $game }
together-standings = Standings
together-not-in-group = You are not in this group, or it has been deleted.
together-not-for-these-players = That game cannot be set up for these players.
together-too-many-tables = A group can have { $most } unfinished tables. Finish or delete one first.
together-too-many-games = This group has as many games as it can keep. Start another group.

## The room

room-show = Show the room
room-one-sheet = One sheet
room-nobodys-turn = Anyone can play on.
room-join =
    { $has_free_seat ->
        [yes] Scan to join
       *[no] Scan to watch
    }

## Each at their own pace

pace-about = Each player takes their sheet when they like, on the same dice.
pace-alone-question = Start alone?
pace-alone = Nobody can be added once it has begun. Wait until your friends have joined, or name them on the form, so that their seats wait for them.
pace-scores-at-the-end = When all have finished, the sheets are cut to the earliest ending, and everyone sees who won.
pace-go-on-without = Leave out
pace-close-question = Go on without { $player }?
pace-close-why = Their seat and sheet are removed for good. If all the others have finished, the game is scored.
pace-standing =
    { $has_finished ->
        [yes] Finished
       *[no] Yet to finish
    }
pace-you-have-finished =
    { $is_own ->
        [yes] You ended the game in round { $round }, with a score of { $score }.
       *[no] Someone else ended the game in round { $round }. Your score by then is { $score }.
    }

## Reactions, nudges and what was missed

react = React
reactions = Reactions
reactions-mute = Mute reactions
reactions-mute-detail = This device shows none from friends.
reactions-too-many = That is a lot of reactions. Wait a moment.
nudge = Nudge
nudge-short = Nudge
react-or-nudge = Nudge or react
nudge-player = Nudge { $player }
nudge-too-soon = { $player } was nudged in the last few hours.
meanwhile = Since your last move
meanwhile-step-through = Step through it
reaction =
    { $reaction ->
        [cheer] Well played!
        [thanks] Thanks!
        [laugh] Ha ha!
        [gasp] Wow!
        [ouch] Ouch!
       *[ponder] Hmm…
    }
nudge-outcome =
    { $is_sent ->
        [yes] { $player } has been nudged.
       *[no] { $player } has no notices on, so tell them yourself.
    }

## Notices

notices = Notices
notices-detail = This device tells you when a game waits for you.
notices-offer = Get a notice when it is your turn?
notices-accept = Tell me
notices-are-on = Notices are on. You can close the page.
notices-blocked = The browser does not allow notices from this site. Allow them in its settings.
notices-no-service = This browser's push service cannot be reached, or this server does not know it.
notices-need-home-screen = An iPhone or iPad gives notices only to an app on its home screen.
notices-step-add = 1. In the browser's Share menu, choose Add to Home Screen.
notices-step-link = 2. That app starts empty. Get a code here under Your devices, and type it there.
notices-step-turn-on = 3. Turn on Notices in that app's settings.

## The lobby

live-invite-local = This link works only on this device. For phones, open Pipsheet by this computer's address on the network.
live-waiting-for-host = The game begins when the host starts it.
live-seat-free = Free
live-seat-this-phone = On this phone
live-seat-friend =
    { $is_here ->
        [yes] Here
       *[no] Away
    }
live-seat-host = { $place }, host
live-seat-assisted = { $place }, assisted
live-seats-changed = The seats have changed, so that is no longer possible.
live-start-question = Start with a free seat?
live-seats-are-free =
    { $count ->
        [one] Nobody has the seat of { $players }. The game will wait for it until someone sits down.
       *[other] Nobody has the seats of { $players }. The game will wait for them until someone sits down.
    }
live-keep-waiting = Not yet
live-start-anyway = Start anyway
live-allow-hints = Allow hints
live-hints-rule =
    { $are_allowed ->
        [yes] Hints are allowed. Whoever takes one is marked as assisted.
       *[no] Hints are off between rivals.
    }
live-change-seat = Change { $player }'s seat
live-take-seat = Play it on this phone
live-free-seat = Free the seat
live-make-host = Make this player the host
live-become-host = Become the host
live-remove-seat = Remove the seat
live-give-to-bot = Give it to a bot
live-add-person = Add a player on this phone
