## Backups

backup-make = Backup erstellen
backup-about = Ein Backup ist eine Datei mit allen deinen Partien, deinen Quests, deiner Box und deinen Einstellungen.
backup-download = Backup herunterladen
backup-failed = Es wurde kein Backup erstellt. { $why }
persistence-unknown = Diesen Browser kann man hier nicht bitten, deine Partien zu behalten. Mach also ab und zu ein Backup.
persistence-granted = Dieser Browser hat zugesagt, deine Partien zu behalten, bis du seine Daten löschst.
persistence-not-granted = Dieser Browser kann deine Partien löschen, wenn der Speicher knapp wird oder du lange wegbleibst.
persistence-ask = Dauerhaft speichern
persistence-refused = Der Browser hat abgelehnt. Vielleicht stimmt er zu, wenn du Pipsheet installierst oder öfter nutzt.

## Restoring

restore = Wiederherstellen
restore-about = Das Wiederherstellen ergänzt, was schon da ist. Nichts wird gelöscht und keine Partie zurückgesetzt.
restore-a-backup = Backup wiederherstellen
restore-busy = Warte, bis diese Wiederherstellung fertig ist.
restore-progress = Wiederherstellung: { $done } von { $total } …
restore-nothing = Nichts wurde wiederhergestellt.
restore-summary = { $added } hinzugefügt, { $updated } aktualisiert, { $skipped } übersprungen.
restore-cut-short = Die Datei ist abgeschnitten. Gelesen wurde nur, was vor dem Schnitt steht.
restore-storage-full = Der Speicher ist voll. Behalte die Datei, lösche ein paar Partien und versuch es noch einmal.
restore-storage-blocked = Dieser Browser sperrt den Speicher, darum lässt sich nichts wiederherstellen.
restore-some-failed = Einige Einträge ließen sich nicht wiederherstellen; sie stehen unten. Behalte die Datei.
restore-added = Hinzugefügt
restore-updated = Aktualisiert
restore-skipped = Übersprungen
restore-more = Und noch { $count }.
# The items differ in gender, so the outcomes have no pronoun for them.
restore-line = { $name }: { $outcome }
item-game = { $title } ({ $players })
item-unreadable-game = Partie { $id }
item-preference =
    { $id ->
        [language] { language }
        [theme] { theme }
        [pen] { pen }
        [sound] { sound }
        [vibration] { vibration }
        [large-sheet] { show-large-sheet }
        [quick-bots] { bots-always-hurry }
        [coach] { coach }
        [topics-explained] Was der Coach erklärt hat
        [own-name] { your-name }
        [own-pencil] Deine Wahl des Blatts
        [real-dice] Deine Wahl der Würfel
        [names] Die letzten Spieler
        [bots] Die letzten Bots
        [quest] Die letzte Quest
        [same-names] Zusammengelegte Namen
        [paper] Papierformat
        [black-ink] Druck in Schwarz
        [print-players] Spielerzahl beim Drucken
        [score-pad] Der Wertungsblock
        [safari-notice-seen] Der Hinweis zu Safari
       *[other] Eine weitere Einstellung
    }
item-unknown = Etwas anderes
item-numbered = Eintrag { $number }
item-paper-game = Eine Partie auf Papier
outcome-added = neu auf diesem Gerät.
outcome-added-beside = weicht von der Fassung hier ab, also bleiben beide.
outcome-updated = Das Backup hatte mehr Züge.
outcome-renamed = hat jetzt die neueren Namen, als { $title }.
outcome-names-merged =
    { $is_whole ->
        [yes] Die aus dem Backup kamen hinzu.
       *[no] Die aus dem Backup kamen hinzu, außer Namen, die hier als jemand anderes zählen.
    }
outcome-already-here = ist schon da.
outcome-later-here = Die Fassung hier hat mehr Züge.
outcome-named-otherwise = ist schon da und behält die Namen, als { $title }.
outcome-differs-here = Die Fassung hier weicht ab und bleibt, wie sie ist.
outcome-unreadable-here = Die Fassung hier ist nicht lesbar und wird nie überschrieben.
outcome-no-room = Der Speicher reicht dafür nicht.
outcome-blocked = Der Speicher ist gesperrt.
outcome-damaged = ist nicht lesbar. { $why }

