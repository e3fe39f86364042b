### What the home page says of one's own sheets, before the game is fetched.

any-sheet = Any sheet
any-sheet-pitch = Bring a PDF or a photo of a sheet that you own. Pipsheet finds its spaces, and you tap them. Yacht is there to try.
any-sheet-credit = Each sheet belongs to its own designers. Yacht is a traditional game, and its sheet is ours.
