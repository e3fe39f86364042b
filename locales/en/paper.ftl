### Printing. These are fetched with a game's printed pages.

## On the pages

paper-credit = { $game }. { $credit } Unofficial sheet by Pipsheet.
paper-sheets-of =
    { $count ->
        [one] Sheet: { $players }
       *[other] Sheets: { $players }
    }
# $facts is one or more whole sentences.
paper-in-progress = In progress. { $facts }

## The preview

blank-sheets = Blank sheets
print-blank-title = Blank sheets for { $game }
print-played-title = { $title }, as played
paper-how-many = How many are playing?
paper-options = Options
paper-size = Paper size
paper-size-option =
    { $paper ->
       *[a4] A4
        [letter] Letter
    }
paper-black-ink = Black ink only
paper-black-ink-detail = No colours and no washes.
paper-two-to-a-page = Two sheets to a page
paper-two-to-a-page-detail = Smaller sheets, to cut apart.
paper-table-code = Table code, for a page of its rolls
paper-which-pages = Which pages
paper-page-count =
    { $count ->
        [0] No page is ticked.
        [one] { $count } page, { paper-size-option }
       *[other] { $count } pages, { paper-size-option }
    }
paper-page-label = Page { $number }: { $name }

## Files

page-as-picture = Page { $number } as { $format }
paper-file-failed = The browser could not make the file.
paper-download-pdf = Download PDF
paper-making-pdf = Making the PDF
paper-pdf-failed = The PDF could not be made: { $cause }
paper-pdf-no-font = The PDF could not be made: no font on this device has { $texts }.
