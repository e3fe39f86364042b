## Names

monster-lands-stat =
    { $stat ->
        [glory] Gloire
        [reputation] Réputation
        [gold] Or
        [trophies] Trophées
        [tokens] Jetons Défense
        [traps] Pièges
        [potions] Potions
        [venoms] Venins
        [mercenaries] Mercenaires
        [lands] Régions
        [extra-dice] Dés en plus
        [gate-used] Second Gate utilisée
        [link-used] Lien utilisé
        [hanabay-out] Hanabay en expéd.
        [weapon] Arme stockée
       *[worn] Arme stockée usée
    }
monster-lands-figure =
    { $figure ->
        [strength] Dés de Force
        [magic] Dés de Magie
        [persuasion] Dés de Persuasion
        [bonus] Autres bonus
        [venoms] Venins
        [venom-bonus] Bonus par venin
        [traps] Pièges
        [tokens] Jetons Défense
        [cancels] Autres touches annulées
        [robbed] Dés de Mun. qu’on t’a volés
        [attack] Dés d’Attaque
        [warded] Dés d’Attaque ôtés par Magie
        [capture] Capture à
        [kill] Élimination à
        [conquer] Conquête à
        [glory] Gloire gagnée
        [reputation] Réputation gagnée
        [gold] Or gagné
        [trophy] Points de trophée
        [price] Prix
        [ammo] Dés de Mun., neuve
        [defense] Défense, neuve
        [worn-ammo] Dés de Mun., usée
       *[worn-defense] Défense, usée
    }
monster-lands-gold-rate = Or pour 1 point
monster-lands-icons-rate =
    { $icons ->
        [6] Points dès 6 icônes
        [one] Points pour { $icons } icône
       *[other] Points pour { $icons } icônes
    }
monster-lands-die =
    { $kind ->
        [strength] Force
        [magic] Magie
        [persuasion] Persuasion
       *[ammo] Munitions
    }
monster-lands-affinity =
    { $affinity ->
        [fire] Feu
        [water] Eau
        [air] Air
        [jungle] Jungle
       *[forge] Forge
    }
monster-lands-affinity-title = { CAPITAL(monster-lands-affinity) }
monster-lands-mercenary-icons = icônes { monster-lands-affinity } des mercenaires
monster-lands-land-icons = icônes { monster-lands-affinity } des régions
monster-lands-building =
    { $building ->
        [lodge] Repère
        [tavern] Taverne
        [alchemist] Laboratoire
        [armory] Armurerie
        [bazaar] Bazar
       *[mine] Mine
    }
monster-lands-foe =
    { $foe ->
        [monster] Monstre
       *[land] Région
    }
monster-lands-side =
    { $side ->
        [new] neuve
       *[worn] usée
    }
monster-lands-side-title = { CAPITAL(monster-lands-side) }
monster-lands-weapon = « { monster-lands-ability-label } » ({ monster-lands-side })
monster-lands-unnamed-mercenary = Mercenaire { $number }

## The 31 abilities in our own words. A name is given only where the rulebook ties it to its text.
## A worn tile's number is in brackets.

monster-lands-family =
    { $family ->
        [W] Armes lourdes
        [M] Monstres
        [T] Talents
        [L] Régions
        [E] Équipement
       *[K] Traquenards
    }
monster-lands-ability-label =
    { $ability ->
        [W1] 1 = tous touchés
        [W2] +2 (+1) par dé
        [W3] Venin +3 (+2)
        [W4] Conquérir +12 (+6)
        [W5] Éliminer +3 (+2)
        [W6] +1 par dé
        [W7] Gloire +4 (+2)
        [W8] Monstre +7 (+2)
        [W9] Conquérir +8 (+4)
        [M1] Gobelins : dé en plus
        [M2] Ogre : Mun. −1
        [M3] Région Forge +2
        [M4] Sans venin
        [M5] Sans équipement
        [T1] +2 par dé de Mun.
        [T2] Défense d’arme +2
        [T3] Relance de Mun.
        [T4] Conquérir +3
        [T5] Hanabay : achat de dé
        [T6] Éliminer +2
        [T7] Armes à −4 or
        [T8] Un dé de Mun. +3
        [T9] Dé de Mun. en plus
        [L1] Mourjar : 2 jetons
        [L2] Arme gratuite
        [L3] 2 dés pour 1
        [E1] Griper : Défense +2
        [E2] Keer : 2 relances
        [E3] Un dé +3
        [K1] Voler 1 dé
       *[K2] Voler 2 dés
    }
