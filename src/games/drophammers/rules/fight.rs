//! A fight: its monsters, and what lies on the table during a round of it.

use std::fmt;

use super::charts::Ability;
use super::dwarf::Tally;
use super::moves::Target;
use super::quest::{Group, Quest};
use crate::rules::{Face, Seat};

pub const MIRROR_BLOCKS: u32 = 10;
pub const REPULSE_BLOCKS: u32 = 6;

/// A monster's place in its fight, which it keeps when others fall. It prints from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct FoeId(pub usize);

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Fight {
    pub foes: Vec<Foe>,
    /// From 1, once the first dice are rolled.
    pub round: u32,
    /// How many rounds have passed with no attack.
    pub idle_rounds: usize,
    pub was_attacked: bool,
    pub placed: Vec<Placed>,
    /// The abilities used this round, and by whom.
    pub(super) used: Vec<(Seat, Ability)>,
    /// The XP that this round's kills will give.
    pub(super) xp_won: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Foe {
    /// A position in the quest's monsters.
    pub kind: usize,
    pub hp: Tally,
    /// The most that it can regenerate to.
    pub healing_limit: u32,
    pub is_newcomer: bool,
    /// Its latest attack, which stays on show until the dwarves roll again.
    pub attack: Option<Attack>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attack {
    pub target: Seat,
    pub dice: Vec<Face>,
    pub mirrored_by: Option<Seat>,
    pub is_repulsed: bool,
}

/// Dice sitting where they were put.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Placed {
    pub seat: Seat,
    pub target: Target,
    pub dice: Vec<u8>,
}

impl Fight {
    pub(super) fn against(groups: &[Group], quest: &Quest, party: usize) -> Self {
        let foes_of = |group: &Group| vec![Foe::new(group.monster, quest, party); group.count.at(party).into()];
        Self { foes: groups.iter().flat_map(foes_of).collect(), ..Self::default() }
    }

    pub fn living(&self) -> impl Iterator<Item = (FoeId, &Foe)> + Clone {
        self.foes.iter().enumerate().filter(|(_, foe)| foe.is_alive()).map(|(index, foe)| (FoeId(index), foe))
    }

    pub fn is_won(&self) -> bool {
        self.living().next().is_none()
    }

    /// Who has used an ability this round. A personal one counts only for `seat`.
    pub fn user_of(&self, ability: Ability, seat: Seat) -> Option<Seat> {
        let mut uses = self.used.iter();
        uses.find(|(user, used)| *used == ability && (ability.is_shared() || *user == seat)).map(|(user, _)| *user)
    }
}

impl Attack {
    pub fn is_blocked(&self) -> bool {
        self.is_repulsed || self.mirrored_by.is_some()
    }
}

impl Foe {
    pub(super) fn new(kind: usize, quest: &Quest, party: usize) -> Self {
        let hp = quest.monsters[kind].hp.at(party).into();
        Self { kind, hp: Tally::new(hp), healing_limit: hp, is_newcomer: false, attack: None }
    }

    pub fn is_alive(&self) -> bool {
        self.hp.now > 0
    }
}

impl fmt::Display for FoeId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.0 + 1)
    }
}
