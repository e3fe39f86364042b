### Where the games are kept, and what becomes of the server's copy.

games-only-here = Your games are kept only in this browser.
games-paused = What you play stays in this browser. The server still has your earlier games.
games-to-be-copied = Your games are kept in this browser, and a copy goes to this server.
games-copied = Your games are in this browser, and this server has a copy.
games-behind =
    { $has_copy ->
        [yes] Your games are in this browser, and the server's copy may be behind.
       *[no] Your games are in this browser, and the server does not have them all.
    }
your-devices = Your devices
devices-need-server = This site has no server to link devices. A backup takes your games to another one.
copy-ask = Keep a copy of your games on this server?
copy-ask-why =
    { $is_stranger ->
        [yes] The server does not know this device any more. Your games are still here, and nothing is sent until you say so. If you have other devices, link this one again instead, under “{ your-devices }”.
       *[no] They then outlast this browser, and follow you to your other devices. Whoever runs the server can read them.
    }
copy-in-the-open = This connection is not encrypted, so others on the network could read your games or pose as this device.
keep-a-copy = Keep a copy
only-on-this-device = Only on this device
copy-unreachable = The server cannot be reached just now.
copy-player-full = Your room on the server is full. Delete old games to make more.
copy-server-full = The server is full. Tell whoever runs it.
copy-too-many-players = Too many new players have come from this network. Try again later.
copy-too-many-devices = No more devices can be linked. Unlink one first.
copy-too-many-guesses = Too many wrong codes have come from this network. Try again later.
copy-too-fast = The server has had too many calls from this network. Wait a moment.
copy-bad-code = That code has been used or has run out. Get a new one on your other device.
copy-unknown-device = The server does not know this device. It needs cookies.
copy-not-understood = The server did not take what was sent. Reload, in case there is a newer Pipsheet.
game-parted = { $title } was played on in two places. Both games are kept, on the home page.
second-version = Second version
link-for-app = Have the Pipsheet app? Paste this link there, under “{ join-table }”.
link-for-app-handed =
    { $is_copied ->
        [yes] Copied. Paste it in the app, under “{ join-table }”.
       *[no] Hold the link to copy it.
    }
