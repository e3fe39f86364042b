//! One thing that two tabs or devices have both changed. What cannot be made one is kept twice.

use serde::Deserialize;

use super::books::{CLASH, Desk, Parting};
use super::games::{self, Between};
use crate::live::Kept;
use crate::play::digest;
use crate::saves::same_names::{self, SameNames};
use crate::saves::{Key, Sides, StoredKind, game_key, id_of_key, pass_key, preference_key, read_header};

/// As `public/storage/commits.js` writes it.
#[derive(Deserialize)]
struct Clash {
    key: String,
    base: Option<String>,
    text: String,
}

impl Desk<'_> {
    /// Merges each text that the store has set aside with the one that has its key.
    pub fn settle_clashes(&mut self) {
        for entry in self.entries(CLASH).iter().map(|name| format!("{CLASH}{name}")) {
            let Some(Clash { key, base, text }) = self.read(&entry).and_then(|text| serde_json::from_str(&text).ok())
            else {
                continue;
            };
            let merged = match self.read(&key) {
                Some(theirs) => {
                    self.merge(&key, &Sides { base: base.as_deref(), ours: &text, theirs: &theirs }, Between::Tabs)
                }
                None => text,
            };
            self.write(&key, merged);
            self.set(&entry, None);
        }
    }

    pub(super) fn merge_from_server(&mut self, key: &str, sides: &Sides<&str>) -> String {
        self.merge(key, sides, Between::Devices)
    }

    /// For a game that is new here.
    pub(super) fn notice_parting(&mut self, key: &str, text: &str) {
        let first_id = || read_header(text, self.library.known_games).ok()?.notes.parted_from;
        if let Some((id, first_id)) = id_of_key(key).and_then(|id| Some((id, first_id()?))) {
            self.partings.push(Parting { first_id, second_id: id.to_owned(), is_ours_second: false });
        }
    }

    /// Gives the text for the key. If that is theirs because the two cannot be merged, ours has been put beside it.
    fn merge(&mut self, key: &str, sides: &Sides<&str>, between: Between) -> String {
        let &Sides { base, ours, theirs } = sides;
        let merged = match id_of_key(key) {
            _ if ours == theirs || base == Some(ours) => None,
            _ if base == Some(theirs) => Some(ours.to_owned()),
            Some(id) => self.merge_game(id, sides, between),
            _ if key.starts_with(&pass_key("")) => Kept::merged(sides),
            _ if key == preference_key(same_names::PREFERENCE) => SameNames::merged(sides),
            _ if key.starts_with(&preference_key("")) => {
                Some(sides.map(|text| *text).changed_unless(|text| *text == "\"\"").to_owned())
            }
            _ => self.merge_by_kind(key, sides),
        };
        merged.unwrap_or_else(|| theirs.to_owned())
    }

    fn merge_game(&mut self, id: &str, sides: &Sides<&str>, between: Between) -> Option<String> {
        let known_games = self.library.known_games;
        games::merged(sides, between, known_games).or_else(|| {
            // Any device that parts the same two gives the same id.
            let mut second_id = format!("{:016x}", digest(&format!("{id}{}", sides.ours)));
            let text = |second_id: &str| games::parted(sides.ours, id, second_id, known_games);
            while self.read(&game_key(&second_id)).is_some_and(|taken| taken != text(&second_id)) {
                second_id.push('x');
            }
            self.write(&game_key(&second_id), text(&second_id));
            self.partings.push(Parting { first_id: id.to_owned(), second_id, is_ours_second: true });
            None
        })
    }

    fn merge_by_kind(&mut self, key: &str, sides: &Sides<&str>) -> Option<String> {
        let kinds = self.kinds();
        if let Some(merged) =
            kinds.iter().find(|kind| kind.key.id_in(key).is_some()).and_then(|kind| (kind.merge)(sides))
        {
            return Some(merged);
        }
        // A draft is shown only with the thing that it is a draft of.
        let drafted = kinds.iter().find_map(|kind| drafted_by(kind, key));
        let owner = drafted.and_then(|owner| Some((self.read(&owner)?, owner)));
        let mut copies = vec![(sides.ours.to_owned(), key.to_owned())];
        copies.extend(owner);
        while copies.iter().any(|(text, place)| place == key || self.read(place).is_some_and(|taken| taken != *text)) {
            copies.iter_mut().for_each(|(_, place)| place.push('x'));
        }
        copies.into_iter().for_each(|(text, place)| self.write(&place, text));
        None
    }
}

/// The key of the thing whose draft is under this one.
fn drafted_by(kind: &StoredKind, key: &str) -> Option<String> {
    let Key::Prefix(prefix) = kind.key else { return None };
    key.strip_prefix(&kind.draft_key?("")).map(|id| format!("{prefix}{id}"))
}
