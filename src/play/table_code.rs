//! The ten characters that put several phones on the same dice. The format is in `docs/table-codes.md`.

use std::fmt::{self, Display};

use super::codes::{Code, CodeError};
use crate::rules::Profile;

const SEED_LENGTH: usize = 7;
const SEED_BITS: usize = 5 * SEED_LENGTH;
const SEED_MASK: u64 = (1 << SEED_BITS) - 1;
/// A code has a bit for each of a game's first house rules, from the lowest. More need a new version.
const HOUSE_RULE_BITS: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TableCode {
    revision: u8,
    house_rules: u8,
    seed: u64,
}

impl TableCode {
    /// A table on the newest rules. Only the low 35 bits of `seed` count.
    pub fn new(game: &Profile, seed: u64, house_rules: &[&str]) -> Self {
        let known = game.house_rules.iter().take(HOUSE_RULE_BITS);
        let bits = known.enumerate().map(|(bit, rule)| u8::from(house_rules.contains(rule)) << bit);
        Self { revision: game.revision as u8, house_rules: bits.sum(), seed: seed & SEED_MASK }
    }

    pub fn read(game: &Profile, typed: &str) -> Result<Self, CodeError> {
        let Code::SharedDice(bits) = typed.parse()? else { return Err(CodeError::OtherKind { is_live: true }) };
        let rules = (bits >> SEED_BITS) as u8;
        let revision = (rules >> HOUSE_RULE_BITS) + 1;
        if u32::from(revision) > game.revision {
            return Err(CodeError::NewerRevision(revision));
        }
        Ok(Self { revision, house_rules: rules % (1 << HOUSE_RULE_BITS), seed: bits & SEED_MASK })
    }

    /// The table's next game. Every phone works out the same one, so nobody has to scan again.
    pub fn rematch(self) -> Self {
        // These constants visit every seed before any repeats.
        Self { seed: self.seed.wrapping_mul(0x5_DEEC_E66D).wrapping_add(11) & SEED_MASK, ..self }
    }

    pub fn revision(self) -> u32 {
        self.revision.into()
    }

    pub fn house_rules(self, game: &Profile) -> impl Iterator<Item = &'static str> + use<> {
        let chosen = move |(bit, rule)| (self.house_rules >> bit & 1 == 1u8).then_some(rule);
        game.house_rules.iter().copied().take(HOUSE_RULE_BITS).enumerate().filter_map(chosen)
    }

    /// The text from which the table's dice come.
    pub fn dice_seed(self) -> String {
        "table-".chars().chain(Code::characters(self.seed, SEED_LENGTH)).collect()
    }
}

impl Display for TableCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rules = ((self.revision - 1) << HOUSE_RULE_BITS) | self.house_rules;
        Code::SharedDice(u64::from(rules) << SEED_BITS | self.seed).fmt(f)
    }
}
