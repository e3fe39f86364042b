## Nouns

kingdom-border =
    { $border ->
        [north] nord
        [east] est
        [south] sud
       *[west] ouest
    }
kingdom-at-border =
    { $border ->
        [north] au nord
        [east] à l’est
        [south] au sud
       *[west] à l’ouest
    }
kingdom-building =
    { $building ->
        [farm] ferme
       *[mine] mine
    }
kingdom-good =
    { $good ->
        [food] ration
       *[gem] gemme
    }
kingdom-goods =
    { $good ->
        [food] rations
       *[gem] gemmes
    }
kingdom-one-good =
    { $good ->
        [food] 1 ration
       *[gem] 1 gemme
    }
kingdom-reward =
    { $reward ->
        [food] ration
        [gem] gemme
        [farm] ferme
        [mine] mine
        [defense] défense
       *[tech] technologie
    }
kingdom-rewards =
    { $reward ->
        [food]
            { $count ->
                [one] { $count } ration
               *[other] { $count } rations
            }
        [gem]
            { $count ->
                [one] { $count } gemme
               *[other] { $count } gemmes
            }
        [farm]
            { $count ->
                [one] { $count } ferme
               *[other] { $count } fermes
            }
        [mine]
            { $count ->
                [one] { $count } mine
               *[other] { $count } mines
            }
        [defense]
            { $count ->
                [one] { $count } défense
               *[other] { $count } défenses
            }
       *[tech]
            { $count ->
                [one] { $count } technologie
               *[other] { $count } technologies
            }
    }
kingdom-tech =
    { $tech ->
        [double-gem] Filon
        [double-food] Moisson
        [trade] Commerce
        [scouts] Éclaireurs
        [walls] Remparts
       *[prestige] Prestige
    }

## House rules

kingdom-distinct-actions = Actions distinctes
kingdom-distinct-actions-effect = Tes deux actions d’un tour doivent différer.
kingdom-free-x-gates = X sans péage
kingdom-free-x-gates-effect = Un X passe une porte sans payer sa gemme.

## The names of cells, as in the middle of a sentence

kingdom-cell-building = { kingdom-building } { $row }
kingdom-cell-die = dé { $row }
kingdom-cell-produced = { kingdom-goods } de la ligne { $row }
kingdom-cell-spent = { kingdom-goods } dépensées de la ligne { $row }
kingdom-cell-coffers = gemmes dépensées du trésor
kingdom-cell-attacks = attaques { kingdom-at-border }
kingdom-cell-defenses = défenses { kingdom-at-border }
kingdom-cell-space = aventure { $track }, case { $number }
kingdom-cell-home = rappel de l’aventure { $track }

## Printed on the sheet, where room is short

kingdom-ruler = Monarque
kingdom-coffers = Trésor
kingdom-points = Points
kingdom-food = Rations
kingdom-gems = Gemmes
kingdom-prestige = Prestige
kingdom-adventures = Aventures
kingdom-production = Production
kingdom-technologies = Technologies
kingdom-powers = Pouvoirs
kingdom-adventure = Aventure { $track }
kingdom-call-home = Rappeler
kingdom-border-label = { CAPITAL(kingdom-border) }
kingdom-borders = Frontières
kingdom-first-trails = A, B
kingdom-last-trails = C, D
kingdom-cross = X
kingdom-legend-farm = Une ferme coûte 1 ration. Elle produit quand son dé sort.
kingdom-legend-mine = Une mine coûte 3 rations. Elle donne des gemmes quand son dé sort.
kingdom-legend-defend = Paie 2 gemmes pour cocher 2 boucliers, sur une frontière ou deux.
kingdom-legend-raid = Avec 3 épées de plus que de boucliers, c’est un raid : tu perds un dé.
kingdom-legend-research = La première coûte 1 gemme, la deuxième 2, etc.
kingdom-legend-adventures = Chaque somme doit battre la précédente. Porte : 1 gemme. X : 1 ration.
kingdom-legend-prices = Rations : ferme 1, mine 3, X 1 · Gemmes : défenses 2, porte 1
kingdom-key-in-hand = = en stock
kingdom-key-spent = = dépensé
kingdom-alarm-raid = Raid proche
kingdom-alarm-end = Fin proche
kingdom-alarm-raid-and-end = Raid+fin proches
kingdom-alarm-home = Urgent
kingdom-tech-effect =
    { $tech ->
        [double-gem] 1 gemme par double
        [double-food] 1 ration par double
        [trade] Bâtir pour 2 gemmes
        [scouts] X offert après 9 à 12
        [walls] 3 défenses, pas 2
       *[prestige] Paliers cumulés
    }
