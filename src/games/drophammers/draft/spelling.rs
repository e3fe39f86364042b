//! The editor speaks the player's language. A draft, like a quest file, has the English words.

use super::last_step;
use crate::rules::digits;
use crate::t;

pub(super) const PER_PLAYER: &str = " per player";

/// What was typed in the field at this pointer, as a file would have it.
pub fn in_file(pointer: &str, typed: &str) -> String {
    let text = squeezed(typed);
    let english = match last_step(pointer) {
        "hp" | "count" => t!("drophammers-per-player-spellings")
            .split(',')
            .find_map(|words| digits::<u16>(text.strip_suffix(&squeezed(words))?))
            .map(|each| format!("{each}{PER_PLAYER}")),
        "damage" => {
            let die = squeezed(&t!("drophammers-die-spelling"));
            (die != "d6" && text.contains(&die)).then(|| text.replace(&die, "d6"))
        }
        _ => None,
    };
    english.unwrap_or_else(|| typed.to_owned())
}

/// A draft's text as the field at this pointer shows it.
pub fn on_screen(pointer: &str, text: &str) -> String {
    match (last_step(pointer), text.strip_suffix(PER_PLAYER).and_then(digits::<u16>)) {
        ("hp" | "count", Some(each)) => t!("drophammers-per-player", each),
        _ => text.to_owned(),
    }
}

fn squeezed(text: &str) -> String {
    text.chars().filter(|letter| !letter.is_whitespace()).map(|letter| letter.to_ascii_lowercase()).collect()
}
