//! The twelve characters that link a device to a player.

use std::fmt::{self, Display};
use std::str::FromStr;

use super::codes::{CodeError, bits_of, check_digit, digits_of, typed_digits, written};

const LENGTH: usize = 12;

/// Eleven random digits and a check, in the alphabet of a table's code.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct LinkCode(u64);

impl LinkCode {
    /// Only the low 55 bits count.
    pub fn new(bits: u64) -> Self {
        Self(bits_of(&Vec::from_iter(digits_of(bits, LENGTH - 1))))
    }
}

impl Display for LinkCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&written(digits_of(self.0, LENGTH - 1).collect(), LENGTH / 3))
    }
}

impl FromStr for LinkCode {
    type Err = CodeError;

    fn from_str(typed: &str) -> Result<Self, CodeError> {
        match typed_digits(typed)? {
            digits if digits.len() != LENGTH => Err(CodeError::Length(digits.len())),
            digits if check_digit(&digits) != 0 => Err(CodeError::Typo),
            digits => Ok(Self(bits_of(&digits[..LENGTH - 1]))),
        }
    }
}
