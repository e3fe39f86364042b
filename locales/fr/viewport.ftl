### A page that can be pinched and panned.

viewport-whole-page = Voir la page entière
viewport-picture-missing = L’image n’est pas encore sur cet appareil. Tu peux continuer sans elle.
