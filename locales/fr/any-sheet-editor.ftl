### The list of one's own sheets, and their editor.

any-sheet-item-sheet = Feuille { $title }

## The list

any-sheet-your-sheets = Tes feuilles
any-sheet-bring-one = Apporte un PDF, une image ou une photo d’une feuille que tu possèdes, ou le fichier de feuille d’un ami.
any-sheet-choose-file = Choisir un fichier
any-sheet-take-photo = Prendre une photo
any-sheet-sample = Pour essayer
any-sheet-stays-yours = Les fichiers sont lus sur cet appareil, et aucune feuille n’est publiée. S’il y a un serveur, il garde ta copie, et une pour chaque table où tu y joues.
any-sheet-facts = Pages : { $pages } · Cases : { $spaces } · Dés : { $dice }
any-sheet-untitled = Ma feuille
any-sheet-unreadable = Feuille illisible
any-sheet-imported = Feuille importée : { $title }.
any-sheet-already-here = La feuille { $title } était déjà là.

## Spaces

any-sheet-mode-spaces = Corriger
any-sheet-mode-adds = Points en plus
any-sheet-mode-takes = Points en moins
any-sheet-spaces-how =
    { $count ->
        [0] Aucune case. Trace un cadre pour ajouter une case ou une grille, ou joue : la marque va où tu touches.
        [one] 1 case. Touche une fausse case pour la retirer. Trace un cadre pour ajouter une case ou une grille.
       *[other] { $count } cases. Touche une fausse case pour la retirer. Trace un cadre pour ajouter une case ou une grille.
    }
any-sheet-scoring-how =
    { $takes ->
        [yes] Touche ou encadre les cases qui retirent des points. Un nombre compte sa valeur.
       *[no] Touche ou encadre les cases qui rapportent des points. Un nombre compte sa valeur.
    }
any-sheet-worth = Une croix vaut
any-sheet-rows = Rangées
any-sheet-columns = Colonnes
any-sheet-from-to = De { $least } à { $most }.
any-sheet-too-many-spaces = Une page a { $most } cases au plus.

## Dice

any-sheet-dice = Dés
any-sheet-dice-count = Combien
any-sheet-no-dice = La feuille se joue sans dés à l’écran.
any-sheet-sides = Faces
any-sheet-die-colour = Couleur
any-sheet-own-faces = Tes propres faces, comme A, B, ?, 10
any-sheet-sides-range = Donne de { $least } à { $most } faces, séparées par des virgules.
any-sheet-face-too-long = Une face a { $longest } caractères au plus.
any-sheet-all-like-this = Tous comme celui-ci
any-sheet-rolling = Qui lance
any-sheet-rolling-together = Un lancer pour tous
any-sheet-rolling-together-detail = Tout le monde utilise les mêmes dés.
any-sheet-rolling-each = Chacun son tour
any-sheet-rolling-each-detail = Lance, garde des dés, et relance.

## A page

any-sheet-this-page = Page
any-sheet-whose = Qui y écrit
any-sheet-own-page = Une pour chacun
any-sheet-own-page-detail = Chaque joueur a son exemplaire.
any-sheet-shared-detail = Tous écrivent sur la même page.
any-sheet-crop-and-turn = Recadrer, tourner, rechercher les cases
any-sheet-picture-missing = L’image de cette page n’est pas sur cet appareil.
any-sheet-remove-spaces = Retirer toutes ses cases
any-sheet-add-pages = Ajouter des pages d’un fichier
any-sheet-remove-page = Retirer cette page

## The game

any-sheet-game = Jeu
any-sheet-title-length = Un nom a de 1 à { $longest } caractères.
any-sheet-winner = Qui gagne
any-sheet-highest-wins = Le total le plus haut
any-sheet-lowest-wins = Le total le plus bas
any-sheet-how-it-scores =
    { $count ->
        [0] Aucune case ne compte, les totaux seront donc saisis à la fin.
        [one] 1 case compte, et le score s’additionne pendant la partie.
       *[other] { $count } cases comptent, et le score s’additionne pendant la partie.
    }
