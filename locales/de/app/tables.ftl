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
join-table = Tisch beitreten
table-code = Tischcode
join-hint = Gib den Code von einem Handy am Tisch ein oder scanne dessen QR-Code mit deiner Kamera.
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
friends-sheet =
    { $is_due ->
        [yes] { $player } spielt gerade.
       *[no] Das ist das Blatt von { $player }.
    }
send-game = Partie senden
send-game-how = Der Link enthält die ganze Partie und braucht keinen Server. Die anderen scannen oder öffnen ihn.
send-game-too-long = Diese Partie ist zu lang für einen Link. Exportiere sie stattdessen über ihr Menü.
challenge = Eine Herausforderung
challenge-a-friend = Herausfordern
challenge-how = Wer diesen Link öffnet, spielt dieselben Würfel und sieht am Ende dein Blatt neben dem eigenen.
challenge-pitch = { $player } hat in { $game } { $score } geschafft. Spiel dieselben Würfel und vergleicht dann eure Blätter.
challenge-unsound = Eine Herausforderung ist eine beendete Solopartie mit App-Würfeln, und das ist keine.
link-unreadable = Dieser Link lässt sich nicht öffnen
link-damaged = Er ist beschädigt oder abgeschnitten. Lass ihn dir noch einmal schicken oder scanne seinen QR-Code.
link-too-long = Er hat über { $thousands }.000 Zeichen. So viel packt Pipsheet in keinen Link.

## Table codes and the daily game

table-title = Tisch { $code }
daily-title = Tagespartie { $date }
ending-round-zero = Die erste Runde ist Runde 1.
ending-before-copy = Diese Bleistift-Kopie begann in Runde { $round }. Beende stattdessen die Partie mit Schiri.
ending-own-earlier = Dein eigenes Blatt hat die Partie früher beendet, in Runde { $round }.
