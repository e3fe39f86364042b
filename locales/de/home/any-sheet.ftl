### What the home page says of one's own sheets, before the game is fetched.

any-sheet = Eigenes Blatt
any-sheet-pitch = Bring ein PDF oder ein Foto eines Blatts mit, das du hast. Pipsheet findet die Felder, und du tippst sie an. Zum Ausprobieren gibt es Yacht.
any-sheet-credit = Jedes Blatt gehört seinen Autoren. Yacht ist ein überliefertes Spiel, das Blatt dazu ist von uns.
