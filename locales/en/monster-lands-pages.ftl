### Monster Lands: the pages that need no game, and restoring what they store.

## The list of abilities

# More words that a search finds it by: what players call it, and forms that differ by more than an ending.
monster-lands-ability-search-words =
    { $ability ->
        [W1] ammo bullets dice die ones damage wound
        [W2] ammo bullets dice die
        [W3] poison toxin
        [W4] conquest territory
        [W5] slay
        [W6] ammo bullets dice die
        [W7] fame victory points slay
        [W8] { "" }
        [W9] conquest territory
        [M1] dice die
        [M2] ammo bullets dice die
        [M3] dice die
        [M4] poison toxin immune
        [M5] gear items immune
        [T1] ammo bullets dice die
        [T2] defence defend shield block protection armour armor
        [T3] ammo bullets dice die re-roll rerolled roll again throw redo retry second chance
        [T4] conquest territory
        [T5] dice die bought purchase price discount money coins
        [T6] slay
        [T7] bought purchase price discount money coins
        [T8] ammo bullets dice die
        [T9] ammo bullets dice die
        [L1] dice die defence defend shield block protection armour armor
        [L2] dice die bought purchase price discount money coins
        [L3] dice die
        [E1] defence defend shield block protection armour armor gear items
        [E2] dice die re-roll rerolled roll again throw redo retry second chance gear items
        [E3] dice die gear items
        [K1] ammo bullets dice die stolen theft thief rob
       *[K2] ammo bullets dice die stolen theft thief rob
    }
monster-lands-search = Search
monster-lands-no-ability-found = No ability has those words.
monster-lands-untied-name = We do not know which of these abilities { $names } has.

## The score pad

monster-lands-clans = Clans
monster-lands-clan-number = Clan { $number }
monster-lands-affinity-icons = { monster-lands-affinity-title } icons
monster-lands-count-icons-note = Count an affinity's icons on mercenaries and on Lands together.
monster-lands-five-clans-note = With five clans, each affinity scores by this table.
monster-lands-points = Points
monster-lands-pad-has-mistakes = No winner until the marked numbers are fixed
monster-lands-pad-is-empty = Type in each clan's numbers
monster-lands-clear-pad = Clear the pad
monster-lands-pad-cleared = Cleared the score pad.

## My box: the numbers on a player's own tiles and cards

monster-lands-box-note = What is on your own tiles and cards. Enter it once, and every game offers it. It changes only when you save something here or ask to keep it.
monster-lands-box-unreadable = The stored box cannot be read, so nothing new is kept in it. { $why }
monster-lands-start-empty-box = Start an empty box
monster-lands-box-deleted = Deleted the box that could not be read.
monster-lands-no-room-for-card = There is no room in the box for { $name }.
monster-lands-weapon-tiles = Weapon tiles
monster-lands-foe-cards = Monsters and Lands
monster-lands-mercenaries = Mercenaries
monster-lands-from-the-rulebook = From your rulebook
monster-lands-add-card = Add a card
monster-lands-named-tile = { $name }: { $effect }
monster-lands-named-count = { $name }: { $number }

## Filling one box from another. $things is a list of the first four.

monster-lands-tile-count =
    { $count ->
        [one] { $count } tile
       *[other] { $count } tiles
    }
monster-lands-card-count =
    { $count ->
        [one] { $count } card
       *[other] { $count } cards
    }
monster-lands-rate-count =
    { $count ->
        [one] { $count } rate
       *[other] { $count } rates
    }
monster-lands-kit-count =
    { $count ->
        [one] { $count } starting kit
       *[other] { $count } starting kits
    }
monster-lands-added = Added { $things }.
monster-lands-added-nothing = Added nothing.
monster-lands-filled-in = Filled in the missing numbers of { $things }.
monster-lands-kept-own-numbers = Where the numbers differ, those here stay.
monster-lands-box-full = The box is full, so there was no room for { monster-lands-card-count }, starting with { $first }.

## Restoring a backup

monster-lands-item-battle = The battle by itself
monster-lands-item-score-pad = The score pad
monster-lands-restore-box-full = My box is full, so some cards were left out. Delete some cards, and restore it again.
