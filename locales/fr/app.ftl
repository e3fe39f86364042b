## Pieces of other messages

list-and = { $rest } et { $last }
list-or = { $rest } ou { $last }
sentences = { $all }
quoted = « { $text } »
unnamed-player = Joueur { $number }
decimal = { $whole },{ $tenths }
date = { $day }/{ $month }/{ $year }
cell-title = { CAPITAL($cell) }
points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }

## Words on buttons

back = Retour
cancel = Annuler
close = Fermer
delete = Supprimer
done = Fini
download = Télécharger
erase = Effacer
export = Exporter
home = Accueil
import = Importer
none = Rien
play = Jouer
print = Imprimer
roll = Lancer
start = Commencer
undo = Annuler
score = Score
name = Nom

## The log

rolled = Lancer : { $faces }.
game-over = La partie est terminée.
cell-erased = { CAPITAL($cell) } : case effacée.
cell-marked = { CAPITAL($cell) } : case cochée.
cell-set = { CAPITAL($cell) } : { $value }.

## Results

result-solo = { $player } marque { result-points }
result-win = { $player } gagne avec { result-points }
result-shared-win = { $players } se partagent la victoire avec { result-points }
result-points =
    { $score ->
        [one] { $score } point
       *[other] { $score } points
    }

## Refused moves

no-such-seat = Il n’y a pas de place { $seat } dans cette partie.
bot-plays-itself = { $player } est un bot, qui joue ses coups lui-même.
pencil-cell-needs-seat = Cette case est sur une feuille de joueur : le coup commence donc par un numéro de place.
pencil-cell-is-shared = Cette case est sur la feuille commune : le coup s’écrit donc sans numéro de place.
pencil-takes-number = Cette case accepte un nombre de 0 à { $most }.
pencil-takes-number-or-cross = Cette case accepte de { $least } à { $most }, X, ou 0 pour la vider.
pencil-takes-text = Cette case accepte jusqu’à { $longest } caractères, entre guillemets droits.
pencil-dice-count =
    { $count ->
        [one] Un lancer compte { $count } dé.
       *[other] Un lancer compte { $count } dés.
    }
pencil-dice-range = Un lancer compte de { $least } à { $most } dés.
pencil-already-ended = La partie est déjà terminée.

## Notation that cannot be read

notation-unexpected = On attendait { $expected }, et non { $found }.
notation-stops-short = Le coup est incomplet : on attendait { $expected }.
expected-seat = un numéro de place
expected-number = un nombre
expected-cell = le nom d’une case de la feuille
expected-cell-value = une valeur qui convienne à la case
expected-text = un texte entre guillemets droits
expected-nothing = la fin du coup

## Games that cannot start

start-wrong-seats = { $game } se joue de { $least } à { $most } joueurs, pas à { $found }.
start-unknown-revision = { $game } : la révision { $revision } des règles est inconnue. Elle vient peut-être d’un Pipsheet plus récent.
start-unknown-option = L’option { $name } est inconnue dans { $game }.
start-unknown-setup-key = La clé de mise en place { $name } est inconnue dans { $game }.

## Wrong values. $subject is one of the first two, or the name of a field in a form.

the-file = Fichier
the-field = Champ { $path }
field-missing = { $subject } : valeur manquante.
field-unknown = { $subject } : nom inconnu. Ici, les champs sont { $known }.
field-wrong-shape =
    { $shape ->
        [list] { $subject } : il faut une liste.
        [text] { $subject } : il faut un texte.
        [texts] { $subject } : il faut une liste de textes, chacun entre guillemets droits.
        [whole-number] { $subject } : il faut un nombre entier.
        [switches] { $subject } : il faut un objet de règles maison, chacune valant true ou false.
       *[object] { $subject } : il faut un objet, entre accolades.
    }
field-list-length =
    { $count ->
        [one] { $subject } : il faut une liste de { $count } élément.
       *[other] { $subject } : il faut une liste de { $count } éléments.
    }
