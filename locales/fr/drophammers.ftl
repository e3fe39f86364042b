## House rules

drophammers-no-newcomer-xp = Renforts sans XP
drophammers-no-newcomer-xp-effect = Les renforts ne donnent pas d’XP : inutile de faire durer.
drophammers-rest-revives = Le repos ranime
drophammers-rest-revives-effect = Un repos relève les morts.

## Choosing a quest

drophammers-quest = Quête
drophammers-quests-and-editor = Quêtes et éditeur

## The built-in quests. $id is a quest's, and $key is made of a name as its file has it. A name has at most 24 characters.

drophammers-built-in-title =
    { $id ->
        [foothills] Les Contreforts
        [giants-gate] La Porte des géants
        [old-road] La Vieille Route
       *[other] { $text }
    }
drophammers-built-in-name =
    { $key ->
        [bat] Chauve-souris
        [cave-troll] Troll des grottes
        [elder-giant] Géant ancien
        [giant] Géant
        [giant-guard] Garde géant
        [giant-king] Roi géant
        [goblin] Gobelin
        [ice-spider] Araignée de glace
        [ogre] Ogre
        [orc] Orque
        [rat] Rat
        [scorpion] Scorpion
        [skeleton] Squelette
        [snow-troll] Troll des neiges
        [spider] Araignée
        [troll] Troll
        [wolf] Loup
        [barrows] Tertres
        [bone-pass] Col des os
        [burnt-mill] Moulin brûlé
        [crevasse] Crevasse
        [dry-cave] Grotte sèche
        [empty-inn] Auberge vide
        [frozen-army] Armée gelée
        [glacier] Glacier
        [goat-shed] Chèvrerie
        [goblin-camp] Camp gobelin
        [granary] Grenier
        [guardroom] Salle de garde
        [high-throne] Haut trône
        [home-gate] Porte du clan
        [hoofprints] Empreintes
        [kennels] Chenil
        [last-hearth] Dernier foyer
        [mine-mouth] Entrée de mine
        [old-quarry] Carrière
        [outer-gate] Avant-porte
        [pine-wood] Pinède
        [salt-flats] Désert de sel
        [shepherds-hut] Hutte du berger
        [snow-hole] Abri de neige
        [thousand-steps] Mille marches
        [toll-bridge] Pont à péage
        [tree-line] Lisière
        [troll-ford] Gué du troll
        [trolls-larder] Cellier du troll
        [war-camp] Camp de guerre
        [wayside-shrine] Oratoire
        [webwood] Bois aux toiles
        [whiteout] Blizzard
       *[other] { $text }
    }
drophammers-built-in-story =
    { $id ->
        [foothills] Quelque chose vole les chèvres du clan, et l’on envoie les plus jeunes marteaux là-haut lui dire deux mots.
        [giants-gate] Les géants ont barré le seul col, et l’hiver approche. Là-haut, les abris sont rares et les morts ne tiennent pas en place.
        [old-road] Nul n’est rentré par la vieille route depuis l’arrivée des géants, et tout ce qui a des crocs s’y est installé.
       *[other] { $text }
    }

## Abilities

drophammers-ability =
    { $ability ->
       *[aid] Premiers soins
        [retaliate] Riposte
        [luck] Chance du marteau
        [absorb] Absorption
        [field] Champ de force
        [heal] Soin du marteau
        [repulse] Parade
        [storm] Orage
        [berzerk] Furie
        [drop] Chute du marteau
        [mirror] Miroir
        [boost] Coup de force
        [strike] Foudre
        [resurrect] Réanimer
    }
drophammers-ability-cost =
    { $ability ->
        [retaliate] 2 XP
        [field] passif
       *[other] { $least }+
    }
