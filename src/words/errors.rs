//! Sentences for the errors that all games share.

use super::{About, list, quoted};
use crate::rules::{Expected, NotationError, StartError};

pub fn notation_error(error: &NotationError) -> String {
    let expected = match &error.expected {
        Expected::OneOf(words) => list(words, "or"),
        Expected::SeatOr(words) => list(["a seat number"].iter().chain(*words), "or"),
        Expected::Number => "a number".to_owned(),
        Expected::Cell => "the name of a cell on the sheet".to_owned(),
        Expected::CellValue => "a value that fits the cell".to_owned(),
        Expected::Nothing => "nothing more".to_owned(),
    };
    match &error.found {
        Some(word) => format!("Expected {expected}, but found {}.", quoted(word)),
        None => format!("The move stops short: expected {expected}."),
    }
}

pub fn start_error(error: &StartError, about: &About) -> String {
    let title = about.title;
    match error {
        StartError::Seats { found, allowed } => {
            format!("{title} is for {} to {} players, not {found}.", allowed.start(), allowed.end())
        }
        StartError::UnknownRevision(revision) => {
            format!("Rules revision {revision} of {title} is unknown. It may come from a newer Pipsheet.")
        }
        StartError::UnknownHouseRule(name) => format!("The option {} is unknown in {title}.", quoted(name)),
        StartError::UnknownSetupKey(key) => format!("The setup key {} is unknown in {title}.", quoted(key)),
    }
}
