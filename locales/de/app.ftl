## Pieces of other messages

list-and = { $rest } und { $last }
list-or = { $rest } oder { $last }
sentences = { $all }
quoted = „{ $text }“
unnamed-player = Spieler { $number }
decimal = { $whole },{ $tenths }
date = { $day }.{ $month }.{ $year }
cell-title = { CAPITAL($cell) }
points =
    { $count ->
        [one] { $count } Punkt
       *[other] { $count } Punkte
    }

## Words on buttons

back = Zurück
cancel = Abbrechen
close = Schließen
delete = Löschen
done = Fertig
download = Download
erase = Radieren
export = Export
home = Startseite
import = Import
none = Nichts
play = Spielen
print = Drucken
roll = Würfeln
start = Starten
undo = Rückgängig
score = Punkte
name = Name

## The log

rolled = Gewürfelt: { $faces }.
game-over = Die Partie ist zu Ende.
cell-erased = { CAPITAL($cell) }: radiert.
cell-marked = { CAPITAL($cell) }: markiert.
cell-set = { CAPITAL($cell) }: { $value }.

## Results

result-solo =
    { $score ->
        [one] { $player } erreicht { $score } Punkt
       *[other] { $player } erreicht { $score } Punkte
    }
result-win =
    { $score ->
        [one] { $player } gewinnt mit { $score } Punkt
       *[other] { $player } gewinnt mit { $score } Punkten
    }
result-shared-win =
    { $score ->
        [one] { $players } teilen sich den Sieg mit { $score } Punkt
       *[other] { $players } teilen sich den Sieg mit { $score } Punkten
    }

## Refused moves

no-such-seat = In dieser Partie gibt es keinen Platz { $seat }.
bot-plays-itself = { $player } ist ein Bot und zieht selbst.
pencil-cell-needs-seat = Dieses Feld liegt auf einem Spielerblatt, also beginnt der Zug mit einem Platz.
pencil-cell-is-shared = Dieses Feld liegt auf dem gemeinsamen Blatt, also nennt der Zug keinen Platz.
pencil-takes-number = In dieses Feld gehört eine Zahl von 0 bis { $most }.
pencil-takes-number-or-cross = In dieses Feld gehört { $least } bis { $most }, X oder 0 für leer.
pencil-takes-text = In dieses Feld passen bis zu { $longest } Zeichen, in Anführungszeichen.
pencil-dice-count = Ein Wurf hat { $count } Würfel.
pencil-dice-range = Ein Wurf hat { $least } bis { $most } Würfel.
pencil-already-ended = Die Partie wurde schon beendet.

## Notation that cannot be read

notation-unexpected = Erwartet wurde { $expected }, aber da steht { $found }.
notation-stops-short = Der Zug ist unvollständig: Erwartet wurde { $expected }.
expected-seat = eine Platznummer
expected-number = eine Zahl
expected-cell = der Name eines Feldes auf dem Blatt
expected-cell-value = ein zum Feld passender Wert
expected-text = Text in doppelten Anführungszeichen
expected-nothing = nichts weiter

## Games that cannot start

start-wrong-seats = { $game } ist für { $least } bis { $most } Personen, nicht für { $found }.
start-unknown-revision = Die Regelfassung { $revision } von { $game } ist unbekannt. Sie stammt vielleicht aus einem neueren Pipsheet.
start-unknown-option = Die Option { $name } gibt es in { $game } nicht.
start-unknown-setup-key = Den Setup-Schlüssel { $name } gibt es in { $game } nicht.

## Wrong values. $subject is one of the first two, or the name of a field in a form.

the-file = Die Datei
the-field = Das Feld { $path }
field-missing = { $subject } fehlt.
field-unknown = { $subject } ist unbekannt: Hier gibt es die Felder { $known }.
field-wrong-shape =
    { $shape ->
        [list] { $subject } muss eine Liste sein.
        [text] { $subject } muss Text sein.
        [texts] { $subject } muss eine Liste von Texten sein, jeder in Anführungszeichen.
        [whole-number] { $subject } muss eine ganze Zahl sein.
        [switches] { $subject } muss ein Objekt mit Hausregeln sein, jede true oder false.
       *[object] { $subject } muss ein Objekt in geschweiften Klammern sein.
    }