kingdom-tech-in-full =
    { $tech ->
        [double-gem] Sur un double, prends 1 gemme.
        [double-food] Sur un double, prends 1 ration.
        [trade] Paie une ferme ou une mine avec 2 gemmes au lieu de rations.
        [scouts] Après avoir écrit 9 à 12 sur une aventure, ajoute un X sans ration.
        [walls] Te défendre coche 3 boucliers au lieu de 2.
       *[prestige] Chaque palier rapporte son sceau, et ils s’additionnent.
    }

## The sheet read aloud. $cell is one of the names of cells.

kingdom-state-building =
    { $marked ->
        [yes] { CAPITAL($cell) }, bâtie
       *[no] { CAPITAL($cell) }, non bâtie
    }
kingdom-state-die =
    { $marked ->
        [yes] { CAPITAL($cell) }, barré
       *[no] { CAPITAL($cell) }, en production
    }
kingdom-state-home =
    { $marked ->
        [yes] { CAPITAL($cell) }, effectué
       *[no] { CAPITAL($cell) }, non effectué
    }
kingdom-state-power =
    { $marked ->
        [yes] { CAPITAL($cell) }, pouvoir acquis
       *[no] { CAPITAL($cell) }, pouvoir non acquis
    }
kingdom-state-prestige =
    { $count ->
        [one] { CAPITAL($cell) }, { $count } palier sur { $most }
       *[other] { CAPITAL($cell) }, { $count } paliers sur { $most }
    }
kingdom-state-coffers =
    { $count ->
        [one] Trésor, { $count } gemme dépensée sur { $most }
       *[other] Trésor, { $count } gemmes dépensées sur { $most }
    }
kingdom-state-count = { CAPITAL($cell) }, { $count }
kingdom-state-produced = { CAPITAL($cell) }, produites : { $count } sur { $most }, dépensées : { $spent }
kingdom-state-border = Frontière { kingdom-border }, attaquée sur { $sums }. Attaques : { $attacks }, défenses : { $defenses }
kingdom-state-adventure =
    { $points ->
        [0] { CAPITAL($cell) } : { $written }, récompense { kingdom-reward }
       *[other] { CAPITAL($cell) } : { $written }, récompense { kingdom-reward }, { $points } points
    }
kingdom-state-gate =
    { $points ->
        [0] { CAPITAL($cell) } : { $written }, porte, récompense { kingdom-reward }
       *[other] { CAPITAL($cell) } : { $written }, porte, récompense { kingdom-reward }, { $points } points
    }
kingdom-state-empty = vide
kingdom-points-from = { $part } : { $points }.
kingdom-space-spent = { CAPITAL($cell) }, case { $number } : dépensée
kingdom-space-marked = { CAPITAL($cell) }, case { $number } : cochée
kingdom-space-empty = { CAPITAL($cell) }, case { $number } : vide
kingdom-state-with-offer = { $state }. { $offer }
kingdom-state-with-priced-offer = { $state }. { $offer } pour { $price }
kingdom-offer-start = Commencer ici
kingdom-offer-attack = Subir l’attaque ici
kingdom-offer-raid = Le barrer
kingdom-offer-build = Bâtir
kingdom-offer-defend = Défendre
kingdom-offer-research = Rechercher
kingdom-offer-hire = Recruter
kingdom-offer-leap = Écrire le X des éclaireurs
kingdom-offer-extend = Acheter un X
kingdom-offer-take = Placer ici

## The dock, the menu and dialogs

kingdom-in-hand = { $goods } en stock
kingdom-spend-one = { $goods } en stock : en dépenser une
kingdom-spend = Dépenser
kingdom-none-to-spend = Tu n’en as aucune à dépenser.
kingdom-pay-with = Payer avec
kingdom-someone-ended = Quelqu’un a mis fin à la partie