monster-lands-ability-effect =
    { $ability ->
        [W1] Chaque 1 d’un dé de Munitions touche tout mercenaire de la région, même le tien. Défense habituelle.
        [W2] Chaque dé de Munitions de l’expédition vaut 2 (1) de plus.
        [W3] Chaque venin de l’attaque vaut 3 (2) de plus.
        [W4] Ajoute 12 (6) pour conquérir une région.
        [W5] Ajoute 3 (2) pour éliminer. Sans effet pour capturer.
        [W6] Neuve ou usée : chaque dé de Munitions de l’expédition vaut 1 de plus.
        [W7] Éliminer ou capturer rapporte 4 (2) de Gloire en plus.
        [W8] Ajoute 7 (2) pour attaquer un monstre.
        [W9] Ajoute 8 (4) pour conquérir une région.
        [M1] Avant chaque attaque, un dé de monstre en plus est lancé contre tout mercenaire de la région, attaquant compris.
        [M2] Chaque dé de Munitions de l’attaquant vaut 1 de moins.
        [M3] Une région Forge lui donne 2 dés d’Attaque en plus au lieu de 1.
        [M4] Les venins ne lui font rien.
        [M5] L’équipement est sans effet contre lui.
        [T1] Chaque dé de Munitions de l’expédition vaut 2 de plus.
        [T2] Activer une arme lourde en Défense donne aussi 2 talents Défense.
        [T3] Deux relances de dés de Munitions : un dé deux fois, ou deux dés une fois.
        [T4] Ajoute 3 pour conquérir une région.
        [T5] Achète pour 3 or un dé de Force pour le tour, sauf si elle est en expédition.
        [T6] Ajoute 2 pour éliminer. Sans effet pour capturer.
        [T7] Une arme lourde coûte 4 or de moins, jusqu’à être gratuite.
        [T8] Un dé de Munitions de l’expédition vaut 3 de plus.
        [T9] Une arme lourde attaque avec un dé de Munitions de plus.
        [L1] Action : dépense 1 dé de Force pour 2 jetons Défense.
        [L2] Action : dépense 2 dés de Persuasion pour prendre sans payer l’arme lourde en vente.
        [L3] Action : dépense 1 dé de Persuasion pour 2 dés ce tour-ci, chacun de Persuasion ou de Force.
        [E1] Donne 2 talents Défense contre un monstre Forge, Eau ou Air. N’arrête pas les traquenards.
        [E2] Deux relances de dés de Force ou de Persuasion de l’expédition : un dé deux fois, ou deux dés une fois.
        [E3] Contre un monstre, un dé de Force ou de Magie de l’expédition vaut 3 de plus.
        [K1] Prends 1 dé de Munitions à un mercenaire d’une expédition voisine.
       *[K2] Prends 2 dés de Munitions à un mercenaire d’une expédition voisine.
    }

## The log

monster-lands-log-hits = { monster-lands-hits }.
monster-lands-log-total = Total : { $total }.
monster-lands-log-drawn = En vente : « { $name } ».
monster-lands-log-tile = Valeurs de la tuile « { $name } » saisies.
monster-lands-log-bag = Le sac contient { $count } × « { monster-lands-ability-label } ».
monster-lands-log-round = Le tour { $round } commence.
monster-lands-log-gained = { monster-lands-stat } +{ $amount }.
monster-lands-log-lost = { monster-lands-stat } −{ $amount }.
monster-lands-log-bought =
    { $replacing ->
        [yes] Arme en vente prise, celle en réserve défaussée.
       *[no] Arme en vente prise.
    }
