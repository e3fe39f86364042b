//! Sentences for the errors that all games share.

use super::{About, list, quoted};
use crate::rules::{Expected, FieldError, NotationError, Problem, StartError};

pub fn notation_error(error: &NotationError) -> String {
    let expected = match &error.expected {
        Expected::OneOf(words) => list(words, "or"),
        Expected::SeatOr(words) => list(["a seat number"].iter().chain(*words), "or"),
        Expected::Number => "a number".to_owned(),
        Expected::Cell => "the name of a cell on the sheet".to_owned(),
        Expected::CellValue => "a value that fits the cell".to_owned(),
        Expected::Text => "text in double quotes".to_owned(),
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
        StartError::Setup(error) => field_error(error),
        StartError::UnknownSetupKey(key) => format!("The setup key {} is unknown in {title}.", quoted(key)),
    }
}

pub fn field_error(error: &FieldError) -> String {
    let path = if error.path.is_empty() { "The file".to_owned() } else { format!("The field {}", quoted(&error.path)) };
    format!("{path} {}.", problem(&error.problem))
}

/// What is wrong with a field, as the rest of a sentence that names it.
pub fn problem(problem: &Problem) -> String {
    match problem {
        Problem::Missing => "is missing".into(),
        Problem::Unknown(known) => format!("is unknown: the fields here are {}", list(*known, "and")),
        Problem::NotObject => "should be an object, in braces".into(),
        Problem::ListLength(range) if range.start() == range.end() => format!("should be a list of {}", range.end()),
        Problem::ListLength(range) => format!("should be a list of {} to {}", range.start(), range.end()),
        Problem::Text(range) => format!("should be text of {} to {} characters", range.start(), range.end()),
        Problem::Number(range) => format!("should be a whole number from {} to {}", range.start(), range.end()),
        Problem::NotOneOf(words) => format!("should be {}", list(words.iter().map(|word| quoted(word)), "or")),
        Problem::NotLike(examples) => format!("should be written like {}", list(*examples, "or")),
        Problem::Repeated => "repeats an earlier one".into(),
        Problem::TooMany(most) => format!("comes to more than {most}"),
    }
}
