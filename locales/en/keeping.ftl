### Backups, restoring and History.

## Backups

backup-make = Make a backup
backup-about = A backup is one file with all your games, your quests, your box and your settings.
backup-download = Download a backup
backup-failed = No backup was made. { $why }
persistence-unknown = This browser cannot be asked to keep your games here, so make a backup now and then.
persistence-granted = This browser has agreed to keep your games until you clear its data.
persistence-not-granted = This browser may clear your games if it runs short of space, or if you stay away for long.
persistence-ask = Ask it to keep them
persistence-refused = The browser said no. It may agree once Pipsheet is installed or used more.

## Restoring

restore = Restore
restore-about = Restoring adds to what is here. Nothing is deleted, and no game is set back.
restore-a-backup = Restore a backup
restore-busy = Wait for this restore to finish.
restore-progress = Restoring: { $done } of { $total }…
restore-nothing = Nothing was restored.
restore-summary = Added { $added }, updated { $updated }, skipped { $skipped }.
restore-cut-short = The file is cut short, so only what comes before the cut was read.
restore-storage-full = Storage is full. Keep the file, delete some games, and restore it again.
restore-storage-blocked = This browser blocks storage, so nothing can be restored.
restore-some-failed = Some items could not be restored, and are listed below. Keep the file.
restore-added = Added
restore-updated = Updated
restore-skipped = Skipped
restore-more = And { $count } more.
# $name is one of the items below, and $outcome one of the outcomes.
restore-line = { $name }: { $outcome }
item-game = { $title } ({ $players })
item-unreadable-game = Game { $id }
# $id is the name under which it is stored.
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
        [topics-explained] What the coach has explained
        [own-name] { your-name }
        [own-pencil] Your choice of sheet
        [real-dice] Your choice of dice
        [names] The last players
        [bots] The last bots
        [quest] The last quest
        [same-names] Merged names
        [paper] Paper size
        [black-ink] Printing in black
        [print-players] Players to print for
        [score-pad] The score pad
        [safari-notice-seen] The notice about Safari
       *[other] Another setting
    }
item-unknown = Something else
item-numbered = Item { $number }
item-paper-game = A game played on paper
outcome-added = it was not here.
outcome-added-beside = it differs from the one here, so both are kept.
outcome-updated = the backup had more moves.
outcome-renamed = it now has its newer names, as { $title }.
outcome-names-merged =
    { $is_whole ->
        [yes] the backup's were added to those here.
       *[no] the backup's were added, but for names that count as someone else here.
    }
outcome-already-here = it is already here.
outcome-later-here = the one here has more moves.
outcome-named-otherwise = it is already here, and keeps its names, as { $title }.
outcome-differs-here = the one here differs, and stays as it is.
outcome-unreadable-here = the one here cannot be read, and is never overwritten.
outcome-no-room = there is no room for it.
outcome-blocked = storage is blocked.
outcome-damaged = it cannot be read. { $why }

## History

history-reading = Reading your games…
history-left-out =
    { $count ->
        [one] Left out: { $count } game that cannot be read.
       *[other] Left out: { $count } games that cannot be read.
    }
history-none = No finished games yet
history-none-yet = Finish a game, or enter one that you played on paper, and your standings start here.
history-play = Pick a game
history-still-reading = Reading earlier games… These figures are for the latest.
history-all-games = All
history-games = Games
history-last-days = In { $days } days
history-high-score = High score
history-standings = Standings
history-place = Place { $place }
history-won-of = won { $wins } of { $contests }
history-share = { $share }%
history-best-in = { $game }: best { $best }
history-more-players = And { $count } more
history-recent = Recent games
history-assisted = { assisted }: { $players }
open = Open
record-games =
    { $games ->
        [one] { $games } game
       *[other] { $games } games
    }
record = { record-games } · best { $best }
record-with-wins = { record-games } · won { $wins } of { $contests } · best { $best }
record-chart = Latest scores of { $player }: { $scores }
head-to-head =
    { $is_bot ->
        [yes] Against { $opponent } (bot): { $ahead } ahead, { $level } level, { $behind } behind
       *[no] Against { $opponent }: { $ahead } ahead, { $level } level, { $behind } behind
    }
merge-names = Merge names
merge-note = For someone who has played under two names. The games themselves stay as they are.
merge-this-name = This name
merge-counts-as = Counts as
merge = Merge
merge-same-name = Pick two different names.
merge-have-met = { $name } and { $person } have played in the same game, so they are two people.
separate-names = Separate { $name } from { $person }
enter-paper-game = Enter a paper game
game = Game
played-on = Played on
score-of-seat = Score { $number }
ending = Result
ending-unchosen = Choose…
ending-won-together = Won together
ending-completed = Finished the map without winning
ending-lost-together = Lost together
paper-game-needs-name = Player { $number } needs a name.
paper-game-needs-score = { $player } needs a score from 0 to { $most }.
paper-game-ending = Choose how the game ended.
paper-game-date = Pick the day on which it was played: today, or an earlier one.
on-paper = On paper
the-paper-game = the game played on paper
export-csv = Export as CSV
# Ten headings, with a comma and a space between them.
csv-columns = Date, Game, Title, Player, Score, Won, Bot, Assisted, On paper, Game id
verdict-not-entered = No result was entered
verdict-won = { $party } won
verdict-completed = { $party } finished the map without winning
verdict-lost = { $party } lost
fairness = Dice fairness
fairness-app-dice = The app's dice
fairness-none = None yet. The dice of your own sheets are not counted.
fairness-expected =
    { $count ->
        [one] { $count } die, so { $each } of each face expected (the dashed line).
       *[other] { $count } dice, so { $each } of each face expected (the dashed line).
    }
fairness-chart = { $source }, faces 1 to 6: { $counts }
fairness-too-few = Too few to judge: that takes at least { $fewest }.
fairness-ordinary = No sign of bias, though a slight one would take thousands of dice to show.
fairness-uneven = Uneven, but fair dice are this uneven up to 1 time in 20.
fairness-very-uneven = Very uneven: fair dice do this less than 1 time in 1,000.
item-picture = A picture