field-list-range = { $subject } : il faut une liste de { $least } à { $most } éléments.
field-text-range = { $subject } : il faut un texte de { $least } à { $most } caractères.
field-number-range = { $subject } : il faut un nombre entier de { $least } à { $most }.
field-not-one-of = { $subject } : il faut { $words }.
field-not-like = { $subject } : à écrire sous la forme { $examples }.
field-not-like-in-range = { $subject } : à écrire sous la forme { $examples } (de { $least } à { $most }).
field-twice = { $subject } : apparaît deux fois.
field-repeated = { $subject } : cette valeur figure déjà plus haut.
field-too-many = { $subject } : le total dépasse { $most }.

## Refused commands

command-not-allowed = C’est impossible dans cette partie.
no-bots-here = Les bots ne peuvent pas jouer cette partie.
nothing-to-roll = Il n’y a rien à lancer pour l’instant.
limit-moves = Cette partie a atteint la limite de { $thousands } 000 coups.
limit-size = Cette partie a atteint la limite de { $mebibytes } Mio.
limit-draft = C’est trop à conserver pour un seul coup.
name-too-long = Un nom est limité à { $longest } caractères ; celui-ci en a { $length }.

## Files that cannot be read. $kind is a noun such as the first two.

# Every $kind is a feminine noun that starts with a consonant: partie, sauvegarde, quête, boîte.
kind-save = partie
kind-backup = sauvegarde
file-too-large = Le fichier dépasse les { $mebibytes } Mio permis pour une { $kind }.
file-empty = Le fichier est vide.
file-not-text = Le fichier n’est pas un texte en UTF-8 (ligne { $line }). Si tu l’as modifié, réenregistre-le en UTF-8.
file-too-deep = Le fichier a plus de { $levels } niveaux d’imbrication.
file-cut-short = Le fichier est tronqué : il en manque la fin.
file-foreign = Ce n’est pas une { $kind } Pipsheet : il faut un objet JSON contenant { $field }.
file-unknown-version = Cette { $kind } est en version { $found }, et ce Pipsheet ne lit que jusqu’à la version { $newest }. Elle vient peut-être d’un Pipsheet plus récent.
file-not-json = Le fichier n’est pas du JSON valide à la ligne { $line }, colonne { $column } : { $advice }.
json-other-quotes = mets un guillemet droit, ", à la place de { $found }
json-trailing-comma = retire la virgule avant l’accolade ou le crochet fermant
json-comment = retire le commentaire, car JSON n’en admet pas
json-unexpected = ce caractère n’a pas sa place ici ; regarde s’il manque avant lui une virgule, un deux-points, un guillemet, un crochet ou une accolade
save-unknown-game = Le jeu { $id } est inconnu. Il vient peut-être d’un Pipsheet plus récent.
save-unknown-mode = Le mode { $mode } est inconnu : il faut "rules" ou "pencil".
save-name-too-long = Le nom du joueur { $seat } dépasse { $longest } caractères.
save-too-many-moves = La partie compte plus de { $thousands } 000 coups.
save-move-refused = Le coup { $number }, { $text }, est refusé. { $why }
backup-item-damaged = Cette portion du fichier est endommagée.
backup-item-unknown = Son type, { $kind }, est inconnu. Il vient peut-être d’un Pipsheet plus récent.
backup-too-many-items = La sauvegarde compte plus de { $thousands } 000 éléments.

## Controls

save = Enregistrer
clear = Effacer
dismiss = Masquer
reload = Recharger
got-it = Compris
skip = Passer
messages = Messages
number = { $count }
one-less = { $name } : un de moins
one-more = { $name } : un de plus
type-whole-number = Saisis un nombre entier de 0 à { $most }.
amount-title = { $name } : { $amount }
amount-set = Mettre
amount-set-to = Mettre à { $amount }
amount-too-large = Le maximum est de { $most }.
amount-not-typed = Saisis d’abord un nombre.
amount-nothing-to-take = Il n’y a rien à retirer ici.
mode = Feuille
mode-refereed = Arbitrée
mode-refereed-detail = L’appli connaît les règles et coche pour toi.
mode-pencil = Au crayon
mode-pencil-detail = Une simple feuille. Coche à ta guise.

## Things that went wrong

