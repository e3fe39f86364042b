//! The monsters of daily quests.

use crate::games::drophammers::rules::quest::{ByParty, Damage, Icon, Monster, Power, Trait};

#[derive(Clone, Copy)]
pub struct Kind {
    pub name: &'static str,
    icon: Icon,
    pub hp: u16,
    /// What it adds to its one die of damage.
    pub strength: i8,
    nature: Nature,
}

type Nature = Option<(Trait, Power)>;

const POISON: Nature = Some((Trait::Poison, Power::Spider));
const TROLLISH: Nature = Some((Trait::Regenerate(1), Power::Troll));
const OGREISH: Nature = Some((Trait::Regenerate(2), Power::Ogre));
const TWO_HEADS: Nature = Some((Trait::SecondHead, Power::Giant));

pub const RAT: Kind = kind("Rat", Icon::Rat, 2, -4, None);
pub const BAT: Kind = kind("Bat", Icon::Bat, 3, -4, None);
pub const GOBLIN: Kind = kind("Goblin", Icon::Goblin, 5, -3, None);
pub const SKELETON: Kind = kind("Skeleton", Icon::Skeleton, 4, -3, None);
pub const WOLF: Kind = kind("Wolf", Icon::Wolf, 6, -3, None);
pub const ORC: Kind = kind("Orc", Icon::Orc, 10, -2, None);
pub const SPIDER: Kind = kind("Spider", Icon::Spider, 8, -3, POISON);
pub const ICE_SPIDER: Kind = kind("Ice spider", Icon::IceSpider, 10, -3, POISON);
pub const SCORPION: Kind = kind("Scorpion", Icon::Scorpion, 11, -2, POISON);
pub const TROLL: Kind = kind("Troll", Icon::Troll, 11, -2, TROLLISH);
pub const SNOW_TROLL: Kind = kind("Snow troll", Icon::SnowTroll, 13, -2, TROLLISH);
pub const OGRE: Kind = kind("Ogre", Icon::Ogre, 14, -2, OGREISH);

// A boss's HP is fitted with the weights in `route.rs`, which adjust it to the day.
pub const ORC_BOSS: Kind = kind("Orc", Icon::Orc, 34, 4, None);
pub const OGRE_BOSS: Kind = kind("Ogre", Icon::Ogre, 32, 4, OGREISH);
pub const TROLL_BOSS: Kind = kind("Troll", Icon::Troll, 38, 4, TROLLISH);
pub const CAVE_TROLL_BOSS: Kind = kind("Cave troll", Icon::CaveTroll, 36, 4, TROLLISH);
pub const SNOW_TROLL_BOSS: Kind = kind("Snow troll", Icon::SnowTroll, 41, 4, TROLLISH);
pub const ICE_SPIDER_BOSS: Kind = kind("Ice spider", Icon::IceSpider, 46, 3, POISON);
pub const SCORPION_BOSS: Kind = kind("Scorpion", Icon::Scorpion, 41, 3, POISON);
pub const GIANT_BOSS: Kind = kind("Giant", Icon::Giant, 38, 1, TWO_HEADS);
pub const ELDER_GIANT_BOSS: Kind = kind("Elder giant", Icon::ElderGiant, 45, 1, TWO_HEADS);
pub const GIANT_GUARD_BOSS: Kind = kind("Giant guard", Icon::GiantGuard, 40, 1, TWO_HEADS);
pub const GIANT_KING_BOSS: Kind = kind("Giant king", Icon::GiantKing, 40, 1, TWO_HEADS);

const fn kind(name: &'static str, icon: Icon, hp: u16, strength: i8, nature: Nature) -> Kind {
    Kind { name, icon, hp, strength, nature }
}

impl Kind {
    pub fn is_poisonous(&self) -> bool {
        self.nature == POISON
    }

    pub fn monster(&self) -> Monster {
        let ((special, power), damage) = (self.nature.unzip(), Damage { dice: 1, modifier: self.strength });
        Monster { name: self.name.to_owned(), icon: self.icon, hp: ByParty::fixed(self.hp), damage, special, power }
    }
}
