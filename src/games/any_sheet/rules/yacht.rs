//! Our sample, for the traditional game of Yacht. Its page is drawn and not scanned, so it is in every language.

use super::design::Design;
use super::space::{Scoring, Space};
use crate::rules::{Field, Point, Setup, keywords};

keywords! {
    /// In the order of its spaces: down the left, and then down the right.
    Category {
        Ones = "ones", Twos = "twos", Threes = "threes", Fours = "fours", Fives = "fives", Sixes = "sixes",
        FullHouse = "full-house", FourOfAKind = "four-of-a-kind", LittleStraight = "little-straight",
        BigStraight = "big-straight", Choice = "choice", Yacht = "yacht",
    }
}

impl Category {
    /// What five dice would score here. They are in order.
    pub fn points_for(self, dice: &[i32]) -> i32 {
        let sets = Vec::from_iter(dice.chunk_by(i32::eq));
        let of_at_least = |count: usize| sets.iter().find(|set| set.len() >= count).map_or(0, |set| set[0]);
        match self {
            Self::FullHouse if sets.len() == 2 && of_at_least(4) == 0 => dice.iter().sum(),
            Self::FourOfAKind => 4 * of_at_least(4),
            Self::LittleStraight if dice == [1, 2, 3, 4, 5] => 30,
            Self::BigStraight if dice == [2, 3, 4, 5, 6] => 30,
            Self::Choice => dice.iter().sum(),
            Self::Yacht if sets.len() == 1 => 50,
            Self::FullHouse | Self::LittleStraight | Self::BigStraight | Self::Yacht => 0,
            number => dice.iter().filter(|die| **die == number as i32 + 1).sum(),
        }
    }
}

pub const DRAWING: &str = "yacht";
pub const ROWS: u16 = 6;

/// A drawn page brings its own spaces, so this is short enough to come with the app.
const FILE: &str = r#"{"title":"Yacht","rolling":"each","winner":"high","pages":[{"drawing":"yacht"}],
"dice":[{"sides":6},{"sides":6},{"sides":6},{"sides":6},{"sides":6}]}"#;

pub(super) fn setup() -> Setup {
    super::setup_with(serde_json::from_str(FILE).unwrap_or_default())
}

pub fn design() -> Option<Design> {
    Design::read(&Field::new(String::new(), FILE)).ok()
}

/// Saves name these by their order, which therefore stays.
pub(super) fn spaces() -> Vec<Space> {
    let space = |index: u16| Space {
        corner: Point { x: 3450 + index / ROWS * 4800, y: 1500 + index % ROWS * 1380 },
        width: 1350,
        height: 1180,
        scoring: Some(Scoring { takes: false, worth: 0 }),
        name: String::new(),
    };
    (0..2 * ROWS).map(space).collect()
}
