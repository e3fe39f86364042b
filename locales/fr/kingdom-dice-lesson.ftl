### Kingdom Dice: what its lesson and its coach say.

## The steps, in order. A phone has room for about 135 characters.

kingdom-lesson-start = Chaque ligne a une ferme et une mine, qui produisent quand son numéro sort. Ta première ferme est offerte : touche la 2.
kingdom-lesson-roll = Ta ferme arrive avec 2 rations. Chaque tour commence par deux dés. Touche Lancer.
kingdom-lesson-mine = Le 2 a donné une ration de plus. Tu peux bâtir sur une ligne sortie : paie 3 rations la mine 1, qui donne des gemmes.
kingdom-lesson-hire = Tu as deux actions par tour. Les aventures sont gratuites et veulent des sommes croissantes : inscris ton 3 en B.
kingdom-lesson-done = Tes deux actions sont jouées. Touche Fini pour clore le tour.
kingdom-lesson-roll-bandits = Surveille tes frontières : certaines sommes amènent des bandits. Touche Lancer.
kingdom-lesson-defend = Le 6 envoie des bandits à l’est. Sans défense, la troisième attaque est un raid. Touche l’est : défends-le pour 2 gemmes.
kingdom-lesson-second-defense = Tu reçois deux défenses, et tu peux devancer les bandits. Place la seconde au sud.
kingdom-lesson-farm = Plus de fermes, c’est plus de rations. Tu as un 4 : bâtis la ferme 4 pour 1 ration.
kingdom-lesson-roll-goods = Deux fermes et une mine travaillent pour toi. Touche Lancer pour les voir produire.
kingdom-lesson-research = Ta mine a donné une gemme, de quoi acheter une technologie pour la partie. Prends Filon : une gemme à chaque double.
kingdom-lesson-hire-again = 5 dépasse ton 3 : l’aventure continue. Chaque case garde une récompense pour plus tard. Inscris le 5.
kingdom-lesson-roll-doubles = Encore un tour, où tout va payer. Touche Lancer.
kingdom-lesson-doubles = Le sud a tenu, et le double te paie une gemme. Mets-la ligne 1 : la piste sera pleine, ce qui rapporte des points.
kingdom-lesson-gate = La case suivante de l’aventure est une porte, à 1 gemme. Son sceau vaut 2 points. Inscris le 12.
kingdom-lesson-home = Rien ne bat un 12, alors rappelle l’aventure : elle donne ses récompenses, puis elle est close. Touche sa maison.
kingdom-lesson-reward = Les voilà avec 2 gemmes et 1 ration ! Les récompenses vont sur toute piste libre. Mets une gemme ligne 2.
kingdom-lesson-reward-food = À la ration, maintenant. Elle suffit à remplir la ligne 2, qui vaut 3 points.
kingdom-lesson-reward-gem = Mets la dernière gemme près de l’autre, pour avancer cette piste.
kingdom-lesson-prestige = Il te reste une action. Le prestige rapporte des points, plus à chaque palier. Achète le premier pour 2 gemmes.
kingdom-lesson-praise = Beau règne ! 9 points en quatre tours, et la leçon est finie.

## The recap

kingdom-lesson-learned-building = Fermes et mines produisent quand leur numéro sort.
kingdom-lesson-learned-defenses = Les défenses empêchent les raids des bandits.
kingdom-lesson-learned-technologies = Les technologies durent, et le prestige rapporte.
kingdom-lesson-learned-adventures = Les aventures veulent des sommes croissantes.
kingdom-lesson-learned-home = Rappeler une aventure donne ses récompenses.
kingdom-lesson-outlook = La partie finit à 5 attaques sur une frontière, ou à 6 mines. Pistes pleines, sceaux et prestige rapportent.

## The coach, who says each of these once. A phone has room for about 115 characters.

kingdom-coach-seven = Sur un 7, tu choisis la frontière attaquée. Prends-en une bien défendue, ou peu attaquée.
kingdom-coach-threat = Une attaque de plus sur la frontière signalée te coûte une ligne. Défends-la pour 2 gemmes.
kingdom-coach-raid = Un raid ! Barre le dé de ton choix : sa ligne ne produira plus. Des défenses évitent le suivant.
kingdom-coach-gate = Une aventure arrive à une porte, l’arche rouge. Y entrer coûte 1 gemme : gardes-en une.
kingdom-coach-tech = Tu peux t’offrir une technologie. Chacune coûte une gemme de plus. Le prestige rapporte des points.
kingdom-coach-home = Rappeler cette aventure donne ses récompenses et la clôt. Fais-le si une somme plus haute est rare.
