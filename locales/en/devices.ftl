### Linking devices, and choosing what the server keeps.

link-a-device = Link a device
link-a-device-about =
    { $is_on ->
        [yes] A linked phone or laptop has the same games and History, and can play your seats at live tables.
       *[no] A linked phone or laptop has the same games and History, and can play your seats at live tables. Linking one puts a copy of your games on this server.
    }
link-a-device-how = On your other device, scan this, open the link, or type the code under “{ your-devices }”. It works once, for { $minutes } minutes. Show it to nobody else.
link-a-device-local = This link works only on this computer. On another device, open Pipsheet by this computer's address on the network, and type the code.
link-code-have-one = Have a code?
link-code = Code from your other device
link-code-unsound = That is not a device's code, which has 12 letters and digits. Check each against your other device.
link-this-device = Link this device
link-whose =
    { $is_named ->
        [yes] This code leads to the games of { $name }.
       *[no] This code leads to the games of a player who has given no name.
    }
link-their-games =
    { $count ->
        [0] There are none yet, and this device will get those to come.
        [one] This device will get their one game, with their seats.
       *[other] This device will get their { $count } games, with their seats.
    }
link-what-happens =
    { $count ->
        [0] All that is played here from now on joins them.
        [one] The one game on this device joins them, as does all that is played here from now on.
       *[other] The { $count } games on this device join them, as does all that is played here from now on.
    }
link-only-your-own = Go on only if you made this code yourself. To play with a friend, you need a table's code instead.
link-leaves-others = This device is linked to others, which stay behind. Link each of them too, or instead show a code here and use it on the new one.
link-own-already = This device has those games already. Open the link on the other one.
link-try-again = Try again
link-done = This device is linked.
devices-now-linked = { $device } is now linked.
devices-linked = Linked devices
devices-this-one = This device
devices-last-seen = Last seen on { $date }
unlink = Unlink
unlink-ask = Unlink { $device }?
unlink-why = It keeps the games that it has. It gets no more, and can no longer play your seats.
unlink-done = { $device } is no longer linked.
devices-copy = The server's copy
devices-copy-on = It has your games, quests, box and settings. If this browser erases them and keeps its cookies, they come back by themselves. Whoever runs the server can read them.
devices-copy-off =
    { $has_player ->
        [yes] This device sends and fetches nothing. What the server got before stays there until you delete it, and “{ keep-a-copy }” fetches it again.
       *[no] This device sends nothing. With a copy, your games would outlast this browser.
    }
delete-my-copy = Delete my copy
delete-my-copy-ask = Delete your copy?
delete-my-copy-why = The server forgets your games, your devices and which seats are yours. Each device keeps the games that it has. Finish any live table first: a seat that came from another device, or back from the server, is lost, and that game can then only go on with one phone.
delete-my-copy-done = Your copy has been deleted.
