backup = Sauvegarde
history = Historique
log-in-bg-stats = Noter dans BG Stats
verdict-unscored = Pas de vainqueur tant que le barème n’est pas saisi