drophammers-ability-effect =
    { $ability ->
       *[aid] Soin 1/2, arrondi sup.
        [retaliate] Relance 1 dé, même ennemi
        [luck] Un dé gagne 1
        [absorb] Tue et vole un pouvoir
        [field] Attaques réduites de 1
        [heal] Total en PV à un nain
        [repulse] −6 à une attaque
        [storm] d6−1 à chaque monstre
        [berzerk] Dés + 3 sur tous, répartis
        [drop] Dés + 8 sur tous, répartis
        [mirror] Renvoie 10 dégâts
        [boost] Un dé passe à 6
        [strike] 4d6 à un monstre
        [resurrect] Relève un nain
    }
drophammers-ability-summary =
    { $ability ->
        [field] Attaques subies : −1
       *[other] { drophammers-ability-cost } : { drophammers-ability-effect }
    }
drophammers-ability-help = { drophammers-ability } ({ drophammers-ability-cost }) : { drophammers-ability-rule }
drophammers-ability-entry = { drophammers-ability-cost } : { drophammers-ability-rule }
drophammers-ability-rule =
    { $ability ->
       *[aid] regagne en PV la moitié des dés (arrondi supérieur).
        [retaliate] paie 2 XP pour relancer un de tes dés non placés, ou un dé de monstre.
        [luck] un dé gagne 1, puis sert ailleurs. Il peut former un double.
        [absorb] tue un monstre avec ces dés et garde son pouvoir. Une fois par partie.
        [field] les attaques subies font 1 dégât de moins.
        [heal] rend à un nain vivant le total des dés en PV.
        [repulse] après le lancer des monstres, réduit une attaque de 6.
        [storm] inflige d6−1, lancé pour chaque monstre.
        [berzerk] total + 3 en dégâts, répartis sur les monstres vivants (arrondi sup.).
        [drop] total + 8 en dégâts, répartis sur les monstres vivants (arrondi sup.).
        [mirror] après le lancer des monstres, bloque jusqu’à 10 dégâts de l’un d’eux et les lui renvoie.
        [boost] un dé devient un 6, puis sert ailleurs. Pas celui qui a reçu Chance du marteau.
        [strike] lance 4 dés de dégâts contre un monstre.
        [resurrect] relève un nain mort, avec tous ses PV. Il lui faut 10 XP, qu’il perd.
    }

## Monsters, their traits, and the powers that absorbing them gives

drophammers-foe = { $monster } { $number }
drophammers-group = { $monster } ×{ $count }
drophammers-one-monster =
    { $kind ->
        [bat] une chauve-souris
        [cave-troll] un troll des grottes
        [elder-giant] un géant ancien
        [giant] un géant
        [giant-guard] un garde géant
        [giant-king] un roi géant
        [goblin] un gobelin
        [ice-spider] une araignée de glace
        [ogre] un ogre
        [orc] un orque
        [rat] un rat
        [scorpion] un scorpion
        [skeleton] un squelette
        [snow-troll] un troll des neiges
        [spider] une araignée
        [troll] un troll
        [wolf] un loup
       *[other] 1 × { $monster }
    }
drophammers-several-monsters =
    { $count } { $kind ->
        [bat] chauves-souris
        [cave-troll] trolls des grottes
        [elder-giant] géants anciens
        [giant] géants
        [giant-guard] gardes géants
        [giant-king] rois géants
        [goblin] gobelins
        [ice-spider] araignées de glace
        [ogre] ogres
        [orc] orques
        [rat] rats
        [scorpion] scorpions
        [skeleton] squelettes
        [snow-troll] trolls des neiges
        [spider] araignées
        [troll] trolls
        [wolf] loups
       *[other] × { $monster }
    }
drophammers-nobody = personne
drophammers-regenerate-effect = regagne { $amount } PV par tour
drophammers-poison-effect = seul un repos soigne ses dégâts
drophammers-second-head-effect = un dé de plus dès le deuxième tour
drophammers-power =
    { $power ->
       *[troll] troll
        [ogre] ogre
        [spider] araignée
        [giant] géant
    }
