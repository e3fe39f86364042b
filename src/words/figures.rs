//! Decimals and dates, which each language writes in its own way.

use super::message::{Arg, Message};
use crate::msg;

/// To one decimal place. It is never below 0.
pub fn decimal(number: f64) -> Message {
    let tenths = (number * 10.0).round() as u64;
    msg!("decimal", whole = tenths / 10, tenths = tenths % 10)
}

/// A date written as `2026-12-25`. Any other text stays as it is.
pub fn date(text: &str) -> Arg {
    match text.split('-').collect::<Vec<_>>()[..] {
        [year, month, day] => msg!("date", year, month, day).into(),
        _ => text.into(),
    }
}