no-such-page = Page introuvable
no-such-page-why = Cette adresse ne mène nulle part dans Pipsheet.
part-unfetched = Impossible de charger cette section de Pipsheet. Vérifie la connexion ; tes parties ne risquent rien.
part-wrong-file = Pour cette section de Pipsheet, le site n’a pas envoyé de fichier, ou pas le bon. Une mise à jour est peut-être en cours : réessaie bientôt. Tes parties ne risquent rien.
file-unreadable = Le navigateur n’a pas pu lire ce fichier.
file-not-imported = Ce fichier n’a pas été importé.

## Storage

storage = Stockage
storage-full = Le stockage est plein : tes coups ne sont pas enregistrés. Supprime une ancienne partie pour faire de la place. Tu peux continuer tant que cet onglet reste ouvert.
storage-blocked = Ce navigateur bloque le stockage : tes coups ne sont pas enregistrés. Tu peux continuer tant que cet onglet reste ouvert.
deleted = Tu as supprimé { $name }.
no-room-to-undo = La place manque pour réenregistrer { $name }, qui disparaîtra donc avec cet onglet. Garde son fichier, ou supprime autre chose.
download-the-file = Télécharger le fichier
detached-deleted = Cette partie a été supprimée dans un autre onglet. Les coups joués ici ne sont pas enregistrés.
detached-unreadable = La copie enregistrée de cette partie a changé et n’est plus lisible. Les coups joués ici ne sont pas enregistrés.
keep-this-copy = Garder cette copie
offer-gone = La partie a avancé : ce que tu avais ouvert n’est plus proposé.
seat-lost = Ce téléphone ne joue plus pour { $player }.
moved-on-in-another-tab = La partie a avancé dans un autre onglet : ce coup n’a donc pas été joué.
safari-notice = Conserver tes parties
safari-danger = Ce navigateur efface tes parties après sept jours sans visite.
safari-remedy = Pour les conserver, ajoute Pipsheet à ton écran d’accueil : touche Partager, puis Sur l’écran d’accueil (sur Mac, Ajouter au Dock). L’appli y sera vide au départ : fais une sauvegarde ici et restaure-la dedans.
safari-take-backup = Sauvegarder
safari-how-to-keep = Comment les garder

## The bar above a game

round = Tour { $round }
round-short = T{ $round }
explain = Expliquer une case
menu = Menu
players = Joueurs
tab-label =
    { $player }, { $is_bot ->
        [yes] bot, { $standing }
       *[no] { $standing }
    }{ $is_done ->
        [yes] , a fini
       *[no] { "" }
    }
tab-holding = { $standing }, { $thing }

## The dock

dock = Dés et tour de jeu
warnings = Alertes
hint = Conseil
addressee = { $player } :{ " " }
chip = { $name } { $number }
play-on = Reprendre
results = Résultats
hurry = Accélérer
finish = Terminer
redo = Rétablir
undo-last-die = Annuler le dernier dé
undo-roll = Annuler le lancer
undo-move-of = Annuler le coup joué par { $player }
real-dice = Vrais dés
die-of = Dé { $next } sur { $count }
rolled-face = J’ai fait { $face }
no-roll-yet = Pas encore de lancer
dice-on-show = Dés : { $faces }
tap-the-face = Touche la face que montre ton dé.
correct-die = Corriger le { $face }
tap-the-right-face = Touche la face que ce dé montre vraiment.
how-to-correct = Rien à lancer. Pour corriger un dé, touche-le, puis touche la bonne face.
die-already-used = Les coups joués depuis dépendent de ce dé. Annule-les d’abord.
then-tap-faces = Puis saisis chaque face.
explain-plays-nothing = Rien ne se joue tant que ? est actif. Touche d’abord Reprendre.
explain-prompt = Touche un élément de la feuille pour lire sa règle.
pencil-prompt = Touche pour cocher, et à nouveau pour effacer.
bot-playing = Joue…
bots-playing = Les bots jouent…
no-hint = Pas de conseil ici. Redemande quand tu auras un coup à choisir.
guide = Guide
coach = Coach
coach-turn-off = Plus d’astuces, merci

## The large sheet

regions = Zones de la feuille
region-tab =
    { $has_offers ->
        [yes] { $name }, avec un coup à jouer
       *[no] { $name }
    }

## The menu