monster-lands-log-deployed =
    { $place ->
        [land] Arme envoyée dans la région.
       *[entrance] Arme envoyée aux Portes de la Citadelle.
    }
monster-lands-log-returned = Arme ramenée en réserve.
monster-lands-log-scrapped = Arme défaussée.
monster-lands-log-gate = Second Gate utilisée : { monster-lands-building }.
monster-lands-log-settled =
    { $by_link ->
        [yes] Région { monster-lands-affinity } associée par le Lien d’affinité.
       *[no] Région { monster-lands-affinity } associée.
    }
monster-lands-log-used = Capacité « { monster-lands-ability-label } » utilisée.
monster-lands-log-sold = Trophée vendu.
monster-lands-log-sent = Mercenaire { $number } choisi pour le combat.
monster-lands-log-sent-by-name = { $name } part au combat.
monster-lands-log-card-noted = Carte « { $name } » notée.
monster-lands-log-foe = Carte : { $name }.
monster-lands-log-rewards-noted = Récompenses de la carte notées.
monster-lands-log-battle =
    { $foe ->
        [monster] Combat engagé contre un monstre.
       *[land] Combat engagé pour une région.
    }
monster-lands-log-defended =
    { $spent ->
        [yes] L’arme a défendu. Épuisée, elle est défaussée.
       *[no] L’arme a défendu. Elle est désormais usée.
    }
monster-lands-log-fired =
    { $spent ->
        [yes] L’arme a tiré. Épuisée, elle est défaussée.
       *[no] L’arme a tiré. Elle est désormais usée.
    }
monster-lands-log-fought-on = Le combat continue.
monster-lands-log-fell = Le mercenaire est tombé.
monster-lands-log-threw =
    { $count ->
        [one] { $count } dé de { monster-lands-die } lancé.
       *[other] { $count } dés de { monster-lands-die } lancés.
    }
monster-lands-log-picked-up = Relance du { $face } de { monster-lands-die }.
monster-lands-log-won =
    { $goal ->
        [capture] Capturé !
        [kill] Éliminé !
       *[conquest] Conquise !
    }
monster-lands-log-failed = L’attaque a échoué.
monster-lands-log-collected =
    { $has_fallen ->
        [yes] Le mercenaire est perdu. Retire ses icônes de la feuille.
       *[no] Le combat est résolu.
    }
monster-lands-log-mercenary =
    { $is_named ->
        [yes] Mercenaire noté : { $name }.
       *[no] Mercenaire { $number } noté.
    }
monster-lands-log-dismissed = Un mercenaire a quitté les cartes du clan.
monster-lands-log-owned =
    { $is_owned ->
        [yes] Possède la région « { monster-lands-ability-label } ».
       *[no] Ne possède plus la région « { monster-lands-ability-label } ».
    }
monster-lands-log-stray-hits =
    { $count ->
        [one] L’arme inflige { $count } touche à chaque mercenaire de la région.
       *[other] L’arme inflige { $count } touches à chaque mercenaire de la région.
    }

## Prompts, advice and warnings

monster-lands-prompt-over = La partie est terminée. Tu peux encore corriger les nombres.
monster-lands-ended-by-glory = Fin : { $player } a atteint { $glory } de Gloire.
monster-lands-ended-by-rounds = Fin : le tour { $round } était le dernier.
monster-lands-prompt-draw = Il faut piocher une arme pour le Repère.
monster-lands-prompt-keep-sheet = Tiens les feuilles à jour, puis termine le tour.
monster-lands-prompt-monster-roll =
    { $count ->
        [one] Lance { $count } dé pour le monstre.
       *[other] Lance les { $count } dés du monstre.
    }
monster-lands-prompt-defend =
    { $count ->
        [one] { $count } touche non annulée. Le mercenaire continue ?
       *[other] { $count } touches non annulées. Le mercenaire continue ?
    }
monster-lands-prompt-throw =
    { $count ->
        [one] Lance { $count } dé de { monster-lands-die }.
       *[other] Lance { $count } dés de { monster-lands-die }.
    }
