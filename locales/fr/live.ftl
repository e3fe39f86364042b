## Why a table says no

live-not-your-seat = Cette feuille est à { $player } : ce n’est pas à toi d’y écrire.
live-only-watching = Tu ne fais que regarder. Prends une place pour jouer.
live-hosts-only = C’est réservé à l’hôte.
live-no-reaction = C’est à quelqu’un qui peut réagir d’en décider.
live-hints-are-off = Les conseils sont désactivés à cette table. L’hôte peut les autoriser.
live-hints-need-connection = Il faut la connexion pour un conseil, car les autres voient qui en a reçu.
live-servers-dice = Cette table joue avec les dés de l’appli.
live-dice-on-their-way = Les dés arrivent.
live-dice-taken-back = L’hôte a annulé les dés que tu avais saisis.
live-not-your-dice = La personne qui a saisi ces dés peut les corriger, et l’hôte aussi.
live-nothing-to-undo = Tu n’as aucun coup à annuler depuis le dernier lancer.
live-undo-depended-on = Ce coup reste, car ce qui a été joué ensuite en dépend.
live-over-for-all = La partie est terminée pour tout le monde : ce coup reste.
live-not-over = La partie n’est pas encore terminée.
live-stale-round = La table était déjà passée à un autre tour.
live-stale-roll = Quelqu’un d’autre vient de lancer les dés.
live-stale-offer = L’offre vient de changer.
live-stale-cell = Quelqu’un d’autre vient d’écrire à cet endroit.
live-stale-seats = Les places viennent de changer.
live-stale-table-move = Quelqu’un d’autre vient de jouer pour la table.
live-overtaken = La partie avait déjà avancé.
live-taken-back = Ton dernier coup n’a pas été joué. { $why }
live-seat-taken = Cette place est prise.
live-table-full = La table est complète, avec { $most } places.
live-has-begun = La partie a commencé : les places ne changent plus.
live-not-at-own-pace = Impossible quand chacun joue à son rythme.
live-host-needs-phone = L’hôte doit être quelqu’un qui a un téléphone à la table.
live-host-not-gone =
    { $is_groups ->
        [yes] Tu pourras devenir l’hôte après une semaine d’absence de l’hôte.
       *[no] Tu pourras devenir l’hôte après deux minutes d’absence de l’hôte.
    }

## Why the server says no

live-no-such-table = Aucune table n’a ce code sur ce serveur. Elle a peut-être été supprimée après une longue inactivité.
live-unknown-key = Cette table ne connaît pas cette clé.
live-too-many-calls = Trop de requêtes à la fois. Réessaie dans un instant.

## Starting and joining

live-move-pitch = Cette partie passe sur une table en direct, et chacun prend sa place sur son téléphone. Quelle est la tienne ?
live-only-a-board = Aucune : cet écran ne fait qu’afficher la partie
live-code-needs-server = C’est une table en direct, et cet exemplaire de Pipsheet n’a pas de serveur. Scanne le code QR de l’hôte, ou ouvre son lien.
live-unreachable = Le serveur ne répond pas. Vérifie la connexion et réessaie.
live-not-understood = Cette page et le serveur ne se comprennent pas. Mets Pipsheet à jour depuis sa page d’accueil.
live-try-again = Réessayer
live-another-code = Saisir un autre code
live-company = À la table : { $players }.
live-no-free-seat = Aucune place n’est libre, mais tu peux regarder. L’hôte peut t’en libérer une.
live-i-am = Je suis { $player }
live-watch = Regarder

## The seats

live-players-and-invitation = Joueurs et invitation
live-seat-removed = L’hôte a supprimé la place de { $player }.
live-seat-freed = L’hôte a libéré la place de { $player }.
live-seat-given-to-bot = L’hôte a confié la place de { $player } à un bot.
live-seat-gone = Ce téléphone n’a plus la place de { $player }.
live-sit-down = Prendre une place

## In play

live-status =
    { $status ->
        [connecting] Connexion à la table
        [connected] Connexion à la table établie
        [gone] Le serveur n’a plus cette table
       *[cut-off] Reconnexion. Tes coups sont gardés
    }
live-waiting-for-network = En attente du réseau.
live-dice-need-connection = Les dés viendront au retour de la connexion. Si elle est perdue pour de bon, le menu permet de continuer sur un seul téléphone.
live-table-gone =
    { $is_groups ->
        [yes] Cette table t’est fermée. Elle a été supprimée, ou tu n’es plus dans son groupe.
       *[no] Le serveur n’a plus cette table.
    }
live-go-on-alone = Continuer sur un seul téléphone
live-gone-on-alone = Toutes les places se jouent désormais sur ce téléphone.
live-gone-on-beside = Toutes les places se jouent désormais sur ce téléphone. La partie de la table reste sur l’accueil.
live-be-host-here = Être l’hôte ici
live-play-here = Jouer ici pour { $players }
live-seated-elsewhere = Déjà à cette table sur un autre appareil ? Associe les deux, et ta place sera ici aussi.
live-own-game-kept = Le serveur a perdu des coups de cette partie, comme après une restauration. La copie de ce téléphone est conservée comme une partie à part.
live-open-own-game = L’ouvrir
live-rematch-waits = La nouvelle partie commencera au retour de la connexion.
live-rematch-has-begun = Une nouvelle partie a commencé.
live-rematch-alone = Rejouer sur un seul téléphone
