## The shared page

drophammers-shared-page = Marteau tribal et monstres
drophammers-more-enemies-page = Autres ennemis
drophammers-enemies-note = Note le nom et les PV de chacun au début du combat.
drophammers-bestiary-note =
    { $party ->
        [one] Pour un nain
       *[other] Pour { $party } nains
    }
drophammers-heading-monster = Monstre
drophammers-heading-damage = Dégâts
drophammers-heading-trait = Trait
drophammers-heading-absorbed = Pouvoir à absorber
drophammers-paper-day = Jour { $day } sur { $days }.
drophammers-paper-setting-out = Le groupe se met en route.
drophammers-paper-lead = { $player } a le dé de chef.
drophammers-paper-hand = Dés en main
drophammers-paper-score = Score : 5/ligne pleine + XP + PV

## The map

drophammers-map-page =
    { $pages ->
        [one] Carte
       *[other] Carte { $page } sur { $pages }
    }
drophammers-map-party =
    { $party ->
        [one] pour un nain
       *[other] pour { $party } nains
    }
drophammers-map-monsters = { CAPITAL($monsters) }
drophammers-map-rest = Soin total.
drophammers-map-rest-and-roll = Soin total, puis lance un dé.
drophammers-map-onward = Vers la carte { $page }
drophammers-map-key = Cercle : combat. Étoile : repos. Avance un pion d’une étape par jour.

## The rules in brief

drophammers-rules-page = Règles
drophammers-rules-title = Comment jouer
drophammers-abilities-title = Capacités
drophammers-abilities-note = Sur une capacité débloquée, place au moins le total indiqué.
drophammers-rulings-note = Là où le livret est muet ou ambigu, cette page suit l’interprétation de Pipsheet. Quêtes et valeurs des monstres sont de Pipsheet, ou de toi.
drophammers-reminder-start = Départ
drophammers-reminder-start-text = On gagne ou on perd ensemble. Chaque nain a 10 PV, 5 XP et un dé. L’un d’eux prend aussi le dé de chef, un dé en plus.
drophammers-reminder-journey = Voyage
drophammers-reminder-journey-text = Suis les étapes dans l’ordre. Étoile : les vivants regagnent tous leurs PV, puis un dé désigne les monstres errants indiqués. Cercle : note ses monstres dans les cases d’ennemis et joue jusqu’à la mort d’un camp.
drophammers-reminder-roll = 1. Lancer
drophammers-reminder-roll-text = Chacun lance. Si tes dés (2 ou plus) sont tous égaux, lance un dé bonus ; recommence s’il l’est aussi. En solo, le dé de chef est un 1 fixe jusqu’au gain d’un deuxième dé.
drophammers-reminder-place = 2. Placer
drophammers-reminder-place-text = Chacun joue, en sens horaire depuis le dé de chef. Un dé sur un monstre inflige sa valeur ; à 0 PV, le monstre meurt. Une case ou une capacité demande son nombre ou plus ; tu peux additionner tes dés. Chacune de tes capacités sert une fois par tour ; celles du Marteau tribal, une fois par tour pour tout le groupe.
drophammers-reminder-strike = 3. Les monstres frappent
drophammers-reminder-strike-text = Chaque monstre vivant lance ses dégâts contre un nain vivant, en sens horaire depuis le dé de chef ; d6-3, c’est un dé moins 3, minimum 0. Riposte peut relancer un dé ; puis viennent Champ de force, Miroir et Parade, dans cet ordre. Perds le reste en PV. Enfin, les monstres régénèrent.
drophammers-reminder-round-end = 4. Fin du tour
drophammers-reminder-round-end-text = Barre les cases couvertes : une ligne pleine, ou une colonne du Marteau tribal, débloque sa capacité. Chaque monstre tué donne 1 XP à chaque nain du combat. Passe le dé de chef à gauche.
drophammers-reminder-level = Niveaux
drophammers-reminder-level-text = La première fois que tu atteins 10 XP, 20 XP, etc., gagne un dé (5 au plus), ou ajoute 5 à tes PV et PV max.
drophammers-reminder-no-attack = Pas d’attaque ?
drophammers-reminder-no-attack-text = Après un tour sans attaque arrive 1 monstre de plus, du premier type du combat. La deuxième fois, 2, et ainsi de suite.
drophammers-reminder-poison = Poison
drophammers-reminder-poison-text = Note ces dégâts dans ta case Poison. Jusqu’au repos, tes soins plafonnent à tes PV max moins ce nombre.
drophammers-reminder-falling = À 0 PV
drophammers-reminder-falling-text = Le nain est mort : il ne lance rien. Un repos ne le relève pas, seul Réanimer le peut.
drophammers-reminder-losing = Défaite
drophammers-reminder-losing-text = Le groupe perd si tous les nains sont morts, ou si un combat dépasse 60 monstres vivants.
drophammers-reminder-end = Victoire
drophammers-reminder-end-text = Finir la carte achève la quête ; pour gagner, il faut aussi avoir barré tout le Marteau tribal. Chaque nain marque 5 par ligne pleine de sa grille, plus ses XP et ses PV.
drophammers-reminder-house-rule = Règle maison
drophammers-hp-track = Départ à { $start }. Un niveau peut donner +{ $step }.
drophammers-xp-track = Départ à { $start }. Chaque monstre tué donne 1.
drophammers-level-on-track = Niveau { $level }
drophammers-stops-page = Ce qui attend à chaque étape
