link-a-device = Gerät verknüpfen
link-a-device-about =
    { $is_on ->
        [yes] Ein verknüpftes Handy oder Laptop hat dieselben Partien und dieselbe Chronik und kann deine Plätze an Live-Tischen spielen.
       *[no] Ein verknüpftes Handy oder Laptop hat dieselben Partien und dieselbe Chronik und kann deine Plätze an Live-Tischen spielen. Beim Verknüpfen kommt eine Kopie deiner Partien auf diesen Server.
    }
link-a-device-how = Scanne das auf deinem anderen Gerät, öffne dort den Link oder gib den Code unter „{ your-devices }“ ein. Er gilt einmal und für { $minutes } Minuten. Zeig ihn niemandem sonst.
link-a-device-local = Dieser Link funktioniert nur auf diesem Computer. Öffne Pipsheet auf einem anderen Gerät über die Netzwerkadresse dieses Computers und gib den Code ein.
link-code-have-one = Hast du einen Code?
link-code = Code von deinem anderen Gerät
link-code-unsound = Das ist kein Gerätecode, der hat 12 Buchstaben und Ziffern. Vergleich jedes Zeichen mit deinem anderen Gerät.
link-this-device = Dieses Gerät verknüpfen
link-whose =
    { $is_named ->
        [yes] Dieser Code führt zu den Partien von { $name }.
       *[no] Dieser Code führt zu den Partien von jemandem, der keinen Namen angegeben hat.
    }
link-their-games =
    { $count ->
        [0] Noch gibt es keine, und dieses Gerät bekommt alle künftigen.
        [one] Dieses Gerät bekommt eine Partie, samt den Plätzen.
       *[other] Dieses Gerät bekommt { $count } Partien, samt den Plätzen.
    }
link-what-happens =
    { $count ->
        [0] Alles, was ab jetzt hier gespielt wird, kommt dazu.
        [one] Eine Partie von diesem Gerät kommt dazu, und alles, was ab jetzt hier gespielt wird.
       *[other] { $count } Partien von diesem Gerät kommen dazu, und alles, was ab jetzt hier gespielt wird.
    }
link-only-your-own = Mach nur weiter, wenn du diesen Code selbst erstellt hast. Um mit Freunden zu spielen, brauchst du stattdessen einen Tischcode.
link-leaves-others = Dieses Gerät ist mit anderen verknüpft, die nicht mitkommen. Verknüpf auch sie, oder zeig stattdessen hier einen Code an und benutz ihn auf dem neuen.
link-own-already = Dieses Gerät hat diese Partien schon. Öffne den Link auf dem anderen.
link-try-again = Noch mal versuchen
link-done = Dieses Gerät ist verknüpft.
devices-now-linked = { $device } ist jetzt verknüpft.
devices-linked = Verknüpfte Geräte
devices-this-one = Dieses Gerät
devices-last-seen = Zuletzt gesehen am { $date }
unlink = Trennen
unlink-ask = { $device } trennen?
unlink-why = Es behält die Partien, die es hat. Es bekommt keine neuen und kann deine Plätze nicht mehr spielen.
unlink-done = { $device } ist nicht mehr verknüpft.
devices-copy = Die Kopie auf dem Server
devices-copy-on = Sie enthält deine Partien, Quests, deine Box und deine Einstellungen. Löscht dieser Browser sie und behält seine Cookies, kommen sie von selbst zurück. Wer den Server betreibt, kann sie lesen.
devices-copy-off =
    { $has_player ->
        [yes] Dieses Gerät sendet und holt nichts. Was der Server schon hat, bleibt dort, bis du es löschst, und „{ keep-a-copy }“ holt es wieder.
       *[no] Dieses Gerät sendet nichts. Mit einer Kopie würden deine Partien diesen Browser überdauern.
    }
delete-my-copy = Meine Kopie löschen
delete-my-copy-ask = Deine Kopie löschen?
delete-my-copy-why = Der Server vergisst deine Partien, deine Geräte und deine Plätze. Jedes Gerät behält seine Partien. Spiel Live-Tische vorher zu Ende: Ein Platz, der von einem anderen Gerät oder vom Server zurückkam, geht verloren, und die Partie geht dann nur mit einem Handy weiter.
delete-my-copy-done = Deine Kopie wurde gelöscht.
