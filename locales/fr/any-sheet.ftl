### One's own sheet in play.

## Choosing a sheet

any-sheet-sheet = Feuille
any-sheet-add-or-edit = Ajouter ou modifier des feuilles
any-sheet-none-suits = Aucune de tes feuilles n’a les dés de cette table. Ajoute la feuille ou importe son fichier, donne-lui les mêmes dés, puis saisis à nouveau le code.

## Pages and spaces

any-sheet-pages = Pages
any-sheet-page = Page { $number }
any-sheet-page-tab =
    { $is_shared ->
        [yes] Page { $number }, commune
       *[no] Page { $number }
    }
any-sheet-shared = Commune
any-sheet-space = Rangée { $row }, case { $column }
any-sheet-the-page = Sur la page
any-sheet-space-holding = { $name } : { $marks }
any-sheet-plain-rule = Remplis-la selon les règles de ton jeu.
any-sheet-scoring-rule =
    { $takes ->
        [yes] Un nombre ici est retiré du score. Une croix, un cercle ou un remplissage retire { $count }.
       *[no] Un nombre ici s’ajoute au score. Une croix, un cercle ou un remplissage ajoute { $count }.
    }

## Tools

any-sheet-tools = Outils
any-sheet-tool =
    { $tool ->
        [cross] Croix
        [ring] Cercle
        [fill] Remplir
        [number] Nombre
        [text] Texte
        [line] Trait
        [pen] Stylo
       *[eraser] Gomme
    }
any-sheet-tool-prompt =
    { $tool ->
        [cross] Touche une case pour la cocher.
        [ring] Touche une case pour l’entourer.
        [fill] Touche une case pour la remplir.
        [number] Touche une case pour y noter un nombre.
        [text] Touche une case pour y écrire.
        [line] Touche le début du trait.
        [pen] Un doigt dessine, deux déplacent la page.
       *[eraser] Touche une marque pour l’effacer.
    }
any-sheet-tap-other-end = Touche la fin du trait.
any-sheet-next-to-play = Au tour de { $players }.
any-sheet-nothing-to-erase = Il n’y a rien à effacer ici.
any-sheet-friends-mark = { $player } a déjà marqué cela. Seule la gomme l’enlève.

## Writing

any-sheet-sum = somme
any-sheet-in-this-box = points
any-sheet-alike = { $count } × { $face }
any-sheet-change-sign = Plus ou moins
any-sheet-write = Écrire
any-sheet-write-number = Écrire { $number }
any-sheet-erase = Effacer

## Dice

any-sheet-colour =
    { $colour ->
        [white] Blanc
        [black] Noir
        [red] Rouge
        [orange] Orange
        [yellow] Jaune
        [green] Vert
        [blue] Bleu
        [purple] Violet
        [pink] Rose
       *[grey] Gris
    }
any-sheet-coloured-face = { $colour } { $face }
any-sheet-die-number = Dé { $number }, { $colour }
any-sheet-hold = Garder { $colour } { $face }
any-sheet-throw-number = Lancer { $number }. Touche les dés à garder.
any-sheet-roll-again = Relancer
any-sheet-roll-for-next = Au suivant
any-sheet-new-turn = Nouveau tour, avec tous les dés
any-sheet-enter-roll = Saisir les dés
any-sheet-roll-now = Lancer maintenant ?
any-sheet-no-mark-yet = Pas encore de marque de { $players }. Un nouveau lancer remplace celui-ci.
any-sheet-rolled-meanwhile = Quelqu’un a déjà lancé les dés.
any-sheet-real-dice-how = Touche ce que montre chaque dé. Tu peux aussi jouer sans les saisir.

## Totals

any-sheet-totals = Totaux
any-sheet-totals-missing = Saisis tous les totaux pour savoir qui a gagné.
any-sheet-no-figure = –
any-sheet-no-total = pas encore de total

## The log

any-sheet-sign =
    { $sign ->
        [fill] un remplissage
        [ring] un cercle
       *[cross] une croix
    }
any-sheet-a-line = un trait
any-sheet-a-stroke = un coup de stylo
any-sheet-marked = { $place } : { $mark }.
any-sheet-erased = { $place } : effacé ({ $mark }).
any-sheet-total-typed = Total : { $total }.

## Refusals

any-sheet-no-such-place = La feuille n’a pas cette page ou cette case.
any-sheet-number-range = Utilise un nombre entier de { $least } à { $most }.
any-sheet-text-length = Un texte a de 1 à { $longest } caractères.
any-sheet-stroke-too-long = Un coup de stylo a { $most } points au plus.
any-sheet-too-many-marks = Une partie contient { $thousands } 000 marques au plus. Effaces-en d’abord.
any-sheet-not-those-dice = Cela ne correspond pas aux dés de cette feuille.
any-sheet-not-own-dice = Sur cette feuille, personne n’a ses propres dés.
any-sheet-nothing-thrown = Lance d’abord les dés.
any-sheet-all-held = Tous les dés sont gardés. Touches-en un pour le libérer.
any-sheet-adds-up-itself = Cette feuille calcule elle-même ses totaux.

## Yacht

any-sheet-yacht-in-brief = Lance jusqu’à trois fois, puis remplis une case. Le plus haut total gagne.
any-sheet-yacht-category =
    { $category ->
        [ones] As
        [twos] Deux
        [threes] Trois
        [fours] Quatre
        [fives] Cinq
        [sixes] Six
        [full-house] Full
        [four-of-a-kind] Carré
        [little-straight] Petite suite
        [big-straight] Grande suite
        [choice] Chance
       *[yacht] Yacht
    }
any-sheet-yacht-points =
    { $category ->
        [ones] 1 par dé
        [twos] 2 par dé
        [threes] 3 par dé
        [fours] 4 par dé
        [fives] 5 par dé
        [sixes] 6 par dé
        [little-straight] 30
        [big-straight] 30
        [yacht] 50
       *[other] total
    }
any-sheet-yacht-rule =
    { $category ->
        [full-house] Un brelan et une paire valent la somme des cinq dés. Sinon, 0.
        [four-of-a-kind] Quatre dés identiques valent leur somme. Sinon, 0.
        [little-straight] 1, 2, 3, 4 et 5 valent 30. Sinon, 0.
        [big-straight] 2, 3, 4, 5 et 6 valent 30. Sinon, 0.
        [choice] N’importe quels dés valent leur somme.
        [yacht] Cinq dés identiques valent 50. Sinon, 0.
       *[other] Additionne les dés qui montrent { $face }.
    }

## Sheet files

any-sheet-kind-sheet = feuille