monster-lands-prompt-attack = Touche un dé pour le lancer, ou arrête.
monster-lands-prompt-elsewhere = { $player } a un combat à finir.
monster-lands-prompt-unsettled = Le tour finira quand { $player } aura résolu son combat.
monster-lands-uncollected = { $player } a encore une victoire à empocher.
monster-lands-prompt-pencil = Touche − ou +, ou un nombre pour le saisir.
monster-lands-advice-throw = Lance encore : { monster-lands-die }.
monster-lands-advice-reroll = Relance le { $face } de { monster-lands-die }.
monster-lands-advice-fire = Tire maintenant avec l’arme.
monster-lands-advice-stop =
    { $goal ->
        [capture] Arrête : tu peux capturer.
        [kill] Arrête : tu peux éliminer.
       *[conquest] Arrête : tu peux conquérir.
    }
monster-lands-advice-give-up = Arrête : c’est hors de portée.
monster-lands-warning-goblins = Le dernier dé, celui des gobelins, attaque aussi tout autre mercenaire de la région.
monster-lands-warning-stray-hits =
    { $count ->
        [one] L’arme inflige { $count } touche à chaque mercenaire de la région.
       *[other] L’arme inflige { $count } touches à chaque mercenaire de la région.
    }
monster-lands-warning-glory = Dernier tour : { $player } a { $glory } de Gloire.
monster-lands-warning-last-round = C’est le dernier tour.
monster-lands-warning-starter = { $players } commence (Réputation min.).
monster-lands-warning-shortage = { monster-lands-stat } : tu en envoies { $sent }, mais la feuille en a { $held }.
monster-lands-loose-end-stored = { $player } avait en expédition l’arme { $weapon }, désormais notée en réserve.
monster-lands-loose-end-kept-out = { $player } a aussi en expédition l’arme { $weapon }. La feuille n’en contient qu’une : garde cette tuile à part.

## Refused moves

monster-lands-out-of-range = « { monster-lands-figure } » : il faut un nombre de { $least } à { $most }.
monster-lands-capture-not-below-kill = La valeur de capture doit être inférieure à celle d’élimination.
monster-lands-only-adjustments = La partie est terminée. Seules les corrections restent possibles.
monster-lands-bad-adjustment =
    { $shared ->
        [yes] { CAPITAL($cell) } : il faut un nombre de 0 à { $most }, sans numéro de place.
       *[no] { CAPITAL($cell) } : il faut un numéro de place et un nombre de 0 à { $most }.
    }
monster-lands-not-a-weapon = « { monster-lands-ability-label } » n’est pas une arme lourde.
monster-lands-not-in-bag = « { monster-lands-ability-label } » n’est pas dans le sac.
monster-lands-no-draw-due = Il n’y a pas d’arme à piocher.
monster-lands-nothing-on-offer = Aucune arme n’est en vente au Repère.
monster-lands-offer-taken = Cette arme n’est plus en vente au Repère.
monster-lands-numbers-unknown = Saisis d’abord les valeurs de la tuile « { monster-lands-ability-label } ».
monster-lands-cannot-afford = Cela coûte { $price } or ; tu en as { $gold }.
monster-lands-store-full = Un clan n’a qu’une arme en réserve : il faut donc la remplacer.
monster-lands-store-empty = Tu n’as pas d’arme en réserve.
monster-lands-no-such-path = Tu n’as pas d’arme dans cette expédition.
monster-lands-needs-five-players = La Second Gate et le Lien d’affinité n’existent qu’à cinq joueurs.
monster-lands-gate-used = Tu as déjà utilisé ta Second Gate ce tour-ci.
monster-lands-no-discount-at-gate = La Second Gate n’accepte pas les dés de Persuasion.
monster-lands-two-from-alchemist = Le Laboratoire de l’alchimiste donne deux objets, donc de 0 à 2 potions.
monster-lands-link-used = Tu as déjà utilisé ton Lien d’affinité : le mercenaire doit avoir l’affinité de la région.
monster-lands-affinity-not-in-game = L’affinité { monster-lands-affinity } n’est pas dans cette partie.
monster-lands-not-an-action = « { monster-lands-ability-label } » n’est pas une action en soi.
monster-lands-hanabay-is-out = Hanabay ne peut pas vendre de dé tant qu’elle est en expédition.
monster-lands-not-enough-trophies =
    { $count ->
        [one] Tu as { $count } point de trophée à vendre.
       *[other] Tu as { $count } points de trophée à vendre.
    }
