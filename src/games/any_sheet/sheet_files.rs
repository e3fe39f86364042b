//! Sheet files, and the sheets in the library: one key each, holding the file without its pictures.

use super::rules::Design;
use crate::msg;
use crate::saves::{FileKind, Item, Key, Library, Outcome, ReadError, StoredKind};
use crate::words::{Message, quoted};

pub static SHEET_FILE: FileKind = FileKind {
    format: "pipsheet-sheet",
    noun: &msg!("any-sheet-kind-sheet"),
    newest_version: 1,
    most_mebibytes: 1,
    picture_mebibytes: 50,
};

pub(super) const STORED_SHEETS: StoredKind =
    StoredKind { kind: "sheet", key: Key::Prefix(PREFIX), draft_key: None, name, restore, merge: |_| None };

const PREFIX: &str = "pipsheet:sheet:";
const FIELD_ORDER: &[&str] = &[
    "title", "rolling", "winner", "dice", "pages", "sides", "colour", "faces", "picture", "drawing", "width", "height",
    "whose", "spaces",
];

pub fn sheet_key(id: &str) -> String {
    format!("{PREFIX}{id}")
}

pub fn read_sheet(text: &str) -> Result<Design, ReadError> {
    Ok(Design::read(&SHEET_FILE.open(text)?)?)
}

pub fn write_sheet(design: &Design) -> String {
    SHEET_FILE.write_tidily(design.to_json(), FIELD_ORDER)
}

/// Each with its id, readable or not. Ids start with the time, so the latest is first.
pub fn stored_sheets(library: &Library) -> Vec<(String, Result<Design, ReadError>)> {
    let stored = |key: &String| Some((key.strip_prefix(PREFIX)?.to_owned(), read_sheet(&library.read(key)?)));
    library.keys().iter().rev().filter_map(stored).collect()
}

/// Stores a sheet beside the others and gives its id, which starts with `wanted_id`.
pub fn add_sheet(library: &mut Library, design: &Design, wanted_id: &str) -> String {
    let (_, id) = library.namesakes(wanted_id, sheet_key);
    library.write(&sheet_key(&id), &write_sheet(design));
    id
}

fn name(item: &Item) -> Message {
    let title = read_sheet(&item.text).map_or_else(|_| item.id.clone(), |design| design.title);
    msg!("any-sheet-item-sheet", title = quoted(&title))
}

fn restore(library: &mut Library, id: &str, item: &Item) -> Result<Outcome, ReadError> {
    let (incoming, (namesakes, free_id)) = (read_sheet(&item.text)?, library.namesakes(id, sheet_key));
    Ok(match namesakes.iter().any(|(_, stored)| read_sheet(stored).as_ref() == Ok(&incoming)) {
        true => Outcome::AlreadyHere,
        false => library.store_with(&sheet_key(&free_id), &write_sheet(&incoming), Outcome::added(&namesakes)),
    })
}
