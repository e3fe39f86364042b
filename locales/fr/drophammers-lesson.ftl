### Dwarves and Drophammers: what its lesson and its coach say.

## The steps, in order. A phone has room for about 135 characters.

drophammers-lesson-lead = Tu joues deux nains : le tien et Brokk. L’un a le dé de chef, un dé en plus, et commence. Prends-le, en bas.
drophammers-lesson-march = Chaque jour, le groupe avance d’une étape sur la carte. Touche En route.
drophammers-lesson-roll = Des rats ! À chaque tour, tu lances et places tes dés, puis les monstres frappent. Touche Lancer.
drophammers-lesson-hit = Avec le dé de chef, tu as deux dés. Un dé inflige sa valeur, et un rat a 2 PV. Touche le 2, puis le premier rat.
drophammers-lesson-square = Un dé peut aussi remplir une case de sa valeur ou moins. Mets ton 4 sur le Marteau tribal, ligne de Parade.
drophammers-lesson-done = Tes dés sont placés. Touche Fini.
drophammers-lesson-companion = À Brokk. Le Marteau tribal est commun, et une ligne pleine débloque une capacité. Mets son 4 sur la même ligne.
drophammers-lesson-done-companion = Brokk n’a plus de dés. Touche Fini.
drophammers-lesson-monsters = Chaque monstre restant frappe un nain. Un rat inflige un dé moins 4, et rate souvent. Touche Lancer.
drophammers-lesson-lead-passes = Aïe, une morsure de 2 PV ! Le dé de chef change de main à chaque tour : il passe à Brokk. Touche Lancer.
drophammers-lesson-sum = Les petits dés s’additionnent. Touche le 1 et le 2, puis mets leur somme sur le 3 de la ligne de Parade.
drophammers-lesson-keep-attacking = Si personne n’attaque pendant un tour, des renforts arrivent. Mets ton 5 sur le rat suivant.
drophammers-lesson-last-rat = Il reste un rat, et c’est à lui de frapper. Touche Lancer.
drophammers-lesson-lead-returns = Raté ! Le dé de chef te revient. Touche Lancer.
drophammers-lesson-ability = Les dés activent aussi des capacités. Pour soigner ta morsure, touche le 3, puis Premiers soins.
drophammers-lesson-full-row = Ton 2 remplit la dernière case de la ligne. Parade sera débloquée pour les deux nains dès le tour suivant.
drophammers-lesson-win = Laisse Brokk achever le dernier rat. Chaque monstre tué donne 1 XP à tous, et 10 XP font un niveau.
drophammers-lesson-march-on = Le combat est gagné, et Parade est à toi. Touche En route pour l’essayer.
drophammers-lesson-roll-again = Deux chauves-souris et un gobelin ! Brokk a le dé de chef. Touche Lancer.
drophammers-lesson-big-hit = Le gobelin a 10 PV, et les dés de Brokk font juste 10. Touche le 4 et le 6, puis le gobelin.
drophammers-lesson-repulse = Ton 2 ne tuerait personne, mais il suffit pour Parade, qui bloque une attaque. Touche la tuile dorée de sa ligne.
drophammers-lesson-bats = Les monstres lancent d’abord, puis tu choisis l’attaque à bloquer. Touche Lancer.
drophammers-lesson-block = Une chauve-souris inflige 1, et l’autre 2. Touche la seconde pour bloquer le coup le plus fort.
drophammers-lesson-praise = Bloqué, et bien combattu ! La leçon est finie.

## The recap

drophammers-lesson-learned-lead = Le dé de chef est un dé en plus, qui passe à chaque tour.
drophammers-lesson-learned-sums = Les dés d’un nain peuvent s’additionner.
drophammers-lesson-learned-squares = Une ligne pleine débloque une capacité, sur ta grille aussi.
drophammers-lesson-learned-abilities = Un dé blesse, remplit une case ou active une capacité.
drophammers-lesson-learned-blocks = Tu choisis quoi bloquer après le lancer des monstres.
drophammers-lesson-outlook = Pour gagner, finis la carte avec le Marteau tribal plein. Attaque à chaque tour, et garde des dés pour les cases.

## The coach, who says each of these once. A phone has room for about 115 characters.

drophammers-coach-doubles = Un double ! Des dés identiques donnent un dé bonus, et s’il est identique aussi, un autre.
drophammers-coach-newcomers = Personne n’a attaqué : des renforts arrivent. Place au moins un dé sur un monstre à chaque tour.
drophammers-coach-unlocked = Une ligne pleine a débloqué sa capacité pour de bon. Elle s’allume quand tu peux t’en servir.
drophammers-coach-level = Un niveau tous les 10 XP : un dé de plus, ou 5 PV. Les dés paient tant que la route est longue.
drophammers-coach-reaction = Tu peux réagir avant le choc. Touche un monstre doré pour lui répondre, ou encaisse.