drophammers-power-title = { CAPITAL(drophammers-power) }
drophammers-power-effect =
    { $power ->
       *[troll] 1 PV regagné par tour
        [ogre] 2 PV regagnés par tour
        [spider] tes dégâts sont incurables
        [giant] un dé de plus dès le tour 2 d’un combat
    }
drophammers-power-option = { drophammers-power-title } : { drophammers-power-effect }

## The map

drophammers-quiet-day = Jour calme
drophammers-fight = Combat
drophammers-rest = Repos
drophammers-day-is-quiet = Rien à signaler.
drophammers-day-is-fight = Combat contre { $monsters }.
drophammers-day-is-rest = Repos.
drophammers-wandering = Sur { $faces } : { $monsters }.
drophammers-map = Carte
drophammers-party-is-here = Le groupe est ici.

## Cells, as they are called in the middle of a sentence

drophammers-stat =
    { $stat ->
       *[hp] PV
        [max-hp] PV max
        [poison] Poison
        [xp] XP
        [level] Niveau
        [dice] Dés
        [power] Pouvoir absorbé
    }
drophammers-dwarf =
    { $portrait ->
        [redbeard] Barberousse
        [braids] Tresse-d’or
        [miner] Mineur
        [smith] Forgeronne
        [greybeard] Barbegrise
        [scout] Éclaireuse
        [berserker] Berserker
       *[runecaster] Maître des runes
    }
drophammers-cell-hammer = nom du marteau
drophammers-cell-dwarf = nain
# Both squares start with "case", so that "la" fits before any $square.
drophammers-cell-own-square = case { drophammers-ability } { $column } ({ $least }+)
drophammers-cell-tribe-square = case tribale ligne { $row }, colonne { $column } ({ $least }+)
drophammers-cell-enemy = ennemi { $number }
drophammers-cell-ending = issue
drophammers-cell-day = jour

## Printed on the sheets

drophammers-player-sheet = Feuille de nain
drophammers-hammer = Marteau
drophammers-your-chart = Ta grille
drophammers-chart-of = Grille de { $player }
drophammers-always-unlocked = À toi dès le départ
drophammers-tribe-hammer = Marteau tribal
drophammers-tribe-hammer-note = Commun. Remplis-le pour gagner.
drophammers-tribe-hammer-aim = Plein = victoire.
drophammers-stat-at-start = { drophammers-stat } { $start }
drophammers-mark-on-map = { $day } { $mark }
drophammers-day-of = Jour { $day } sur { $days } : { $mark }
drophammers-setting-out = Départ : { $quest }
drophammers-page = { $first }–{ $last } sur { $count }
drophammers-regenerate-badge = +{ $amount } PV
drophammers-poison-badge = Poison
drophammers-second-head-badge = +1 dé
drophammers-heading-power = Pouvoir
drophammers-enemy-hp = PV ennemis
drophammers-monsters = Monstres
drophammers-no-monsters-in-sight = Aucun monstre en vue.
drophammers-next-day = Demain : { $detail }
drophammers-pick-dwarf = Choisis ton nain
drophammers-all-abilities = Capacités
drophammers-abilities-key = 3+ signifie que les dés posés là doivent faire 3 ou plus.
drophammers-blocked = Paré !
drophammers-level-reached = Niveau { $level } !

## What a screen reader says of the sheets

drophammers-written = { CAPITAL($cell) } : { $value }
drophammers-holds = { $player } a en main { $dice }.
drophammers-dwarf-of = { $player } est { $dwarf }
drophammers-open-map = Carte. { $whereabouts }
drophammers-next-page = Autres monstres. Affichés : { $range }
drophammers-unwritten = { CAPITAL($cell) } : rien
drophammers-square-label =
    { $filled ->
        [yes] { CAPITAL($square) }, barrée
       *[no] { CAPITAL($square) }, libre
    }
