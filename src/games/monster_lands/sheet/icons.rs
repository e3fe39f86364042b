//! The drawings that only this game uses.

use crate::drawing::Icon;
use crate::games::monster_lands::rules::{Ability, Affinity, Family, Foe, Goal};

pub const BEAST: Icon = Icon::new("monster-beast");
pub const BLANK_DIE: Icon = Icon::new("die-blank");
pub const CANNON: Icon = Icon::new("cannon");
pub const COIN: Icon = Icon::new("coin");
pub const GATE: Icon = Icon::new("gate");
pub const LAND: Icon = Icon::new("land");
pub const MERCENARY: Icon = Icon::new("mercenary");
pub const OGRE: Icon = Icon::new("monster-ogre");
pub const POTION: Icon = Icon::new("potion");
pub const TRAP: Icon = Icon::new("trap");
pub const VENOM: Icon = Icon::new("venom");

pub const fn of_affinity(affinity: Affinity) -> Icon {
    match affinity {
        Affinity::Fire => Icon::new("affinity-fire"),
        Affinity::Water => Icon::new("affinity-water"),
        Affinity::Air => Icon::new("affinity-air"),
        Affinity::Jungle => Icon::new("affinity-jungle"),
        Affinity::Forge => Icon::new("affinity-forge"),
    }
}

pub const fn of_family(family: Family) -> Icon {
    match family {
        Family::Weapon => CANNON,
        Family::Monster => OGRE,
        Family::Talent => MERCENARY,
        Family::Land => LAND,
        Family::Equipment => Icon::SHIELD,
        Family::Trick => Icon::DICE,
    }
}

/// What an ability acts on.
pub const fn of_ability(ability: Ability) -> Icon {
    use Ability::*;
    match ability {
        W1 | M1 => Icon::WARNING,
        W2 | W6 | M2 | T1 | T8 | T9 | K1 | K2 => CANNON,
        W3 | M4 => VENOM,
        W4 | W9 | T4 => LAND,
        W5 | W8 | T6 | E3 => Icon::SWORD,
        W7 => Icon::CROWN,
        M3 => of_affinity(Affinity::Forge),
        M5 | T2 | L1 | E1 => Icon::SHIELD,
        T3 | E2 => Icon::REDO,
        T5 | L3 => Icon::DICE,
        T7 | L2 => COIN,
    }
}

pub const fn of_foe(foe: Foe) -> Icon {
    match foe {
        Foe::Monster => BEAST,
        Foe::Land => LAND,
    }
}

/// `None` is a loss.
pub const fn of_outcome(goal: Option<Goal>) -> Icon {
    match goal {
        Some(Goal::Capture) => TRAP,
        Some(Goal::Kill) => Icon::SWORD,
        Some(Goal::Conquest) => Icon::FLAG,
        None => Icon::new("monster-skeleton"),
    }
}
