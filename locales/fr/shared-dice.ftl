## Starting and joining a table

table-no-house-rules = Aucune règle maison.
table-house-rules = Règles maison : { $names }.
join-pitch = { $game }, avec les dés de cette table.
invite = Inviter la table
invite-local = Ce lien ne marche que sur cet appareil. Le code marche dans tout exemplaire de Pipsheet.

## The end of a table's game

table-last-round = Table { $code } · Le tour { $round } est le dernier
final-round = La partie a pris fin au tour { $round }.
call-out = Annonce : tour { $round } !
standings-how = Pour savoir qui a gagné, scanne le code « { send-game } » de chacun.
standings = Ta table après le tour { $round }, première fin annoncée
standings-so-far = Certaines feuilles sont encore provisoires
standings-not-final = provisoire
standings-played-on = Cette feuille est allée jusqu’au tour { $reached }. Les tours en trop ne comptent pas ici.
standings-other-copy = Cette feuille est une copie. Le classement retient celle qui compte.
ending-open = La partie a pris fin au tour…
ending-title = Quand la partie a-t-elle pris fin ?
ending-hint = La personne qui y a mis fin voit ce tour en haut de son écran.
ending-field = Dernier tour
ending-range = Il faut un nombre de 1 à { $most }.
ending-corrections = Tu as corrigé ta feuille depuis son retour au tour { $round }. Si tu indiques un autre tour, ou que la partie continue, ces corrections seront perdues.
ending-confirm = Terminer là
ending-take-back = Elle continue
ending-unchanged = Le tour { $round } est déjà le dernier : rien ne change.
ending-goes-back = Ta feuille revient à la fin du tour { $round }.
ending-stops-here = Le tour { $round } est ton dernier.
ending-plays-on = Tu continues jusqu’à la fin du tour { $round }.
ending-returns = Tu retrouves ce que tu as joué jusqu’au tour { $round }.
ending-returns-and-plays-on = Tu retrouves ce que tu as joué jusqu’au tour { $up_to }, et tu continues jusqu’à la fin du tour { $round }.

## The daily game

daily-pitch = Une partie de { $game } par jour, avec les mêmes dés pour tout le monde.
daily-result = Ton résultat du jour
your-sheet = Ta feuille
daily-heading = { $game }, partie du jour { $date }
daily-won = Victoire !
daily-completed = Parcours achevé
daily-lost = Défaite en chemin
daily-score =
    { $assisted ->
        [yes] Score de { $score } en { daily-rounds }, partie assistée
       *[no] Score de { $score } en { daily-rounds }
    }
daily-score-in-pencil =
    { $assisted ->
        [yes] Score de { $score } en { daily-rounds }, au crayon, partie assistée
       *[no] Score de { $score } en { daily-rounds }, au crayon
    }
daily-rounds =
    { $rounds ->
        [one] { $rounds } tour
       *[other] { $rounds } tours
    }
daily-part = { $part } { $points }
daily-against-expert =
    { $is_assisted ->
        [yes] Toi { $score } (avec aide), l’expert { $experts } avec ces dés.
       *[no] Toi { $score }, l’expert { $experts } avec ces dés.
    }
daily-stars =
    { $count ->
        [one] { $count } étoile sur 3
       *[other] { $count } étoiles sur 3
    }
daily-other-copy = Cette feuille est une copie. Le score du jour reste { $score }.
daily-new-best = Nouveau record !
daily-streak =
    { $count ->
        [0] Pas encore de série.
        [one] Série de { $count } jour.
       *[other] Série de { $count } jours.
    }
daily-played-late = Jouée en retard. Voir le calendrier.
daily-best = Ton record : { $score }.
month-before = Mois précédent
month-after = Mois suivant
calendar-note = Un jour passé peut encore se jouer. Il est marqué en retard, en pointillés, et ne compte pas dans la série.
day-begun = { $day } : commencée
day-played =
    { $is_late ->
        [yes] { $day } : { $score }, en retard
       *[no] { $day } : { $score }
    }
day-lost = { $played }, défaite
table-needs-same-sheet = Chacun doit avoir son exemplaire de la feuille, avec les mêmes dés.
join-other-dice = Cette feuille n’a pas les mêmes dés que la table.
standings-as-they-stand = Ta table, selon l’état de chaque feuille
