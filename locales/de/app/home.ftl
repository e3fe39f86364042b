## The home page

home-pitch = Würfelspiele auf Blättern zum Antippen. Spiel hier, zähl am Tisch mit oder druck sie aus.
home-footer = Pipsheet ist inoffiziell und wird von den Autoren und Verlagen der Spiele nicht unterstützt.
home-players = { $least }–{ $most } Personen
home-minutes = { $minutes } Min.
home-needs-box = nur mit Spiel
new-game = Neue Partie
learn = Lernen
more-of-game = Mehr zu { $game }
daily-game = Tagespartie
daily-calendar = Kalender der Tagespartien
calendar-of = { $name }: Kalender
continue-game = { $title } fortsetzen
saved-games = Gespeicherte Partien
saved-games-none = Jede Partie wird hier beim Spielen gespeichert.
show-more = Mehr zeigen
finished = Beendet
assisted = Mit Hilfe
unreadable-game = Eine unlesbare Partie
rename = Umbenennen
rename-thing = { $name } umbenennen
export-thing = { $name } exportieren
delete-thing = { $name } löschen
rename-deleted = Diese Partie wurde gelöscht.
rename-failed = Die Partie wurde nicht umbenannt. { $why }
import-already-here = Diese Partie war schon da.
import-not-ours = Sie ist kein PDF, kein Bild und weder Spielstand noch Blatt, Quest, Box oder Backup von Pipsheet.
import-takes-any = Jede andere Datei von Pipsheet öffnest du auf der Startseite mit „Import“.
the-game = { $title } ({ $players })
the-game-in-round = { $title } ({ $players }, Runde { $round })
the-finished-game = { $title } ({ $players }, beendet)
the-unreadable-game = die unlesbare Partie

## Settings

settings = Einstellungen
your-name-detail = Er wird überall vorgeschlagen, wo du dich hinsetzt.
language = Sprache
language-of-browser = Wie in diesem Browser
language-note = Die Übersetzungen stammen von einem Sprachmodell und wurden nicht muttersprachlich geprüft.
language-unfetched = Diese Sprache ließ sich nicht laden. Prüfe die Verbindung und versuch es noch einmal.
theme = Darstellung
theme-of-device = Wie auf diesem Gerät
theme-light = Hell
theme-dark = Dunkel
pen = Stiftfarbe
pen-colour =
    { $number ->
        [1] Blau
        [2] Grün
        [3] Rot
        [4] Violett
        [5] Braun
        [6] Türkis
        [7] Pink
       *[8] Grau
    }
pen-detail = Sie gilt auf diesem Gerät für den ersten Platz, am Live-Tisch für deinen.
settings-in-play = In der Partie
sound = Ton
sound-detail = Würfel, Bleistift, Treffer und Sieg.
sound-offer = Pipsheet kann Würfel und Bleistift hörbar machen.
sound-turn-on = Ton an
sound-leave-off = Nein, danke
vibration = Vibration
vibration-detail = Bei Treffern, beim Sieg und wenn du am Live-Tisch dran bist.
large-sheet-detail = Immer nur ein Teil des Blatts.
quick-bots-detail = Sie machen keine Pause zwischen ihren Zügen.
coach-detail = Er erklärt alles einmal, wenn es zum ersten Mal passiert.

## A stored game that will not open

no-such-game = Partie nicht gefunden
no-such-game-why = Diese Partie ist nicht auf diesem Gerät. Vielleicht wurde sie gelöscht oder auf einem Gerät gespielt, das nicht verknüpft ist.
cannot-open = Diese Partie lässt sich nicht öffnen
cannot-open-left-alone = Sie bleibt genau so, wie sie gespeichert war.
open-good-moves =
    { $count ->
        [one] Kopie mit { $count } gültigem Zug öffnen
       *[other] Kopie mit { $count } gültigen Zügen öffnen
    }
download-it = Herunterladen
delete-it = Löschen

## A new game

new-game-of = Neue Partie { $game }
add-player = Spieler hinzufügen
add-bot = Bot hinzufügen
play-on-what = Gespielt wird auf
on-one-device = Einem Gerät
on-one-device-detail = Es geht reihum.
on-several-phones = Mehreren Handys
on-several-phones-detail =
    { $is_live ->
        [yes] Die anderen kommen per Link dazu.
       *[no] Je ein Blatt, mit denselben Würfeln.
    }
remove-player = Spieler { $number } entfernen
dice = Würfel
app-dice = App-Würfel
app-dice-detail = Einmal tippen genügt.
real-dice-detail = Selbst würfeln und eingeben.
house-rules = Hausregeln (von uns)
home-add-sheet = Neu
