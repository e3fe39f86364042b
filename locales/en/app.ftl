### The messages that all games share. docs/languages.md says how they are written.

## Pieces of other messages

list-and = { $rest } and { $last }
list-or = { $rest } or { $last }
sentences = { $all }
quoted = "{ $text }"
unnamed-player = Player { $number }
# A number with one decimal place.
decimal = { $whole }.{ $tenths }
# The month and the day have two digits each.
date = { $year }-{ $month }-{ $day }
cell-title = { CAPITAL($cell) }
points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }

## Words on buttons

back = Back
cancel = Cancel
close = Close
delete = Delete
done = Done
download = Download
erase = Erase
edit = Edit
export = Export
# A button on a card, for a screen reader.
tool-for = { $verb } { $name }
home = Home
import = Import
none = None
play = Play
print = Print
roll = Roll
start = Start
undo = Undo
score = Score
name = Name

## The log

rolled = Rolled { $faces }.
game-over = The game is over.
cell-erased = { CAPITAL($cell) }: erased.
cell-marked = { CAPITAL($cell) }: marked.
cell-set = { CAPITAL($cell) }: { $value }.

## Results

result-solo = { $player } scored { $score }
result-win = { $player } wins with { $score }
result-shared-win = { $players } share the win with { $score }

## Refused moves

no-such-seat = There is no seat { $seat } in this game.
bot-plays-itself = { $player } is a bot, and makes its own moves.
pencil-cell-needs-seat = That cell is on a player's sheet, so the move starts with a seat.
pencil-cell-is-shared = That cell is on the shared sheet, so the move takes no seat.
pencil-takes-number = That cell takes a number from 0 to { $most }.
pencil-takes-number-or-cross = That cell takes { $least } to { $most }, X, or 0 for empty.
pencil-takes-text = That cell takes up to { $longest } characters, in quotes.
pencil-dice-count = A roll has { $count } dice.
pencil-dice-range = A roll has { $least } to { $most } dice.
pencil-already-ended = The game has already been ended.

## Notation that cannot be read

notation-unexpected = Expected { $expected }, but found { $found }.
notation-stops-short = The move stops short: expected { $expected }.
expected-seat = a seat number
expected-number = a number
expected-cell = the name of a cell on the sheet
expected-cell-value = a value that fits the cell
expected-text = text in double quotes
expected-nothing = nothing more

## Games that cannot start

start-wrong-seats = { $game } is for { $least } to { $most } players, not { $found }.
start-unknown-revision = Rules revision { $revision } of { $game } is unknown. It may come from a newer Pipsheet.
start-unknown-option = The option { $name } is unknown in { $game }.
start-unknown-setup-key = The setup key { $name } is unknown in { $game }.

## Wrong values. $subject is one of the first two, or the name of a field in a form.

the-file = The file
the-field = The field { $path }
field-missing = { $subject } is missing.
field-unknown = { $subject } is unknown: the fields here are { $known }.
field-wrong-shape =
    { $shape ->
        [list] { $subject } should be a list.
        [text] { $subject } should be text.
        [texts] { $subject } should be a list of texts, each in quotes.
        [whole-number] { $subject } should be a whole number.
        [switches] { $subject } should be an object of house rules, each true or false.
       *[object] { $subject } should be an object, in braces.
    }
field-list-length = { $subject } should be a list of { $count }.
field-list-range = { $subject } should be a list of { $least } to { $most }.
field-text-range = { $subject } should be text of { $least } to { $most } characters.
field-number-range = { $subject } should be a whole number from { $least } to { $most }.
field-not-one-of = { $subject } should be { $words }.
field-not-like = { $subject } should be written like { $examples }.
field-not-like-in-range = { $subject } should be written like { $examples } (from { $least } to { $most }).
field-twice = { $subject } appears twice.
field-repeated = { $subject } repeats an earlier one.
field-too-many = { $subject } comes to more than { $most }.

## Refused commands

command-not-allowed = That cannot be done in this game.
no-bots-here = Bots cannot play this game.
nothing-to-roll = There is nothing to roll now.
limit-moves = This game has reached the limit of { $thousands },000 moves.
limit-size = This game has reached the limit of { $mebibytes } MiB.
limit-draft = That is too much to keep for one move.
name-too-long = A name can have { $longest } characters; this has { $length }.

