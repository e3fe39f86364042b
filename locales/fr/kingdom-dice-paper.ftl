## The rules in brief, under each sheet

kingdom-reminder-start-title = Départ
kingdom-reminder-start = Coche une ferme et 2 de ses rations ; ton trésor a 2 gemmes. Ressource produite : remplis le bas de sa case ; dépensée : le haut.
kingdom-reminder-roll-title = 1. Lancer
kingdom-reminder-roll = Deux dés, communs à tous.
kingdom-reminder-attack-title = 2. Attaque
kingdom-reminder-attack = Somme paire : coche une épée à sa frontière ; sur un 7, choisis-la. À 3 épées de plus que de boucliers, raid : coches-y un bouclier et barre un dé de production.
kingdom-reminder-produce-title = 3. Production
kingdom-reminder-produce = Chaque dé donne 1 ration si sa ligne a une ferme et 1 gemme si elle a une mine, sauf si son dé est barré.
kingdom-reminder-act-title = 4. Deux actions
kingdom-reminder-act = Ferme (1 ration) ou mine (3 rations), sur la ligne d’un dé. Défendre (2 gemmes) : 2 boucliers. Rechercher (1 gemme, +1 par techno) : un pouvoir ou le palier de prestige suivant. Recruter : écris la somme à la suite d’une piste, si elle bat ses nombres ; une porte coûte 1 gemme.
kingdom-reminder-hire-title = Après recrutement
kingdom-reminder-hire = Tu peux payer 1 ration pour un X à la suite (selon nous, il paie aussi la porte), puis rappeler : prends sans payer la récompense de chaque case remplie et clos la piste.
kingdom-reminder-end-title = Fin
kingdom-reminder-end = Finis le tour où quelqu’un a 5 épées à une frontière ou les 6 mines. Compte les sceaux des pistes de rations et de gemmes pleines, du prestige et des cases d’aventure remplies. Le meilleur total gagne.
kingdom-reminder-power = { CAPITAL(kingdom-tech) } : { kingdom-tech-effect }.

## A game as played

kingdom-paper-round = C’est le tour { $round }.
kingdom-paper-dice = Les dés font { $faces }.
kingdom-paper-setting-up = Aucun dé n’a été lancé.

## The rolls of a table

kingdom-rolls-page = Lancers
kingdom-rolls-title = Lancers de la table { $code }
kingdom-rolls-note = Chaque téléphone de la table reçoit ces dés, tour par tour. Lis chaque colonne de haut en bas, en cachant les tours à venir.
kingdom-rolls-house-rule = Règle maison : { $effect }
kingdom-rolls-attack = { $sum } : { kingdom-border }
kingdom-rolls-any-border = { $sum } : au choix
kingdom-rolls-no-attack = { $sum } : calme
