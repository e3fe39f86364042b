## Quest files and backups

drophammers-kind-quest = quête
drophammers-item-quest = Quête { $title }
drophammers-draft-restored = ses modifications inachevées sont de retour dans l’éditeur.

## The list of quests

drophammers-new-quest = Nouvelle quête
drophammers-first-monster = Rat
drophammers-title-of-copy = { $title } (copie)
drophammers-your-quests = Tes quêtes
drophammers-built-in = Quêtes fournies
drophammers-medals = Médailles
drophammers-medals-note = Médailles et records viennent des parties arbitrées que tu as finies sans aide.
drophammers-no-quests-yet = Aucune pour l’instant. Crée une quête, ou copies-en une ci-dessous.
drophammers-quest-has-draft = Elle a des modifications à corriger dans l’éditeur.
drophammers-unreadable-quest = Quête illisible
drophammers-copy = Copier
drophammers-quest-imported = Quête importée : { $title }.
drophammers-quest-already-here = La quête { $title } était déjà là.

## The editor

drophammers-quest-editor = Éditeur de quêtes
drophammers-title = Titre
drophammers-story = Histoire
drophammers-marks = Étapes
drophammers-party-note = Qui se met en route, dans l’ordre des places. Chacun peut encore choisir son nain.
drophammers-party-is-full = Un groupe compte au plus { $most } nains. Retires-en d’abord un.
drophammers-columns-note = Ce que débloque chaque colonne de la grille commune.
drophammers-column = Colonne { $number }
drophammers-map-needs-fixes = La carte reviendra une fois les erreurs corrigées.
drophammers-values-to-fix =
    { $count ->
        [one] { $count } valeur à corriger. D’ici là, les parties et les exports gardent l’ancienne.
       *[other] { $count } valeurs à corriger. D’ici là, les parties et les exports gardent les anciennes.
    }
drophammers-quest-changed-elsewhere = Cette quête a été modifiée dans un autre onglet ou sur un autre appareil. C’est cette version que tu vois.
drophammers-quest-deleted-elsewhere = Cette quête a été supprimée ou remplacée dans un autre onglet ou sur un autre appareil.

## The editor's lists of monsters and marks. $item says which it is.

drophammers-add-monster = Ajouter un monstre
drophammers-add-fight = Ajouter un combat
drophammers-add-rest = Ajouter un repos
drophammers-add-quiet-day = Ajouter un jour calme
drophammers-new-monster = Monstre { $number }
drophammers-numbered-mark = { $number }. { $mark }
drophammers-monster-figures = { $hp } PV · { $damage }
drophammers-monster-power = pouvoir : { drophammers-power }
drophammers-most-items =
    { $item ->
       *[monster] Une quête a au plus { $most } monstres.
        [mark] Une quête a au plus { $most } étapes.
    }
drophammers-edit-item =
    { $item ->
       *[monster] Modifier le monstre { $number }
        [mark] Modifier l’étape { $number }
    }
drophammers-remove-item =
    { $item ->
       *[monster] Retirer le monstre { $number }
        [mark] Retirer l’étape { $number }
    }
drophammers-item-removed =
    { $item ->
       *[monster] Monstre { $number } retiré.
        [mark] Étape { $number } retirée.
    }
drophammers-move-mark =
    { $way ->
       *[earlier] Mettre l’étape { $number } plus tôt
        [later] Mettre l’étape { $number } plus tard
    }
drophammers-monster-in-use =
    { $count ->
        [one] Retire d’abord { $name } de l’étape { $marks }.
       *[other] Retire d’abord { $name } des étapes { $marks }.
    }

## The form for a monster

drophammers-monster = Monstre
drophammers-picture = Image
drophammers-damage = Dégâts
drophammers-trait = Trait
drophammers-power-when-absorbed = Pouvoir à absorber
drophammers-monster-form-note = Les PV sont un seul nombre, ou quatre pour les groupes de 1 à 4, comme 8/10/12/14. Les dégâts s’écrivent comme 2d6+1.
drophammers-icon-name =
    { $icon ->
        [rat] Rat
        [bat] Chauve-souris
        [wolf] Loup
        [goblin] Gobelin
        [orc] Orque
        [skeleton] Squelette
        [spider] Araignée
        [ice-spider] Araignée de glace
        [scorpion] Scorpion
        [troll] Troll
        [cave-troll] Troll des grottes
        [snow-troll] Troll des neiges
        [ogre] Ogre
        [giant] Géant
        [elder-giant] Géant ancien
        [giant-guard] Garde géant
        [giant-king] Roi géant
       *[beast] Bête
    }
