### From a PDF or a photo to pictures.

intake-busy = Getting it ready
intake-page-of = Page { $number } of { $count }
intake-fetching = Fetching the reader…
intake-reading = Reading the file…
intake-straightening = Straightening the page…
intake-finding = Finding the spaces…
intake-storing = Storing the picture…

## Choosing pages

intake-choose-pages =
    { $most ->
        [one] Choose a page
       *[other] Choose the pages
    }
intake-page = Page { $number }
intake-choose-fewer = Choose at most { $most }
intake-use-pages =
    { $count ->
        [0] No page is chosen
        [one] Use this page
       *[other] Use these { $count } pages
    }

## Corners

intake-crop-and-turn = Crop and turn
intake-corners-how = Drag each handle to a corner of the sheet, or drag a box around what to keep.
intake-corner = Corner { $number }. The arrow keys move it.
intake-turn = Turn
intake-keep-all = Keep all
intake-even-out = Even out the light
intake-use-this = Use this
intake-bad-corners = Those corners cross or lie too close. Put one on each corner of the sheet.

## Why a file was refused

intake-failed = That file was not added
intake-empty = The file is empty.
intake-too-many-bytes = The file is larger than { $mebibytes } MiB.
intake-too-many-pixels = A picture in it has more than { $millions } million pixels.
intake-too-many-pages = The PDF has more than { $most } pages.
intake-locked = The PDF is locked with a password. Open it in a PDF reader, and print it to a new PDF or take a screenshot.
intake-damaged = The file is damaged or incomplete. Download it again, or take another photo.
intake-unsupported = It is not a PDF, PNG, JPEG or WebP of a kind that Pipsheet can read.
intake-heic = It is a HEIC photo. Save it as a JPEG, or take a screenshot of it.
intake-not-fetched = The reader could not be fetched. Check the connection, and try again.
intake-crashed = Reading it failed, perhaps for lack of memory. A screenshot of the page may work.
intake-too-slow = Drawing it took too long. A screenshot of the page may work.
