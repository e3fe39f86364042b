//! The ten characters that put several phones on the same dice. The format is in `docs/table-codes.md`.

use std::fmt::{self, Display};
use std::str::FromStr;

use crate::games::kingdom::rules::{HouseRules, PROFILE};
use crate::msg;
use crate::words::Message;

/// Crockford's base 32, which has no I, L, O or U.
const ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const VERSION: u8 = 1;
const LENGTH: usize = 10;
const SEED_LENGTH: usize = 7;
const SEED_MASK: u64 = (1 << (5 * SEED_LENGTH)) - 1;
/// The house rule for each bit, from the lowest. Another needs a new version.
const HOUSE_RULES: [&str; 2] = [HouseRules::DISTINCT_ACTIONS, HouseRules::FREE_X_GATES];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TableCode {
    revision: u8,
    house_rules: u8,
    seed: u64,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum CodeError {
    Character(char),
    Length(usize),
    Typo,
    NewerVersion(u8),
    NewerRevision(u8),
}

impl CodeError {
    pub fn message(&self) -> Message {
        match *self {
            Self::Character(typed) => msg!("kingdom-code-character", character = typed.to_string()),
            Self::Length(count) => msg!("kingdom-code-length", count),
            Self::Typo => msg!("kingdom-code-typo"),
            Self::NewerVersion(version) => msg!("kingdom-code-newer-version", version),
            Self::NewerRevision(revision) => msg!("kingdom-code-newer-revision", revision),
        }
    }
}

impl Display for CodeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.message().fmt(f)
    }
}

impl std::error::Error for CodeError {}

impl TableCode {
    /// A table on the newest rules. Only the low 35 bits of `seed` count.
    pub fn new(seed: u64, house_rules: &[&str]) -> Self {
        let bits = HOUSE_RULES.iter().enumerate().map(|(bit, rule)| u8::from(house_rules.contains(rule)) << bit);
        Self { revision: PROFILE.revision as u8, house_rules: bits.sum(), seed: seed & SEED_MASK }
    }

    /// The table's next game. Every phone works out the same one, so nobody has to scan again.
    pub fn rematch(self) -> Self {
        // These constants visit every seed before any repeats.
        Self { seed: self.seed.wrapping_mul(0x5_DEEC_E66D).wrapping_add(11) & SEED_MASK, ..self }
    }

    pub fn revision(self) -> u32 {
        self.revision.into()
    }

    pub fn house_rules(self) -> impl Iterator<Item = &'static str> {
        let chosen = move |(bit, rule)| (self.house_rules >> bit & 1 == 1u8).then_some(rule);
        HOUSE_RULES.into_iter().enumerate().filter_map(chosen)
    }

    /// The text from which the table's dice come.
    pub fn dice_seed(self) -> String {
        "table-".chars().chain(self.seed_digits().map(character)).collect()
    }

    fn seed_digits(self) -> impl Iterator<Item = u8> {
        (0..SEED_LENGTH).rev().map(move |place| (self.seed >> (5 * place) & 31) as u8)
    }
}

impl Display for TableCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut digits = vec![VERSION, ((self.revision - 1) << 2) | self.house_rules];
        digits.extend(self.seed_digits());
        digits.push(check_digit(&digits));
        let text: String = digits.into_iter().map(character).collect();
        let (left, right) = text.split_at(LENGTH / 2);
        write!(f, "{left}-{right}")
    }
}

impl FromStr for TableCode {
    type Err = CodeError;

    fn from_str(typed: &str) -> Result<Self, CodeError> {
        let digits = typed.chars().filter(|typed| !is_separator(*typed)).map(digit).collect::<Result<Vec<_>, _>>()?;
        // The check comes first, so that a slip in the version is not taken for a newer Pipsheet.
        let is_sound = check_digit(&digits) == 0;
        match digits[..] {
            [version, ..] if is_sound && version > VERSION && digits.len() >= LENGTH => {
                Err(CodeError::NewerVersion(version))
            }
            _ if digits.len() != LENGTH => Err(CodeError::Length(digits.len())),
            [VERSION, rules, ref seed @ .., _] if is_sound => {
                let revision = (rules >> 2) + 1;
                if u32::from(revision) > PROFILE.revision {
                    return Err(CodeError::NewerRevision(revision));
                }
                let seed = seed.iter().fold(0, |seed, digit| (seed << 5) | u64::from(*digit));
                Ok(Self { revision, house_rules: rules & 3, seed })
            }
            _ => Err(CodeError::Typo),
        }
    }
}

/// Each place has its own weight in GF(32), so one wrong digit or one swap always changes the result.
fn check_digit(digits: &[u8]) -> u8 {
    const MODULUS: u8 = 0b10_0101;
    let doubled = |value: u8| if value < 16 { value << 1 } else { (value << 1) ^ MODULUS };
    digits.iter().fold(0, |sum, digit| doubled(sum ^ digit))
}

/// Phone keyboards turn hyphens into longer dashes.
fn is_separator(typed: char) -> bool {
    typed.is_whitespace() || matches!(typed, '-' | '\u{2010}'..='\u{2015}' | '\u{2212}')
}

fn character(digit: u8) -> char {
    ALPHABET[usize::from(digit)].into()
}

fn digit(typed: char) -> Result<u8, CodeError> {
    let meant = match typed.to_ascii_uppercase() {
        'O' => '0',
        'I' | 'L' => '1',
        'U' => 'V',
        other => other,
    };
    (0..32).find(|digit| character(*digit) == meant).ok_or(CodeError::Character(typed))
}
