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
live-needs-server = Live tables need a host who runs Pipsheet's server. This copy of Pipsheet has none.
table-code-instead = With no network, use a table code instead.
own-pace = Each at their own pace
own-pace-detail = The same dice, and nobody waits.
groups = Groups
join-table = Join a table
table-code = Table code
join-hint = Type the code from any phone at the table, scan its QR code with your camera, or paste any Pipsheet link.
link-leads-nowhere = That link leads to no game or table.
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
news-of = { $player }: { $news }
friends-sheet =
    { $is_due ->
        [yes] { $player } is playing.
       *[no] This is { $player }'s sheet.
    }
received = From a link
received-game =
    { $count ->
        [1] { $players }'s sheet · Read-only
       *[other] The game of { $players } · Read-only
    }
received-read-only = This game came in a link, so it cannot be changed.
same-dice-as = You have played the same dice as { $players }.
caveat =
    { $caveat ->
        [assisted] assisted
        [pencil] in pencil
       *[both] in pencil, assisted
    }
name-with-caveat = { $player } ({ caveat })
send-game = Send this game
challenge-a-friend = Challenge a friend

## Table codes and the daily game

table-title = Table { $code }
daily-title = { $name } { $date }
ending-round-zero = The first round is round 1.
ending-before-copy = This copy in pencil began in round { $round }. End the refereed game instead.
ending-own-earlier = Your own sheet ended the game earlier, in round { $round }.
code-other-game = That code is for another game.
