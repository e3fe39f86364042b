//! The ten characters that bring phones to a table. The format is in `docs/saves.md`.

use std::fmt::{self, Display};
use std::str::FromStr;

use crate::msg;
use crate::words::Message;

/// Crockford's base 32, which has no I, L, O or U.
const ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const NEWEST_VERSION: u8 = 3;
const LENGTH: usize = 10;
/// The digits between the version and the check.
const BODY_LENGTH: usize = LENGTH - 2;
const BITS_IN_A_DIGIT: usize = 5;

/// A code of any version that this Pipsheet knows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Code {
    /// Version 1. Its 40 bits fix the rules and the dice, for phones that never talk to each other.
    SharedDice(u64),
    Live(LiveCode),
    /// Version 3. It is like version 1, and its first bits say which game it is for.
    OfGame(u64),
}

/// Version 2. Its 40 bits are random, and name a table that a server keeps.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct LiveCode(u64);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
pub enum CodeError {
    Character(char),
    Length(usize),
    Typo,
    NewerVersion(u8),
    NewerRevision(u8),
    OtherGame,
    /// It is sound, but for the other kind of table.
    OtherKind {
        is_live: bool,
    },
}

impl Code {
    /// The lowest digits of some bits, highest first.
    pub fn characters(bits: u64, count: usize) -> impl Iterator<Item = char> {
        digits_of(bits, count).map(character)
    }
}

impl LiveCode {
    /// Only the low 40 bits count.
    pub fn new(bits: u64) -> Self {
        Self(bits & ((1 << (BITS_IN_A_DIGIT * BODY_LENGTH)) - 1))
    }

    /// The id of the table's game on every phone.
    pub fn game_id(self) -> String {
        format!("live-{self}")
    }
}

impl Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (version, bits) = match *self {
            Self::SharedDice(bits) => (1, bits),
            Self::Live(LiveCode(bits)) => (2, bits),
            Self::OfGame(bits) => (3, bits),
        };
        f.write_str(&written([version].into_iter().chain(digits_of(bits, BODY_LENGTH)).collect(), LENGTH / 2))
    }
}

impl FromStr for Code {
    type Err = CodeError;

    fn from_str(typed: &str) -> Result<Self, CodeError> {
        let digits = typed_digits(typed)?;
        // The check comes first, so that a slip in the version is not taken for a newer Pipsheet.
        let is_sound = check_digit(&digits) == 0;
        match digits[..] {
            [version, ..] if version > NEWEST_VERSION && is_sound && digits.len() >= LENGTH => {
                Err(CodeError::NewerVersion(version))
            }
            _ if digits.len() != LENGTH => Err(CodeError::Length(digits.len())),
            [1, ref body @ .., _] if is_sound => Ok(Self::SharedDice(bits_of(body))),
            [2, ref body @ .., _] if is_sound => Ok(Self::Live(LiveCode(bits_of(body)))),
            [3, ref body @ .., _] if is_sound => Ok(Self::OfGame(bits_of(body))),
            _ => Err(CodeError::Typo),
        }
    }
}

impl Display for LiveCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Code::Live(*self).fmt(f)
    }
}

impl FromStr for LiveCode {
    type Err = CodeError;

    fn from_str(typed: &str) -> Result<Self, CodeError> {
        if let Code::Live(code) = typed.parse()? { Ok(code) } else { Err(CodeError::OtherKind { is_live: false }) }
    }
}

impl CodeError {
    pub fn message(&self) -> Message {
        match *self {
            Self::Character(typed) => msg!("code-character", character = typed.to_string()),
            Self::Length(count) => msg!("code-length", count),
            Self::Typo => msg!("code-typo"),
            Self::NewerVersion(version) => msg!("code-newer-version", version),
            Self::NewerRevision(revision) => msg!("code-newer-revision", revision),
            Self::OtherGame => msg!("code-other-game"),
            Self::OtherKind { is_live } => msg!("code-other-kind", is_live),
        }
    }
}

/// The digits and their check, in groups.
pub(super) fn written(mut digits: Vec<u8>, group: usize) -> String {
    digits.push(check_digit(&digits));
    Vec::from_iter(digits.chunks(group).map(|group| String::from_iter(group.iter().copied().map(character)))).join("-")
}

pub(super) fn typed_digits(typed: &str) -> Result<Vec<u8>, CodeError> {
    typed.chars().filter(|typed| !is_separator(*typed)).map(digit).collect()
}

pub(super) fn bits_of(digits: &[u8]) -> u64 {
    digits.iter().fold(0, |bits, digit| (bits << BITS_IN_A_DIGIT) | u64::from(*digit))
}

pub(super) fn digits_of(bits: u64, count: usize) -> impl Iterator<Item = u8> {
    (0..count).rev().map(move |place| (bits >> (BITS_IN_A_DIGIT * place) & 31) as u8)
}

/// Each place has its own weight in GF(32), so one wrong digit or one swap always changes the result.
pub(super) fn check_digit(digits: &[u8]) -> u8 {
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