drophammers-ability-label =
    { $unlocked ->
        [yes] { drophammers-ability }, { drophammers-ability-cost }, capacité débloquée
       *[no] { drophammers-ability }, { drophammers-ability-cost }, capacité verrouillée
    }
drophammers-enemy-empty = Ennemi { $number }, vide
drophammers-enemy-label =
    { $hp ->
        [0] Ennemi { $number }, tué
       *[other] Ennemi { $number }, { $hp } PV
    }
drophammers-foe-slain = { $foe }, sans vie
drophammers-foe-with-hp = { $foe }, { $hp } PV
drophammers-foe-striking = { $foe }, { $hp } PV, inflige { $damage } à { $player }
drophammers-with-dice = { $label }, avec { $pips } dessus
drophammers-available = { $label }. Disponible

## Help on the spot

drophammers-help-hammer = Tout bon marteau a un nom. Cela ne change rien d’autre.
drophammers-help-dwarf = Touche ton nain pour en choisir un autre. Ils se jouent tous de la même façon.
drophammers-help-square = Couvre-la de dés faisant { $least } ou plus. Une ligne ou colonne pleine débloque sa capacité au tour suivant.
drophammers-help-hp = À 0 PV, un nain est mort. Aucun soin ne dépasse le maximum.
drophammers-help-poison = Seul un repos soigne les dégâts de poison.
drophammers-help-xp = Chaque monstre tué donne 1 XP à tous. Tous les 10 XP, un niveau : un dé ou 5 PV de plus.
drophammers-help-dice = Les dés que tu lances par tour, 5 au plus. Le dé de chef et les dés bonus s’y ajoutent.
drophammers-help-enemy = Note ici les PV d’un monstre, et modifie-les quand ils baissent.
drophammers-help-day = Un cercle est un combat, une étoile un repos. Le groupe fait chaque étape dans l’ordre.
drophammers-help-mark = Jour { $day }, { $mark }.
drophammers-help-monster = { $name } inflige { $damage }.
drophammers-help-monster-with-trait = { $name } inflige { $damage } ; { $effect }.
drophammers-help-monster-power = Pouvoir à absorber : { drophammers-power-effect }.

## The dock, the seats' tabs and the dialogs

drophammers-march = En route
drophammers-take-hits = Encaisser
drophammers-give-up = Abandonner
drophammers-dice-tray = Dés
drophammers-all-dice = Tous
drophammers-correct-a-die = Corriger un dé
drophammers-how-to-correct = Rien à lancer. Pour corriger un dé, touche le crayon à côté de tes dés.
drophammers-lead-die = Dé de chef
drophammers-die-label =
    { $lead ->
        [yes] Dé de chef, { $pips }
       *[no] Dé, { $pips }
    }
drophammers-gain-die = Un dé de plus
drophammers-gain-hp = { $hp } PV de plus
drophammers-hp-left = { $hp } PV
drophammers-dead = sans vie
drophammers-choose-one = Fais ton choix
drophammers-dwarf-for = Un nain pour { $player }
drophammers-choice-dwarf = { $player }, { $hp } PV sur { $most }
drophammers-choice-reroll = { $player } paie { $cost } XP pour relancer le { $face }

## Prompts

drophammers-prompt-lead = Qui a perdu en dernier à un jeu avec un nain ? Le dé de chef lui revient.
drophammers-prompt-march = En route pour le jour { $day } : { $mark }.
drophammers-prompt-roll = Lance { $dice }.
drophammers-turn-of = C’est à { $player } de jouer.
drophammers-prompt-pick = Touche un ou plusieurs dés, puis leur destination.
drophammers-prompt-place = Indique où placer ton { $sum }.
drophammers-prompt-done = Tous tes dés sont placés. Touche Fini.
drophammers-prompt-level = Nouveau niveau ! Choisis un dé ou 5 PV de plus.
drophammers-prompt-others-level = On attend le choix de niveau de { $players }.
drophammers-prompt-take-hits = Encaisse les dégâts.
drophammers-prompt-react = Touche un monstre pour { $ways }, ou encaisse.
drophammers-prompt-other-reacts = { $player } peut toucher un monstre pour { $ways }.
drophammers-prompt-others-too =
    { $count ->
        [one] { $players } peut aussi réagir.
       *[other] { $players } peuvent aussi réagir.
    }