show-large-sheet = Feuille agrandie
show-whole-sheet = Feuille entière
use-app-dice = Jouer avec les dés de l’appli
use-real-dice = Jouer avec de vrais dés
bots-take-their-time = Laisser du temps aux bots
bots-always-hurry = Toujours accélérer les bots
rules = Règles
log = Journal
log-empty = Il ne s’est encore rien passé.
log-order = Le plus récent d’abord
finish-the-game = Terminer la partie
continue-in-pencil = Continuer au crayon
pencil-copy-made = Voici une copie au crayon. La partie arbitrée reste parmi tes parties enregistrées.
pencil-copy-too-large = Une copie au crayon dépasserait les limites d’une partie enregistrée.

## Seats

change-players = Modifier les joueurs
players-note = Un bot peut remplacer quelqu’un qui doit partir. Si tu reprends une place à un bot, ou si tu les laisses toutes à des bots, la partie est dite assistée.
seat-is = Place { $number }
person = Humain
bot-name =
    { $level ->
        [random] Aléatoire
        [casual] Amateur
        [keen] Habile
        [strong] Fort
       *[expert] Expert
    }
bot-name-numbered = { bot-name } { $number }
bot-option =
    { $level ->
        [random] Bot aléatoire
        [casual] Bot amateur
        [keen] Bot habile
        [strong] Bot fort
       *[expert] Bot expert
    }

## The end of a game

player = Joueur
total = Total
rematch = Rejouer
review = Analyse
assisted-explained = Partie assistée : un conseil a été donné, un bot a remplacé quelqu’un, ou les dés de l’appli ont été rejoués.
review-changes-nothing = L’analyse ne change rien. Pour essayer un coup, choisis « Reprendre d’ici ».
chart-description = { $title }, par tour. { $lines }
chart-line = { $name } : { $values }.

## The home page

home-pitch = Des jeux de dés à cocher du bout du doigt. Joue ici, note les scores de ta table ou imprime.
home-footer = Pipsheet n’est pas officiel, ni approuvé par les auteurs ou les éditeurs des jeux. Tes parties restent dans ce navigateur.
home-players-and-credit = De { $least } à { $most } joueurs. { $credit }
new-game = Nouvelle partie
learn = Apprendre
more-of-game = Plus d’options pour { $game }
daily-game = Partie du jour
daily-calendar = Calendrier des parties du jour
continue-game = Continuer { $title }
saved-games = Parties enregistrées
saved-games-none = Chaque partie s’enregistre ici au fil du jeu.
show-more = Voir plus
finished = Terminée
assisted = Assistée
unreadable-game = Partie illisible
rename = Renommer
rename-thing = Renommer { $name }
export-thing = Exporter { $name }
delete-thing = Supprimer { $name }
rename-deleted = Cette partie a été supprimée.
rename-failed = Cette partie n’a pas été renommée. { $why }
import-already-here = Cette partie était déjà là.
import-is-backup = Ce fichier est une sauvegarde, pas une partie seule. Choisis Sauvegarde, puis « Restaurer une sauvegarde ».
the-game = { $title } ({ $players })
the-game-in-round = { $title } ({ $players }, tour { $round })
the-finished-game = { $title } ({ $players }, partie terminée)
the-unreadable-game = la partie illisible

## Settings

settings = Réglages
language = Langue
language-of-browser = Celle du navigateur
language-note = Les traductions ont été faites par un modèle de langage, et aucun locuteur natif ne les a relues.
language-unfetched = Impossible de charger cette langue. Vérifie la connexion et réessaie.
theme = Thème
theme-of-device = Comme sur cet appareil
theme-light = Clair
theme-dark = Sombre
pen = Couleur du stylo
pen-colour =
    { $number ->
        [1] Bleu
        [2] Vert
        [3] Rouge
        [4] Violet
        [5] Marron
        [6] Turquoise
        [7] Rose
       *[8] Gris
    }
pen-detail = C’est celle de la première place sur cet appareil, et la tienne à une table en direct.
settings-in-play = En partie
sound = Son
sound-detail = Les dés, le crayon, un coup reçu et la victoire.
sound-offer = Pipsheet peut faire le bruit des dés et du crayon.
sound-turn-on = Activer le son
vibration = Vibration
vibration-detail = Pour un coup reçu, la victoire et ton tour à une table en direct.
large-sheet-detail = Une partie de la feuille à la fois.
quick-bots-detail = Ils ne font pas de pause entre leurs coups.
coach-detail = Il explique chaque chose une fois, quand elle arrive.