monster-lands-battle-under-way = { $player } doit d’abord finir son combat.
monster-lands-no-battle = Aucun combat n’est en cours.
monster-lands-weapons-still-out = { $player } a encore une arme dehors : ramène-la ou défausse-la.
monster-lands-not-at-this-stage = Le combat n’en est pas là.
monster-lands-dice-count =
    { $count ->
        [one] Ce lancer compte { $count } dé.
       *[other] Ce lancer compte { $count } dés.
    }
monster-lands-cannot-defend = Une arme défend une fois par combat, et seulement si sa face visible a une valeur de Défense.
monster-lands-cannot-fire = Tu n’as pas d’arme qui puisse encore attaquer dans ce combat.
monster-lands-no-such-dice = Tu n’as pas ces dés de { monster-lands-die }.
monster-lands-no-reroll = Tu n’as pas de relance pour les dés de { monster-lands-die }.
monster-lands-not-reached =
    { $goal ->
        [capture] Ton total ne permet pas de capturer.
        [kill] Ton total ne permet pas d’éliminer.
       *[conquest] Ton total ne permet pas de conquérir.
    }
monster-lands-nothing-to-collect = Il n’y a aucun gain de combat à empocher.
monster-lands-no-such-mercenary = Le clan n’a pas ce mercenaire.
monster-lands-roster-full = Un clan peut garder { $most } mercenaires.
monster-lands-name-too-long = Le nom d’un mercenaire est limité à { $longest } caractères.

## Setting up

monster-lands-short-game = Partie courte
monster-lands-short-game-detail = 5 tours, avec le kit de départ de l’extension.
monster-lands-companion-note = C’est une aide de jeu, pas le jeu entier : il te faut la boîte sur la table.
monster-lands-forge = La Forge
monster-lands-forge-option =
    { $forge ->
        [absent] Écartée
        [fire] Remplace le Feu
        [water] Remplace l’Eau
        [air] Remplace l’Air
        [jungle] Remplace la Jungle
       *[joins] En plus (à 5 clans)
    }
monster-lands-kit = Kit de départ
monster-lands-kit-note = Recopie-le de ton livret de base. La partie courte l’ignore et utilise le sien.
monster-lands-keep-kit = Garder ce kit dans ma boîte

## The dock's main button

monster-lands-end-round = Fin du tour

## The clan sheet

monster-lands-clan = Clan
monster-lands-icons = Icônes
monster-lands-stocks = Stocks
monster-lands-tick-boxes = À cocher
monster-lands-weapons = Armes
monster-lands-cell-value = { CAPITAL($cell) } : { $value }
monster-lands-cell-ticked =
    { $ticked ->
        [yes] { CAPITAL($cell) } : oui
       *[no] { CAPITAL($cell) } : non
    }
monster-lands-stat-rule =
    { $stat ->
        [glory] { monster-lands-stat } : un point par unité. Un tour qu’un clan finit à 30 est le dernier.
        [reputation] { monster-lands-stat } : un point par unité. Dès le tour 2, la plus basse commence.
        [trophies] { monster-lands-stat } : les points des trophées du clan.
        [gold] { monster-lands-stat } : compte selon le barème de ton livret.
        [extra-dice] { monster-lands-stat } : les dés gagnés pour ce tour seulement.
        [gate-used] { monster-lands-stat } : une fois par tour, utilise un bâtiment plein avec un dé de Force ou de Magie.
        [link-used] Lien d’affinité utilisé : une fois par partie, associe à une région un mercenaire d’une autre affinité.
        [hanabay-out] Hanabay en expédition : en son absence, pas d’achat de dé de Force.
        [weapon] { monster-lands-stat } : une par clan. Usée au premier usage, défaussée au second.
        [worn] { monster-lands-stat } : une par clan. Usée au premier usage, défaussée au second.
       *[other] { monster-lands-stat } : combien le clan en a. Modifiable à tout moment.
    }