## History

history-reading = Deine Partien werden gelesen …
history-left-out =
    { $count ->
        [one] Ausgelassen: { $count } unlesbare Partie.
       *[other] Ausgelassen: { $count } unlesbare Partien.
    }
history-none = Noch keine beendete Partie
history-none-yet = Beende eine Partie oder trag eine vom Papier ein, dann beginnt hier die Rangliste.
history-play = Spiel wählen
history-still-reading = Ältere Partien werden gelesen… Die Zahlen gelten für die neuesten.
history-all-games = Alle
history-games = Partien
history-last-days = In { $days } Tagen
history-high-score = Rekord
history-standings = Rangliste
history-place = Platz { $place }
history-won-of = { $wins } von { $contests } gewonnen
history-share = { $share } %
history-best-in = { $game }: Rekord { $best }
history-more-players = Und { $count } mehr
history-recent = Letzte Partien
history-assisted = { assisted }: { $players }
open = Öffnen
record-games =
    { $games ->
        [one] { $games } Partie
       *[other] { $games } Partien
    }
record = { record-games } · Rekord { $best }
record-with-wins = { record-games } · { $wins } von { $contests } gewonnen · Rekord { $best }
record-chart = Letzte Ergebnisse von { $player }: { $scores }
head-to-head =
    { $is_bot ->
        [yes] Gegen { $opponent } (Bot): { $ahead }× vorn, { $level }× gleichauf, { $behind }× hinten
       *[no] Gegen { $opponent }: { $ahead }× vorn, { $level }× gleichauf, { $behind }× hinten
    }
merge-names = Namen zusammenlegen
merge-note = Für jemanden, der unter zwei Namen gespielt hat. Die Partien selbst bleiben, wie sie sind.
merge-this-name = Dieser Name
merge-counts-as = Zählt als
merge = Zusammenlegen
merge-same-name = Wähle zwei verschiedene Namen.
merge-have-met = { $name } und { $person } haben in derselben Partie gespielt, sind also zwei Personen.
separate-names = { $name } von { $person } trennen
enter-paper-game = Papierpartie eintragen
game = Spiel
played-on = Gespielt am
score-of-seat = Punkte { $number }
ending = Ergebnis
ending-unchosen = Auswählen …
ending-won-together = Gemeinsam gewonnen
ending-completed = Karte geschafft, aber kein Sieg
ending-lost-together = Gemeinsam verloren
paper-game-needs-name = Spieler { $number } braucht einen Namen.
paper-game-needs-score = { $player } braucht Punkte von 0 bis { $most }.
paper-game-ending = Wähle, wie die Partie ausging.
paper-game-date = Wähle den Tag der Partie: heute oder früher.
on-paper = Auf Papier
the-paper-game = die Partie auf Papier
export-csv = Als CSV exportieren
csv-columns = Datum, Spiel, Titel, Spieler, Punkte, Sieg, Bot, Mit Hilfe, Auf Papier, Kennung
verdict-not-entered = Kein Ergebnis eingetragen
verdict-won = Sieg für { $party }
verdict-completed = { $party }: Karte geschafft, aber kein Sieg
verdict-lost = Niederlage für { $party }
fairness = Fairness der Würfel
fairness-app-dice = App-Würfel
fairness-none = Noch keine. Die Würfel deiner eigenen Blätter zählen nicht mit.
fairness-expected =
    { $count ->
        [one] { $count } Würfel, also je Augenzahl { $each } erwartet (gestrichelte Linie).
       *[other] { $count } Würfel, also je Augenzahl { $each } erwartet (gestrichelte Linie).
    }
fairness-chart = { $source }, Augenzahlen 1 bis 6: { $counts }
fairness-too-few = Zu wenige für ein Urteil: Dafür braucht es mindestens { $fewest }.
fairness-ordinary = Keine Verzerrung erkennbar. Eine leichte würde sich aber erst nach Tausenden Würfeln zeigen.
fairness-uneven = Ungleichmäßig, doch das passiert fairen Würfeln in bis zu 1 von 20 Fällen.
fairness-very-uneven = Sehr ungleichmäßig: Das passiert fairen Würfeln in weniger als 1 von 1.000 Fällen.
item-picture = Ein Bild
