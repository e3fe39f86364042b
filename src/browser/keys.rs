//! Shortcuts on any keyboard layout: by the character, or else by the key's place.

use leptos::ev::KeyboardEvent;

#[derive(Clone, Copy, PartialEq)]
pub enum Shortcut {
    Digit(u8),
    Undo,
    Redo,
}

impl Shortcut {
    pub fn of(press: &KeyboardEvent) -> Option<Self> {
        let (key, place) = (press.key().to_ascii_uppercase(), press.code());
        if press.alt_key() {
            return None;
        }
        if !(press.ctrl_key() || press.meta_key()) {
            return key.parse().ok().or_else(|| place.strip_prefix("Digit")?.parse().ok()).map(Self::Digit);
        }
        // On a French keyboard W has the place of Z, so a Latin letter is always taken at its word.
        match if key.is_ascii() { key.as_str() } else { place.strip_prefix("Key")? } {
            "Z" if press.shift_key() => Some(Self::Redo),
            "Z" => Some(Self::Undo),
            "Y" => Some(Self::Redo),
            _ => None,
        }
    }
}
