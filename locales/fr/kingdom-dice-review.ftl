kingdom-review-reading = L’expert étudie la partie
kingdom-review-progress = Coups étudiés
kingdom-review-ask = Demander à l’expert
kingdom-review-overview = Chance et talent
kingdom-review-expected-line = Score final attendu
kingdom-review-points-line = Points acquis
kingdom-review-expected = Attendu
kingdom-review-luck = Chance
kingdom-review-skill = Talent
kingdom-review-experts-score =
    { $bot ->
        [yes] L’expert a fait { $score } avec ces dés.
       *[no] L’expert a fait { $score } avec tes dés.
    }
kingdom-review-no-mistakes = L’expert n’a trouvé aucune décision qui ait coûté un demi-point.
kingdom-review-chose =
    { $round ->
        [0] Choix de départ : { $played }.
       *[other] Choix du tour { $round } : { $played }.
    }
kingdom-review-better-than = Mieux valait { $better }, et non { $played }.
kingdom-review-missed-win = Victoire manquée
kingdom-try-again = Réessayer
kingdom-show-answer = Voir la solution
kingdom-try-prompt = Touche le coup que tu jouerais maintenant.
kingdom-try-best = Oui : { $tried }. L’expert n’a pas mieux.
kingdom-try-better = Mieux que ton premier choix, mais encore à { $cost } du meilleur coup.
kingdom-try-no-better = Pas mieux que ton premier choix : à { $cost } du meilleur coup.
kingdom-try-no-win = Ce coup la manque aussi. Il y en a un qui finit la partie à ton avantage.
kingdom-review-estimates = Ce sont les estimations du bot expert, à quelques points près. La chance mesure combien les dés ont aidé cette feuille.
kingdom-review-costly =
    { $rank ->
        [1] Le coup le plus coûteux
       *[other] Un autre coup coûteux
    }
kingdom-review-flawless = Aucun coup coûteux
kingdom-review-stopped = L’expert a cessé de lire