## A stored game that will not open

no-such-game = Partie introuvable
no-such-game-why = Les parties restent dans le navigateur où elles ont été jouées, et celle-ci n’est pas ici.
cannot-open = Impossible d’ouvrir cette partie
cannot-open-left-alone = Elle reste exactement telle qu’elle a été enregistrée.
open-good-moves =
    { $count ->
        [one] Ouvrir une copie avec { $count } coup valide
       *[other] Ouvrir une copie de ses { $count } coups valides
    }
download-it = La télécharger
delete-it = La supprimer

## A new game

new-game-of = Nouvelle partie de { $game }
add-player = Ajouter un joueur
remove-player = Retirer le joueur { $number }
dice = Dés
app-dice = Dés de l’appli
app-dice-detail = Lancés d’un seul geste.
real-dice-detail = Lance les tiens et saisis-les.
house-rules = Règles maison (les nôtres)

## Rules and printing

rules-of = Règles de { $game }
rules-mark =
    { $mark ->
        [ruling] Interprétation
        [ours] Ajout
       *[reported] Rapporté
    }
print-blank-sheets = Imprimer des feuilles vierges
back-to-the-game = Retour à la partie

## The review

review-of = Analyse : { $title }
no-review = Pas encore d’analyse
no-review-why = Seule une partie arbitrée et terminée peut être analysée.
review-findings = Bilan
review-wind = Parcourir la partie
review-start = Début de la partie.
review-step = Position
review-step-back = Position précédente
review-step-on = Position suivante
review-position = Position { $step } sur { $steps }, tour { $round }
review-play-on = Reprendre d’ici
review-over-here = Ici, la partie est terminée. Reviens d’abord en arrière.
review-branched = Voici une nouvelle partie, dite assistée. La partie terminée est conservée.
scores = Scores

## Backups

backup = Sauvegarde
backup-make = Faire une sauvegarde
backup-about = Tes parties n’existent que dans ce navigateur. Une sauvegarde les réunit toutes en un fichier, avec tes quêtes, ta boîte et tes réglages.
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
restore-use-import = Pour ajouter une seule partie, choisis Importer sur la page d’accueil.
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
item-preference = Réglage { $id }
item-numbered = Élément { $number }
item-paper-game = Une partie jouée sur papier
outcome-added = n’était pas ici.
outcome-added-beside = diffère de la version d’ici ; les deux sont conservées.
outcome-updated = la sauvegarde avait plus de coups.
outcome-renamed = prend ses noms les plus récents, sous le titre { $title }.
outcome-already-here = est déjà ici.
outcome-later-here = la version d’ici a plus de coups.
outcome-named-otherwise = est déjà ici et garde ses noms, sous le titre { $title }.
outcome-differs-here = la version d’ici est différente, et reste telle quelle.
outcome-unreadable-here = la version d’ici est illisible, et ne sera jamais écrasée.
outcome-no-room = la place manque.
outcome-blocked = le stockage est bloqué.
outcome-damaged = lecture impossible. { $why }

## History

history = Historique
history-reading = Lecture de tes parties…
history-left-out =
    { $count ->
        [one] { $count } partie illisible n’est pas comptée.
       *[other] { $count } parties illisibles ne sont pas comptées.
    }
