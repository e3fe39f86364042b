games-only-here = Deine Partien liegen nur in diesem Browser.
games-paused = Was du spielst, bleibt in diesem Browser. Deine früheren Partien hat der Server noch.
games-to-be-copied = Deine Partien liegen in diesem Browser, und eine Kopie geht an diesen Server.
games-copied = Deine Partien liegen in diesem Browser, und dieser Server hat eine Kopie.
games-behind =
    { $has_copy ->
        [yes] Deine Partien liegen in diesem Browser, und die Kopie auf dem Server ist vielleicht nicht aktuell.
       *[no] Deine Partien liegen in diesem Browser, und der Server hat nicht alle.
    }
your-devices = Deine Geräte
devices-need-server = Diese Seite hat keinen Server, der Geräte verknüpft. Ein Backup bringt deine Partien auf ein anderes.
copy-ask = Eine Kopie deiner Partien auf diesem Server behalten?
copy-ask-why =
    { $is_stranger ->
        [yes] Der Server kennt dieses Gerät nicht mehr. Deine Partien sind noch da, und ohne dein Ja wird nichts gesendet. Hast du andere Geräte, verknüpf dieses lieber neu, unter „{ your-devices }“.
       *[no] Dann überdauern sie diesen Browser und folgen dir auf deine anderen Geräte. Wer den Server betreibt, kann sie lesen.
    }
copy-in-the-open = Diese Verbindung ist nicht verschlüsselt. Andere im Netz könnten deine Partien lesen oder sich als dieses Gerät ausgeben.
keep-a-copy = Kopie behalten
only-on-this-device = Nur auf diesem Gerät
copy-unreachable = Der Server ist gerade nicht erreichbar.
copy-player-full = Dein Platz auf dem Server ist voll. Lösch alte Partien, um mehr zu schaffen.
copy-server-full = Der Server ist voll. Sag denen Bescheid, die ihn betreiben.
copy-too-many-players = Aus diesem Netz kamen zu viele neue Spieler. Versuch es später noch mal.
copy-too-many-devices = Mehr Geräte lassen sich nicht verknüpfen. Trenn zuerst eins.
copy-too-many-guesses = Aus diesem Netz kamen zu viele falsche Codes. Versuch es später noch mal.
copy-too-fast = Der Server bekam zu viele Anfragen aus diesem Netz. Warte kurz.
copy-bad-code = Dieser Code wurde schon benutzt oder ist abgelaufen. Hol dir auf deinem anderen Gerät einen neuen.
copy-unknown-device = Der Server kennt dieses Gerät nicht. Er braucht Cookies.
copy-not-understood = Der Server hat das Gesendete nicht angenommen. Lade neu, falls es ein neueres Pipsheet gibt.
game-parted = { $title } wurde an zwei Orten weitergespielt. Beide Partien stehen auf der Startseite.
second-version = Zweite Fassung
link-for-app = Du hast die Pipsheet-App? Füg diesen Link dort unter „{ join-table }“ ein.
link-for-app-handed =
    { $is_copied ->
        [yes] Kopiert. Füg ihn in der App unter „{ join-table }“ ein.
       *[no] Halte den Link gedrückt, um ihn zu kopieren.
    }
