## Backups

backup-make = Faire une sauvegarde
backup-about = Une sauvegarde réunit toutes tes parties en un fichier, avec tes quêtes, ta boîte et tes réglages.
backup-download = Télécharger une sauvegarde
backup-failed = Aucune sauvegarde n’a été faite. { $why }
persistence-unknown = On ne peut pas demander à ce navigateur de conserver tes parties ici : fais une sauvegarde de temps en temps.
persistence-granted = Ce navigateur a accepté de conserver tes parties tant que tu n’effaces pas ses données.
persistence-not-granted = Ce navigateur peut effacer tes parties s’il manque de place, ou si tu t’absentes longtemps.
persistence-ask = Lui demander de les garder
persistence-refused = Le navigateur a refusé. Il acceptera peut-être une fois Pipsheet installé ou plus souvent utilisé.

## Restoring

restore = Restauration
restore-about = Restaurer ne fait qu’ajouter à ce qui est là. Rien n’est supprimé, et aucune partie ne revient en arrière.
restore-a-backup = Restaurer une sauvegarde
restore-busy = Attends la fin de cette restauration.
restore-progress = Restauration : { $done } sur { $total }…
restore-nothing = Rien n’a été restauré.
restore-summary = Ajoutés : { $added }, mis à jour : { $updated }, ignorés : { $skipped }.
restore-cut-short = Le fichier est tronqué : seul ce qui précède la coupure a été lu.
restore-storage-full = Le stockage est plein. Garde le fichier, supprime quelques parties, puis restaure-le de nouveau.
restore-storage-blocked = Ce navigateur bloque le stockage : rien ne peut être restauré.
restore-some-failed = Certains éléments, listés ci-dessous, n’ont pas pu être restaurés. Garde le fichier.
restore-added = Ajoutés
restore-updated = Mis à jour
restore-skipped = Ignorés
restore-more = Et { $count } de plus.
restore-line = { $name } : { $outcome }
item-game = { $title } ({ $players })
item-unreadable-game = Partie { $id }
item-preference =
    { $id ->
        [language] { language }
        [theme] { theme }
        [pen] { pen }
        [sound] { sound }
        [vibration] { vibration }
        [large-sheet] { show-large-sheet }
        [quick-bots] { bots-always-hurry }
        [coach] { coach }
        [topics-explained] Ce que le coach a expliqué
        [own-name] { your-name }
        [own-pencil] Ton choix de feuille
        [real-dice] Ton choix de dés
        [names] Les derniers joueurs
        [bots] Les derniers bots
        [quest] La dernière quête
        [same-names] Noms fusionnés
        [paper] Format du papier
        [black-ink] Impression en noir
        [print-players] Nombre de joueurs à l’impression
        [score-pad] Le bloc de score
        [safari-notice-seen] L’avis sur Safari
       *[other] Un autre réglage
    }
item-unknown = Autre chose
item-numbered = Élément { $number }
item-paper-game = Une partie jouée sur papier
outcome-added = ajout sur cet appareil.
outcome-added-beside = diffère de la version d’ici ; les deux sont conservées.
outcome-updated = la sauvegarde avait plus de coups.
outcome-renamed = prend ses noms les plus récents, sous le titre { $title }.
outcome-names-merged =
    { $is_whole ->
        [yes] ceux de la sauvegarde s’ajoutent à ceux d’ici.
       *[no] ceux de la sauvegarde sont ajoutés, sauf les noms qui comptent ici pour quelqu’un d’autre.
    }
outcome-already-here = est déjà ici.
outcome-later-here = la version d’ici a plus de coups.
outcome-named-otherwise = est déjà ici et garde ses noms, sous le titre { $title }.
outcome-differs-here = la version d’ici est différente, et reste telle quelle.
outcome-unreadable-here = la version d’ici est illisible, et ne sera jamais écrasée.
outcome-no-room = la place manque.
outcome-blocked = le stockage est bloqué.
outcome-damaged = lecture impossible. { $why }

## History

