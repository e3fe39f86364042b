use std::fmt;

use crate::rules::{Field, FieldError, Problem, digits};

/// Six-sided dice and a modifier, such as `2d6+1`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Damage {
    pub dice: u8,
    pub modifier: i8,
}

impl Damage {
    pub const MOST_DICE: u8 = 9;
    pub const LARGEST_MODIFIER: u8 = 99;

    /// The damage when the dice show this many pips in all. It is never below 0.
    pub fn with_pips(self, pips: u32) -> u32 {
        pips.saturating_add_signed(self.modifier.into())
    }

    pub(super) fn read(field: &Field) -> Result<Self, FieldError> {
        // A bare number has no sign, even if it is 0.
        let text = field.squeezed().filter(|_| !field.json().starts_with('-')).unwrap_or_default();
        Self::parse(&text).ok_or_else(|| field.error(Self::problem_with(&text)))
    }

    /// It gives the limit on the dice where that is passed, and otherwise the limit on the modifier.
    fn problem_with(text: &str) -> Problem {
        let dice = text.split_once("d6").and_then(|(dice, _)| digits::<u32>(dice));
        if dice.is_some_and(|dice| dice > Self::MOST_DICE.into()) {
            return Problem::NotLikeInRange(&["d6", "2d6"], 1..=Self::MOST_DICE.into());
        }
        let largest = i32::from(Self::LARGEST_MODIFIER);
        Problem::NotLikeInRange(&["3", "d6", "2d6+1", "d6-2"], -largest..=largest)
    }

    fn parse(text: &str) -> Option<Self> {
        // Word processors turn a hyphen into a minus sign or a dash.
        let text = text.replace(['−', '–'], "-");
        let (dice, modifier) = match text.split_once("d6") {
            None => (0, digits(&text)?),
            Some((dice, modifier)) => (
                if dice.is_empty() { 1 } else { digits(dice)? },
                if modifier.is_empty() {
                    0
                } else {
                    modifier.parse().ok().filter(|_| modifier.starts_with(['+', '-']))?
                },
            ),
        };
        let damage = Self { dice, modifier };
        (dice <= Self::MOST_DICE && damage.modifier.unsigned_abs() <= Self::LARGEST_MODIFIER).then_some(damage)
    }
}

impl fmt::Display for Damage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.dice {
            0 if self.modifier >= 0 => return write!(f, "{}", self.modifier),
            1 => f.write_str("d6")?,
            dice => write!(f, "{dice}d6")?,
        }
        if self.modifier == 0 { Ok(()) } else { write!(f, "{:+}", self.modifier) }
    }
}
