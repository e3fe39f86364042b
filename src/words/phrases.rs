//! Small pieces of English that all games use.

use std::fmt::Display;

use crate::rules::Seat;

const LONGEST_QUOTE: usize = 60;

/// "1 gem", "2 gems".
pub fn counted(count: impl Into<i64>, one: &str, many: &str) -> String {
    let count = count.into();
    format!("{count} {}", if count == 1 { one } else { many })
}

/// "a, b and c", with `last_joint` for "and".
pub fn list<T: Display>(items: impl IntoIterator<Item = T>, last_joint: &str) -> String {
    let items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((last, [])) => last.clone(),
        Some((last, rest)) => format!("{} {last_joint} {last}", rest.join(", ")),
        None => String::new(),
    }
}

/// Raises the first letter of our own English text.
pub fn capitalized(text: impl Into<String>) -> String {
    let mut text = text.into();
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}

pub fn player_name(names: &[String], seat: Seat) -> String {
    let given = names.get(seat.index()).filter(|name| !name.trim().is_empty());
    given.cloned().unwrap_or_else(|| format!("Player {seat}"))
}

/// A user's text with no control characters, which a terminal would obey.
pub fn printable(text: &str) -> String {
    text.chars().map(|letter| if letter.is_control() { '\u{FFFD}' } else { letter }).collect()
}

/// A user's text in quotes, cut to a length that fits in a message.
pub fn quoted(text: &str) -> String {
    match text.char_indices().nth(LONGEST_QUOTE) {
        Some((cut, _)) => format!("\"{}…\"", printable(&text[..cut])),
        None => format!("\"{}\"", printable(text)),
    }
}

/// Who won, where the highest score does.
pub fn winners(names: &[String], scores: &[i32]) -> String {
    let best = scores.iter().copied().max().unwrap_or_default();
    let leaders: Vec<_> = names.iter().zip(scores).filter(|(_, score)| **score == best).map(|(name, _)| name).collect();
    match (&leaders[..], names.len()) {
        ([alone], 1) => format!("{alone} scored {best}"),
        ([winner], _) => format!("{winner} wins with {best}"),
        _ => format!("{} share the win with {best}", list(leaders, "and")),
    }
}

pub fn plays_itself(names: &[String], bot: Seat) -> String {
    format!("{} is a bot, and makes its own moves.", player_name(names, bot))
}
