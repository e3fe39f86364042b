# The errors of a player's calls. Only the server reads these.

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
