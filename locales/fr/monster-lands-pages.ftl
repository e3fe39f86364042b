### Monster Lands: the pages that need no game, and restoring what they store.

## The list of abilities

monster-lands-ability-search-words =
    { $ability ->
        [W1] munitions balles dégâts blessure canon
        [W2] munitions balles canon bonus
        [W3] poison empoisonner canon
        [W4] conquête conquis territoire canon
        [W5] élimination tuer canon
        [W6] munitions balles canon bonus
        [W7] points de victoire élimination tuer canon
        [W8] canon
        [W9] conquête conquis territoire canon
        [M1] { "" }
        [M2] munitions balles
        [M3] { "" }
        [M4] poison empoisonner immunité
        [M5] objets immunité
        [T1] munitions balles
        [T2] défendre bouclier protection bloquer armure canon
        [T3] munitions balles relancer rejouer rejeter relancé nouveau lancer jet
        [T4] conquête conquis territoire
        [T5] acheter achat réduction prix argent
        [T6] élimination tuer
        [T7] acheter achat réduction prix argent canon
        [T8] munitions balles
        [T9] munitions balles canon
        [L1] défendre bouclier protection bloquer armure
        [L2] acheter achat réduction prix argent canon
        [L3] { "" }
        [E1] défendre bouclier protection bloquer armure objets
        [E2] relancer rejouer rejeter relancé nouveau lancer jet objets
        [E3] objets
        [K1] munitions balles vol volé voleur dérober
       *[K2] munitions balles vol volé voleur dérober
    }
monster-lands-search = Rechercher
monster-lands-no-ability-found = Aucune capacité ne contient ces mots.
monster-lands-untied-name = Nous ne savons pas laquelle de ces capacités revient à { $names }.

## The score pad

monster-lands-clans = Clans
monster-lands-clan-number = Clan { $number }
monster-lands-affinity-icons = Icônes { monster-lands-affinity-title }
monster-lands-count-icons-note = Pour chaque affinité, additionne les icônes des mercenaires et des régions.
monster-lands-five-clans-note = À cinq clans, chaque affinité compte selon ce tableau.
monster-lands-points = Points
monster-lands-pad-has-mistakes = Corrige les nombres signalés pour avoir un vainqueur
monster-lands-pad-is-empty = Saisis les nombres de chaque clan
monster-lands-clear-pad = Effacer le bloc
monster-lands-pad-cleared = Bloc de score effacé.

## My box: the numbers on a player's own tiles and cards

monster-lands-box-note = Ce qui figure sur tes propres tuiles et cartes. Saisis-le une fois, et chaque partie le proposera. Ta boîte ne change que si tu enregistres quelque chose ici ou demandes à l’y garder.
monster-lands-box-unreadable = La boîte enregistrée est illisible : rien de nouveau n’y est gardé. { $why }
monster-lands-start-empty-box = Repartir d’une boîte vide
monster-lands-box-deleted = La boîte illisible a été supprimée.
monster-lands-no-room-for-card = Il n’y a plus de place dans la boîte pour { $name }.
monster-lands-weapon-tiles = Tuiles d’arme
monster-lands-foe-cards = Monstres et régions
monster-lands-mercenaries = Mercenaires
monster-lands-from-the-rulebook = D’après ton livret
monster-lands-add-card = Ajouter une carte
monster-lands-named-tile = { $name } : { $effect }
monster-lands-named-count = { $name } : { $number }

## Filling one box from another. $things is a list of the first four.

monster-lands-tile-count =
    { $count ->
        [one] { $count } tuile
       *[other] { $count } tuiles
    }
monster-lands-card-count =
    { $count ->
        [one] { $count } carte
       *[other] { $count } cartes
    }
monster-lands-rate-count =
    { $count ->
        [one] { $count } ligne de barème
       *[other] { $count } lignes de barème
    }
monster-lands-kit-count =
    { $count ->
        [one] { $count } kit de départ
       *[other] { $count } kits de départ
    }
monster-lands-added = Ajout de { $things }.
monster-lands-added-nothing = Rien n’a été ajouté.
monster-lands-filled-in = Valeurs manquantes complétées pour { $things }.
monster-lands-kept-own-numbers = Là où les valeurs diffèrent, celles d’ici restent.
monster-lands-box-full = La boîte est pleine : la place a manqué pour { monster-lands-card-count }, à commencer par { $first }.

## Restoring a backup

monster-lands-item-battle = Le combat isolé
monster-lands-item-score-pad = Le bloc de score
monster-lands-restore-box-full = Ta boîte est pleine : des cartes ont été laissées de côté. Supprimes-en quelques autres, puis recommence la restauration.
