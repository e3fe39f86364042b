//! The game's own drawings in `public/icons.svg`.

use crate::games::drophammers::rules::quest;
use crate::ui::icon::Icon;

pub const HAMMER: Icon = Icon::new("hammer");
pub const HEART: Icon = Icon::new("heart");
pub const MIRROR: Icon = Icon::new("ability-mirror");
pub const REPULSE: Icon = Icon::new("ability-repulse");
pub const RETALIATE: Icon = Icon::new("ability-retaliate");

pub const fn monster(kind: quest::Icon) -> Icon {
    match kind {
        quest::Icon::Rat => Icon::new("monster-rat"),
        quest::Icon::Bat => Icon::new("monster-bat"),
        quest::Icon::Wolf => Icon::new("monster-wolf"),
        quest::Icon::Goblin => Icon::new("monster-goblin"),
        quest::Icon::Orc => Icon::new("monster-orc"),
        quest::Icon::Skeleton => Icon::new("monster-skeleton"),
        quest::Icon::Spider => Icon::new("monster-spider"),
        quest::Icon::Scorpion => Icon::new("monster-scorpion"),
        quest::Icon::Troll => Icon::new("monster-troll"),
        quest::Icon::Ogre => Icon::new("monster-ogre"),
        quest::Icon::Giant => Icon::new("monster-giant"),
        quest::Icon::Beast => Icon::new("monster-beast"),
    }
}