history-finished = Parties terminées
history-none = Aucune partie n’est encore terminée.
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
head-to-head = Contre { $opponent } : { $ahead } devant, { $level } à égalité, { $behind } derrière
merge-names = Fusionner des noms
merge-note = Pour quelqu’un qui a joué sous deux noms. Les parties elles-mêmes ne changent pas.
merge-this-name = Ce nom
merge-counts-as = Compte pour
merge = Fusionner
separate-names = Séparer { $name } et { $person }
enter-paper-game = Saisir une partie sur papier
game = Jeu
played-on = Jouée le
score-of-seat = Score { $number }
ending = Résultat
ending-highest-wins = Le meilleur score gagne
ending-won-together = Victoire commune
ending-lost-together = Défaite commune
paper-game-incomplete = Il faut un nom et un score pour chaque joueur.
paper-game-date = Choisis le jour de la partie : aujourd’hui ou avant.
on-paper = Sur papier
the-paper-game = la partie jouée sur papier
export-csv = Exporter en CSV
csv-separator = ;
csv-columns = Heure (UTC), Jeu, Titre, Joueur, Score, Victoire, Bot, Assistée, Sur papier, Identifiant
log-in-bg-stats = Noter dans BG Stats
verdict-unscored = Pas de vainqueur tant que le barème n’est pas saisi
verdict-won = Victoire pour { $party }
verdict-completed = Carte parcourue, mais sans victoire, pour { $party }
verdict-lost = Défaite pour { $party }
fairness = Équilibre des dés
fairness-app-dice = Les dés de l’appli
fairness-none = Aucun lancer pour l’instant.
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

## Table codes that cannot be read

code-character = Un code de table n’a que des lettres et des chiffres, et jamais de « { $character } ».
code-length = Un code de table a 10 caractères, et celui-ci en a { $count }.
code-typo = Ce code contient une faute de frappe. Compare chaque caractère avec l’autre téléphone.
code-newer-version = Ce code en version { $version } vient d’un Pipsheet plus récent. Mets celui-ci à jour pour rejoindre la table.
code-newer-revision = Cette table joue avec la révision { $revision } des règles, d’un Pipsheet plus récent. Mets celui-ci à jour pour la rejoindre.
code-other-kind =
    { $is_live ->
        [yes] C’est le code d’une table en direct, dont personne ne peut connaître les dés à l’avance.
       *[no] Ce code sert à partager des dés sans serveur : ce n’est pas celui d’une table en direct.
    }

## Tables and links

start-table = Créer une table
join-table = Rejoindre une table
table-code = Code de table
join-hint = Saisis le code affiché sur un téléphone de la table, ou scanne son code QR avec ton appareil photo.
join-next = Suivant
join = Rejoindre
your-name = Ton nom
invite-ways = Scanne ceci, saisis le code dans « { join-table } », ou ouvre le lien.
share = Partager
share-copied = Copié. Colle-le où tu veux.
share-selected = Ce navigateur ne peut pas le faire d’ici. Le texte est sélectionné : à toi de le copier.
qr-code = Code QR du lien
copy-link = Copier le lien
too-long-for-qr-code = Cette partie est trop longue pour un code QR. Envoie plutôt le lien.
live-table = Table en direct
move-to-table = Jouer sur plusieurs téléphones
rolling = Lancer…
seat-at-table =
    { $is_away ->
        [yes] { $standing }, hors ligne
       *[no] { $standing }, on l’attend
    }
live-your-turn = À toi de jouer : { $title }
friends-sheet =
    { $is_due ->
        [yes] { $player } joue.
       *[no] Cette feuille est à { $player }.
    }
send-game = Envoyer cette partie
send-game-how = Le lien contient toute la partie : pas besoin de serveur. Il suffit de le scanner ou de l’ouvrir.
send-game-too-long = Cette partie est trop longue pour un lien. Exporte-la plutôt depuis son menu.
challenge = Un défi
challenge-a-friend = Lancer un défi
challenge-how = Qui ouvre ce lien joue avec les mêmes dés, puis compare sa feuille à la tienne.
challenge-pitch = { $player } a fait { $score } à { $game }. Joue avec les mêmes dés, puis comparez vos feuilles.
challenge-unsound = Un défi est une partie solo terminée avec les dés de l’appli, et ce n’en est pas une.
link-unreadable = Impossible d’ouvrir ce lien
link-damaged = Il est endommagé ou tronqué. Redemande-le, ou scanne son code QR.
link-too-long = Il compte plus de { $thousands } 000 caractères, plus que Pipsheet n’en met dans un lien.

## Table codes and the daily game

table-title = Table { $code }
daily-title = Partie du jour { $date }
ending-round-zero = Le premier tour est le tour 1.
ending-before-copy = Cette copie au crayon a commencé au tour { $round }. Termine plutôt la partie arbitrée.
ending-own-earlier = Ta propre feuille a mis fin à la partie plus tôt, au tour { $round }.
