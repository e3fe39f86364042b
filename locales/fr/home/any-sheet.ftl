### What the home page says of one's own sheets, before the game is fetched.

any-sheet = Ta propre feuille
any-sheet-pitch = Apporte un PDF ou une photo d’une feuille que tu possèdes. Pipsheet en trouve les cases, et tu les touches. Le Yacht est là pour essayer.
any-sheet-credit = Chaque feuille appartient à ses auteurs. Le Yacht est un jeu traditionnel, et sa feuille est la nôtre.
