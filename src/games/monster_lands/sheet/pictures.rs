//! The illustrations on a battle's cards and under the table of clans. They are ours, and stand for no card in the box.

use crate::drawing::Picture;
use crate::games::monster_lands::rules::{Ability, Affinity, Battle, CardId, Figure, Foe, Goal, Mercenary, Side};

pub const BADLANDS: Picture = Picture::new("monster-lands", "badlands");
pub const CLAWS: Picture = Picture::new("monster-lands", "claws");
pub const EMPTY_MOUNT: Picture = Picture::new("monster-lands", "mount");
pub const GUNNER: Picture = Picture::new("monster-lands", "gunner");
pub const HORNED: Picture = Picture::new("monster-lands", "horned");
pub const RAMPARTS: Picture = Picture::new("monster-lands", "ramparts");
pub const STARS: Picture = Picture::new("monster-lands", "stars");

const SWORDSMAN: Picture = Picture::new("monster-lands", "swordsman");

pub const fn of_weapon(side: Side) -> Picture {
    match side {
        Side::New => Picture::new("monster-lands", "cannon"),
        Side::Worn => Picture::new("monster-lands", "cannon-worn"),
    }
}

/// A monster looks like what is known of it: its ability, or else its affinity.
pub fn of_foe(battle: &Battle) -> Picture {
    match battle.monster_affinity {
        _ if battle.foe == Foe::Land => Picture::new("monster-lands", "land"),
        _ if battle.has(Ability::M1) => Picture::new("monsters", "goblin"),
        _ if battle.has(Ability::M2) => Picture::new("monsters", "ogre"),
        Some(Affinity::Fire) => Picture::new("monster-lands", "drake"),
        Some(Affinity::Water) => Picture::new("monster-lands", "serpent"),
        Some(Affinity::Air) => Picture::new("monster-lands", "owl"),
        Some(Affinity::Jungle) => Picture::new("monster-lands", "snapper"),
        Some(Affinity::Forge) => Picture::new("monster-lands", "golem"),
        None => HORNED,
    }
}

/// By the kind of dice that it has most of. Most have Strength, so the name picks one of two for those.
pub fn of_mercenary(Mercenary { name, dice, .. }: &Mercenary) -> Picture {
    let [strength, magic, persuasion] = [Figure::Strength, Figure::Magic, Figure::Persuasion].map(|kind| dice[kind]);
    if persuasion > strength.max(magic) {
        Picture::new("monster-lands", "rogue")
    } else if magic > strength {
        Picture::new("monster-lands", "mage")
    } else if CardId::of_name(name).0.is_multiple_of(2) {
        SWORDSMAN
    } else {
        GUNNER
    }
}

/// It lies over the picture of the beaten foe.
pub const fn of_win(goal: Goal) -> Picture {
    match goal {
        Goal::Capture => Picture::new("monster-lands", "cage"),
        Goal::Kill => STARS,
        Goal::Conquest => Picture::new("monster-lands", "flag"),
    }
}
