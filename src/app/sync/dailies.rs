//! Handing a member's finished daily games in for their groups' boards.

use leptos::task::spawn_local;

use super::calls;
use super::desk::Syncing;
use crate::browser::clock;
use crate::play::to_json;
use crate::saves::{Listed, game_key, id_of_key};

/// The note of the ids that the server has had, the latest first.
pub const HANDED_IN: &str = "dailies-handed-in";
/// The note of when this device first knew its player to be a member. Earlier days' games would only look late.
const MEMBER_SINCE: &str = "member-since";
const MOST_AT_ONCE: usize = 10;
const MOST_NOTED: usize = 50;

impl Syncing {
    pub fn hand_in_latest_dailies(self) {
        let finished = self.library.peek(|library| library.glances()).into_iter();
        let finished = finished.filter(|game| game.has_shared_dice && !game.is_under_way && !game.is_received);
        // The first to have ended is the one that counts.
        self.hand_in(Vec::from_iter(finished.map(|game| game.id).take(MOST_AT_ONCE)).into_iter().rev().collect());
    }

    pub fn hand_in_dailies_among(self, keys: &[String]) {
        self.hand_in(keys.iter().filter_map(|key| id_of_key(key).map(str::to_owned)).take(MOST_AT_ONCE).collect());
    }

    fn hand_in(self, ids: Vec<String>) {
        let library = self.library;
        let since = library.noted(MEMBER_SINCE).unwrap_or_else(|| {
            library.note(MEMBER_SINCE, Some(&clock::now()));
            clock::now()
        });
        let handed_in = move || -> Vec<String> {
            library.noted(HANDED_IN).and_then(|text| serde_json::from_str(&text).ok()).unwrap_or_default()
        };
        let is_due = |game: &Listed| {
            let Ok(header) = &game.header else { return false };
            let is_recent = |day: &str| day == clock::today() || header.notes.updated.as_ref() >= Some(&since);
            let is_over = game.standing().is_some_and(|standing| standing.over);
            is_over && header.daily().is_some_and(is_recent) && !header.is_received() && !handed_in().contains(&game.id)
        };
        let due = library.peek(|library| Vec::from_iter(ids.iter().filter_map(|id| library.listed(id))));
        let due = Vec::from_iter(due.into_iter().filter(is_due).map(|game| game.id));
        spawn_local(async move {
            for id in due {
                let Some(save) = library.peek(|library| library.read(&game_key(&id))) else { continue };
                // One that is refused would be refused again.
                if calls::is_answered("api/groups/daily", &save).await {
                    let all = Vec::from_iter([id].into_iter().chain(handed_in()).take(MOST_NOTED));
                    library.note(HANDED_IN, Some(&to_json(&all)));
                }
            }
        });
    }
}
