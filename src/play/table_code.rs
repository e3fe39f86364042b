//! The ten characters that put several phones on the same dice. The format is in `docs/saves.md`.

use std::fmt::{self, Display};

use super::codes::{Code, CodeError};
use super::digest::digest;
use super::game_info::GameInfo;
use crate::rules::{Profile, Setup, Start, require};

const SEED_LENGTH: usize = 7;
const SEED_BITS: usize = 5 * SEED_LENGTH;
/// A code has a bit for each of a game's first house rules, from the lowest. More need a new version.
const HOUSE_RULE_BITS: usize = 2;
/// A code that names its game has the game's number, a digest of its dice, and a shorter seed.
const DICE_BITS: usize = 11;
const SHORT_SEED_BITS: usize = 25;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TableCode {
    terms: Terms,
    seed: u64,
}

/// What a code fixes beside the rolls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Terms {
    Rules { revision: u8, house_rules: u8 },
    Homemade { game: u8, dice: u64 },
}

impl TableCode {
    /// A table for a game that starts like this. Only the low bits of `seed` count.
    pub fn new(game: &GameInfo, start: &Start, seed: u64) -> Self {
        let known = game.profile.house_rules.iter().take(HOUSE_RULE_BITS);
        let bits = known.enumerate().map(|(bit, rule)| u8::from(start.has_house_rule(rule)) << bit);
        let rules = Terms::Rules { revision: start.revision as u8, house_rules: bits.sum() };
        Self::of(Terms::of_homemade(game, &start.setup).unwrap_or(rules), seed)
    }

    fn of(terms: Terms, seed: u64) -> Self {
        let bits = if matches!(terms, Terms::Rules { .. }) { SEED_BITS } else { SHORT_SEED_BITS };
        Self { terms, seed: seed % (1 << bits) }
    }

    pub fn read(game: &GameInfo, typed: &str) -> Result<Self, CodeError> {
        match (typed.parse()?, game.homemade) {
            (Code::Live(_), _) => Err(CodeError::OtherKind { is_live: true }),
            (Code::SharedDice(bits), None) => {
                let rules = (bits >> SEED_BITS) as u8;
                let revision = (rules >> HOUSE_RULE_BITS) + 1;
                require(u32::from(revision) <= game.profile.revision, CodeError::NewerRevision(revision))?;
                Ok(Self::of(Terms::Rules { revision, house_rules: rules % (1 << HOUSE_RULE_BITS) }, bits))
            }
            (Code::OfGame(bits), Some(own))
                if bits >> (DICE_BITS + SHORT_SEED_BITS) == u64::from(own.number_in_codes) =>
            {
                let dice = (bits >> SHORT_SEED_BITS) % (1 << DICE_BITS);
                Ok(Self::of(Terms::Homemade { game: own.number_in_codes, dice }, bits))
            }
            _ => Err(CodeError::OtherGame),
        }
    }

    /// The table's next game. Every phone works out the same one, so nobody has to scan again.
    pub fn rematch(self) -> Self {
        // These constants visit every seed before any repeats.
        Self::of(self.terms, self.seed.wrapping_mul(0x5_DEEC_E66D).wrapping_add(11))
    }

    pub fn revision(self) -> u32 {
        if let Terms::Rules { revision, .. } = self.terms { revision.into() } else { 1 }
    }

    pub fn house_rules(self, game: &Profile) -> impl Iterator<Item = &'static str> + use<> {
        let bits = if let Terms::Rules { house_rules, .. } = self.terms { house_rules } else { 0 };
        let chosen = move |(bit, rule)| (bits >> bit & 1 == 1u8).then_some(rule);
        game.house_rules.iter().copied().take(HOUSE_RULE_BITS).enumerate().filter_map(chosen)
    }

    /// Whether a game with this set-up rolls the table's dice.
    pub fn suits(self, game: &GameInfo, setup: &Setup) -> bool {
        Terms::of_homemade(game, setup).is_none_or(|terms| terms == self.terms)
    }

    /// The text from which the table's dice come.
    pub fn dice_seed(self) -> String {
        "table-".chars().chain(Code::characters(self.seed, SEED_LENGTH)).collect()
    }
}

impl Terms {
    fn of_homemade(game: &GameInfo, setup: &Setup) -> Option<Self> {
        // A prime, so that every bit of the digest counts.
        const DIGESTS: u64 = 2039;
        let own = game.homemade?;
        Some(Self::Homemade { game: own.number_in_codes, dice: digest(&(own.dice_of)(setup)) % DIGESTS })
    }
}

impl Display for TableCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let code = match self.terms {
            Terms::Rules { revision, house_rules } => {
                Code::SharedDice(u64::from(((revision - 1) << HOUSE_RULE_BITS) | house_rules) << SEED_BITS | self.seed)
            }
            Terms::Homemade { game, dice } => {
                Code::OfGame((u64::from(game) << DICE_BITS | dice) << SHORT_SEED_BITS | self.seed)
            }
        };
        code.fmt(f)
    }
}
