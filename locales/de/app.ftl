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
edit = Ändern
export = Export
tool-for = { $name }: { $verb }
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
more-to-undo = Und { $count } mehr.
deleted = Gelöscht: { $name }.
no-room-to-undo = Der Speicher reicht nicht, um { $name } wieder abzulegen. Die Daten bleiben nur, solange dieser Tab offen ist. Sichere die Datei oder lösche etwas anderes.
download-the-file = Datei herunterladen
detached-deleted = Diese Partie wurde in einem anderen Tab oder auf einem anderen Gerät gelöscht. Deine Züge hier werden nicht gespeichert.
detached-unreadable = Der gespeicherte Stand dieser Partie hat sich geändert und ist nicht lesbar. Deine Züge hier werden nicht gespeichert.
keep-this-copy = Diese Kopie behalten
offer-gone = Die Partie ging weiter, und was du geöffnet hattest, steht nicht mehr zur Wahl.
seat-lost = Dieses Handy spielt nicht mehr für { $player }.
moved-on-in-another-tab = Die Partie ging in einem anderen Tab weiter, darum wurde dieser Zug nicht gespielt.
safari-notice = Deine Partien behalten
safari-danger = Dieser Browser löscht deine Partien nach sieben Tagen ohne Besuch.
safari-remedy = Damit sie bleiben, leg Pipsheet auf den Home-Bildschirm: Tippe auf „Teilen“, dann „Zum Home-Bildschirm“ (am Mac „Zum Dock hinzufügen“). Dort startet es leer, also mach hier ein Backup und stell es in der App wieder her.
safari-remedy-on-server = Damit sie bleiben, lass diesen Server unter „{ your-devices }“ eine Kopie behalten. Oder mach ab und zu ein Backup.
safari-games-at-stake =
    { $count ->
        [one] { $count } Partie hat Züge, die in keinem Backup sind.
       *[other] { $count } Partien haben Züge, die in keinem Backup sind.
    }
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
sheet-of = Das ist das Blatt von { $player }.
addressee = { $player }:{ " " }
chip = { $name } { $number }
play-on = Weiter
results = Ergebnis
hurry = Schneller
finish = Beenden
redo = Wiederholen
undo-last-die = Letzten Würfel zurücknehmen
undo-correction = Korrektur zurücknehmen
undo-roll = Wurf zurücknehmen
undo-move-of = Zug von { $player } zurücknehmen
real-dice = Echte Würfel
die-of = Würfel { $next }/{ $count }
rolled-face = { $face } gewürfelt
no-roll-yet = Noch kein Wurf
dice-on-show = Würfel: { $faces }
tap-the-face = Tippe auf die Augenzahl deines Würfels.
correct-die = Die { $face } korrigieren
tap-the-right-face = Markierten Würfel korrigieren: Tippe auf die Zahl, die er wirklich zeigt.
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
guide-next-first = Tippe zum Start oben auf Weiter.
tips-on-their-way = Der nächste Tipp ist unterwegs…
coach = Coach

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

end-for-all-title = Die Partie für alle beenden?
end-for-all-explained = Sie endet auf jedem Handy an diesem Tisch. Das lässt sich nicht rückgängig machen.
end-for-all = Partie beenden
not-yet = Noch nicht
end-for-all-overtaken = Die Partie hat sich inzwischen geändert und wurde nicht beendet.
player = Spieler
total = Summe
rematch = Revanche
review = Analyse
ended-by-players = Das Spiel wurde für beendet erklärt.
solo-first = Dein erstes Solo-Ergebnis.
solo-best = Neuer Rekord nach { $count } Spielen!
solo-place = Platz { $place } deiner { $count } Spiele. Dein Rekord ist { $best }.
assisted-explained = Mit Hilfe: Es gab einen Tipp, ein Bot ist eingesprungen oder Würfe der App wurden noch einmal gespielt.
review-changes-nothing = Die Analyse ändert nichts. Um einen Zug zu testen, wähle „Ab hier weiterspielen“.

## Rules and printing

rules-of = Regeln von { $game }
print-blank-sheets = Leere Blätter drucken
back-to-the-game = Zurück zur Partie

## The review

review-play-on = Ab hier weiterspielen
scores = Punkte