history-reading = Lecture de tes parties…
history-left-out =
    { $count ->
        [one] { $count } partie illisible n’est pas comptée.
       *[other] { $count } parties illisibles ne sont pas comptées.
    }
history-none = Aucune partie terminée
history-none-yet = Termine une partie, ou saisis-en une jouée sur papier, et le classement commence ici.
history-play = Choisir un jeu
history-still-reading = Lecture des anciennes parties… Ces chiffres portent sur les dernières.
history-all-games = Tous
history-games = Parties
history-last-days = En { $days } jours
history-high-score = Record
history-standings = Classement
history-place = Rang { $place }
history-won-of =
    { $wins ->
        [one] { $wins } victoire sur { $contests }
       *[other] { $wins } victoires sur { $contests }
    }
history-share = { $share } %
history-best-in = { $game } : record { $best }
history-more-players = Et { $count } de plus
history-recent = Parties récentes
history-assisted = { assisted }: { $players }
open = Ouvrir
record-games =
    { $games ->
        [one] { $games } partie
       *[other] { $games } parties
    }
record = { record-games } · record { $best }
record-with-wins =
    { $wins ->
        [one] { record-games } · { $wins } victoire sur { $contests } · record { $best }
       *[other] { record-games } · { $wins } victoires sur { $contests } · record { $best }
    }
record-chart = Derniers scores obtenus par { $player } : { $scores }
head-to-head =
    { $is_bot ->
        [yes] Contre { $opponent } (bot) : { $ahead } devant, { $level } à égalité, { $behind } derrière
       *[no] Contre { $opponent } : { $ahead } devant, { $level } à égalité, { $behind } derrière
    }
merge-names = Fusionner des noms
merge-note = Pour quelqu’un qui a joué sous deux noms. Les parties elles-mêmes ne changent pas.
merge-this-name = Ce nom
merge-counts-as = Compte pour
merge = Fusionner
merge-same-name = Choisis deux noms différents.
merge-have-met = { $name } et { $person } ont joué dans la même partie : ce sont donc deux personnes.
separate-names = Séparer { $name } et { $person }
enter-paper-game = Saisir une partie sur papier
game = Jeu
played-on = Jouée le
score-of-seat = Score { $number }
ending = Résultat
ending-unchosen = Choisir…
ending-won-together = Victoire commune
ending-completed = Carte parcourue, sans victoire
ending-lost-together = Défaite commune
paper-game-needs-name = Il faut un nom au joueur { $number }.
paper-game-needs-score = Il faut à { $player } un score de 0 à { $most }.
paper-game-ending = Choisis comment la partie s’est terminée.
paper-game-date = Choisis le jour de la partie : aujourd’hui ou avant.
on-paper = Sur papier
the-paper-game = la partie jouée sur papier
export-csv = Exporter en CSV
csv-columns = Date, Jeu, Titre, Joueur, Score, Victoire, Bot, Assistée, Sur papier, Identifiant
verdict-not-entered = Aucun résultat saisi
verdict-won = Victoire pour { $party }
verdict-completed = Carte parcourue, mais sans victoire, pour { $party }
verdict-lost = Défaite pour { $party }
fairness = Équilibre des dés
fairness-app-dice = Les dés de l’appli
fairness-none = Aucun pour l’instant. Les dés de tes propres feuilles ne comptent pas.
fairness-expected =
    { $count ->
        [one] { $count } dé : on attend donc { $each } fois chaque face (la ligne en pointillé).
       *[other] { $count } dés : on attend donc { $each } fois chaque face (la ligne en pointillé).
    }
fairness-chart = { $source }, faces 1 à 6 : { $counts }
fairness-too-few = Trop peu pour juger : il en faut au moins { $fewest }.
fairness-ordinary = Aucun signe de biais, mais il faudrait des milliers de dés pour en déceler un léger.
fairness-uneven = Inégal, mais avec des dés équilibrés, cela arrive jusqu’à 1 fois sur 20.
fairness-very-uneven = Très inégal : avec des dés équilibrés, cela arrive moins de 1 fois sur 1 000.
item-picture = Une image
