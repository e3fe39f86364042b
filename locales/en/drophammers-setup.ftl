### Dwarves and Drophammers: the quests' cards, in the picker, the list and the daily game.

drophammers-rating =
    { $rating ->
        [easy] Easy
        [medium] Medium
        [hard] Hard
       *[deadly] Deadly
    }
drophammers-unrated = Not rated
drophammers-best = Best { $score }
drophammers-medal =
    { $medal ->
        [bronze] Bronze: the map is finished
        [silver] Silver: the Tribe Hammer is full too
       *[gold] Gold: every dwarf's chart is full too
    }
drophammers-mark-count =
    { $count ->
        [one] { $count } day
       *[other] { $count } days
    }
drophammers-daily-story =
    { $theme ->
        [raid] Raiders have made off with the winter's ale, and the trail of empty barrels leads to { $lair }.
        [woods] No woodcutter has come back from { $lair }, and the trees have started to whisper about it.
        [tombs] The dead of { $lair } are up and about, and somebody must put them back to bed.
        [winter] Spring is three months late. Something in { $lair } is sitting on it.
        [wastes] A caravan of good steel lies lost in the sands of { $lair }, and its finder has teeth.
        [mines] The miners of { $lair } dug one fathom too deep, and something dug back.
        [siege] A giant has moved into the hall of { $lair } and is using the throne as a footstool.
       *[river] The river has run dry. Something in { $lair } has dammed it, and wants a toll for every drop.
    }
