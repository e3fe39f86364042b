//! The backup format: everything that is stored, in one file. It is described in `docs/saves.md`.

use serde_json::value::RawValue;

use super::document::FileKind;
use super::read_error::ReadError;
use super::text::{BAD_BYTES, FileText};
use crate::msg;
use crate::play::to_json;
use crate::rules::{Field, Problem, Shape};

pub static BACKUP_FILE: FileKind = FileKind {
    format: "pipsheet-backup",
    noun: &msg!("kind-backup"),
    newest_version: 1,
    most_mebibytes: 256,
    picture_mebibytes: 0,
};

/// Many times what a keen player has.
const MOST_ITEMS: usize = 100_000;

/// One stored thing. It stays text, so that damage inside it cannot spoil the file around it.
pub struct Item {
    pub kind: String,
    pub id: String,
    pub text: String,
    /// Its unfinished changes, if it is something that can be edited.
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
            Ok(backup) => match backup.required("items")? {
                items if items.is_list() => items.json(),
                other => return Err(other.error(Problem::NotA(Shape::List)).into()),
            },
            Err(damage @ (ReadError::Truncated | ReadError::NotJson(_))) => {
                let (head, list) = file.text.split_at(file.text.find('[').ok_or_else(|| damage.clone())?);
                BACKUP_FILE.open(&format!("{head}[]}}")).map_err(|error| match error {
                    ReadError::Foreign { .. } | ReadError::UnknownVersion { .. } => error,
                    _ => damage,
                })?;
                list
            }
            Err(error) => return Err(error),
        };
        Self::read_items(&list[1..], file.has_bad_bytes)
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
        Err(ReadError::TooManyItems { most: MOST_ITEMS })
    }
}

/// The file, with an item to a line. It refuses to make one that could not be read back.
pub(super) fn write(items: impl Iterator<Item = Item>, now: &str) -> Result<String, ReadError> {
    let line = |Item { kind, id, text, draft }| {
        let draft = draft.map(|draft| format!(",\"draft\":{}", to_json(&draft))).unwrap_or_default();
        let (id, text) = (to_json(&id), to_json(&text));
        // Written as an escape, a player's own U+FFFD is never taken for damage.
        format!("\n{{\"kind\":\"{kind}\",\"id\":{id},\"text\":{text}{draft}}}").replace(BAD_BYTES, "\\ufffd")
    };
    let items = items.map(line).collect::<Vec<_>>().join(",");
    let (format, version, now) = (BACKUP_FILE.format, BACKUP_FILE.newest_version, to_json(now));
    let file = format!("{{\"format\":\"{format}\",\"version\":{version},\"created\":{now},\"items\":[{items}\n]}}\n");
    BACKUP_FILE.check_size(&file).map(|()| file)
}

fn read_item(json: &str) -> Result<Item, ReadError> {
    let item = Field::parse(json).map_err(|_| ReadError::DamagedItem)?;
    let optional = |name| item.exactly(name).map(|text| text.read(Shape::Text)).transpose();
    Ok(Item {
        kind: item.required("kind")?.read(Shape::Text)?,
        id: optional("id")?.unwrap_or_default(),
        text: item.required("text")?.read(Shape::Text)?,
        draft: optional("draft")?,
    })
}

/// From the next item on, or from the end of the list. Inside an item's text, every quote is escaped.
fn after_damage(rest: &str) -> &str {
    let is_next_item = |at: &usize| *at > 0 && rest[at + 1..].trim_start().starts_with('"');
    let end_of_list = || rest.rfind("\n]").map_or(rest.len(), |at| at + 1);
    &rest[rest.match_indices('{').map(|(at, _)| at).find(is_next_item).unwrap_or_else(end_of_list)..]
}
