//! Quest files, and the quests in the library: one key each, holding the file.

use super::rules::quest::Quest;
use crate::msg;
use crate::saves::{FileKind, FileText, Item, Key, Library, Outcome, ReadError, Scans, StoredKind};
use crate::words::{Message, quoted};

pub static QUEST_FILE: FileKind = FileKind {
    format: "pipsheet-quest",
    noun: &msg!("drophammers-kind-quest"),
    newest_version: 1,
    most_mebibytes: 1,
    picture_mebibytes: 5,
};

pub(super) const STORED_QUESTS: StoredKind = StoredKind {
    kind: "quest",
    key: Key::Prefix(QUEST_PREFIX),
    draft_key: Some(draft_key),
    name: name_in_report,
    restore,
    merge: |_| None,
};

const QUEST_PREFIX: &str = "pipsheet:quest:";
const FIELD_ORDER: &[&str] = &[
    "title",
    "story",
    "columns",
    "dwarves",
    "map",
    "picture",
    "width",
    "height",
    "type",
    "name",
    "backdrop",
    "at",
    "icon",
    "hp",
    "damage",
    "trait",
    "power",
    "monsters",
    "marks",
    "wandering",
    "monster",
    "count",
];

pub fn quest_key(id: &str) -> String {
    format!("{QUEST_PREFIX}{id}")
}

/// A draft with problems is kept here, so that the quest's own key always holds a playable file.
pub fn draft_key(id: &str) -> String {
    format!("pipsheet:quest-draft:{id}")
}

/// With its map's picture, if that came in the file.
pub fn read_quest(file: &[u8]) -> Result<(Quest, Scans), ReadError> {
    let file = FileText::decode(file);
    let (text, scans) = QUEST_FILE.unpack(&file)?;
    Ok((read_quest_text(&text)?, scans))
}

pub fn read_quest_text(text: &str) -> Result<Quest, ReadError> {
    Ok(Quest::read(&QUEST_FILE.open(text)?)?)
}

pub fn write_quest(quest: &Quest) -> String {
    QUEST_FILE.write_tidily(quest.to_json(), FIELD_ORDER)
}

/// The ids of the stored quests, readable or not.
pub fn quest_ids(library: &Library) -> Vec<String> {
    library.keys().iter().filter_map(|key| key.strip_prefix(QUEST_PREFIX)).map(str::to_owned).collect()
}

pub fn stored_quest(library: &Library, id: &str) -> Option<Result<Quest, ReadError>> {
    library.read(&quest_key(id)).map(|text| read_quest_text(&text))
}

/// Stores a quest beside the others and returns its id, which starts with `wanted_id`.
pub fn add_quest(library: &mut Library, quest: &Quest, wanted_id: &str) -> String {
    let (_, id) = library.namesakes(wanted_id, quest_key);
    library.write(&quest_key(&id), &write_quest(quest));
    id
}

fn name_in_report(item: &Item) -> Message {
    let title = read_quest_text(&item.text).map_or_else(|_| item.id.clone(), |quest| quest.title);
    msg!("drophammers-item-quest", title = quoted(&title))
}

/// A stored copy of the quest gains the item's draft if it has none. With another draft, both are kept.
fn restore(library: &mut Library, id: &str, item: &Item) -> Result<Outcome, ReadError> {
    let tidy = |text: &str| read_quest_text(text).map(|quest| write_quest(&quest));
    let (incoming, draft) = (tidy(&item.text)?, item.draft.as_deref());
    let (namesakes, free_id) = library.namesakes(id, quest_key);
    for (stored_id, _) in namesakes.iter().filter(|(_, stored)| tidy(stored).is_ok_and(|it| it == incoming)) {
        match (draft, library.read(&draft_key(stored_id))) {
            (Some(draft), None) => {
                let gained =
                    Outcome::Merged { has_gained: true, detail: msg!("drophammers-draft-restored"), warning: None };
                return Ok(library.store_with(&draft_key(stored_id), draft, gained));
            }
            (Some(draft), Some(stored)) if stored != draft => {}
            _ => return Ok(Outcome::AlreadyHere),
        }
    }
    draft.inspect(|draft| library.write(&draft_key(&free_id), draft));
    Ok(library.store_with(&quest_key(&free_id), &incoming, Outcome::added(&namesakes)))
}