## Files that cannot be read. $kind is a noun such as the first two.

kind-save = save
kind-backup = backup
file-too-large = The file is larger than the { $mebibytes } MiB that a { $kind } may be.
file-empty = The file is empty.
file-not-text = The file is not UTF-8 text (line { $line }). If you edited it, save it again as UTF-8.
file-too-deep = The file is nested more than { $levels } levels deep.
file-cut-short = The file is cut short: its end is missing.
file-foreign = This is not a Pipsheet { $kind }: it should be a JSON object with { $field }.
file-unknown-version = This { $kind } is version { $found }, and this Pipsheet reads up to version { $newest }. It may come from a newer Pipsheet.
file-not-json = The file is not valid JSON at line { $line }, column { $column }: { $advice }.
json-other-quotes = use a straight double quote, ", in place of { $found }
json-trailing-comma = remove the comma before the closing bracket
json-comment = remove the comment, since JSON has none
json-unexpected = this character cannot stand here, so look for a missing comma, colon, quote or bracket before it
save-unknown-game = The game { $id } is unknown. It may come from a newer Pipsheet.
save-unknown-mode = The mode { $mode } is unknown: it should be "rules" or "pencil".
save-name-too-long = The name of player { $seat } is longer than { $longest } characters.
save-too-many-moves = The save has more than { $thousands },000 moves.
save-move-refused = Move { $number }, { $text }, is refused. { $why }
backup-item-damaged = Its part of the file is damaged.
backup-item-unknown = Its kind, { $kind }, is unknown. It may come from a newer Pipsheet.
backup-too-many-items = The backup has more than { $thousands },000 items.

## Controls

save = Save
clear = Clear
dismiss = Dismiss
reload = Reload
got-it = Got it
skip = Skip
messages = Messages
number = { $count }
one-less = { $name }: one less
one-more = { $name }: one more
type-whole-number = Type a whole number from 0 to { $most }.
amount-title = { $name }: { $amount }
amount-set = Set
amount-set-to = Set to { $amount }
amount-too-large = This can be { $most } at most.
amount-not-typed = Type a number first.
amount-nothing-to-take = There is nothing here to take from.
mode = Sheet
mode-refereed = Refereed
mode-refereed-detail = The app knows the rules and marks for you.
mode-pencil = Pencil
mode-pencil-detail = A plain scoresheet. Mark anything.

## Things that went wrong

no-such-page = No such page
no-such-page-why = This address leads nowhere in Pipsheet.
part-unfetched = This part of Pipsheet could not be fetched. Check the connection; your games are safe.
part-wrong-file = The site sent a missing or wrong file for this part of Pipsheet. It may be in the middle of an update, so try again soon. Your games are safe.
file-unreadable = The browser could not read that file.
file-not-imported = That file was not imported.

## Storage

storage = Storage
storage-full = Storage is full, so your moves are not being saved. Delete an old game to make room. You can play on while this tab stays open.
storage-blocked = This browser blocks storage, so your moves are not being saved. You can play on while this tab stays open.
more-to-undo = And { $count } more.
deleted = Deleted { $name }.
no-room-to-undo = There is no room to store { $name } again, so it lasts only as long as this tab. Keep its file, or delete something else.
download-the-file = Download the file
detached-deleted = This game was deleted in another tab or on another device. Moves made here are not being saved.
detached-unreadable = The stored copy of this game has changed and cannot be read. Moves made here are not being saved.
keep-this-copy = Keep this copy
offer-gone = The game has moved on, and what you had opened is no longer on offer.
seat-lost = This phone no longer plays for { $player }.
moved-on-in-another-tab = This game moved on in another tab, so that tap was not played.
safari-notice = Keeping your games
safari-danger = This browser erases your games after seven days without a visit.
safari-remedy = To keep them, add Pipsheet to your home screen: tap Share, then Add to Home Screen (on a Mac, Add to Dock). It starts empty there, so take a backup here and restore it in the app.
safari-remedy-on-server = To keep them, let this server have a copy, under “{ your-devices }”. Or take a backup now and then.
safari-games-at-stake =
    { $count ->
        [one] { $count } game has moves that are in no backup.
       *[other] { $count } games have moves that are in no backup.
    }
