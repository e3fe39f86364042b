games-only-here = Tes parties ne sont conservées que dans ce navigateur.
games-paused = Ce que tu joues reste dans ce navigateur. Le serveur a toujours tes parties précédentes.
games-to-be-copied = Tes parties sont conservées dans ce navigateur, et une copie part sur ce serveur.
games-copied = Tes parties sont dans ce navigateur, et ce serveur en a une copie.
games-behind =
    { $has_copy ->
        [yes] Tes parties sont dans ce navigateur, et la copie du serveur est peut-être en retard.
       *[no] Tes parties sont dans ce navigateur, et le serveur ne les a pas toutes.
    }
your-devices = Tes appareils
devices-need-server = Ce site n’a pas de serveur pour associer des appareils. Une sauvegarde emporte tes parties sur un autre.
copy-ask = Garder une copie de tes parties sur ce serveur ?
copy-ask-why =
    { $is_stranger ->
        [yes] Le serveur ne connaît plus cet appareil. Tes parties sont toujours là, et rien n’est envoyé sans ton accord. Si tu as d’autres appareils, associe plutôt celui-ci à nouveau, sous « { your-devices } ».
       *[no] Elles survivront à ce navigateur et te suivront sur tes autres appareils. La personne qui gère le serveur peut les lire.
    }
copy-in-the-open = Cette connexion n’est pas chiffrée : d’autres sur le réseau pourraient lire tes parties ou se faire passer pour cet appareil.
keep-a-copy = Garder une copie
only-on-this-device = Seulement sur cet appareil
copy-unreachable = Le serveur est injoignable pour l’instant.
copy-player-full = Ton espace sur le serveur est plein. Supprime d’anciennes parties pour en libérer.
copy-server-full = Le serveur est plein. Préviens la personne qui le gère.
copy-too-many-players = Trop de nouveaux joueurs sont arrivés de ce réseau. Réessaie plus tard.
copy-too-many-devices = Impossible d’associer plus d’appareils. Dissocies-en un d’abord.
copy-too-many-guesses = Trop de codes erronés sont arrivés de ce réseau. Réessaie plus tard.
copy-too-fast = Le serveur a reçu trop d’appels de ce réseau. Attends un instant.
copy-bad-code = Ce code a déjà servi ou a expiré. Demandes-en un nouveau sur ton autre appareil.
copy-unknown-device = Le serveur ne connaît pas cet appareil. Il a besoin des cookies.
copy-not-understood = Le serveur n’a pas accepté l’envoi. Recharge la page, au cas où il y aurait un Pipsheet plus récent.
game-parted = La partie { $title } a continué à deux endroits. Les deux versions sont conservées, sur l’accueil.
second-version = Seconde version
link-for-app = Tu as l’appli Pipsheet ? Colle-y ce lien, sous « { join-table } ».
link-for-app-handed =
    { $is_copied ->
        [yes] Copié. Colle-le dans l’appli, sous « { join-table } ».
       *[no] Appuie longuement sur le lien pour le copier.
    }
