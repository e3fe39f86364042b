## Why a table says no

live-not-your-seat = Das ist das Blatt von { $player }; dort darfst du nichts eintragen.
live-only-watching = Du schaust nur zu. Wähle einen Platz, um mitzuspielen.
live-hosts-only = Das kann nur der Host.
live-no-reaction = Das entscheidet, wer reagieren kann.
live-hints-are-off = An diesem Tisch sind Tipps aus. Der Host kann sie erlauben.
live-hints-need-connection = Ein Tipp braucht die Verbindung, denn die anderen sehen, wer einen hatte.
live-servers-dice = Dieser Tisch nutzt die App-Würfel.
live-dice-on-their-way = Die Würfel sind unterwegs.
live-dice-taken-back = Der Host hat die Würfel zurückgenommen, die du eingegeben hast.
live-not-your-dice = Diese Würfel kann korrigieren, wer sie eingegeben hat, und der Host.
live-nothing-to-undo = Seit dem letzten Wurf hast du keinen Zug zum Zurücknehmen.
live-undo-depended-on = Dieser Zug bleibt, denn spätere Züge hängen von ihm ab.
live-over-for-all = Die Partie ist für alle zu Ende, also bleibt das so.
live-not-over = Die Partie ist noch nicht zu Ende.
live-stale-round = Die Runde hat gewechselt, bevor das am Tisch ankam.
live-stale-roll = Jemand anderes hat gerade gewürfelt.
live-stale-offer = Das Angebot hat sich gerade geändert.
live-stale-cell = Jemand anderes hat dort gerade etwas eingetragen.
live-stale-seats = Die Plätze haben sich gerade geändert.
live-stale-table-move = Jemand anderes hat gerade für den Tisch gezogen.
live-overtaken = Die Partie war schon weiter.
live-taken-back = Dein letzter Zug wurde nicht gespielt. { $why }
live-seat-taken = Dieser Platz ist besetzt.
live-table-full = Der Tisch ist mit { $most } Plätzen voll.
live-has-begun = Die Partie hat begonnen, die Plätze stehen fest.
live-not-at-own-pace = Das geht nicht, wenn alle im eigenen Tempo spielen.
live-host-needs-phone = Host kann nur sein, wer mit einem Handy am Tisch ist.
live-host-not-gone =
    { $is_groups ->
        [yes] Du kannst Host werden, sobald der Host eine Woche weg war.
       *[no] Du kannst Host werden, sobald der Host zwei Minuten weg war.
    }

## Why the server says no

live-no-such-table = Auf diesem Server hat kein Tisch diesen Code. Vielleicht wurde er gelöscht, weil er lange ungenutzt war.
live-unknown-key = Diesen Schlüssel kennt der Tisch nicht.
live-too-many-calls = Das sind zu viele Aufrufe auf einmal. Versuch es gleich noch einmal.

## Starting and joining

live-move-pitch = Diese Partie zieht an einen Live-Tisch um, und alle nehmen auf dem eigenen Handy ihren Platz ein. Welcher ist deiner?
live-only-a-board = Keiner: Dieser Bildschirm zeigt nur die Partie
live-code-needs-server = Das ist ein Live-Tisch, und dieses Pipsheet hat keinen Server. Scanne den QR-Code des Hosts oder öffne den Link dazu.
live-unreachable = Der Server antwortet nicht. Prüfe die Verbindung und versuch es noch einmal.
live-not-understood = Diese Seite und der Server verstehen sich nicht. Aktualisiere Pipsheet auf der Startseite.
live-try-again = Noch einmal
live-another-code = Anderen Code eingeben
live-company = Am Tisch: { $players }.
live-no-free-seat = Kein Platz ist frei, aber du kannst zuschauen. Der Host kann dir einen freigeben.
live-i-am = Ich bin { $player }
live-watch = Zuschauen

## The seats

live-players-and-invitation = Spieler und Einladung
live-seat-removed = Der Host hat den Platz von { $player } entfernt.
live-seat-freed = Der Host hat den Platz von { $player } freigegeben.
live-seat-given-to-bot = Der Host hat den Platz von { $player } einem Bot gegeben.
live-seat-gone = Dieses Handy hat den Platz von { $player } nicht mehr.
live-sit-down = Platz nehmen

## In play

live-status =
    { $status ->
        [connecting] Verbindung wird aufgebaut
        [connected] Mit dem Tisch verbunden
        [gone] Der Server hat diesen Tisch nicht mehr
       *[cut-off] Getrennt, neuer Versuch läuft. Kein Zug geht verloren
    }
live-waiting-for-network = Warten auf das Netz.
live-dice-need-connection = Die Würfel kommen, sobald die Verbindung wieder steht. Bleibt sie weg, könnt ihr übers Menü mit einem Handy weiterspielen.
live-table-gone =
    { $is_groups ->
        [yes] Dieser Tisch ist für dich zu. Er wurde gelöscht, oder du bist nicht mehr in der Gruppe.
       *[no] Der Server hat diesen Tisch nicht mehr.
    }
live-go-on-alone = Mit einem Handy weiter
live-gone-on-alone = Alle Plätze werden jetzt auf diesem Handy gespielt.
live-gone-on-beside = Alle Plätze werden jetzt auf diesem Handy gespielt. Die Partie am Tisch steht weiter auf der Startseite.
live-be-host-here = Hier Host sein
live-play-here = Hier als { $players } spielen
live-seated-elsewhere = Du sitzt mit einem anderen Gerät schon an diesem Tisch? Verknüpf die beiden, dann ist dein Platz auch hier.
live-own-game-kept = Dem Server fehlen Züge dieser Partie, etwa nach dem Einspielen eines Backups. Der Stand dieses Handys bleibt als eigene Partie erhalten.
live-open-own-game = Öffnen
live-rematch-waits = Die Revanche beginnt, sobald die Verbindung wieder steht.
live-rematch-has-begun = Eine Revanche hat begonnen.
live-rematch-alone = Noch einmal mit einem Handy
