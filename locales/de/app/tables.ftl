## Table codes that cannot be read

code-character = Ein Tischcode hat nur Buchstaben und Ziffern, und nie „{ $character }“.
code-length = Ein Tischcode hat 10 Zeichen; dieser hat { $count }.
code-typo = Der Code hat einen Tippfehler. Vergleiche jedes Zeichen mit dem anderen Handy.
code-newer-version = Das ist ein Code der Version { $version } aus einem neueren Pipsheet. Aktualisiere deins, um beizutreten.
code-newer-revision = Dieser Tisch spielt die Regelfassung { $revision } aus einem neueren Pipsheet. Aktualisiere deins, um beizutreten.
code-other-kind =
    { $is_live ->
        [yes] Das ist der Code eines Live-Tischs, dessen Würfe niemand vorher kennen kann.
       *[no] Dieser Code teilt Würfe ohne Server und gehört zu keinem Live-Tisch.
    }

## Tables and links

start-table = Tisch eröffnen
live-needs-server = Für Live-Tische muss jemand den Pipsheet-Server betreiben. Dieses Pipsheet hat keinen.
table-code-instead = Ohne Netz nimm stattdessen einen Tischcode.
own-pace = Im eigenen Tempo
own-pace-detail = Gleiche Würfel, und niemand wartet.
groups = Gruppen
join-table = Tisch beitreten
table-code = Tischcode
join-hint = Gib den Code von einem Handy am Tisch ein, scanne dessen QR-Code mit deiner Kamera oder füg einen beliebigen Pipsheet-Link ein.
link-leads-nowhere = Dieser Link führt zu keiner Partie und keinem Tisch.
join-next = Weiter
join = Beitreten
your-name = Dein Name
invite-ways = Scanne das hier, gib den Code unter „{ join-table }“ ein oder öffne den Link.
share = Teilen
share-copied = Kopiert. Füg es ein, wo du willst.
share-selected = Das kann dieser Browser von hier aus nicht. Der Text ist zum Kopieren markiert.
qr-code = QR-Code des Links
copy-link = Link kopieren
too-long-for-qr-code = Diese Partie ist zu lang für einen QR-Code. Schick stattdessen den Link.
live-table = Live-Tisch
move-to-table = Auf mehreren Handys spielen
rolling = Würfelt …
seat-at-table =
    { $is_away ->
        [yes] { $standing }, abwesend
       *[no] { $standing }, die anderen warten
    }
live-your-turn = Du bist dran: { $title }
news-of = { $player }: { $news }
friends-sheet =
    { $is_due ->
        [yes] { $player } spielt gerade.
       *[no] Das ist das Blatt von { $player }.
    }
received = Aus einem Link
received-game =
    { $count ->
        [1] Blatt von { $players } · Schreibgeschützt
       *[other] Partie von { $players } · Schreibgeschützt
    }
received-read-only = Diese Partie kam als Link und lässt sich nicht ändern.
same-dice-as = Du hast dieselben Würfel gespielt wie { $players }.
caveat =
    { $caveat ->
        [assisted] mit Hilfe
        [pencil] mit Bleistift
       *[both] mit Bleistift, mit Hilfe
    }
name-with-caveat = { $player } ({ caveat })
send-game = Partie senden
challenge-a-friend = Herausfordern

## Table codes and the daily game

table-title = Tisch { $code }
daily-title = { $name } { $date }
ending-round-zero = Die erste Runde ist Runde 1.
ending-before-copy = Diese Bleistift-Kopie begann in Runde { $round }. Beende stattdessen die Partie mit Schiri.
ending-own-earlier = Dein eigenes Blatt hat die Partie früher beendet, in Runde { $round }.
code-other-game = Dieser Code gehört zu einem anderen Spiel.
