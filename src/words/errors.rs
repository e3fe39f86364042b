//! Messages for the errors that all games share.

use super::message::{Message, and, or};
use super::players::quoted;
use crate::msg;
use crate::rules::{Expected, FieldError, NotationError, Problem, StartError};

pub fn notation_error(error: &NotationError) -> Message {
    let expected = match &error.expected {
        Expected::OneOf(words) => or(words.iter().copied()),
        Expected::SeatOr(words) => {
            or([msg!("expected-seat").into()].into_iter().chain(words.iter().map(|word| super::Arg::from(*word))))
        }
        Expected::Number => msg!("expected-number").into(),
        Expected::Cell => msg!("expected-cell").into(),
        Expected::CellValue => msg!("expected-cell-value").into(),
        Expected::Text => msg!("expected-text").into(),
        Expected::Nothing => msg!("expected-nothing").into(),
    };
    match &error.found {
        Some(word) => msg!("notation-unexpected", expected, found = quoted(word)),
        None => msg!("notation-stops-short", expected),
    }
}

pub fn start_error(error: &StartError, game: &str) -> Message {
    match error {
        StartError::Seats { found, allowed } => {
            msg!("start-wrong-seats", game, least = *allowed.start(), most = *allowed.end(), found = *found)
        }
        StartError::UnknownRevision(revision) => msg!("start-unknown-revision", game, revision = *revision),
        StartError::UnknownHouseRule(name) => msg!("start-unknown-option", game, name = quoted(name)),
        StartError::UnknownSetupKey(key) => msg!("start-unknown-setup-key", game, name = quoted(key)),
        StartError::Setup(error) => field_error(error),
    }
}

pub fn field_error(FieldError { path, problem: wrong }: &FieldError) -> Message {
    problem(if path.is_empty() { msg!("the-file") } else { msg!("the-field", path = quoted(path)) }, wrong)
}

/// What is wrong with a value. `subject` names it, as the start of a sentence.
pub fn problem(subject: Message, problem: &Problem) -> Message {
    match problem {
        Problem::Missing => msg!("field-missing", subject),
        Problem::Unknown(known) => msg!("field-unknown", subject, known = and(known.iter().copied())),
        Problem::NotA(shape) => msg!("field-wrong-shape", subject, shape = *shape),
        Problem::ListLength(range) if range.start() == range.end() => {
            msg!("field-list-length", subject, count = *range.end())
        }
        Problem::ListLength(range) => msg!("field-list-range", subject, least = *range.start(), most = *range.end()),
        Problem::Text(range) => msg!("field-text-range", subject, least = *range.start(), most = *range.end()),
        Problem::Number(range) => msg!("field-number-range", subject, least = *range.start(), most = *range.end()),
        Problem::NotOneOf(words) => {
            msg!("field-not-one-of", subject, words = or(words.iter().map(|word| quoted(word))))
        }
        Problem::NotLike(examples) => msg!("field-not-like", subject, examples = or(examples.iter().copied())),
        Problem::NotLikeInRange(examples, range) => {
            let examples = or(examples.iter().copied());
            msg!("field-not-like-in-range", subject, examples, least = *range.start(), most = *range.end())
        }
        Problem::Twice => msg!("field-twice", subject),
        Problem::Repeated => msg!("field-repeated", subject),
        Problem::TooMany(most) => msg!("field-too-many", subject, most = *most),
    }
}
