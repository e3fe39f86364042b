### One's own sheet on paper.

# $whose is a player's name, or the word for a shared page.
any-sheet-page-of = { $whose }, page { $number }
