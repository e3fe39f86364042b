### One's own sheet on paper.

any-sheet-page-of = { $whose }, Seite { $number }
