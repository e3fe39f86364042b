//! The quests that can be chosen: those built in, and then those in the library.

use crate::games::drophammers::quest_files::{quest_ids, stored_quest};
use crate::games::drophammers::rules::quest::{BUILT_IN, Quest, built_in};
use crate::saves::{Library, ReadError};

pub struct KnownQuest {
    pub id: String,
    pub is_stored: bool,
    pub quest: Result<Quest, ReadError>,
}

pub fn known_quests(library: &Library) -> Vec<KnownQuest> {
    let ours =
        |(id, _): &(&str, &str)| Some(KnownQuest { id: (*id).to_owned(), is_stored: false, quest: Ok(built_in(id)?) });
    let stored = |id: String| Some(KnownQuest { quest: stored_quest(library, &id)?, is_stored: true, id });
    BUILT_IN.iter().filter_map(ours).chain(quest_ids(library).into_iter().filter_map(stored)).collect()
}
