### The list of one's own sheets, and their editor.

any-sheet-item-sheet = Sheet { $title }

## The list

any-sheet-your-sheets = Your sheets
any-sheet-bring-one = Bring a PDF, a picture or a photo of a sheet that you own, or a sheet's file from a friend.
any-sheet-choose-file = Choose a file
any-sheet-take-photo = Take a photo
any-sheet-sample = One to try
any-sheet-stays-yours = Files are read on this device, and no sheet is published. If there is a server, it keeps your own copy, and one for each table where you play it.
any-sheet-facts = Pages: { $pages } · Spaces: { $spaces } · Dice: { $dice }
any-sheet-untitled = My sheet
any-sheet-unreadable = A sheet that cannot be read
any-sheet-imported = Imported { $title }.
any-sheet-already-here = { $title } was already here.

## Spaces

any-sheet-mode-spaces = Fix spaces
any-sheet-mode-adds = Add to score
any-sheet-mode-takes = Take from score
any-sheet-spaces-how =
    { $count ->
        [0] No spaces here. Drag a box to add one or a whole grid, or just play: a mark goes where you tap.
        [one] 1 space. Tap a false one to remove it. Drag a box to add one or a whole grid.
       *[other] { $count } spaces. Tap a false one to remove it. Drag a box to add one or a whole grid.
    }
any-sheet-scoring-how =
    { $takes ->
        [yes] Tap or drag over the spaces that take from the score. A number counts as itself.
       *[no] Tap or drag over the spaces that add to the score. A number counts as itself.
    }
any-sheet-worth = A cross counts
any-sheet-rows = Rows
any-sheet-columns = Columns
any-sheet-from-to = From { $least } to { $most }.
any-sheet-too-many-spaces = A page has at most { $most } spaces.

## Dice

any-sheet-dice = Dice
any-sheet-dice-count = How many
any-sheet-no-dice = The sheet is played with no dice on the screen.
any-sheet-sides = Sides
any-sheet-die-colour = Colour
any-sheet-own-faces = Your own faces, such as A, B, ?, 10
any-sheet-sides-range = Give from { $least } to { $most } faces, with commas between them.
any-sheet-face-too-long = A face has at most { $longest } characters.
any-sheet-all-like-this = Make them all like this one
any-sheet-rolling = Who rolls
any-sheet-rolling-together = One roll for all
any-sheet-rolling-together-detail = Everyone uses the same dice.
any-sheet-rolling-each = Each player
any-sheet-rolling-each-detail = Roll, hold some, and roll again.

## A page

any-sheet-this-page = Page
any-sheet-whose = Who writes on it
any-sheet-own-page = Everyone's own
any-sheet-own-page-detail = Each player has a copy.
any-sheet-shared-detail = All write on one copy.
any-sheet-crop-and-turn = Crop or turn, and find spaces anew
any-sheet-picture-missing = This page's picture is not on this device.
any-sheet-remove-spaces = Remove all its spaces
any-sheet-add-pages = Add pages from a file
any-sheet-remove-page = Remove this page

## The game

any-sheet-game = Game
any-sheet-title-length = A name has from 1 to { $longest } characters.
any-sheet-winner = Who wins
any-sheet-highest-wins = The highest total
any-sheet-lowest-wins = The lowest total
any-sheet-how-it-scores =
    { $count ->
        [0] No space counts towards the score, so the totals are typed at the end.
        [one] 1 space counts towards the score, which is added up as you play.
       *[other] { $count } spaces count towards the score, which is added up as you play.
    }
