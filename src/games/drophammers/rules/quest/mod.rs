//! A quest is data: monsters, and the marks on a path. Its file is described in `docs/quests.md`.

mod damage;
mod likeness;
mod looks;
pub(super) mod migration;
mod read;
mod write;

pub use damage::Damage;
pub use looks::{Backdrop, Icon, Portrait};

use super::Ability;
use crate::rules::{ByFace, Field, Keyword, Point, Scan, keywords};

pub const LARGEST_PARTY: usize = 4;
pub const MOST_MARKS: usize = 30;
pub const MOST_MONSTERS: usize = 16;
pub const MOST_GROUPS: usize = 4;
pub const MOST_WANDERING_GROUPS: usize = 2;
/// A fight that would pass this many living monsters is lost.
pub const LARGEST_FIGHT: usize = 60;
pub const MOST_HP: u16 = 999;
pub const MOST_REGENERATION: u16 = 99;
pub const LONGEST_TITLE: usize = 40;
pub const LONGEST_STORY: usize = 240;
/// Of a monster or a mark.
pub const LONGEST_NAME: usize = 24;

/// The order in which the columns' arrows would not cross.
pub const USUAL_COLUMNS: [Ability; 4] = [Ability::Mirror, Ability::Boost, Ability::Strike, Ability::Resurrect];

pub const USUAL_QUEST: &str = "old-road";
pub(super) const USUAL_FILE: &str = include_str!("../../../../../quests/old-road.quest.json");

/// Each built-in quest's id and file.
pub const BUILT_IN: &[(&str, &str)] = &[
    ("foothills", include_str!("../../../../../quests/foothills.quest.json")),
    ("old-road", USUAL_FILE),
    ("giants-gate", include_str!("../../../../../quests/giants-gate.quest.json")),
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Quest {
    /// The id of one of our own quests, whose text is translated. A save holds it, and a quest file does not.
    pub built_in: Option<String>,
    pub title: String,
    pub story: String,
    /// What each column of the shared chart unlocks.
    pub columns: [Ability; 4],
    /// Who the players are, in the order of their seats, until they pick for themselves. It may be empty.
    pub dwarves: Vec<Portrait>,
    /// A picture that its author has brought. Without one, the path is drawn.
    pub map: Option<Scan>,
    pub monsters: Vec<Monster>,
    pub marks: Vec<Mark>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Monster {
    pub name: String,
    pub icon: Icon,
    pub hp: ByParty,
    pub damage: Damage,
    pub special: Option<Trait>,
    pub power: Option<Power>,
}

/// A number for each party size, from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ByParty(pub [u16; LARGEST_PARTY]);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trait {
    Regenerate(u16),
    Poison,
    SecondHead,
}

keywords! {
    /// What absorbing a monster gives, named for the monster that has it in the rulebook.
    Power { Troll = "troll", Ogre = "ogre", Spider = "spider", Giant = "giant" }
}

impl Power {
    /// The power that a number in a sheet's cell stands for, from 1.
    pub fn numbered(number: u32) -> Option<Self> {
        Self::ALL.get(number.checked_sub(1)? as usize).copied()
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mark {
    /// It may be empty.
    pub name: String,
    pub day: Day,
    /// Its author's choice: see [`Self::backdrop`].
    pub chosen_backdrop: Option<Backdrop>,
    /// On the quest's picture: see [`Quest::stop_at`].
    pub at: Option<Point>,
}

impl Mark {
    /// The one that was chosen, or else that its name asks for, or else the usual one for its kind of day.
    pub fn backdrop(&self) -> Backdrop {
        self.chosen_backdrop.or_else(|| looks::named_in(&self.name)).unwrap_or(match self.day {
            Day::Quiet => Backdrop::Meadow,
            Day::Fight(_) => Backdrop::Road,
            Day::Rest(_) => Backdrop::Campfire,
        })
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Day {
    Quiet,
    Fight(Vec<Group>),
    /// Who wanders in on each face of a die.
    Rest(Box<ByFace<Vec<Group>>>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Group {
    /// A position in the quest's monsters.
    pub monster: usize,
    pub count: ByParty,
}

pub fn built_in(id: &str) -> Option<Quest> {
    let (_, file) = BUILT_IN.iter().find(|(known, _)| *known == id)?;
    Some(Quest { built_in: Some(id.to_owned()), ..Quest::read(&Field::new(String::new(), file)).ok()? })
}

impl ByParty {
    pub const fn fixed(number: u16) -> Self {
        Self([number; LARGEST_PARTY])
    }

    pub const fn per_player(number: u16) -> Self {
        Self([number, 2 * number, 3 * number, 4 * number])
    }

    pub fn at(self, party: usize) -> u16 {
        self.0[party.clamp(1, LARGEST_PARTY) - 1]
    }

    pub fn is_fixed(self) -> bool {
        self == Self::fixed(self.0[0])
    }

    pub fn is_per_player(self) -> bool {
        self == Self::per_player(self.0[0])
    }
}
