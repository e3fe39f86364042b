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
edit = Modifier
export = Exporter
tool-for = { $verb } { $name }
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
more-to-undo = Et { $count } de plus.
deleted = Tu as supprimé { $name }.
no-room-to-undo = La place manque pour réenregistrer { $name }, qui disparaîtra donc avec cet onglet. Garde son fichier, ou supprime autre chose.
download-the-file = Télécharger le fichier
detached-deleted = Cette partie a été supprimée dans un autre onglet ou sur un autre appareil. Les coups joués ici ne sont pas enregistrés.
detached-unreadable = La copie enregistrée de cette partie a changé et n’est plus lisible. Les coups joués ici ne sont pas enregistrés.
keep-this-copy = Garder cette copie
offer-gone = La partie a avancé : ce que tu avais ouvert n’est plus proposé.
seat-lost = Ce téléphone ne joue plus pour { $player }.
moved-on-in-another-tab = La partie a avancé dans un autre onglet : ce coup n’a donc pas été joué.
safari-notice = Conserver tes parties
safari-danger = Ce navigateur efface tes parties après sept jours sans visite.
safari-remedy = Pour les conserver, ajoute Pipsheet à ton écran d’accueil : touche Partager, puis Sur l’écran d’accueil (sur Mac, Ajouter au Dock). L’appli y sera vide au départ : fais une sauvegarde ici et restaure-la dedans.
safari-remedy-on-server = Pour les conserver, laisse ce serveur en garder une copie, sous « { your-devices } ». Ou fais une sauvegarde de temps en temps.
safari-games-at-stake =
    { $count ->
        [one] { $count } partie a des coups qui ne sont dans aucune sauvegarde.
       *[other] { $count } parties ont des coups qui ne sont dans aucune sauvegarde.
    }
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
sheet-of = Cette feuille appartient à { $player }.
addressee = { $player } :{ " " }
chip = { $name } { $number }
play-on = Reprendre
results = Résultats
hurry = Accélérer
finish = Terminer
redo = Rétablir
undo-last-die = Annuler le dernier dé
undo-correction = Annuler la correction
undo-roll = Annuler le lancer
undo-move-of = Annuler le coup joué par { $player }
real-dice = Vrais dés
die-of = Dé { $next } sur { $count }
rolled-face = J’ai fait { $face }
no-roll-yet = Pas encore de lancer
dice-on-show = Dés : { $faces }
tap-the-face = Touche la face que montre ton dé.
correct-die = Corriger le { $face }
tap-the-right-face = Correction du dé entouré : touche la face qu’il montre vraiment.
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
guide-next-first = Touche Suivant, en haut, pour commencer.
tips-on-their-way = Le prochain conseil arrive…
coach = Coach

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

end-for-all-title = Terminer la partie pour tout le monde ?
end-for-all-explained = Elle se termine sur tous les téléphones de cette table, sans retour possible.
end-for-all = Terminer la partie
not-yet = Pas encore
end-for-all-overtaken = La partie a changé entre-temps : elle n’a pas été terminée.
player = Joueur
total = Total
rematch = Rejouer
review = Analyse
ended-by-players = La partie a été déclarée finie.
solo-first = Ton premier score en solo.
solo-best = Nouveau record, en { $count } parties !
solo-place = Rang { $place } sur tes { $count } parties. Ton record est { $best }.
assisted-explained = Partie assistée : un conseil a été donné, un bot a remplacé quelqu’un, ou les dés de l’appli ont été rejoués.
review-changes-nothing = L’analyse ne change rien. Pour essayer un coup, choisis « Reprendre d’ici ».

## Rules and printing

rules-of = Règles de { $game }
print-blank-sheets = Imprimer des feuilles vierges
back-to-the-game = Retour à la partie

## The review

review-play-on = Reprendre d’ici
scores = Scores
