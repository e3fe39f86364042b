### Monster Lands: what only the screens of a battle say. It is fetched with their code.

# The same in a place on a card, which is about 48 pixels wide.
monster-lands-figure-short =
    { $figure ->
        [strength] Strength
        [magic] Magic
        [persuasion] Persuasion
        [tokens] Tokens
        [attack] Attack
        [capture] Capture
        [kill] Kill
        [bonus] Bonuses
        [cancels] Hits cancelled
        [warded] Attack dice removed
        [robbed] Ammo stolen from you
        [glory] Glory
        [reputation] Reputation
        [gold] Gold
        [trophy] Trophy
       *[other] { monster-lands-figure }
    }
monster-lands-prompt-describe = Pick the value to reach and your dice, to see the chances.
monster-lands-prompt-fight = Tap Fight to play it die by die, or By hand if you roll.
monster-lands-prompt-rewards = Pick the rewards on the card.
monster-lands-prompt-fallen = The clan counts one mercenary fewer. Take its icons off the sheet.
monster-lands-prompt-discarding = The weapon will be discarded, unless it goes home.
monster-lands-prompt-settled = Tap Done to go on.
monster-lands-fight = Fight
monster-lands-fight-on = Fight on
monster-lands-reroll = Reroll
monster-lands-fire = Fire
monster-lands-stop = Stop
monster-lands-collect = Collect
monster-lands-the-foe = The foe
monster-lands-back-to-table = Back to the table
monster-lands-foe-slot = Foe
monster-lands-new-foe =
    { $foe ->
        [monster] New monster
       *[land] New Land
    }
monster-lands-traits = Traits
monster-lands-new-mercenary = New mercenary
monster-lands-weapon-slot = Weapon
monster-lands-no-weapon = No weapon
monster-lands-stored-weapon = Stored: { $weapon }
monster-lands-untracked-tile = Or a tile that the sheet does not have
monster-lands-tile-for-this-battle = The tile, for this battle only
monster-lands-talents = Talents
monster-lands-pick-talents = Any talents or equipment?
monster-lands-more = More
# The heading over a strip of numbers.
monster-lands-pick =
    { $figure ->
        [capture] Capture at (0 if it cannot be captured)
        [attack] The monster's attack dice
       *[other] { monster-lands-figure }
    }
monster-lands-by-hand = By hand
monster-lands-how-did-it-end = You rolled. How did it end?
monster-lands-weapon-defended = Weapon defended
monster-lands-weapon-fired = Weapon fired
monster-lands-rewards = Rewards on the card
monster-lands-your-mercenary = Your mercenary
monster-lands-path-weapon = Path { $number }: { $weapon }
monster-lands-keep-card = Keep the card
monster-lands-monster-dice = Monster's dice: { $faces }. { monster-lands-hits }
monster-lands-rolled-die = { monster-lands-die } { $face }
monster-lands-reroll-die = Reroll the { monster-lands-die } { $face }
monster-lands-roll-one-die = Roll one { monster-lands-die } die
monster-lands-all = All
monster-lands-all-dice = All { monster-lands-die } dice
monster-lands-defend = Defend: cancel { $hits }
monster-lands-fire-weapon = Fire the weapon
monster-lands-stop-with =
    { $goal ->
        [capture] Stop with a capture
        [kill] Stop with a kill
       *[conquest] Stop with a conquest
    }
monster-lands-give-up = Give up
monster-lands-fall = The mercenary falls
monster-lands-rerolls-left =
    { $count ->
        [one] { $count } reroll left: tap a rolled die
       *[other] { $count } rerolls left: tap a rolled die
    }
monster-lands-single-die-bonuses = Single-die bonuses are added when you stop, if they help
monster-lands-battle-lost = The battle is lost
monster-lands-mercenary-lost = Mercenary lost
monster-lands-weapon-goes-home =
    { $replacing ->
        [yes] Weapon replaces the stored one
       *[no] Weapon goes home
    }
monster-lands-same-foe = Same foe, next Path
monster-lands-keep-mercenary = Keep the mercenary
monster-lands-chances = Chances
monster-lands-play-for-goal = Play for this outcome
monster-lands-aim = Aim
monster-lands-hit-chances = Hits not cancelled
monster-lands-hits-heading = Hits
