### Table codes and links, as far as every page needs them.

## Table codes that cannot be read

code-character = A table code has only letters and digits, and never “{ $character }”.
code-length = A table code has 10 characters, and this has { $count }.
code-typo = That code has a typo. Check each character against the other phone.
code-newer-version = That is a version { $version } code, from a newer Pipsheet. Update this one to join.
code-newer-revision = That table plays revision { $revision } of the rules, from a newer Pipsheet. Update this one to join.
code-other-kind =
    { $is_live ->
        [yes] That is the code of a live table, whose dice nobody can know beforehand.
       *[no] That code shares dice with no server, and is not a live table's.
    }

## Tables and links

start-table = Start a table
join-table = Join a table
table-code = Table code
join-hint = Type the code from any phone at the table, or scan its QR code with your camera.
join-next = Next
join = Join
your-name = Your name
invite-ways = Scan this, type the code under “{ join-table }”, or open the link.
share = Share
share-copied = Copied. Paste it anywhere.
share-selected = This browser cannot do that from here. The text is selected for you to copy.
qr-code = QR code of the link
copy-link = Copy link
too-long-for-qr-code = This game is too long for a QR code. Send the link instead.
live-table = Live table
move-to-table = Play on several phones
rolling = Rolling…
seat-at-table =
    { $is_away ->
        [yes] { $standing }, away
       *[no] { $standing }, being waited for
    }
live-your-turn = Your turn: { $title }
friends-sheet =
    { $is_due ->
        [yes] { $player } is playing.
       *[no] This is { $player }'s sheet.
    }
send-game = Send this game
send-game-how = The link holds the whole game, so it needs no server. A friend scans it or opens it.
send-game-too-long = This game is too long for a link. Export it from its menu instead.
challenge = A challenge
challenge-a-friend = Challenge a friend
challenge-how = A friend who opens this link plays the same dice, and sees your sheet beside theirs at the end.
challenge-pitch = { $player } scored { $score } in { $game }. Play the same dice, and then compare your sheets.
challenge-unsound = A challenge is a finished solo game on the app's dice, and this is not one.
link-unreadable = This link cannot be opened
link-damaged = It is damaged or cut short. Ask for it again, or scan its QR code.
link-too-long = It has more than { $thousands },000 characters, which is more than Pipsheet puts in a link.

## Table codes and the daily game

table-title = Table { $code }
daily-title = Daily game { $date }
ending-round-zero = The first round is round 1.
ending-before-copy = This copy in pencil began in round { $round }. End the refereed game instead.
ending-own-earlier = Your own sheet ended the game earlier, in round { $round }.