drophammers-way-mirror = renvoyer
drophammers-way-repulse = parer
drophammers-way-reroll = relancer son dé (2 XP)

## The rolls that can be due

drophammers-dice =
    { $count ->
        [one] { $count } dé
       *[other] { $count } dés
    }
drophammers-due-wandering = 1 dé pour les monstres errants
drophammers-due-dwarf =
    { $leads ->
        [yes] { drophammers-dice } pour { $player }, dé de chef compris
       *[no] { drophammers-dice } pour { $player }
    }
drophammers-due-bonus = un dé bonus pour { $player }, qui a un double
drophammers-due-own-reroll = le dé à nouveau
drophammers-due-monster-reroll = le dé à nouveau pour { $foe }
drophammers-due-storm = { drophammers-dice } pour l’orage, un par monstre, dans l’ordre
drophammers-due-strike = { drophammers-dice } pour la foudre
drophammers-due-monsters =
    { $count ->
        [one] { drophammers-dice } pour le monstre
       *[other] { drophammers-dice } pour les monstres, dans l’ordre
    }

## Warnings

drophammers-warn-no-attack =
    { $count ->
        [one] Sans attaque, { $count } monstre de plus viendra.
       *[other] Sans attaque, { $count } monstres de plus viendront.
    }
drophammers-warn-unused =
    { $count ->
        [one] { drophammers-dice } inutilisé.
       *[other] { drophammers-dice } inutilisés.
    }
drophammers-warn-would-fall = { $player } tomberait.
drophammers-warn-last-day = C’est le dernier jour.
drophammers-levels-owed =
    { $count ->
        [one] { $player } doit encore prendre un dé ou 5 PV pour { $count } nouveau niveau.
       *[other] { $player } doit encore prendre un dé ou 5 PV pour { $count } nouveaux niveaux.
    }

## Refused moves

drophammers-quest-is-over = La quête est terminée.
drophammers-awaits-lead = Pas maintenant : quelqu’un doit d’abord prendre le dé de chef.
drophammers-awaits-march = Pas maintenant : le groupe doit d’abord se mettre en route.
drophammers-awaits-roll = Pas maintenant : il faut d’abord lancer { $dice }.
drophammers-awaits-placing = Pas maintenant : { $player } doit d’abord placer ses dés.
drophammers-awaits-reactions = Pas maintenant : on attend les réactions aux attaques des monstres.
drophammers-awaits-level = Pas maintenant : il faut d’abord choisir le gain d’un niveau.
drophammers-wrong-dice-count = Ce lancer compte { drophammers-dice }.
drophammers-name-too-long = Le nom d’un marteau est limité à { $longest } caractères.
drophammers-not-in-hand = Tu n’as pas ces dés en main.
drophammers-too-low = Il faut { $needs } ou plus ; tes dés font { $has }.
drophammers-no-such-monster = Ce combat n’a pas de monstre { $number }.
drophammers-monster-dead = { $foe } a déjà succombé.
drophammers-no-monsters = Il ne reste aucun monstre.
drophammers-square-taken = Cette case est déjà prise.
drophammers-locked = { drophammers-ability } : remplis sa ligne ou sa colonne, puis attends le tour suivant.
drophammers-already-used = { $player } a déjà utilisé { drophammers-ability } ce tour-ci.
drophammers-die-cannot-change = Ce dé ne peut pas changer : c’est le dé de chef en solo, ou il a déjà été modifié.
drophammers-already-six = Ce dé est déjà un 6.
drophammers-needs-xp = Il faut { $needs } XP pour cela, et { $player } en a { $has }.
drophammers-already-absorbed = Un nain n’absorbe qu’un pouvoir par partie.
drophammers-no-power = { $foe } n’a pas de pouvoir à absorber.
drophammers-would-not-kill = Absorption doit porter le coup fatal, et { $foe } survivrait.
drophammers-is-dead = { $player } n’est plus en vie.
drophammers-is-alive = { $player } est en vie.
drophammers-nothing-to-heal = { $player } n’a aucun dégât à soigner pour l’instant.
drophammers-not-powered = Tu n’as pas activé { drophammers-ability } ce tour-ci.
drophammers-no-damage-to-stop = { $foe } n’inflige aucun dégât.
drophammers-no-such-monster-die = { $foe } n’a aucun dé qui montre { $face }.
drophammers-no-level-owed = Tu n’as pas de gain de niveau à choisir.
drophammers-most-dice = Un nain a { $most } dés au plus.