## Prompts

kingdom-prompt-start = Touche ta ferme de départ. Elle te donne 2 rations.
kingdom-prompt-seven = Un 7 ! Touche la frontière que les bandits attaquent.
kingdom-prompt-raid = Raid { kingdom-at-border } ! Touche le dé de production à barrer.
kingdom-prompt-place = Place { $rewards }.
kingdom-prompt-waiting = On attend { $player }.
kingdom-prompt-roll = Lance les dés.
kingdom-prompt-bot-waits = Ce bot joue quand les humains ont fini.
kingdom-prompt-home =
    { $can_act ->
        [yes] Rappelle et clos { $track } (+{ $rewards }), ou agis encore.
       *[no] Rappelle et clos { $track } (+{ $rewards }), ou touche Fini.
    }
kingdom-prompt-x-or-home =
    { $can_act ->
        [yes] Mets un X, rappelle et clos { $track } (+{ $rewards }), ou agis.
       *[no] Mets un X, rappelle et clos { $track } (+{ $rewards }), ou finis.
    }
kingdom-prompt-act =
    { $actions ->
        [1] Encore une action : touche une case dorée.
       *[2] Deux actions : touche une case dorée.
    }
kingdom-prompt-act-or-hire =
    { $actions ->
        [1] Une action : touche une case dorée, ou écris { $sum } sur une aventure.
       *[2] Deux actions : touche une case dorée, ou écris { $sum } sur une aventure.
    }
kingdom-prompt-actions-used = Tes deux actions sont faites. Touche Fini.
kingdom-prompt-no-action = Aucune action possible. Touche Fini.

## Why the game ends

kingdom-end-called =
    { $over ->
        [yes] Fin : quelqu’un d’autre a mis fin à la partie.
       *[no] Dernier tour : quelqu’un a mis fin à la partie.
    }
kingdom-end-mines =
    { $over ->
        [yes] Fin : { $player } a les six mines.
       *[no] Dernier tour : { $player } a les six mines.
    }
kingdom-end-attacks =
    { $over ->
        [yes] Fin : { $player } a cinq attaques { kingdom-at-border }.
       *[no] Dernier tour : { $player } a cinq attaques { kingdom-at-border }.
    }
kingdom-solo-title =
    { $rank ->
        [0] À la tête d’un hameau !
        [1] À la tête d’un village !
        [2] À la tête d’une ville !
        [3] À la tête d’un duché !
        [4] À la tête d’un royaume !
       *[5] À la tête d’un empire !
    }

## Warnings

kingdom-warning-home = Rappelle l’aventure { $track } : c’est maintenant ou jamais.
kingdom-warning-raid = Raid à la prochaine attaque { kingdom-at-border }.
kingdom-warning-attack = Fin de partie à la prochaine attaque { kingdom-at-border }.
kingdom-warning-mine = Fin de partie à la prochaine mine.
kingdom-warning-other-ends = { $player } est à un pas de finir la partie.
kingdom-warning-others-end = { $count } autres sont à un pas de finir la partie.
kingdom-warning-unused =
    { $count ->
        [one] { $count } action inutilisée.
       *[other] { $count } actions inutilisées.
    }

## What is left to mark when a game goes on in pencil

kingdom-yet-to-mark-attack = { $player } doit encore cocher l’attaque des bandits et la production des dés.
kingdom-yet-to-lose-die = { $player } doit encore barrer un dé pour le raid.
kingdom-yet-to-place = { $player } doit encore placer { $rewards }.

## The log

kingdom-log-end = Quelqu’un d’autre a mis fin à la partie.
kingdom-log-start = Départ avec la ferme { $row } et 2 rations.
kingdom-log-attack = Attaque subie { kingdom-at-border }.
kingdom-log-raid = Dé { $row } perdu, une défense gagnée.
kingdom-log-build = { CAPITAL(kingdom-building) } { $row } bâtie.
kingdom-log-build-with-gems = { CAPITAL(kingdom-building) } { $row } bâtie avec des gemmes.
kingdom-log-defend = Défenses payées.
kingdom-log-research = Recherche : { kingdom-tech }.
kingdom-log-hire = { $sum } écrit sur l’aventure { $track }.
kingdom-log-leap = Porte payée pour le X des éclaireurs.
kingdom-log-extend = X acheté.
kingdom-log-home = Aventure rappelée.
kingdom-log-take-good = { kingdom-one-good } placée ligne { $row }.
kingdom-log-take-building = { CAPITAL(kingdom-building) } { $row } obtenue.
kingdom-log-take-defense = Défense placée { kingdom-at-border }.
kingdom-log-take-tech =
    { $tech ->
        [prestige] Palier de prestige obtenu.
       *[other] Pouvoir obtenu : { kingdom-tech }.
    }