drophammers-regenerate = régénération { $amount }
drophammers-poison = poison
drophammers-second-head = seconde tête
drophammers-trait-option = { CAPITAL($name) }

## The form for a mark

drophammers-count-note = Un effectif s’écrit 3, ou 2 par joueur, ou 1/2/3/5 pour les groupes de 1 à 4.
drophammers-backdrop = Décor
drophammers-backdrop-name =
    { $backdrop ->
        [road] Route
        [meadow] Prairie
        [campfire] Feu de camp
        [farm] Ferme
        [bridge] Pont
        [forest] Forêt
        [cave] Grotte
        [camp] Camp
        [inn] Auberge
        [shrine] Sanctuaire
        [desert] Désert
        [graves] Tombes
        [snow] Neige
        [gate] Porte
       *[hall] Salle du trône
    }
drophammers-per-player = { $each } par joueur
drophammers-per-player-spellings = par joueur, par joueuse, par personne, par nain
drophammers-die-spelling = d6
drophammers-rest-note = Après les soins, un dé désigne les monstres errants. { drophammers-count-note }
drophammers-group-monster =
    { $face ->
        [0] Bande { $number }
       *[other] Bande { $number } sur un { $face }
    }
drophammers-group-count =
    { $face ->
        [0] Effectif { $number }
       *[other] Effectif { $number } sur un { $face }
    }
drophammers-remove-group =
    { $face ->
        [0] Retirer la bande { $number }
       *[other] Retirer la bande { $number } sur un { $face }
    }
drophammers-add-group =
    { $face ->
        [0] Ajouter une bande
       *[other] Ajouter une bande sur un { $face }
    }

## Wrong values. The first three start a sentence, as the labels of the other fields do.

drophammers-count = Effectif
drophammers-the-path = Parcours
drophammers-the-number-of-monsters = Nombre de monstres
drophammers-one-or-four-numbers = { $subject } : il faut un seul nombre, ou quatre, comme 2/3/4/5.
drophammers-monster-was-removed = Ce monstre a été retiré : choisis-en un autre.

## Difficulty

drophammers-difficulty = Difficulté
drophammers-how-hard = Est-ce difficile ?
drophammers-difficulty-note = Un bot raisonnable joue la quête de nombreuses fois pour chaque taille de groupe.
drophammers-fix-first = Corrige d’abord les valeurs signalées.
drophammers-games-played = Parties jouées
drophammers-figure-dwarves = Nains
drophammers-figure-completed = Achevées
drophammers-figure-won = Gagnées
drophammers-figure-rounds = Tours
drophammers-figure-games = Parties
drophammers-percent = { $percent } %
drophammers-figures-note = Le nombre de tours est la médiane des parties achevées.
drophammers-figures-are-stale = La quête a changé depuis ces parties.

## A picture for the map

drophammers-use-map-picture = Utiliser l’image d’une carte
drophammers-remove-map-picture = Retirer l’image
drophammers-map-picture-removed = L’image a été retirée.
drophammers-place-stops = Placer les étapes
drophammers-tap-stop = Touche l’endroit de l’étape { $number } sur { $count } : { $mark }.
drophammers-stops-placed = Toutes les étapes sont placées. Glisses-en une pour la déplacer.
drophammers-stops-unplaced =
    { $count ->
        [one] Une étape n’est pas encore placée : Pipsheet lui choisit un endroit.
       *[other] { $count } étapes ne sont pas encore placées : Pipsheet leur choisit un endroit.
    }
drophammers-stop-pin = Étape { $number }. Les flèches la déplacent.
drophammers-earlier-stop = Étape précédente
drophammers-later-stop = Étape suivante
