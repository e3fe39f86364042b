### One's own sheet in play.

## Choosing a sheet

any-sheet-sheet = Sheet
any-sheet-add-or-edit = Add or edit sheets
any-sheet-none-suits = None of your sheets has this table's dice. Add the sheet or import its file, give it the same dice, and enter the code again.

## Pages and spaces

any-sheet-pages = Pages
any-sheet-page = Page { $number }
any-sheet-page-tab =
    { $is_shared ->
        [yes] Page { $number }, shared
       *[no] Page { $number }
    }
any-sheet-shared = Shared
any-sheet-space = Row { $row }, space { $column }
any-sheet-the-page = On the page
any-sheet-space-holding = { $name }: { $marks }
any-sheet-plain-rule = Mark it as your game's rules say.
any-sheet-scoring-rule =
    { $takes ->
        [yes] A number here is taken from the score. A cross, ring or filling takes { $count }.
       *[no] A number here is added to the score. A cross, ring or filling adds { $count }.
    }

## Tools

any-sheet-tools = Tools
any-sheet-tool =
    { $tool ->
        [cross] Cross
        [ring] Circle
        [fill] Fill
        [number] Number
        [text] Text
        [line] Line
        [pen] Pen
       *[eraser] Eraser
    }
any-sheet-tool-prompt =
    { $tool ->
        [cross] Tap a space to cross it.
        [ring] Tap a space to circle it.
        [fill] Tap a space to fill it.
        [number] Tap a space to write a number.
        [text] Tap a space to write in it.
        [line] Tap where the line starts.
        [pen] Draw with one finger. Two move the page.
       *[eraser] Tap a mark to erase it.
    }
any-sheet-tap-other-end = Tap where the line ends.
any-sheet-next-to-play = Over to { $players }.
any-sheet-nothing-to-erase = There is nothing to erase there.
any-sheet-friends-mark = { $player } has marked that. Only the eraser takes it away.

## Writing

any-sheet-sum = sum
any-sheet-in-this-box = points
any-sheet-alike = { $count } × { $face }
any-sheet-change-sign = Plus or minus
any-sheet-write = Write
any-sheet-write-number = Write { $number }
any-sheet-erase = Erase

## Dice

any-sheet-colour =
    { $colour ->
        [white] White
        [black] Black
        [red] Red
        [orange] Orange
        [yellow] Yellow
        [green] Green
        [blue] Blue
        [purple] Purple
        [pink] Pink
       *[grey] Grey
    }
any-sheet-coloured-face = { $colour } { $face }
any-sheet-die-number = Die { $number }, { $colour }
any-sheet-hold = Hold { $colour } { $face }
any-sheet-throw-number = Throw { $number }. Tap dice to hold them.
any-sheet-roll-again = Roll again
any-sheet-roll-for-next = Next player
any-sheet-new-turn = New turn, with all the dice
any-sheet-enter-roll = Enter roll
any-sheet-roll-now = Roll now?
any-sheet-no-mark-yet = No mark yet from { $players }. A new roll takes the place of this one.
any-sheet-rolled-meanwhile = A friend has rolled already.
any-sheet-real-dice-how = Tap what each die shows. You can also play without entering them.

## Totals

any-sheet-totals = Totals
any-sheet-totals-missing = Type in every total to see who won.
any-sheet-no-figure = –
any-sheet-no-total = no total yet

## The log

any-sheet-sign =
    { $sign ->
        [fill] filled
        [ring] a circle
       *[cross] a cross
    }
any-sheet-a-line = a line
any-sheet-a-stroke = a pen stroke
any-sheet-marked = { $place }: { $mark }.
any-sheet-erased = { $place }: erased ({ $mark }).
any-sheet-total-typed = Total: { $total }.

## Refusals

any-sheet-no-such-place = The sheet has no such page or space.
any-sheet-number-range = Use a whole number from { $least } to { $most }.
any-sheet-text-length = Text has from 1 to { $longest } characters.
any-sheet-stroke-too-long = A pen stroke has at most { $most } points.
any-sheet-too-many-marks = A game holds at most { $thousands },000 marks. Erase some first.
any-sheet-not-those-dice = That does not fit this sheet's dice.
any-sheet-not-own-dice = On this sheet, players have no dice of their own.
any-sheet-nothing-thrown = Roll the dice first.
any-sheet-all-held = Every die is held. Tap one to let it go.
any-sheet-adds-up-itself = This sheet adds up its own totals.

## Yacht

any-sheet-yacht-in-brief = Roll up to three times, then fill one box. The highest total wins.
any-sheet-yacht-category =
    { $category ->
        [ones] Ones
        [twos] Twos
        [threes] Threes
        [fours] Fours
        [fives] Fives
        [sixes] Sixes
        [full-house] Full house
        [four-of-a-kind] Four of a kind
        [little-straight] Little straight
        [big-straight] Big straight
        [choice] Choice
       *[yacht] Yacht
    }
any-sheet-yacht-points =
    { $category ->
        [ones] 1 each
        [twos] 2 each
        [threes] 3 each
        [fours] 4 each
        [fives] 5 each
        [sixes] 6 each
        [little-straight] 30
        [big-straight] 30
        [yacht] 50
       *[other] sum
    }
any-sheet-yacht-rule =
    { $category ->
        [full-house] Three of one number and two of another score all five dice. Anything else scores 0.
        [four-of-a-kind] Four dice alike score those four. Anything else scores 0.
        [little-straight] 1, 2, 3, 4 and 5 score 30. Anything else scores 0.
        [big-straight] 2, 3, 4, 5 and 6 score 30. Anything else scores 0.
        [choice] Any dice score their sum.
        [yacht] Five dice alike score 50. Anything else scores 0.
       *[other] Add up the dice that show { $face }.
    }

## Sheet files

any-sheet-kind-sheet = sheet
