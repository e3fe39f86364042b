//! The drawings that only this game uses.

use crate::drawing::Icon;
use crate::games::monster_lands::rules::{Affinity, Family};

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
