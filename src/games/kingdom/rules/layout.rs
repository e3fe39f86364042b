//! What is printed on every sheet.

use crate::rules::{By, Face, keywords};

pub const COFFERS: u8 = 2;
pub const BORDER_LENGTH: u8 = 5;
/// A border is raided when its attacks outnumber its defenses by this many.
pub const RAID_MARGIN: u8 = 3;
pub const PRESTIGE_POINTS: [u8; 5] = [2, 3, 5, 7, 10];
pub const LONGEST_TRACK: usize = 9;

keywords! {
    Good { Food = "food", Gem = "gem" }
}

keywords! {
    Building { Farm = "farm", Mine = "mine" }
}

keywords! {
    Border { North = "north", East = "east", South = "south", West = "west" }
}

keywords! {
    /// What research gives: one of five powers, or the next step of prestige.
    Tech {
        DoubleGem = "double-gem",
        DoubleFood = "double-food",
        Trade = "trade",
        Scouts = "scouts",
        Walls = "walls",
        Prestige = "prestige",
    }
}

keywords! {
    /// An adventure track.
    Track { A = "A", B = "B", C = "C", D = "D" }
}

keywords! {
    /// A kind of thing that a seat can be owed.
    Reward { Food = "food", Gem = "gem", Farm = "farm", Mine = "mine", Defense = "defense", Tech = "tech" }
}

pub type ByGood<T> = By<Good, T, 2>;
pub type ByBuilding<T> = By<Building, T, 2>;
pub type ByBorder<T> = By<Border, T, 4>;
pub type ByTech<T> = By<Tech, T, 6>;
pub type ByTrack<T> = By<Track, T, 4>;
pub type ByReward<T> = By<Reward, T, 6>;

impl Good {
    /// The length of this good's track in a row.
    pub const fn spaces(self, row: Face) -> u8 {
        match self {
            Self::Food => 5,
            Self::Gem => row.pips() + 1,
        }
    }

    /// What the full track scores.
    pub const fn points(self, row: Face) -> u8 {
        match self {
            Self::Food => 3,
            Self::Gem => self.spaces(row),
        }
    }
}

impl Building {
    pub const fn makes(self) -> Good {
        match self {
            Self::Farm => Good::Food,
            Self::Mine => Good::Gem,
        }
    }
}

impl Border {
    pub const fn attacked_on(self) -> &'static [u8] {
        match self {
            Self::North => &[2, 10],
            Self::East => &[6],
            Self::South => &[4, 12],
            Self::West => &[8],
        }
    }
}

impl Tech {
    /// How many times it can be gained.
    pub const fn steps(self) -> u8 {
        match self {
            Self::Prestige => PRESTIGE_POINTS.len() as u8,
            _ => 1,
        }
    }
}

/// One space of an adventure track.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Space {
    pub reward: Reward,
    /// Entering a gate costs a gem.
    pub gate: bool,
    pub points: u8,
}

const fn open(reward: Reward, points: u8) -> Space {
    Space { reward, gate: false, points }
}

const fn gate(reward: Reward, points: u8) -> Space {
    Space { reward, gate: true, points }
}

#[rustfmt::skip]
const TRACKS: [&[Space]; 4] = {
    use Reward::{Defense, Farm, Food, Gem, Mine, Tech};
    [
        &[open(Food, 0), gate(Food, 0), open(Food, 2), open(Farm, 0),
          open(Defense, 5), open(Farm, 0), gate(Food, 0), open(Farm, 7)],
        &[open(Gem, 0), open(Food, 0), gate(Gem, 2), open(Food, 0),
          open(Gem, 5), open(Mine, 0), open(Defense, 0), gate(Mine, 7)],
        &[open(Food, 0), open(Defense, 0), gate(Tech, 2), open(Gem, 0),
          gate(Gem, 5), open(Tech, 0), gate(Mine, 0), open(Defense, 7)],
        &[open(Food, 0), gate(Food, 0), open(Defense, 2), gate(Tech, 0),
          open(Gem, 5), gate(Gem, 0), open(Tech, 7), gate(Food, 0), open(Mine, 10)],
    ]
};

impl Track {
    pub const fn spaces(self) -> &'static [Space] {
        TRACKS[self as usize]
    }
}