safari-take-backup = Take a backup
safari-how-to-keep = How to keep them

## The bar above a game

round = Round { $round }
# Where there is room for only a letter or two.
round-short = R{ $round }
explain = Explain a space
menu = Menu
players = Players
# $standing is a score or the like, such as "12 points".
tab-label =
    { $player }, { $is_bot ->
        [yes] bot, { $standing }
       *[no] { $standing }
    }{ $is_done ->
        [yes] , done
       *[no] { "" }
    }
tab-holding = { $standing }, { $thing }

## The dock

dock = Dice and turn
warnings = Warnings
hint = Hint
sheet-of = This is the sheet of { $player }.
addressee = { $player }:{ " " }
chip = { $name } { $number }
play-on = Play on
results = Results
hurry = Hurry
finish = Finish
redo = Redo
undo-last-die = Undo the last die
undo-correction = Undo the correction
undo-roll = Undo the roll
undo-move-of = Undo the move of { $player }
real-dice = Real dice
die-of = Die { $next } of { $count }
rolled-face = Rolled { $face }
no-roll-yet = No roll yet
dice-on-show = Dice: { $faces }
tap-the-face = Tap the face that your die shows.
correct-die = Correct the { $face }
tap-the-right-face = Correcting the ringed die: tap the face that it really shows.
how-to-correct = No roll is due. To correct a die, tap it and then its right face.
die-already-used = What was played since depends on that die. Undo it first.
then-tap-faces = Then tap in each face.
explain-plays-nothing = Nothing is played while ? is on. Tap Play on first.
explain-prompt = Tap anything on the sheet to read its rule.
pencil-prompt = Tap to mark, and again to erase.
bot-playing = Playing…
bots-playing = The bots are playing…
no-hint = There is no hint for this step. Ask when you have a move to choose.
guide = Guide
guide-next-first = Tap Next at the top to begin.
tips-on-their-way = The next tip is on its way…
coach = Coach

## The large sheet

regions = Parts of the sheet
region-tab =
    { $has_offers ->
        [yes] { $name }, with a move to play
       *[no] { $name }
    }

## The menu

show-large-sheet = Large sheet
show-whole-sheet = Whole sheet
use-app-dice = Use the app's dice
use-real-dice = Use real dice
bots-take-their-time = Let bots take their time
bots-always-hurry = Always hurry the bots
rules = Rules
log = Log
log-empty = Nothing has happened yet.
log-order = Latest first
finish-the-game = Finish the game
continue-in-pencil = Continue in pencil
pencil-copy-made = This is a copy in pencil. The refereed game is still among your saved games.
pencil-copy-too-large = A copy in pencil would pass the limits of a save.

## Seats

change-players = Change players
players-note = A bot can play for someone who has to leave. Taking a seat back from a bot, or leaving every seat to bots, marks the game as assisted.
seat-is = Seat { $number } is
person = Person
bot-name =
    { $level ->
        [random] Random
        [casual] Casual
        [keen] Keen
        [strong] Strong
       *[expert] Expert
    }
bot-name-numbered = { bot-name } { $number }
bot-option = { bot-name } bot

## The end of a game

end-for-all-title = End the game for everyone?
end-for-all-explained = It ends on every phone at this table, and cannot be undone.
end-for-all = End the game
not-yet = Not yet
end-for-all-overtaken = The game has changed meanwhile, so nothing was ended.
player = Player
total = Total
rematch = Rematch
review = Review
ended-by-players = You ended the game.
solo-first = Your first solo score.
solo-best = A new best, in { $count } games!
solo-place = Number { $place } of your { $count } games. Your best is { $best }.
assisted-explained = Assisted: a hint was given, a bot played for a person, or the app's dice were played again.
review-changes-nothing = A review changes nothing. To try a move, choose "Play on from here".

## Rules and printing

rules-of = Rules of { $game }
# The badges that stand for **Ruling:**, **Ours:** and **Reported:** on a rules page.
print-blank-sheets = Print blank sheets
back-to-the-game = Back to the game

## The review

review-play-on = Play on from here
scores = Scores