monster-lands-icons-rule = { CAPITAL($cell) } : pour une affinité, icônes des mercenaires et des régions se cumulent.

## The table: every clan at a glance

monster-lands-table = Table
monster-lands-clan-row = Clan mené par { $player }
monster-lands-of-clan = { $player }, { $label }
monster-lands-open-sheet = { $player } : ouvrir sa feuille
monster-lands-open-sheet-rule = Touche le nom d’un clan pour ouvrir toute sa feuille.
monster-lands-same-foe-short = Même cible

## Scoring

monster-lands-score-glory = Gloire
monster-lands-score-reputation = Réputation
monster-lands-score-trophies = Trophées
monster-lands-score-affinities = Affinités
monster-lands-score-gold = Or
monster-lands-rates = Barème
monster-lands-scoring-rates = Barème des points
monster-lands-rates-note = Recopie-le de ton livret de base.
monster-lands-rate-missing = Chaque ligne du barème demande un nombre. Saisis 0 si elle ne rapporte rien.
monster-lands-score-the-game = Compter les points

## A clan's actions

monster-lands-actions = Actions
monster-lands-settle = Associer une région
monster-lands-second-gate = Second Gate
monster-lands-sell-trophy = Vendre un trophée
monster-lands-land-affinity = Affinité de la région
monster-lands-mercenary-affinity = Affinité du mercenaire
monster-lands-affinity-by-link = { monster-lands-affinity-title }, par le Lien d’affinité
monster-lands-gate-mine = Mine : 2 or
monster-lands-gate-alchemist =
    { $potions ->
        [2] Laboratoire : 2 potions
        [1] Laboratoire : une potion et un venin
       *[0] Laboratoire : 2 venins
    }
monster-lands-gate-paid =
    { $building ->
        [lodge] Repère : un piège
        [tavern] Taverne : un mercenaire
        [armory] Armurerie : un jeton Défense
       *[bazaar] Bazar : un équipement
    }
monster-lands-gold-paid = Or payé
monster-lands-trophy-points-sold = Points de trophée, à 5 or chacun
monster-lands-gate-weapon = Repère : l’arme en vente
monster-lands-gate-adds =
    { $building ->
        [lodge] Un piège est ajouté à la feuille.
        [tavern] Un mercenaire est ajouté à la feuille. Ajoutes-y ses icônes, et ses talents dans Cartes.
        [armory] Un jeton Défense est ajouté à la feuille. Ajoutes-y les autres, s’il y en a.
       *[bazaar] Ajoute l’équipement à un mercenaire, dans Cartes.
    }
monster-lands-settled-reminder = Une icône { monster-lands-affinity } a été ajoutée aux régions. Corrige au besoin les autres icônes et nombres de la feuille.

## A clan's cards

monster-lands-cards-of = { $player } : ses cartes
monster-lands-mercenary = Mercenaire
monster-lands-add-mercenary = Ajouter un mercenaire
monster-lands-dismiss = Renvoyer { $name }
monster-lands-land-actions-note = Les régions du clan qui donnent une action :

## Heavy weapons outside a battle

monster-lands-lodge = Repère du chasseur
monster-lands-lodge-empty = Aucune arme en vente.
monster-lands-enter-drawn-tile = Saisir la tuile piochée
monster-lands-draw-for-us = Pioche auto
monster-lands-which-tile = Quelle tuile est sortie ?
monster-lands-another-copy = { $name } (autre exemplaire)
monster-lands-enter-numbers = Saisir ses valeurs
monster-lands-correct-numbers = Corriger les valeurs de la tuile
monster-lands-tile-numbers = { monster-lands-side-title } : { $ammo } Mun. · { $defense } Défense
monster-lands-tile-no-numbers = Valeurs non saisies
monster-lands-buy-for = Acheter : { $price } or
monster-lands-price-missing = Saisis son prix, ou 0 si elle est gratuite.
monster-lands-keep-in-box = Garder dans ma boîte
monster-lands-keep-in-box-detail = Les prochaines parties proposeront ces valeurs.
monster-lands-buy-title = Acheter « { $name } »
monster-lands-persuasion-total = Total des dés de Persuasion
monster-lands-buy-by-gate = Par la Second Gate
monster-lands-buy-replaces = L’arme de ta réserve sera défaussée.
monster-lands-pay = Payer
monster-lands-pay-price = Payer { $price } or
monster-lands-no-stored-weapon = Aucune arme en réserve
monster-lands-in-store = En réserve
monster-lands-deploy =
    { $place ->
        [land] En région
       *[entrance] Aux Portes
    }
