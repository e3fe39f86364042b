//! Players' names and other text of their own, inside our sentences.

use super::message::{Arg, Message, and};
use crate::msg;
use crate::rules::{Ranking, Seat};

const LONGEST_QUOTE: usize = 60;

/// The name that was typed, or else "Player 2".
pub fn player_name(typed: &[String], seat: Seat) -> String {
    let given = typed.get(seat.index()).filter(|name| !name.trim().is_empty());
    given.cloned().unwrap_or_else(|| Arg::Player(seat).text())
}

/// Keeps right-to-left text from reordering the line around it, on the page.
pub fn isolated(text: &str) -> String {
    format!("\u{2068}{text}\u{2069}")
}

/// A user's text with no control characters, which a terminal would obey.
pub fn printable(text: &str) -> String {
    text.chars().map(|letter| if letter.is_control() { char::REPLACEMENT_CHARACTER } else { letter }).collect()
}

/// A user's text in quotes, cut to a length that fits in a message.
pub fn quoted(text: &str) -> Message {
    let cut = text.char_indices().nth(LONGEST_QUOTE).map(|(cut, _)| printable(&text[..cut]) + "…");
    msg!("quoted", text = cut.unwrap_or_else(|| printable(text)))
}

/// Who won, where the scores decide.
pub fn winners(names: &[String], scores: &[i32], ranking: Ranking) -> Message {
    let score = ranking.best(scores).unwrap_or_default();
    let leaders: Vec<_> = names.iter().zip(scores).filter(|(_, own)| **own == score).map(|(name, _)| name).collect();
    match (&leaders[..], names.len()) {
        (&[player], 1) => msg!("result-solo", player, score),
        (&[player], _) => msg!("result-win", player, score),
        _ => msg!("result-shared-win", players = and(leaders), score),
    }
}
