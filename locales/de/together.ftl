together-waiting-for-you = Das wartet auf dich
together-your-sheet = Dein Blatt wartet
together-waiting-for = Warten auf { $players }
together-under-way = Läuft
together-not-begun = Nicht begonnen
together-awaits-newcomer = Ein freier Platz muss besetzt werden
together-has-ended = Zu Ende. Zum Ergebnis
together-unreachable = Der Server antwortet nicht. Prüfe die Verbindung und versuch es noch einmal.
together-your-turn =
    { $is_anyones ->
        [yes] Spiel weiter
       *[no] Du bist dran
    }
together-gathering =
    { $sits ->
        [yes] Setz dich zu { $players }
       *[no] Schon da: { $players }
    }
together-next-game = Nächste Partie
together-next-game-how = Tippe ein Spiel an, um jetzt seinen Tisch zu öffnen. Der Kalender daneben führt zum Spielen über Tage und zu weiteren Optionen.
together-set-up = { $game }: über Tage und weitere Optionen
together-sit-down-to = Mitspielen: { $game }
together-standings = Rangliste
together-not-in-group = Du bist nicht in dieser Gruppe, oder sie wurde gelöscht.
together-not-for-these-players = Dieses Spiel lässt sich für diese Runde nicht aufbauen.
together-too-many-tables = Eine Gruppe kann { $most } offene Tische haben. Beende oder lösche zuerst einen.
together-too-many-games = Diese Gruppe kann keine weiteren Partien speichern. Gründe eine neue.
room-show = Den Raum zeigen
room-one-sheet = Ein Blatt
room-nobodys-turn = Alle dürfen weiterspielen.
room-join =
    { $has_free_seat ->
        [yes] Scannen und mitspielen
       *[no] Scannen und zusehen
    }
pace-about = Alle spielen ihr Blatt, wann sie wollen, mit denselben Würfeln.
pace-alone-question = Allein anfangen?
pace-alone = Nach dem Start kann niemand mehr dazukommen. Warte auf die anderen, oder trag sie im Formular ein, dann warten ihre Plätze.
pace-scores-at-the-end = Wenn alle fertig sind, zählen die Blätter bis zum frühesten Ende, und alle sehen, wer gewonnen hat.
pace-go-on-without = Auslassen
pace-close-question = Ohne { $player } weitermachen?
pace-close-why = Platz und Blatt werden endgültig entfernt. Sind alle anderen fertig, wird die Partie gewertet.
pace-standing =
    { $has_finished ->
        [yes] Fertig
       *[no] Noch nicht fertig
    }
pace-you-have-finished =
    { $is_own ->
        [yes] Du hast die Partie in Runde { $round } beendet. Deine Punkte: { $score }.
       *[no] Jemand anderes hat die Partie in Runde { $round } beendet. Deine Punkte bis dahin: { $score }.
    }
react = Reagieren
reactions = Reaktionen
reactions-mute = Reaktionen ausblenden
reactions-mute-detail = Dieses Gerät zeigt keine von anderen.
reactions-too-many = Das sind viele Reaktionen. Warte einen Moment.
nudge = Anstupsen
nudge-short = Stupsen
react-or-nudge = Stupsen oder reagieren
nudge-player = { $player } anstupsen
nudge-too-soon = { $player } wurde in den letzten Stunden schon angestupst.
meanwhile = Seit deinem letzten Zug
meanwhile-step-through = Schritt für Schritt
reaction =
    { $reaction ->
        [cheer] Stark!
        [thanks] Danke!
        [laugh] Haha!
        [gasp] Wow!
        [ouch] Autsch!
       *[ponder] Hmm …
    }
nudge-outcome =
    { $is_sent ->
        [yes] { $player } wurde angestupst.
       *[no] { $player } hat keine Mitteilungen an. Sag selbst Bescheid.
    }
notices = Mitteilungen
notices-detail = Dieses Gerät sagt dir, wenn eine Partie auf dich wartet.
notices-offer = Mitteilung bekommen, wenn du dran bist?
notices-accept = Ja
notices-are-on = Mitteilungen sind an. Du kannst die Seite schließen.
notices-blocked = Der Browser erlaubt keine Mitteilungen dieser Seite. Erlaube sie in seinen Einstellungen.
notices-no-service = Der Push-Dienst dieses Browsers ist nicht erreichbar, oder dieser Server kennt ihn nicht.
notices-need-home-screen = iPhone und iPad geben Mitteilungen nur an Apps auf dem Home-Bildschirm.
notices-step-add = 1. Wähle im Teilen-Menü des Browsers „Zum Home-Bildschirm“.
notices-step-link = 2. Die App startet leer. Hol dir hier unter „Deine Geräte“ einen Code und gib ihn dort ein.
notices-step-turn-on = 3. Schalte in den Einstellungen der App die Mitteilungen ein.
live-invite-local = Dieser Link funktioniert nur auf diesem Gerät. Für Handys öffne Pipsheet über die Netzwerkadresse dieses Computers.
live-waiting-for-host = Die Partie beginnt, wenn der Host sie startet.
live-seat-free = Frei
live-seat-this-phone = Auf diesem Handy
live-seat-friend =
    { $is_here ->
        [yes] Anwesend
       *[no] Abwesend
    }
live-seat-host = { $place }, Host
live-seat-assisted = { $place }, mit Hilfe
live-seats-changed = Die Plätze haben sich geändert, daher geht das nicht mehr.
live-start-question = Mit freiem Platz starten?
live-seats-are-free =
    { $count ->
        [one] Auf dem Platz von { $players } sitzt niemand. Die Partie wartet, bis sich dort jemand hinsetzt.
       *[other] Auf den Plätzen von { $players } sitzt niemand. Die Partie wartet, bis sich dort jemand hinsetzt.
    }
live-keep-waiting = Noch nicht
live-start-anyway = Trotzdem starten
live-allow-hints = Tipps erlauben
live-hints-rule =
    { $are_allowed ->
        [yes] Tipps sind erlaubt. Wer einen nimmt, spielt „mit Hilfe“.
       *[no] Unter Gegnern sind Tipps aus.
    }
live-change-seat = Platz von { $player } ändern
live-take-seat = Auf diesem Handy spielen
live-free-seat = Platz freigeben
live-make-host = Zum Host machen
live-become-host = Host werden
live-remove-seat = Platz entfernen
live-give-to-bot = Einem Bot geben
live-add-person = Weitere Person an diesem Handy