monster-lands-path =
    { $place ->
        [land] Expédition { $number }, région
       *[entrance] Expédition { $number }, Portes
    }
monster-lands-bring-home =
    { $replacing ->
        [yes] Garder celle-ci
       *[no] Ramener
    }
monster-lands-discard = Défausser

## Describing a battle

monster-lands-lower = Nombres plus petits
monster-lands-higher = Nombres plus grands
monster-lands-declare =
    { $goal ->
        [capture] Capturé
        [kill] Éliminé
       *[conquest] Conquise
    }
monster-lands-lost = Échec
monster-lands-monster-affinity = Son affinité
monster-lands-not-given = Non précisée

## Fighting a battle

monster-lands-target-land = Conquérir à { $conquer }
monster-lands-target-kill = Éliminer à { $kill }
monster-lands-target-capture = Capturer à { $capture }, éliminer à { $kill }
monster-lands-hits =
    { $hits ->
        [one] { $hits } touche, { monster-lands-uncancelled }
       *[other] { $hits } touches, { monster-lands-uncancelled }
    }
monster-lands-uncancelled =
    { $uncancelled ->
        [one] { $uncancelled } non annulée
       *[other] { $uncancelled } non annulées
    }
monster-lands-weapon-spent = L’arme est épuisée.

## After a battle

monster-lands-weapon-glory-won = L’arme ajoute { $glory } de Gloire.

## The odds

monster-lands-goal =
    { $goal ->
        [capture] Capturer
        [kill] Éliminer
       *[conquest] Conquérir
    }
monster-lands-goal-chance =
    { $at_least ->
        [yes] { monster-lands-goal } : au moins { $chance }
       *[no] { monster-lands-goal } : { $chance }
    }
monster-lands-stray-hit-chance = Si tu lances tous ses dés, l’arme touche toute la région dans { $chance } des cas.
monster-lands-weapon-glory =
    { $is_fired ->
        [yes] Un succès rapporte { $glory } de Gloire en plus.
       *[no] Tirer ajoute { $glory } de Gloire en cas de succès.
    }
monster-lands-percent = { $whole },{ $tenths } %
monster-lands-percent-exact = { $whole } %
monster-lands-percent-near-none = <0,1 %
monster-lands-percent-above-none = >0 %
monster-lands-percent-near-all = >99,9 %

## My box and the list of abilities, as a game and its paper show them

monster-lands-brackets-note = Un nombre entre parenthèses vaut pour une arme usée.
monster-lands-kind-box = boîte
monster-lands-cards = Cartes
monster-lands-card-figure = { monster-lands-figure } { $number }
monster-lands-card = Carte
monster-lands-edit = Modifier { $name }
monster-lands-keep-thing = Garder { $name } dans ma boîte
monster-lands-name-taken = La boîte contient déjà { $name }. Donne un autre nom à cette carte, ou remplace l’ancienne.
monster-lands-replace = Remplacer { $name }
monster-lands-not-kept-unnamed = Il faut un nom pour garder cette carte dans la boîte.
monster-lands-card-gone = Cette carte n’est plus dans la boîte.
monster-lands-not-kept-full = La boîte est pleine. Supprime une carte pour faire de la place.
monster-lands-not-kept-unreadable = La boîte enregistrée est illisible : on ne peut rien y garder. Ouvre Ma boîte pour y remédier.
