groups-pitch = Un groupe, ce sont les amis avec qui tu joues. Chacun ouvre son lien une fois, puis partage ses tables, son classement et son tableau du jour.
groups-new = Un nouveau groupe
groups-name = Nom du groupe
groups-make = Créer le groupe
groups-name-it = Donne un nom court au groupe.
groups-name-yourself = Donne ton nom, pour que les autres te reconnaissent.
groups-have-a-link = Pour rejoindre le groupe de tes amis, ouvre le lien qu’ils t’envoient.
groups-joined-elsewhere = Déjà membre sur un autre appareil ? Associe les deux, et le groupe sera ici aussi.
groups-link-is-dead = Ce lien ne mène à aucun groupe. Il a peut-être été remplacé : demande le nouveau à un membre.
groups-in-the-open = Ce site n’a pas de HTTPS : d’autres sur ce réseau pourraient lire les noms et les parties du groupe.
groups-you-were-removed = On t’a retiré de ce groupe.
groups-owners-only = Seule la personne qui gère le groupe peut faire cela.
groups-full = Ce groupe est complet, avec { $most } membres.
groups-too-many = Tu peux être dans { $most } groupes. Quittes-en un d’abord.
groups-need-cookies = Le serveur reconnaît un membre par un cookie, et ce navigateur n’en a pas envoyé. Autorise les cookies pour ce site.
groups-member-count =
    { $count ->
        [one] { $count } membre
       *[other] { $count } membres
    }
groups-invited = On t’invite dans { $group }, qui compte { groups-member-count }. Le groupe verra ton nom, tes parties avec lui et tes scores du jour.
groups-tables = Tables en cours
groups-drop-table = Supprimer la table
groups-drop-table-why = Elle s’arrête pour tout le monde et ne compte pas. Chaque téléphone garde ce qu’il a de la partie.
groups-when = Quand
groups-now = Maintenant
groups-now-detail = Les présents s’assoient, et les invités entrent avec le code.
groups-over-days = Sur plusieurs jours
groups-over-days-detail = La partie commence tout de suite, et chacun joue quand il peut.
groups-who-plays = Qui joue avec toi
groups-tick-players = Coche de 1 à { $most } amis.
groups-daily-board = Tableau du jour
groups-today = Aujourd’hui
groups-day-before = Jour précédent
groups-day-after = Jour suivant
groups-nobody-has-played = Personne n’y a encore joué.
groups-play-to-see = Joue pour voir leurs scores.
groups-score-hidden = Caché tant que tu n’as pas joué
groups-lost = perdue
groups-late = en retard
groups-this-year = Cette année
groups-all-time = Depuis le début
groups-all-games = Tous les jeux
groups-no-standings = Terminez une partie ensemble, et elle comptera ici.
groups-place = Rang
groups-wins = Victoires
groups-games = Parties
groups-best = Record
groups-latest-games = Dernières parties
groups-more-games = En voir plus
groups-enter-paper-game = Saisir une partie sur papier
groups-on-paper = sur papier
groups-won = Victoire
groups-see-sheets = Voir les feuilles
groups-delete-game = Supprimer la partie
groups-delete-game-why = Elle disparaît pour de bon des parties et du classement du groupe.
groups-members = Membres
groups-you = toi
groups-owner = gère le groupe
groups-change-your-name = Changer ton nom
groups-about-member = Choix pour { $player }
groups-invite = Inviter des amis
groups-link-about = Toute personne qui a ce lien peut entrer et voir les parties du groupe.
groups-link-is-local = Ce lien ne marche que sur cet appareil. Pour les téléphones, ouvre Pipsheet par l’adresse de cet ordinateur sur le réseau.
groups-replace-link = Remplacer le lien
groups-replace-link-why = L’ancien lien ne marchera plus. Les membres restent dans le groupe.
groups-rename = Renommer le groupe
groups-remove = Retirer du groupe
groups-remove-ask = Retirer { $player } ?
groups-remove-why = Cette personne ne verra plus le groupe, et ses places aux tables seront libérées.
groups-remove-link-why = Sinon, elle pourrait revenir sous un autre nom.
groups-hand-on = Confier le groupe
groups-hand-on-ask = Confier le groupe à { $player } ?
groups-hand-on-why = Cette personne le gérera, et tu resteras membre.
groups-leave = Quitter le groupe
groups-heir = { $player } le gérera ensuite.
groups-delete = Supprimer le groupe
groups-delete-why = { $group } est supprimé pour tout le monde, avec ses tables et son classement. Chacun garde ses propres parties.
groups-leave-why =
    { $is_last ->
        [yes] Tu en es le dernier membre : il sera supprimé avec son classement.
       *[no] Tes places à ses tables seront libérées. Son lien te permet de revenir.
    }
groups-need-server = Ce site n’a pas de serveur pour garder un groupe.
