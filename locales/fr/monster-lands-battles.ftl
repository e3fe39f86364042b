monster-lands-figure-short =
    { $figure ->
        [strength] Force
        [magic] Magie
        [persuasion] Persuasion
        [tokens] Jetons
        [attack] Attaque
        [capture] Capturer
        [kill] Éliminer
        [bonus] Bonus
        [cancels] Touches annulées
        [warded] Dés d’Attaque ôtés
        [robbed] Mun. qu’on t’a volées
        [glory] Gloire
        [reputation] Réputation
        [gold] Or
        [trophy] Trophée
       *[other] { monster-lands-figure }
    }
monster-lands-prompt-describe = Choisis la valeur à atteindre et tes dés pour voir tes chances.
monster-lands-prompt-fight = Touche Combattre (dé par dé), ou À la main si tu lances toi-même.
monster-lands-prompt-rewards = Indique les récompenses de la carte.
monster-lands-prompt-fallen = Le clan perd un mercenaire. Retire ses icônes de la feuille.
monster-lands-prompt-discarding = L’arme sera défaussée, sauf si elle rentre.
monster-lands-prompt-settled = Touche Fini pour continuer.
monster-lands-fight = Combattre
monster-lands-fight-on = Continuer
monster-lands-reroll = Relancer
monster-lands-fire = Tirer
monster-lands-stop = Arrêter
monster-lands-collect = Empocher
monster-lands-the-foe = La cible
monster-lands-back-to-table = Retour à la table
monster-lands-foe-slot = Cible
monster-lands-new-foe =
    { $foe ->
        [monster] Nouveau monstre
       *[land] Nouvelle région
    }
monster-lands-traits = Traits
monster-lands-new-mercenary = Nouveau mercenaire
monster-lands-weapon-slot = Arme
monster-lands-no-weapon = Sans arme
monster-lands-stored-weapon = Réserve : { $weapon }
monster-lands-untracked-tile = Ou une tuile absente de la feuille
monster-lands-tile-for-this-battle = La tuile, pour ce combat seulement
monster-lands-talents = Talents
monster-lands-pick-talents = Des talents ou de l’équipement ?
monster-lands-more = Plus
monster-lands-pick =
    { $figure ->
        [capture] Valeur de capture (0 si impossible)
        [attack] Dés d’Attaque du monstre
       *[other] { monster-lands-figure }
    }
monster-lands-by-hand = À la main
monster-lands-how-did-it-end = Dés lancés. Quel résultat ?
monster-lands-weapon-defended = L’arme a défendu
monster-lands-weapon-fired = L’arme a tiré
monster-lands-rewards = Récompenses de la carte
monster-lands-your-mercenary = Ton mercenaire
monster-lands-path-weapon = Expéd. { $number } : { $weapon }
monster-lands-keep-card = Garder la carte
monster-lands-monster-dice = Dés du monstre : { $faces }. { monster-lands-hits }
monster-lands-rolled-die = { monster-lands-die } { $face }
monster-lands-reroll-die = Relancer le { $face } de { monster-lands-die }
monster-lands-roll-one-die = Lancer un dé de { monster-lands-die }
monster-lands-all = Tous
monster-lands-all-dice = Tous les dés de { monster-lands-die }
monster-lands-defend = Défendre : annuler { $hits }
monster-lands-fire-weapon = Tirer avec l’arme
monster-lands-stop-with =
    { $goal ->
        [capture] Arrêter et capturer
        [kill] Arrêter et éliminer
       *[conquest] Arrêter et conquérir
    }
monster-lands-give-up = Renoncer
monster-lands-fall = Le mercenaire tombe
monster-lands-rerolls-left =
    { $count ->
        [one] Encore { $count } relance : touche un dé lancé
       *[other] Encore { $count } relances : touche un dé lancé
    }
monster-lands-single-die-bonuses = Les bonus sur un seul dé s’ajoutent à l’arrêt, s’ils aident
monster-lands-battle-lost = Le combat est perdu
monster-lands-mercenary-lost = Mercenaire perdu
monster-lands-weapon-goes-home =
    { $replacing ->
        [yes] L’arme remplace celle en réserve
       *[no] L’arme rentre
    }
monster-lands-same-foe = Même cible, expéd. suivante
monster-lands-keep-mercenary = Garder le mercenaire
monster-lands-chances = Chances
monster-lands-play-for-goal = Viser ce résultat
monster-lands-aim = But
monster-lands-hit-chances = Touches non annulées
monster-lands-hits-heading = Touches
