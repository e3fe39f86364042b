//! The backup format: every stored game and quest, and the box, in one file. It is described in `docs/backups.md`.

use super::document::{Fields, FileKind, ReadError};
use super::header::to_json;
use super::library::id_of_key;
use super::my_box::BOX_KEY;
use super::quests::quest_key;
use super::shelf::Shelf;
use crate::rules::{Keyword, keywords};

pub static BACKUP_FILE: FileKind =
    FileKind { format: "pipsheet-backup", noun: "backup", newest_version: 1, most_mebibytes: 32 };

/// How far into a file its `format` is looked for, in bytes.
const HEAD: usize = 256;

keywords! {
    ItemKind { Game = "game", Quest = "quest", MyBox = "box" }
}

/// One stored thing. It stays text, so that damage inside it cannot spoil the file around it.
pub struct Item {
    pub kind: ItemKind,
    pub id: String,
    pub text: String,
}

pub struct Backup {
    pub items: Vec<Result<Item, ReadError>>,
    /// The file's end is missing, so `items` holds only those before the cut.
    pub is_cut_short: bool,
}

impl Backup {
    pub fn read(file: &[u8]) -> Result<Self, ReadError> {
        let text = BACKUP_FILE.decode(file)?;
        match read_items(&text) {
            Err(ReadError::Truncated) => {
                let items = mend_truncated(&text).and_then(|mended| read_items(&mended).ok());
                Ok(Self { items: items.ok_or(ReadError::Truncated)?, is_cut_short: true })
            }
            items => Ok(Self { items: items?, is_cut_short: false }),
        }
    }

    /// Whether a file starts as a backup does. It needs only the start, since a reader of saves stops at their limit.
    pub fn is_likely(file: &[u8]) -> bool {
        // Without its zero bytes, ASCII in UTF-16 reads as it does in UTF-8.
        let head: Vec<_> = file.iter().take(HEAD).copied().filter(|byte| *byte != 0).collect();
        String::from_utf8_lossy(&head).contains(BACKUP_FILE.format)
    }
}

impl Shelf {
    /// The backup file, with an item to a line. It refuses to make one that could not be read back.
    pub fn backup(&self, now: &str) -> Result<String, ReadError> {
        let line = |key: &String| {
            let (kind, id) = match (id_of_key(key), key.strip_prefix(&quest_key(""))) {
                (Some(id), _) => (ItemKind::Game, id),
                (_, Some(id)) => (ItemKind::Quest, id),
                _ if key == BOX_KEY => (ItemKind::MyBox, ""),
                _ => return None,
            };
            let (kind, id, text) = (kind.word(), to_json(id), to_json(self.read(key)?.as_str()));
            Some(format!("\n{{\"kind\":\"{kind}\",\"id\":{id},\"text\":{text}}}"))
        };
        let items = self.keys().iter().filter_map(line).collect::<Vec<_>>().join(",");
        let (format, version, now) = (BACKUP_FILE.format, BACKUP_FILE.newest_version, to_json(now));
        let file =
            format!("{{\"format\":\"{format}\",\"version\":{version},\"created\":{now},\"items\":[{items}\n]}}\n");
        if file.len() > BACKUP_FILE.most_bytes() { Err(ReadError::TooLarge(&BACKUP_FILE)) } else { Ok(file) }
    }
}

fn read_items(text: &str) -> Result<Vec<Result<Item, ReadError>>, ReadError> {
    let list = BACKUP_FILE.open(text)?.raw("items").ok_or(ReadError::MissingField("items"))?;
    let items: Vec<&serde_json::value::RawValue> =
        serde_json::from_str(list).map_err(|_| ReadError::WrongField { name: "items", expected: "a list" })?;
    Ok(items.into_iter().map(|item| read_item(item.get())).collect())
}

fn read_item(json: &str) -> Result<Item, ReadError> {
    const KINDS: &str = "\"game\", \"quest\" or \"box\"";
    let mut fields = Fields::parse(json)?;
    let kind: String = fields.required("kind", KINDS)?;
    Ok(Item {
        kind: ItemKind::from_word(kind.trim()).ok_or(ReadError::WrongField { name: "kind", expected: KINDS })?,
        id: fields.optional("id", "text")?.unwrap_or_default(),
        text: fields.required("text", "text")?,
    })
}

/// Closes the list after its last whole line. A line break is never inside a JSON string.
fn mend_truncated(text: &str) -> Option<String> {
    let whole_lines = &text[..text.rfind(['\n', '\r'])?];
    Some(format!("{}]}}", whole_lines.trim_end().trim_end_matches(',')))
}