kingdom-log-done = Fini.
kingdom-log-attacked = Attaque { kingdom-at-border }.
kingdom-log-raided = Raid { kingdom-at-border } !
kingdom-log-nothing-produced = Aucune production.
kingdom-log-produced = Production : { $goods }.
kingdom-log-doubles = Le double donne { kingdom-one-good }.
kingdom-log-scouts = Les éclaireurs ajoutent un X.
kingdom-log-no-room = Pas de place pour { kingdom-rewards }.

## Refused moves

kingdom-already-ended = La fin a déjà été annoncée.
kingdom-still-playing = Il faut attendre { $player } pour lancer.
kingdom-must-start = Choisis d’abord ta ferme de départ.
kingdom-must-pick-border = Sur un 7, choisis d’abord la frontière attaquée.
kingdom-must-lose-die = Tu subis un raid : barre d’abord un dé de production.
kingdom-must-place = Place d’abord ce qui te revient.
kingdom-waiting-for-roll = Ton tour est fini. Attends le prochain lancer.
kingdom-already-started = Tu as déjà ta ferme de départ.
kingdom-no-attack-to-pick = Tu ne choisis une frontière qu’une fois, sur un 7.
kingdom-no-raid = On ne barre un dé que lors d’un raid.
kingdom-already-lost = Le dé { $row } est déjà barré.
kingdom-no-actions-left = Tu as fait tes deux actions de ce tour.
kingdom-action-repeated = Règle maison : tes deux actions doivent différer.
kingdom-not-rolled = Aucun dé ne fait { $row } : tu ne peux pas bâtir sur cette ligne.
kingdom-already-built = La ligne { $row } a déjà sa { kingdom-building }.
kingdom-needs-trade = Il faut Commerce pour payer un bâtiment en gemmes.
kingdom-cannot-afford-building = Une { kingdom-building } coûte { $cost } ; tu as { $in_hand }.
kingdom-cannot-afford-defenses = Les défenses coûtent { $cost } ; tu as { $in_hand }.
kingdom-cannot-afford-tech = Ta prochaine technologie coûte { $cost } ; tu as { $in_hand }.
kingdom-cannot-afford-x = Ce X coûte { $cost } ; tu as { $in_hand }.
kingdom-cannot-afford-gate = La porte coûte { $cost } ; tu as { $in_hand }.
kingdom-all-defended = Toutes les défenses sont déjà bâties.
kingdom-border-defended = La frontière { kingdom-border } a ses cinq défenses.
kingdom-already-owned =
    { $tech ->
        [prestige] Tu as tous les paliers de prestige.
       *[other] Tu as déjà { kingdom-tech }.
    }
kingdom-adventure-closed = L’aventure { $track } a été rappelée : elle est close.
kingdom-adventure-full = L’aventure { $track } n’a plus de case vide.
kingdom-sum-too-low = Cette aventure demande plus de { $highest } ; les dés font { $sum }.
kingdom-not-after-hire = Un X ou un rappel doit suivre un recrutement sur cette aventure.
kingdom-no-leap = Les éclaireurs n’ont pas de porte à payer ici.
kingdom-already-extended = Tu ne peux acheter qu’un X par recrutement.
kingdom-not-owed =
    { $reward ->
        [food] Tu n’as pas de ration à placer.
        [gem] Tu n’as pas de gemme à placer.
        [farm] Tu n’as pas de ferme à placer.
        [mine] Tu n’as pas de mine à placer.
        [defense] Tu n’as pas de défense à placer.
       *[tech] Tu n’as pas de technologie à placer.
    }
