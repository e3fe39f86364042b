together-waiting-for-you = On t’attend
together-your-sheet = Ta feuille t’attend
together-waiting-for = On attend { $players }
together-under-way = En cours
together-not-begun = Pas commencée
together-awaits-newcomer = Il faut que quelqu’un prenne une place libre
together-has-ended = C’est fini. Voir le résultat
together-unreachable = Le serveur ne répond pas. Vérifie la connexion, puis réessaie.
together-your-turn =
    { $is_anyones ->
        [yes] Continue la partie
       *[no] À toi de jouer
    }
together-gathering =
    { $sits ->
        [yes] S’asseoir avec { $players }
       *[no] Déjà là : { $players }
    }
together-next-game = Partie suivante
together-next-game-how = Touche un jeu pour ouvrir sa table maintenant. Le calendrier à côté sert à jouer sur plusieurs jours, et aux autres choix.
together-set-up = { $game } : sur plusieurs jours, et autres choix
together-sit-down-to = S’asseoir à { $game }
together-standings = Classement
together-not-in-group = Tu ne fais pas partie de ce groupe, ou il a été supprimé.
together-not-for-these-players = Ce jeu ne peut pas être préparé pour ces joueurs.
together-too-many-tables = Un groupe peut avoir { $most } tables en cours. Termines-en ou supprimes-en une.
together-too-many-games = Ce groupe a autant de parties qu’il peut en garder. Crée un autre groupe.
room-show = Montrer la salle
room-one-sheet = Une feuille
room-nobodys-turn = N’importe qui peut continuer.
room-join =
    { $has_free_seat ->
        [yes] Scanne pour jouer
       *[no] Scanne pour regarder
    }
pace-about = Chacun joue sa feuille quand il veut, avec les mêmes dés.
pace-alone-question = Commencer en solo ?
pace-alone = Personne ne peut être ajouté une fois la partie commencée. Attends tes amis, ou nomme-les dans le formulaire pour que leurs places les attendent.
pace-scores-at-the-end = Quand tout le monde a fini, les feuilles sont arrêtées à la fin la plus précoce, et chacun voit qui a gagné.
pace-go-on-without = Retirer
pace-close-question = Continuer sans { $player } ?
pace-close-why = Sa place et sa feuille sont retirées pour de bon. Si tous les autres ont fini, la partie est comptée.
pace-standing =
    { $has_finished ->
        [yes] A fini
       *[no] N’a pas fini
    }
pace-you-have-finished =
    { $is_own ->
        [yes] Tu as mis fin à la partie au tour { $round }, avec un score de { $score }.
       *[no] Quelqu’un d’autre a mis fin à la partie au tour { $round }. Ton score est alors de { $score }.
    }
react = Réagir
reactions = Réactions
reactions-mute = Masquer les réactions
reactions-mute-detail = Cet appareil ne montre pas celles des autres.
reactions-too-many = Ça fait beaucoup de réactions. Attends un peu.
nudge = Faire signe
nudge-short = Signe
react-or-nudge = Faire signe ou réagir
nudge-player = Faire signe à { $player }
nudge-too-soon = On a déjà fait signe à { $player } ces dernières heures.
meanwhile = Depuis ton dernier coup
meanwhile-step-through = Revoir coup par coup
reaction =
    { $reaction ->
        [cheer] Bien joué !
        [thanks] Merci !
        [laugh] Ha ha !
        [gasp] Waouh !
        [ouch] Aïe !
       *[ponder] Hmm…
    }
nudge-outcome =
    { $is_sent ->
        [yes] Un signe est parti pour { $player }.
       *[no] { $player } n’a pas activé les notifications. Fais-lui signe toi-même.
    }
notices = Notifications
notices-detail = Cet appareil te prévient quand une partie t’attend.
notices-offer = Recevoir une notification quand c’est à toi ?
notices-accept = Oui
notices-are-on = Les notifications sont activées. Tu peux fermer la page.
notices-blocked = Le navigateur n’autorise pas les notifications de ce site. Autorise-les dans ses réglages.
notices-no-service = Le service de notifications de ce navigateur est injoignable, ou ce serveur ne le connaît pas.
notices-need-home-screen = Un iPhone ou un iPad ne donne de notifications qu’à une app de son écran d’accueil.
notices-step-add = 1. Dans le menu Partager du navigateur, choisis Sur l’écran d’accueil.
notices-step-link = 2. Cette app démarre vide. Demande un code ici dans Tes appareils, et saisis-le là-bas.
notices-step-turn-on = 3. Active les notifications dans les réglages de cette app.
live-invite-local = Ce lien ne marche que sur cet appareil. Pour les téléphones, ouvre Pipsheet par l’adresse réseau de cet ordinateur.
live-waiting-for-host = La partie commence quand l’hôte la lance.
live-seat-free = Libre
live-seat-this-phone = Sur ce téléphone
live-seat-friend =
    { $is_here ->
        [yes] En ligne
       *[no] Hors ligne
    }
live-seat-host = { $place }, hôte
live-seat-assisted = { $place }, avec aide
live-seats-changed = Les places ont changé, ce n’est donc plus possible.
live-start-question = Commencer avec une place libre ?
live-seats-are-free =
    { $count ->
        [one] Personne n’a la place de { $players }. La partie attendra que quelqu’un la prenne.
       *[other] Personne n’a les places de { $players }. La partie attendra que quelqu’un les prenne.
    }
live-keep-waiting = Pas encore
live-start-anyway = Commencer quand même
live-allow-hints = Autoriser les conseils
live-hints-rule =
    { $are_allowed ->
        [yes] Les conseils sont autorisés. Qui en prend un est marqué « avec aide ».
       *[no] Pas de conseils entre adversaires.
    }
live-change-seat = Modifier la place occupée par { $player }
live-take-seat = La jouer sur ce téléphone
live-free-seat = Libérer la place
live-make-host = Désigner comme hôte
live-become-host = Devenir l’hôte
live-remove-seat = Retirer la place
live-give-to-bot = La confier à un bot
live-add-person = Ajouter un joueur sur ce téléphone
