//! The backup format: everything that is stored, in one file. It is described in `docs/backups.md`.

use serde_json::value::RawValue;

use super::document::{Fields, FileKind, ReadError};
use super::header::to_json;
use super::keys::{BATTLE_KEY, SCORE_PAD_KEY, preference_key};
use super::library::id_of_key;
use super::my_box::BOX_KEY;
use super::quests::{draft_key, quest_key};
use super::shelf::Shelf;
use super::text::{BAD_BYTES, FileText};
use crate::rules::{Keyword, keywords};

pub static BACKUP_FILE: FileKind =
    FileKind { format: "pipsheet-backup", noun: "backup", newest_version: 1, most_mebibytes: 32 };

/// How far into a file its `format` is looked for, in characters.
const HEAD: usize = 256;
/// Several times what a browser's storage can hold.
const MOST_ITEMS: usize = 100_000;

keywords! {
    ItemKind {
        Game = "game", Quest = "quest", MyBox = "box", Battle = "battle", ScorePad = "score-pad",
        Preference = "preference",
    }
}

/// One stored thing. It stays text, so that damage inside it cannot spoil the file around it.
pub struct Item {
    pub kind: ItemKind,
    pub id: String,
    pub text: String,
    /// A quest's unfinished changes.
    pub draft: Option<String>,
}

pub struct Backup {
    pub items: Vec<Result<Item, ReadError>>,
    /// The file's end is missing, so `items` holds only those before the cut.
    pub is_cut_short: bool,
}

impl Backup {
    /// Reads every whole item, even from a file that is damaged or cut short.
    pub fn read(file: &FileText) -> Result<Self, ReadError> {
        let list = match BACKUP_FILE.open(&file.text) {
            Ok(mut fields) => fields.raw("items").ok_or(ReadError::MissingField("items"))?,
            Err(damage @ (ReadError::Truncated | ReadError::NotJson(_))) => {
                let (head, list) = file.text.split_at(file.text.find('[').ok_or_else(|| damage.clone())?);
                BACKUP_FILE.open(&format!("{head}[]}}")).map_err(|error| match error {
                    ReadError::Foreign(_) | ReadError::UnknownVersion { .. } => error,
                    _ => damage,
                })?;
                list
            }
            Err(error) => return Err(error),
        };
        let items = list.strip_prefix('[').ok_or(ReadError::WrongField { name: "items", expected: "a list" })?;
        Self::read_items(items, file.has_bad_bytes)
    }

    /// Whether a file starts as a backup does. It needs only the start, since a reader of saves stops at their limit.
    pub fn is_likely(file: &FileText) -> bool {
        file.text.chars().take(HEAD).collect::<String>().contains(BACKUP_FILE.format)
    }

    fn read_items(mut rest: &str, has_bad_bytes: bool) -> Result<Self, ReadError> {
        let mut items = Vec::new();
        while items.len() <= MOST_ITEMS {
            rest = rest.trim_start_matches(|letter: char| letter.is_whitespace() || letter == ',');
            let mut values = serde_json::Deserializer::from_str(rest).into_iter::<&RawValue>();
            match values.next() {
                _ if rest.starts_with(']') => return Ok(Self { items, is_cut_short: false }),
                Some(Ok(item)) => {
                    let is_garbled = has_bad_bytes && item.get().contains(BAD_BYTES);
                    items.push(if is_garbled { Err(ReadError::DamagedItem) } else { read_item(item.get()) });
                    rest = &rest[values.byte_offset()..];
                }
                Some(Err(error)) if !error.is_eof() => {
                    items.push(Err(ReadError::DamagedItem));
                    rest = after_damage(rest);
                }
                _ => return Ok(Self { items, is_cut_short: true }),
            }
        }
        Err(ReadError::TooManyItems)
    }
}

impl Shelf {
    /// The backup file, with an item to a line. It refuses to make one that could not be read back.
    pub fn backup(&self, now: &str) -> Result<String, ReadError> {
        let line = |key: &String| {
            let (kind, id) = kind_and_id(key)?;
            let draft = (kind == ItemKind::Quest).then(|| self.read(&draft_key(id))).flatten();
            let draft = draft.map(|draft| format!(",\"draft\":{}", to_json(&draft))).unwrap_or_default();
            let (id, text) = (to_json(id), to_json(&self.read(key)?));
            // Written as an escape, a player's own U+FFFD is never taken for damage.
            Some(format!("\n{{\"kind\":\"{kind}\",\"id\":{id},\"text\":{text}{draft}}}").replace(BAD_BYTES, "\\ufffd"))
        };
        let items = self.keys().iter().filter_map(line).collect::<Vec<_>>().join(",");
        let (format, version, now) = (BACKUP_FILE.format, BACKUP_FILE.newest_version, to_json(now));
        let file =
            format!("{{\"format\":\"{format}\",\"version\":{version},\"created\":{now},\"items\":[{items}\n]}}\n");
        BACKUP_FILE.check_size(&file).map(|()| file)
    }
}

fn kind_and_id(key: &str) -> Option<(ItemKind, &str)> {
    let under = |kind, prefix: String| Some((kind, key.strip_prefix(&prefix)?));
    match key {
        BOX_KEY => Some((ItemKind::MyBox, "")),
        BATTLE_KEY => Some((ItemKind::Battle, "")),
        SCORE_PAD_KEY => Some((ItemKind::ScorePad, "")),
        _ => (id_of_key(key).map(|id| (ItemKind::Game, id)))
            .or_else(|| under(ItemKind::Quest, quest_key("")))
            .or_else(|| under(ItemKind::Preference, preference_key(""))),
    }
}

fn read_item(json: &str) -> Result<Item, ReadError> {
    const KINDS: &str = "a kind of item that this Pipsheet knows";
    let mut fields = Fields::parse(json).map_err(|_| ReadError::DamagedItem)?;
    let kind: String = fields.required("kind", KINDS)?;
    Ok(Item {
        kind: ItemKind::from_word(kind.trim()).ok_or(ReadError::WrongField { name: "kind", expected: KINDS })?,
        id: fields.optional("id", "text")?.unwrap_or_default(),
        text: fields.required("text", "text")?,
        draft: fields.optional("draft", "text")?,
    })
}

/// From the next item on, or from the end of the list. Inside an item's text, every quote is escaped.
fn after_damage(rest: &str) -> &str {
    let is_next_item = |at: &usize| *at > 0 && rest[at + 1..].trim_start().starts_with('"');
    let end_of_list = || rest.rfind("\n]").map_or(rest.len(), |at| at + 1);
    &rest[rest.match_indices('{').map(|(at, _)| at).find(is_next_item).unwrap_or_else(end_of_list)..]
}