kingdom-track-full = La piste de { kingdom-goods } de la ligne { $row } est pleine.

## The rule of each cell

kingdom-rule-building =
    { $building ->
        [farm] Une ferme coûte 1 ration et demande un { $row } aux dés. Chaque { $row } donne ensuite 1 ration.
       *[mine] Une mine coûte 3 rations et demande un { $row } aux dés. Chaque { $row } donne ensuite 1 gemme.
    }
kingdom-rule-die = Chaque { $row } active la ferme et la mine de cette ligne. Un raid peut barrer ce dé pour de bon.
kingdom-rule-goods = { CAPITAL(kingdom-good) } produite : le bas de la case se remplit ; dépensée : le haut. Une piste pleine vaut { $points } points.
kingdom-rule-coffers = Le trésor contient tes 2 premières gemmes. Elles ne valent aucun point.
kingdom-rule-attacks = Attaque { kingdom-at-border } sur { $sums }. Trois attaques de plus que de défenses : raid. Cinq attaques : fin de partie.
kingdom-chosen-seven = un 7 au choix
kingdom-rule-defenses = Pour 2 gemmes, coche 2 défenses, sur une frontière ou deux.
kingdom-rule-prestige = Les paliers valent { $points } points, cumulés.
kingdom-rule-power =
    { $tech ->
        [double-gem] { kingdom-tech } : un double te donne 1 gemme, sur la piste de ton choix.
        [double-food] { kingdom-tech } : un double te donne 1 ration, sur la piste de ton choix.
        [trade] { kingdom-tech } : une ferme ou une mine peut se payer 2 gemmes au lieu des rations.
        [scouts] { kingdom-tech } : si tu écris de 9 à 12 sur une aventure, un X suit, sans ration à payer.
       *[walls] { kingdom-tech } : défendre coche 3 défenses, et non 2.
    }
kingdom-rule-research = Rechercher coûte 1 gemme, plus 1 par technologie acquise.
kingdom-rule-space = Écris la somme si elle bat les nombres de la piste.
kingdom-rule-gate = Cette porte coûte 1 gemme.
kingdom-rule-space-points = Remplie, elle vaut { $points } points.
kingdom-rule-space-reward = { CAPITAL(kingdom-rewards) } au rappel.
kingdom-rule-home = Juste après avoir recruté, rappelle l’aventure pour récolter chaque case remplie. La piste est alors close.

## The lesson, before its script has come

kingdom-lesson-goal = Marque le plus de points avec fermes, mines, recherches et aventures avant que les bandits n’y mettent fin. Ils pillent toute frontière sans défense.

## A move as something to do. These are the $action, $better and $played of hints and reviews.

kingdom-do-start = commencer avec la ferme { $row }
kingdom-do-attack = subir l’attaque { kingdom-at-border }
kingdom-do-raid = barrer le dé de production { $row }
kingdom-do-build = bâtir la { kingdom-building } { $row }
kingdom-do-build-with-gems = bâtir la { kingdom-building } { $row } avec des gemmes
kingdom-do-defend = bâtir des défenses
kingdom-do-research = rechercher { kingdom-tech }
kingdom-do-hire = écrire { $sum } sur l’aventure { $track }
kingdom-do-leap = payer la porte pour le X des éclaireurs
kingdom-do-extend = acheter un X
kingdom-do-home = rappeler l’aventure
kingdom-do-take-good = placer { kingdom-one-good } ligne { $row }
kingdom-do-take-building = prendre la { kingdom-building } { $row }
kingdom-do-take-defense = placer une défense { kingdom-at-border }
kingdom-do-take-tech =
    { $tech ->
        [prestige] prendre un palier de prestige
       *[other] prendre { kingdom-tech }
    }
kingdom-do-done = finir le tour

## Hints

kingdom-hint-only = { CAPITAL($action) } : score final attendu de { $score }.
kingdom-hint-close = { CAPITAL($action) } : score final attendu de { $score }, à peine devant le second choix.
kingdom-hint-clear = { CAPITAL($action) } : score final attendu de { $score }, contre { $next_best } pour le second choix.
kingdom-hint-winning = { CAPITAL($action) } : tu peux finir la partie ce tour-ci à { $score }, et sans doute gagner.