## The log: moves. One with no subject stands beside the name of its player.

# Past forms only: the present would read as an order, just above the prompt.
drophammers-log-took-lead = A pris le dé de chef.
drophammers-log-named-hammer = Marteau baptisé { $name }.
drophammers-log-picked-dwarf = A choisi { drophammers-dwarf }.
drophammers-log-hit = Dégâts : { $sum }.
drophammers-log-covered = { CAPITAL($square) } couverte.
drophammers-log-powered = { $sum } placé sur { drophammers-ability }.
drophammers-log-resurrected = A réanimé { $player }.
drophammers-log-luck = Chance du marteau change un { $pips } en { $raised }.
drophammers-log-boost = Coup de force change un { $pips } en 6.
drophammers-log-rerolled = 2 XP payés pour relancer un { $pips }.
drophammers-log-level =
    { $gain ->
        [die] Un dé gagné.
       *[hp] 5 PV gagnés.
    }
drophammers-log-done = Fini.
drophammers-log-rerolled-monster = { $player } paie 2 XP pour relancer le { $face } obtenu par { $foe }.
drophammers-log-repulsed = { $player } pare l’attaque portée par { $foe }.
drophammers-log-mirrored = { $player } renvoie l’attaque sur { $foe }.

## The log: what a move caused

drophammers-log-hurt = { $each }.
drophammers-log-takes = { $player } subit { $damage }
drophammers-log-unhurt = Personne n’est blessé.
drophammers-log-arrived = Jour { $day } : { $mark }.
drophammers-log-rested = Le groupe se repose et se soigne.
drophammers-log-ambushed =
    { $count ->
        [one] { $count } monstre barre la route.
       *[other] { $count } monstres barrent la route.
    }
drophammers-log-nobody-wandered = Aucun monstre ne vient.
drophammers-log-doubles = Double !
drophammers-log-wounded =
    { $left ->
        [0] { $foe } succombe.
       *[other] { $foe } a encore { $left } PV.
    }
drophammers-log-healed = { $player } regagne { $amount } PV.
drophammers-log-absorbed = { $player } absorbe un pouvoir : { drophammers-power-effect }.
drophammers-log-fell = { $player } tombe !
drophammers-log-regenerated = { $foe } regagne { $amount } PV.
drophammers-log-unlocked = { $player } débloque { drophammers-ability }.
drophammers-log-tribe-unlocked = La tribu débloque { drophammers-ability }.
drophammers-log-xp = +{ $xp } XP.
drophammers-log-newcomers =
    { $count ->
        [one] Personne n’a attaqué : { $count } renfort arrive.
       *[other] Personne n’a attaqué : { $count } renforts arrivent.
    }
drophammers-log-fight-won = Le combat est gagné.

## The end. Each verdict is a heading, and the last message here makes it a sentence.

