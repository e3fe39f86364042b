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
live-needs-server = Pour les tables en direct, quelqu’un doit héberger le serveur de Pipsheet. Cet exemplaire de Pipsheet n’en a pas.
table-code-instead = Sans réseau, utilise plutôt un code de table.
own-pace = Chacun à son rythme
own-pace-detail = Les mêmes dés, sans attendre personne.
groups = Groupes
join-table = Rejoindre une table
table-code = Code de table
join-hint = Saisis le code affiché sur un téléphone de la table, scanne son code QR avec ton appareil photo, ou colle n’importe quel lien Pipsheet.
link-leads-nowhere = Ce lien ne mène à aucune partie ni table.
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
news-of = { $player } : { $news }
friends-sheet =
    { $is_due ->
        [yes] { $player } joue.
       *[no] Cette feuille est à { $player }.
    }
received = Reçue par lien
received-game =
    { $count ->
        [1] Feuille envoyée par { $players } · Lecture seule
       *[other] Partie entre { $players } · Lecture seule
    }
received-read-only = Cette partie a été reçue par lien et ne peut pas être modifiée.
same-dice-as = Mêmes dés pour toi et pour { $players }.
caveat =
    { $caveat ->
        [assisted] avec aide
        [pencil] au crayon
       *[both] au crayon, avec aide
    }
name-with-caveat = { $player } ({ caveat })
send-game = Envoyer cette partie
challenge-a-friend = Lancer un défi

## Table codes and the daily game

table-title = Table { $code }
daily-title = { $name } { $date }
ending-round-zero = Le premier tour est le tour 1.
ending-before-copy = Cette copie au crayon a commencé au tour { $round }. Termine plutôt la partie arbitrée.
ending-own-earlier = Ta propre feuille a mis fin à la partie plus tôt, au tour { $round }.
code-other-game = Ce code est celui d’un autre jeu.
