//! The game's own drawings in `public/icons.svg`.

use crate::drawing::Icon;
use crate::games::drophammers::rules::Ability;

pub const HAMMER: Icon = Icon::new("hammer");
pub const XP: Icon = Icon::new("xp");
pub const HEART: Icon = Icon::new("heart");

pub const fn ability(ability: Ability) -> Icon {
    match ability {
        Ability::Aid => Icon::new("ability-aid"),
        Ability::Retaliate => Icon::new("ability-retaliate"),
        Ability::Luck => Icon::new("ability-luck"),
        Ability::Absorb => Icon::new("ability-absorb"),
        Ability::Field => Icon::new("ability-field"),
        Ability::Heal => Icon::new("ability-heal"),
        Ability::Repulse => Icon::new("ability-repulse"),
        Ability::Storm => Icon::new("ability-storm"),
        Ability::Berzerk => Icon::new("ability-berzerk"),
        Ability::Drop => Icon::new("ability-drop"),
        Ability::Mirror => Icon::new("ability-mirror"),
        Ability::Boost => Icon::new("ability-boost"),
        Ability::Strike => Icon::new("ability-strike"),
        Ability::Resurrect => Icon::new("ability-resurrect"),
    }
}