field-list-length = { $subject } muss eine Liste der Länge { $count } sein.
field-list-range = { $subject } muss eine Liste mit { $least } bis { $most } Einträgen sein.
field-text-range = { $subject } muss ein Text mit { $least } bis { $most } Zeichen sein.
field-number-range = { $subject } muss eine ganze Zahl von { $least } bis { $most } sein.
field-not-one-of = { $subject } muss { $words } sein.
field-not-like = { $subject } muss aussehen wie { $examples }.
field-not-like-in-range = { $subject } muss aussehen wie { $examples } (von { $least } bis { $most }).
field-twice = { $subject } kommt doppelt vor.
field-repeated = { $subject } wiederholt einen früheren Eintrag.
field-too-many = { $subject } ergibt mehr als { $most }.

## Refused commands

command-not-allowed = Das geht in dieser Partie nicht.
no-bots-here = Bots können hier nicht mitspielen.
nothing-to-roll = Gerade gibt es nichts zu würfeln.
limit-moves = Diese Partie hat das Limit von { $thousands }.000 Zügen erreicht.
limit-size = Diese Partie hat das Limit von { $mebibytes } MiB erreicht.
limit-draft = Das ist zu viel, um es für einen Zug zu speichern.
name-too-long = Ein Name darf höchstens { $longest } Zeichen haben; dieser hat { $length }.

## Files that cannot be read. $kind is a noun such as the first two.

