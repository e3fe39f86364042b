## The home page

home-pitch = Des jeux de dés à cocher du bout du doigt. Joue ici, note les scores de ta table ou imprime.
home-footer = Pipsheet n’est pas officiel, ni approuvé par les auteurs ou les éditeurs des jeux.
home-players = { $least } à { $most } joueurs
home-minutes = { $minutes } min
home-needs-box = avec la boîte
new-game = Nouvelle partie
learn = Apprendre
more-of-game = Plus d’options pour { $game }
daily-game = Partie du jour
daily-calendar = Calendrier des parties du jour
calendar-of = { $name } : calendrier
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
import-not-ours = Ce n’est ni un PDF, ni une image, ni une partie, une feuille, une quête, une boîte ou une sauvegarde de Pipsheet.
import-takes-any = Pour tout autre fichier de Pipsheet, choisis Importer sur la page d’accueil.
the-game = { $title } ({ $players })
the-game-in-round = { $title } ({ $players }, tour { $round })
the-finished-game = { $title } ({ $players }, partie terminée)
the-unreadable-game = la partie illisible

## Settings

settings = Réglages
your-name-detail = Il t’est proposé partout où tu t’assieds.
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
sound-leave-off = Non merci
vibration = Vibration
vibration-detail = Pour un coup reçu, la victoire et ton tour à une table en direct.
large-sheet-detail = Une partie de la feuille à la fois.
quick-bots-detail = Ils ne font pas de pause entre leurs coups.
coach-detail = Il explique chaque chose une fois, quand elle arrive.

## A stored game that will not open

no-such-game = Partie introuvable
no-such-game-why = Cette partie n’est pas sur cet appareil. Elle a peut-être été supprimée, ou jouée sur un appareil qui n’est pas associé.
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
add-bot = Ajouter un bot
play-on-what = Jouer sur
on-one-device = Un appareil
on-one-device-detail = Il passe de main en main.
on-several-phones = Plusieurs téléphones
on-several-phones-detail =
    { $is_live ->
        [yes] Tes amis rejoignent par un lien.
       *[no] Une feuille chacun, les mêmes dés.
    }
remove-player = Retirer le joueur { $number }
dice = Dés
app-dice = Dés de l’appli
app-dice-detail = Lancés d’un seul geste.
real-dice-detail = Lance les tiens et saisis-les.
house-rules = Règles maison (les nôtres)
home-add-sheet = Ajouter
