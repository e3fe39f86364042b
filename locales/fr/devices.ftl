link-a-device = Associer un appareil
link-a-device-about =
    { $is_on ->
        [yes] Un téléphone ou un ordinateur associé a les mêmes parties et le même historique, et peut jouer tes places aux tables en direct.
       *[no] Un téléphone ou un ordinateur associé a les mêmes parties et le même historique, et peut jouer tes places aux tables en direct. En associer un met une copie de tes parties sur ce serveur.
    }
link-a-device-how = Sur ton autre appareil, scanne ceci, ouvre le lien ou saisis le code sous « { your-devices } ». Il ne sert qu’une fois, pendant { $minutes } minutes. Ne le montre à personne d’autre.
link-a-device-local = Ce lien ne marche que sur cet ordinateur. Sur un autre appareil, ouvre Pipsheet à l’adresse de cet ordinateur sur le réseau, et saisis le code.
link-code-have-one = Tu as un code ?
link-code = Code de ton autre appareil
link-code-unsound = Ce n’est pas un code d’appareil, qui compte 12 lettres et chiffres. Compare-les un à un avec ton autre appareil.
link-this-device = Associer cet appareil
link-whose =
    { $is_named ->
        [yes] Ce code mène aux parties de { $name }.
       *[no] Ce code mène aux parties d’une personne qui n’a pas donné de nom.
    }
link-their-games =
    { $count ->
        [0] Il n’y en a pas encore, et cet appareil recevra les prochaines.
        [one] Cet appareil recevra sa partie, avec ses places.
       *[other] Cet appareil recevra ses { $count } parties, avec ses places.
    }
link-what-happens =
    { $count ->
        [0] Tout ce qui sera joué ici s’y ajoutera.
        [one] La partie de cet appareil s’y ajoutera, comme tout ce qui sera joué ici.
       *[other] Les { $count } parties de cet appareil s’y ajouteront, comme tout ce qui sera joué ici.
    }
link-only-your-own = Continue seulement si tu as créé ce code toi-même. Pour jouer avec des amis, il te faut plutôt un code de table.
link-leaves-others = Cet appareil est associé à d’autres, qui ne suivront pas. Associe-les aussi, ou bien affiche plutôt un code ici et utilise-le sur le nouveau.
link-own-already = Cet appareil a déjà ces parties. Ouvre le lien sur l’autre.
link-try-again = Réessayer
link-done = Cet appareil est associé.
devices-now-linked = { $device } est maintenant associé.
devices-linked = Appareils associés
devices-this-one = Cet appareil
devices-last-seen = Vu pour la dernière fois le { $date }
unlink = Dissocier
unlink-ask = Dissocier { $device } ?
unlink-why = Il garde les parties qu’il a. Il n’en recevra plus, et ne pourra plus jouer tes places.
unlink-done = { $device } n’est plus associé.
devices-copy = La copie du serveur
devices-copy-on = Elle contient tes parties, tes quêtes, ta boîte et tes réglages. Si ce navigateur les efface en gardant ses cookies, tout revient tout seul. La personne qui gère le serveur peut les lire.
devices-copy-off =
    { $has_player ->
        [yes] Cet appareil n’envoie et ne récupère rien. Ce que le serveur a déjà reçu y reste jusqu’à ce que tu le supprimes, et « { keep-a-copy } » le récupère.
       *[no] Cet appareil n’envoie rien. Avec une copie, tes parties survivraient à ce navigateur.
    }
delete-my-copy = Supprimer ma copie
delete-my-copy-ask = Supprimer ta copie ?
delete-my-copy-why = Le serveur oublie tes parties, tes appareils et tes places. Chaque appareil garde ses parties. Termine d’abord tes tables en direct : une place venue d’un autre appareil, ou revenue du serveur, est perdue, et la partie ne peut alors continuer que sur un seul téléphone.
delete-my-copy-done = Ta copie a été supprimée.