# The kinds differ in gender, so each stands in a compound with "Datei".
kind-save = Spielstand
kind-backup = Backup
file-too-large = Eine { $kind }-Datei darf höchstens { $mebibytes } MiB haben; diese ist größer.
file-empty = Die Datei ist leer.
file-not-text = Die Datei ist kein Text in UTF-8 (Zeile { $line }). Falls du sie bearbeitet hast, speichere sie noch einmal als UTF-8.
file-too-deep = Die Datei ist mehr als { $levels } Ebenen tief verschachtelt.
file-cut-short = Die Datei ist abgeschnitten: Ihr Ende fehlt.
file-foreign = Das ist keine { $kind }-Datei von Pipsheet: Sie müsste ein JSON-Objekt mit { $field } sein.
file-unknown-version = Diese { $kind }-Datei hat Version { $found }, und dieses Pipsheet liest nur bis Version { $newest }. Sie stammt vielleicht aus einem neueren Pipsheet.
file-not-json = Die Datei ist in Zeile { $line }, Spalte { $column } kein gültiges JSON: { $advice }.
json-other-quotes = Ersetze { $found } durch ein gerades doppeltes Anführungszeichen (")
json-trailing-comma = Entferne das Komma vor der schließenden Klammer
json-comment = Entferne den Kommentar, denn JSON kennt keine
json-unexpected = Dieses Zeichen darf hier nicht stehen. Prüfe, ob davor Komma, Doppelpunkt, Anführungszeichen oder Klammer fehlt
save-unknown-game = Das Spiel { $id } ist unbekannt. Es stammt vielleicht aus einem neueren Pipsheet.
save-unknown-mode = Der Modus { $mode } ist unbekannt: Er muss "rules" oder "pencil" sein.
save-name-too-long = Der Name auf Platz { $seat } ist länger als { $longest } Zeichen.
save-too-many-moves = Der Spielstand hat mehr als { $thousands }.000 Züge.
save-move-refused = Zug { $number }, { $text }, wird abgelehnt. { $why }
backup-item-damaged = Dieser Teil der Datei ist beschädigt.
backup-item-unknown = Die Art { $kind } ist unbekannt. Sie stammt vielleicht aus einem neueren Pipsheet.
backup-too-many-items = Das Backup hat mehr als { $thousands }.000 Einträge.

## Controls

save = Speichern
clear = Leeren
dismiss = Ausblenden
reload = Neu laden
got-it = Alles klar
skip = Auslassen
messages = Meldungen
number = { $count }
one-less = { $name }: eins weniger
one-more = { $name }: eins mehr
type-whole-number = Gib eine ganze Zahl von 0 bis { $most } ein.
amount-title = { $name }: { $amount }
amount-set = Setzen
amount-set-to = Auf { $amount } setzen
amount-too-large = Mehr als { $most } geht nicht.
amount-not-typed = Gib erst eine Zahl ein.
amount-nothing-to-take = Hier gibt es nichts abzuziehen.
mode = Blatt
mode-refereed = Mit Schiri
mode-refereed-detail = Die App kennt die Regeln und trägt ein.
mode-pencil = Bleistift
mode-pencil-detail = Nur das Blatt. Trag ein, was du willst.

## Things that went wrong

no-such-page = Seite nicht gefunden
no-such-page-why = Diese Adresse führt in Pipsheet nirgendwohin.
part-unfetched = Dieser Teil von Pipsheet ließ sich nicht laden. Prüfe die Verbindung; deine Partien sind sicher.
part-wrong-file = Für diesen Teil von Pipsheet hat die Website keine oder eine falsche Datei geschickt. Vielleicht läuft gerade ein Update, also versuch es gleich noch einmal. Deine Partien sind sicher.
file-unreadable = Der Browser konnte diese Datei nicht lesen.
file-not-imported = Die Datei wurde nicht importiert.

## Storage

storage = Speicher
storage-full = Der Speicher ist voll, deine Züge werden nicht gespeichert. Lösche eine alte Partie. Solange dieser Tab offen bleibt, kannst du weiterspielen.
storage-blocked = Dieser Browser sperrt den Speicher, deine Züge werden nicht gespeichert. Solange dieser Tab offen bleibt, kannst du weiterspielen.
deleted = Gelöscht: { $name }.
no-room-to-undo = Der Speicher reicht nicht, um { $name } wieder abzulegen. Die Daten bleiben nur, solange dieser Tab offen ist. Sichere die Datei oder lösche etwas anderes.
download-the-file = Datei herunterladen
detached-deleted = Diese Partie wurde in einem anderen Tab gelöscht. Deine Züge hier werden nicht gespeichert.
detached-unreadable = Der gespeicherte Stand dieser Partie hat sich geändert und ist nicht lesbar. Deine Züge hier werden nicht gespeichert.
keep-this-copy = Diese Kopie behalten
offer-gone = Die Partie ging weiter, und was du geöffnet hattest, steht nicht mehr zur Wahl.
seat-lost = Dieses Handy spielt nicht mehr für { $player }.
moved-on-in-another-tab = Die Partie ging in einem anderen Tab weiter, darum wurde dieser Zug nicht gespielt.
safari-notice = Deine Partien behalten
safari-danger = Dieser Browser löscht deine Partien nach sieben Tagen ohne Besuch.
safari-remedy = Damit sie bleiben, leg Pipsheet auf den Home-Bildschirm: Tippe auf „Teilen“, dann „Zum Home-Bildschirm“ (am Mac „Zum Dock hinzufügen“). Dort startet es leer, also mach hier ein Backup und stell es in der App wieder her.
safari-take-backup = Backup erstellen
safari-how-to-keep = So behältst du sie

## The bar above a game

round = Runde { $round }
round-short = R{ $round }
explain = Ein Feld erklären
menu = Menü
players = Spieler
tab-label =
    { $player }, { $is_bot ->
        [yes] Bot, { $standing }
       *[no] { $standing }
    }{ $is_done ->
        [yes] , fertig
       *[no] { "" }
    }
tab-holding = { $standing }, { $thing }

## The dock

dock = Würfel und Zug
warnings = Warnungen
hint = Tipp
addressee = { $player }:{ " " }
chip = { $name } { $number }
play-on = Weiter
results = Ergebnis
hurry = Schneller
finish = Beenden
redo = Wiederholen
undo-last-die = Letzten Würfel zurücknehmen
undo-roll = Wurf zurücknehmen
undo-move-of = Zug von { $player } zurücknehmen
real-dice = Echte Würfel
die-of = Würfel { $next } von { $count }
rolled-face = { $face } gewürfelt
no-roll-yet = Noch kein Wurf
dice-on-show = Würfel: { $faces }
tap-the-face = Tippe auf die Augenzahl deines Würfels.
correct-die = Die { $face } korrigieren
tap-the-right-face = Tippe auf die Augenzahl, die der Würfel wirklich zeigt.
how-to-correct = Kein Wurf fällig. Zum Korrigieren: Würfel antippen, dann die richtige Zahl.
die-already-used = Spätere Züge hängen von diesem Würfel ab. Nimm sie erst zurück.
then-tap-faces = Gib dann die Augen ein.
explain-plays-nothing = Solange ? an ist, wird nicht gespielt. Tippe erst auf „Weiter“.
explain-prompt = Tippe etwas auf dem Blatt an, um die Regel zu lesen.
pencil-prompt = Tippen markiert, erneut tippen radiert.
bot-playing = Spielt …
bots-playing = Die Bots spielen …
no-hint = Hierfür gibt es keinen Tipp. Frag, wenn du einen Zug wählen kannst.
guide = Einführung
coach = Coach
coach-turn-off = Keine Hinweise mehr

## The large sheet

regions = Teile des Blatts
region-tab =
    { $has_offers ->
        [yes] { $name }, mit möglichem Zug
       *[no] { $name }
    }

## The menu

show-large-sheet = Großes Blatt
show-whole-sheet = Ganzes Blatt
use-app-dice = App-Würfel nutzen
use-real-dice = Echte Würfel nutzen
bots-take-their-time = Bots Zeit lassen
bots-always-hurry = Bots beschleunigen
rules = Regeln
log = Verlauf
log-empty = Noch ist nichts passiert.
log-order = Neuestes zuerst
finish-the-game = Partie beenden
continue-in-pencil = Mit Bleistift weiter
pencil-copy-made = Das ist eine Bleistift-Kopie. Die Partie mit Schiri ist weiterhin gespeichert.
pencil-copy-too-large = Eine Bleistift-Kopie wäre zu groß für einen Spielstand.

## Seats

change-players = Spieler ändern
players-note = Muss jemand gehen, kann ein Bot einspringen. Nimmst du einem Bot den Platz wieder ab oder spielen nur noch Bots, gilt die Partie als „mit Hilfe“.
seat-is = Platz { $number } ist
person = Mensch
bot-name =
    { $level ->
        [random] Zufall
        [casual] Amateur
        [keen] Kenner
        [strong] Veteran
       *[expert] Profi
    }
bot-name-numbered = { bot-name } { $number }
bot-option =
    { $level ->
        [random] Zufalls-Bot
        [casual] Amateur-Bot
        [keen] Kenner-Bot
        [strong] Veteran-Bot
       *[expert] Profi-Bot
    }

## The end of a game

player = Spieler
total = Summe
rematch = Revanche
review = Analyse
assisted-explained = Mit Hilfe: Es gab einen Tipp, ein Bot ist eingesprungen oder Würfe der App wurden noch einmal gespielt.
review-changes-nothing = Die Analyse ändert nichts. Um einen Zug zu testen, wähle „Ab hier weiterspielen“.
chart-description = { $title }, nach Runden. { $lines }
chart-line = { $name }: { $values }.

## The home page

home-pitch = Würfelspiele auf Blättern zum Antippen. Spiel hier, zähl am Tisch mit oder druck sie aus.
home-footer = Pipsheet ist inoffiziell und wird von den Autoren und Verlagen der Spiele nicht unterstützt. Deine Partien bleiben in diesem Browser.
home-players-and-credit = { $least } bis { $most } Personen. { $credit }
new-game = Neue Partie
learn = Lernen
more-of-game = Mehr zu { $game }
daily-game = Tagespartie
daily-calendar = Kalender der Tagespartien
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
import-is-backup = Diese Datei ist ein Backup, keine einzelne Partie. Wähle „Backup“, dann „Backup wiederherstellen“.
the-game = { $title } ({ $players })
the-game-in-round = { $title } ({ $players }, Runde { $round })
the-finished-game = { $title } ({ $players }, beendet)
the-unreadable-game = die unlesbare Partie

## Settings

settings = Einstellungen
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
vibration = Vibration
vibration-detail = Bei Treffern, beim Sieg und wenn du am Live-Tisch dran bist.
large-sheet-detail = Immer nur ein Teil des Blatts.
quick-bots-detail = Sie machen keine Pause zwischen ihren Zügen.
coach-detail = Er erklärt alles einmal, wenn es zum ersten Mal passiert.

## A stored game that will not open

no-such-game = Partie nicht gefunden
no-such-game-why = Partien bleiben in dem Browser, in dem sie gespielt wurden, und diese ist nicht hier.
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
remove-player = Spieler { $number } entfernen
dice = Würfel
app-dice = App-Würfel
app-dice-detail = Einmal tippen genügt.
real-dice-detail = Selbst würfeln und eingeben.
house-rules = Hausregeln (von uns)

## Rules and printing

rules-of = Regeln von { $game }
rules-mark =
    { $mark ->
        [ruling] Auslegung
        [ours] Von uns
       *[reported] Laut Fans
    }
print-blank-sheets = Leere Blätter drucken
back-to-the-game = Zurück zur Partie

## The review

review-of = Analyse von { $title }
no-review = Noch keine Analyse
no-review-why = Nur eine beendete Partie mit Schiri lässt sich analysieren.
review-findings = Erkenntnisse
review-wind = Durch die Partie spulen
review-start = Der Anfang.
review-step = Schritt
review-step-back = Einen Schritt zurück
review-step-on = Einen Schritt vor
review-position = Schritt { $step } von { $steps }, Runde { $round }
review-play-on = Ab hier weiterspielen
review-over-here = Hier ist die Partie zu Ende. Spul erst zurück.
review-branched = Das ist eine neue Partie, sie gilt als „mit Hilfe“. Die beendete bleibt erhalten.
scores = Punkte

## Backups

backup = Backup
backup-make = Backup erstellen
backup-about = Deine Partien liegen nur in diesem Browser. Ein Backup ist eine Datei mit allen Partien, deinen Quests, deiner Box und deinen Einstellungen.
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
restore-use-import = Eine einzelne Partie fügst du auf der Startseite mit „Import“ hinzu.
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
item-preference = Einstellung { $id }
item-numbered = Eintrag { $number }
item-paper-game = Eine Partie auf Papier
outcome-added = war noch nicht da.
outcome-added-beside = weicht von der Fassung hier ab, also bleiben beide.
outcome-updated = Das Backup hatte mehr Züge.
outcome-renamed = hat jetzt die neueren Namen, als { $title }.
outcome-already-here = ist schon da.
outcome-later-here = Die Fassung hier hat mehr Züge.
outcome-named-otherwise = ist schon da und behält die Namen, als { $title }.
outcome-differs-here = Die Fassung hier weicht ab und bleibt, wie sie ist.
outcome-unreadable-here = Die Fassung hier ist nicht lesbar und wird nie überschrieben.
outcome-no-room = Der Speicher reicht dafür nicht.
outcome-blocked = Der Speicher ist gesperrt.
outcome-damaged = ist nicht lesbar. { $why }

## History

history = Chronik
history-reading = Deine Partien werden gelesen …
history-left-out =
    { $count ->
        [one] Ausgelassen: { $count } unlesbare Partie.
       *[other] Ausgelassen: { $count } unlesbare Partien.
    }
history-finished = Beendete Partien
history-none = Noch wurde keine Partie beendet.
open = Öffnen
record-games =
    { $games ->
        [one] { $games } Partie
       *[other] { $games } Partien
    }
record = { record-games } · Rekord { $best }
record-with-wins = { record-games } · { $wins } von { $contests } gewonnen · Rekord { $best }
record-chart = Letzte Ergebnisse von { $player }: { $scores }
head-to-head = Gegen { $opponent }: { $ahead }× vorn, { $level }× gleichauf, { $behind }× hinten
merge-names = Namen zusammenlegen
merge-note = Für jemanden, der unter zwei Namen gespielt hat. Die Partien selbst bleiben, wie sie sind.
merge-this-name = Dieser Name
merge-counts-as = Zählt als
merge = Zusammenlegen
separate-names = { $name } von { $person } trennen
enter-paper-game = Papierpartie eintragen
game = Spiel
played-on = Gespielt am
score-of-seat = Punkte { $number }
ending = Ergebnis
ending-highest-wins = Die höchste Punktzahl gewinnt
ending-won-together = Gemeinsam gewonnen
ending-lost-together = Gemeinsam verloren
paper-game-incomplete = Jede Person braucht einen Namen und eine Punktzahl.
paper-game-date = Wähle den Tag der Partie: heute oder früher.
on-paper = Auf Papier
the-paper-game = die Partie auf Papier
export-csv = Als CSV exportieren
csv-separator = ;
csv-columns = Zeit (UTC), Spiel, Titel, Spieler, Punkte, Sieg, Bot, Mit Hilfe, Auf Papier, Kennung
log-in-bg-stats = In BG Stats eintragen
verdict-unscored = Kein Sieger, solange die Punktwerte fehlen
verdict-won = Sieg für { $party }
verdict-completed = { $party }: Karte geschafft, aber kein Sieg
verdict-lost = Niederlage für { $party }
fairness = Fairness der Würfel
fairness-app-dice = App-Würfel
fairness-none = Noch nichts gewürfelt.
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
