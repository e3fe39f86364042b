//! The faces rolled in stored games, and how far they are from even.

use crate::play::Session;
use crate::rules::Face;

/// Five of each face expected, below which the chi-squared test is not to be trusted.
pub const FEWEST_DICE: u32 = 30;
/// The chi-squared values, with five degrees of freedom, that fair dice pass 1 time in 20 and 1 time in 1,000.
const UNEVEN: f64 = 11.070;
const VERY_UNEVEN: f64 = 20.515;

/// How often each face came up, from 1 to 6.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct FaceCounts(pub [u32; 6]);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reading {
    TooFew,
    Ordinary,
    Uneven,
    VeryUneven,
}

#[derive(Clone, Default)]
pub struct Fairness {
    pub app: FaceCounts,
    pub real: FaceCounts,
    counted: Vec<Counted>,
}

#[derive(Clone)]
struct Counted {
    seed: Option<String>,
    origin: Option<String>,
    /// Each face, and whether the app rolled it.
    dice: Vec<(Face, bool)>,
}

impl FaceCounts {
    pub fn total(self) -> u32 {
        self.0.iter().sum()
    }

    pub fn expected(self) -> f64 {
        f64::from(self.total()) / 6.0
    }

    pub fn reading(self) -> Reading {
        let expected = self.expected();
        match self.0.iter().map(|count| (f64::from(*count) - expected).powi(2) / expected).sum::<f64>() {
            _ if self.total() < FEWEST_DICE => Reading::TooFew,
            ..UNEVEN => Reading::Ordinary,
            ..VERY_UNEVEN => Reading::Uneven,
            _ => Reading::VeryUneven,
        }
    }
}

impl Fairness {
    /// Counts a game's dice, but for those that it shares with a game of the same seed or origin, as a copy does.
    pub fn count(&mut self, session: &Session) {
        let mut dice = Vec::new();
        for entry in session.rolls() {
            dice.extend(entry.faces().into_iter().map(|face| (face, entry.by_app)));
        }
        let (seed, origin) = (session.header().notes.seed.clone(), session.header().known_origin());
        let is_relative =
            |other: &&Counted| seed.is_some() && other.seed == seed || origin.is_some() && other.origin == origin;
        let in_common = |other: &Counted| other.dice.iter().zip(&dice).take_while(|(one, two)| one == two).count();
        let shared = self.counted.iter().filter(is_relative).map(in_common).max();
        for (face, by_app) in &dice[shared.unwrap_or(0)..] {
            let counts = if *by_app { &mut self.app } else { &mut self.real };
            counts.0[usize::from(face.pips() - 1)] += 1;
        }
        self.counted.push(Counted { seed, origin, dice });
    }
}
