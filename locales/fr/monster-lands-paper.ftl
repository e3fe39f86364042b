## A clan's sheet

monster-lands-paper-paths = Armes en expédition
monster-lands-paper-path = { monster-lands-path } : { $weapon }.

## The table's page

monster-lands-table-page = Tours et bloc de score
monster-lands-rounds = Tours
monster-lands-rounds-note = Dés, Déploiement, Aventure, Nettoyage.
monster-lands-paper-on-offer = Arme proposée
monster-lands-paper-round = C’est le tour { $round } sur { $rounds }.
monster-lands-paper-offer = Au Repère : { $weapon }.
monster-lands-paper-battle = { $player } est en combat.
monster-lands-paper-in-pencil = Feuilles tenues au crayon.
monster-lands-affinity-points = Points par affinité
monster-lands-affinity-points-note = Additionne ses icônes sur mercenaires et régions.
monster-lands-paper-rates-note = Complète le barème avec ton livret de base.

## The rules in brief

monster-lands-paper-rules = L’extension en bref
monster-lands-paper-rules-note = Il te faut la boîte, et le livret du jeu de base.
monster-lands-reminder-buy-title = Achat d’arme
monster-lands-reminder-buy = Le Repère propose une arme lourde. Achète-la comme un piège, et pioches-en une autre. Un clan en garde une, qu’il peut défausser pour en racheter.
monster-lands-reminder-deploy-title = Envoi
monster-lands-reminder-deploy = Elle part avec son mercenaire, vers une région ou les Portes. Si elle survit, elle peut rentrer en réserve, sur sa face visible.
monster-lands-reminder-uses-title = Deux usages
monster-lands-reminder-uses = Usée au premier, défaussée au second. Par combat, elle peut défendre une fois, avec sa Défense et sans capacité, et attaquer une fois, avec ses dés de Munitions et sa capacité, qui est obligatoire.
monster-lands-reminder-gate-title = Second Gate
monster-lands-reminder-gate = Une fois par tour, dépense un dé de Force ou de Magie pour utiliser un bâtiment même plein, sans réduction. La mine donne 2 or, le Laboratoire deux potions ou venins au choix.
monster-lands-reminder-link-title = Lien d’affinité
monster-lands-reminder-link = Une fois par partie, associe à une région un mercenaire d’une autre affinité.
monster-lands-reminder-end-title = Fin
monster-lands-reminder-end = Après le dernier tour, ou un tour qu’un clan finit à 30 de Gloire ou plus. Compte Gloire, Réputation, trophées, points de chaque affinité et points de l’or. Le meilleur total gagne.
