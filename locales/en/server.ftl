### What only the server says.

## A player's calls

server-no-header = This call needs the header Pipsheet-Device, with http or https.
server-bad-body = The body is not the JSON that this call takes: { $cause }
server-unavailable = The server cannot reach its database just now. Try again in a moment.
server-unknown-device = The server does not know this device.
server-other-player = This device now belongs to another player.
server-last-device = Your only device cannot be unlinked. Delete your copy instead.
server-bad-code = This code is wrong, has been used or has run out.
server-too-many-guesses = Too many wrong codes have come from this address. Try again in a minute.
server-too-many-players = Too many copies have been started from this address. Try again in a minute.
server-too-many-devices = A player can have { $most } devices. Unlink one first.
server-player-full = Your copy on the server may hold { $mebibytes } MiB. Delete some games to make room.
server-too-many-writers = Too many browsers have written to your copy. Delete it, and start another.
server-too-many-seats = Your copy holds the keys to too many tables.
server-no-room-for-copies = The server has no more room for copies.
server-bad-stamp = A stamp needs a writer of 1 to { $longest } bytes with no control character, and a number below 2^63.
server-bad-key = A key must start with “pipsheet:”, and have at most { $longest } bytes.
server-private-key = What a device keeps of a live table must stay on that device.
server-key-twice = A batch has the same key twice.
server-text-too-large = A text is larger than { $mebibytes } MiB.
server-too-many-changes = A batch has at most { $most } changes.
server-too-many-table-keys = A call brings at most { $most } keys to tables.

## A table's calls

live-journal-full = This table has reached its limit of { $thousands },000 changes. Go on with one phone.
live-no-such-call = There is no such call.
live-unavailable = The server cannot reach its tables just now. Try again in a moment.
live-too-many-tables = Too many tables have been started from this address. Try again in a minute.
live-too-many-codes = Too many wrong codes have come from this address. Try again in a moment.
live-too-many-bytes = This address has stored too much. Try again in a few hours.
live-server-full = The server is full.
live-too-many-streams = Too many streams are open.
live-bad-query = The query must give “after” as a whole number, “seen” as SEQ-DIGEST, and any other as true or false.
live-other-history = This table has another history than the one that you have seen. Read it again.
live-body-too-large = The body is larger than { $kibibytes } KiB.
live-body-cut-short = The body did not arrive whole.
live-body-not-an-object = The body must be a JSON object.
live-body-id = “id” must be text of 1 to { $longest } characters.
live-body-after = “after” must be a whole number: the last seq that you have seen.
live-body-seen = “seen” must be text of the form SEQ-DIGEST.
live-body-ask = A command has exactly one thing to do, such as "play": "1 done", "roll": true or "undo": true.
live-body-tap = A tap has 1 to { $most } moves.
live-body-claim = The body must be a JSON object, with “name” and “claim” as text.
server-bad-signal = A signal is a reaction, a cell to point at, or a plan of your own moves.
server-no-sheet = You have no sheet of your own at this table.
server-not-for-own-pace = Only a new, refereed game on shared dice, with the app's dice and no bots, can be played at your own pace.
server-too-many-asked = A call asks about at most { $most } tables.
server-not-awaited = The game is not waiting for a friend in that seat.
server-nudged-lately = They have been nudged in the last { $hours } hours.
server-no-push-service = That address belongs to no push service that this server knows.
server-bad-subscription = A subscription needs the browser's two keys in base64url, and the site's address.

## A group's calls

server-no-such-group = There is no such group, or you are not in it.
server-owners-only = That is not yours to change.
server-name-needed = A group and each of its members need a name.
server-removed = You have been removed from this group.
server-too-many-groups = A player can be in { $most } groups.
server-too-many-members = A group can have { $most } members.
server-too-many-open-tables = A group can have { $most } unfinished tables.
server-too-many-games = A group can have { $most } finished games.
server-bad-paper-game = A paper game needs an id of 1 to { $longest } letters and digits, a game of ours, and a score for each player.
server-bad-group-query = The query must give “day” as a date, “since” as a time in ISO 8601, and “games” as a whole number.
server-not-a-daily-game = That is no finished daily game of your own from the last month.
server-other-dice = That game was not played on the day's dice and rules.

## Notices

notice-your-turn =
    { $round ->
        [0] It is your turn.
       *[other] It is your turn, in round { $round }.
    }
notice-anyones-move = The game waits for one of you to play on.
notice-own-pace = Your sheet is waiting. Play it when you like.
notice-nudge = { $player } is waiting for you.
notice-won = You have won together.
notice-completed = You have reached the end together.
notice-lost = You have lost together.
notice-unscored = The game has ended.
server-no-such-picture = There is no such picture here.