drophammers-won = Victoire ! La carte est parcourue et le Marteau tribal est plein
drophammers-completed = Quête achevée, mais il faut un Marteau tribal plein pour gagner
drophammers-all-dead = Le dernier nain est tombé
drophammers-overrun = Le groupe est submergé
drophammers-gave-up = Le groupe a fait demi-tour
drophammers-how-did-it-end = Comment cela s’est-il fini ?
drophammers-ended = { $verdict }.
drophammers-ended-at = { $title }, jour { $day } sur { $days } : { $mark }.
drophammers-ended-at-home = { $title }, avant le premier jour.
drophammers-solo-title =
    { $rank ->
        [0] Attrape-rats !
        [1] Chasse-gobelins !
        [2] Fléau des trolls !
        [3] Terreur des géants !
       *[4] Légende du clan !
    }

## The parts of a score

drophammers-rows = Lignes
drophammers-xp = XP
drophammers-hp = PV

## Hints. $dice lists the pips of the dice to place.

drophammers-hint-hit =
    { $left ->
        [0] Place { $dice } sur { $foe } : c’est le coup fatal.
       *[other] Place { $dice } sur { $foe } : il lui restera { $left } PV.
    }
drophammers-hint-fill =
    { $left ->
        [0] Place { $dice } sur la { $square } : cela débloque { drophammers-ability }.
        [one] Place { $dice } sur la { $square } : il restera { $left } case pour { drophammers-ability }.
       *[other] Place { $dice } sur la { $square } : il restera { $left } cases pour { drophammers-ability }.
    }
drophammers-hint-aid = Place { $dice } sur Premiers soins : { $player } regagne { $amount } PV.
drophammers-hint-heal = Place { $dice } sur Soin du marteau : { $player } regagne { $amount } PV.
drophammers-hint-absorb = Place { $dice } sur Absorption : tu tues { $foe } et prends son pouvoir ({ drophammers-power-effect }).
drophammers-hint-repulse = Place { $dice } sur Parade : tu pareras jusqu’à { $most } dégâts d’une attaque.
drophammers-hint-mirror = Place { $dice } sur Miroir : tu renverras jusqu’à { $most } dégâts d’une attaque.
drophammers-hint-storm = Place { $dice } sur Orage : tu lances un dé contre chaque monstre.
drophammers-hint-berzerk = Place { $dice } sur Furie : les monstres se partagent { $damage } dégâts.
drophammers-hint-drop = Place { $dice } sur Chute du marteau : les monstres se partagent { $damage } dégâts.
drophammers-hint-strike = Place { $dice } sur Foudre : tu lances quatre dés contre { $foe }.
drophammers-hint-resurrect = Place { $dice } sur Réanimer : { $player } revient avec tous ses PV.
drophammers-hint-luck = Utilise Chance du marteau sur un { $pips } : il devient un { $raised } gratuitement.
drophammers-hint-boost = Utilise Coup de force sur un { $pips } : il devient un 6 gratuitement.
drophammers-hint-reroll = Relance un { $pips }.
drophammers-hint-reroll-monster = Fais relancer à { $player } le { $face } obtenu par { $foe }, qui inflige { $damage }.
drophammers-hint-block = Utilise Parade contre { $foe }, qui inflige { $damage }.
drophammers-hint-reflect = Utilise Miroir contre { $foe }, qui inflige { $damage }.
drophammers-hint-take-hits = Encaisse : aucune relance ne vaut ses XP.
drophammers-hint-level-die = Prends un dé de plus : il servira à chaque tour.
drophammers-hint-level-hp = Prends { $hp } PV de plus : tu as assez de dés pour finir la quête.

drophammers-hint-done = Touche Fini : il n’y a plus rien à placer.

## The lesson, before its script has come

drophammers-lesson-goal = Pour gagner, arrive en vie au bout de la carte avec le Marteau tribal, la grande grille, plein. Des monstres barrent la route.
