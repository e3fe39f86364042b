### The home page, and the pages that it leads to.

## The home page

home-pitch = Dice games on sheets that you tap. Play here, keep score at the table, or print.
home-footer = Pipsheet is unofficial, and not endorsed by the games' designers or publishers.
home-players = { $least }–{ $most } players
home-minutes = { $minutes } min
home-needs-box = needs the box
new-game = New game
learn = Learn
more-of-game = More of { $game }
daily-game = Daily game
daily-calendar = Calendar of daily games
calendar-of = { $name }: calendar
continue-game = Continue { $title }
saved-games = Saved games
saved-games-none = Every game is saved here as you play it.
show-more = Show more
finished = Finished
assisted = Assisted
unreadable-game = A game that cannot be read
rename = Rename
rename-thing = Rename { $name }
export-thing = Export { $name }
delete-thing = Delete { $name }
rename-deleted = That game has been deleted.
rename-failed = That game was not renamed. { $why }
import-already-here = That game was already here.
import-not-ours = It is not a Pipsheet save, sheet, quest, box or backup, nor a PDF or a picture.
import-takes-any = For any other file of Pipsheet's, use Import on the home page.
# These four name a game inside a sentence, such as "Deleted …".
the-game = { $title } ({ $players })
the-game-in-round = { $title } ({ $players }, round { $round })
the-finished-game = { $title } ({ $players }, finished)
the-unreadable-game = the game that cannot be read

## Settings

settings = Settings
your-name-detail = It is proposed wherever you sit down.
language = Language
language-of-browser = As in this browser
language-note = The translations were made by a language model, and no native speaker has checked them.
language-unfetched = That language could not be fetched. Check the connection, and try again.
theme = Theme
theme-of-device = As on this device
theme-light = Light
theme-dark = Dark
pen = Pen colour
pen-colour =
    { $number ->
        [1] Blue
        [2] Green
        [3] Red
        [4] Violet
        [5] Brown
        [6] Teal
        [7] Pink
       *[8] Grey
    }
pen-detail = It is the first seat's on this device, and your own at a live table.
settings-in-play = In a game
sound = Sound
sound-detail = Dice, the pencil, a hit and a win.
sound-offer = Pipsheet can make the sounds of dice and pencil.
sound-turn-on = Turn on sound
sound-leave-off = No, thanks
vibration = Vibration
vibration-detail = For a hit, a win and your turn at a live table.
large-sheet-detail = One part of the sheet at a time.
quick-bots-detail = They do not pause between their moves.
coach-detail = It explains each thing once, when it first happens.

## A stored game that will not open

no-such-game = No such game
no-such-game-why = This game is not on this device. It may have been deleted, or played on one that is not linked.
cannot-open = This game cannot be opened
cannot-open-left-alone = It has been left exactly as it was stored.
open-good-moves =
    { $count ->
        [one] Open a copy of its { $count } good move
       *[other] Open a copy of its { $count } good moves
    }
download-it = Download it
delete-it = Delete it

## A new game

new-game-of = New game of { $game }
add-player = Add a player
add-bot = Add a bot
play-on-what = Play on
on-one-device = One device
on-one-device-detail = Pass it round.
on-several-phones = Several phones
on-several-phones-detail =
    { $is_live ->
        [yes] Friends join by a link.
       *[no] A sheet each, on the same dice.
    }
remove-player = Remove player { $number }
dice = Dice
app-dice = App dice
app-dice-detail = Rolled with one tap.
real-dice-detail = Roll your own and tap them in.
house-rules = House rules (ours)
home-add-sheet = Add
