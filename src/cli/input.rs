use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use crate::games::drophammers::quest_files::{QUEST_FILE, read_quest};
use crate::games::drophammers::rules::quest::{self, Quest};
use crate::games::drophammers::rules::{QUEST, setup_for};
use crate::rules::{Profile, Setup};
use crate::saves::{FileKind, ReadError, Scans};
use crate::words::{and, printable};

/// Reads a file, or standard input for `-`, stopping just past the size that the kind allows.
pub fn read(path: &Path, kind: &FileKind) -> Result<Vec<u8>, String> {
    read_just_past(path, kind.most_bytes_on_disk())
}

pub fn read_just_past(path: &Path, most_bytes: usize) -> Result<Vec<u8>, String> {
    let read_capped = |source: &mut dyn Read| {
        let mut bytes = Vec::new();
        source.take(most_bytes as u64 + 1).read_to_end(&mut bytes).map(|_| bytes)
    };
    let bytes = match path == Path::new("-") {
        true => read_capped(&mut io::stdin()),
        false => File::open(path).and_then(|mut file| read_capped(&mut file)),
    };
    bytes.map_err(|error| format!("Cannot read {}: {error}", printable(&path.to_string_lossy())))
}

/// Why a file was refused, with the line at fault if there is one.
pub fn explain(error: ReadError) -> String {
    match &error {
        ReadError::NotJson(syntax) => format!("{error}\n{}", syntax.pointed_at()),
        _ => error.to_string(),
    }
}

/// The set-up that `--quest` asks for, and the picture of its map.
pub fn quest_setup(game: &Profile, name: &Path) -> Result<(Setup, Scans), String> {
    if !game.setup_keys.contains(&QUEST) {
        return Err(format!("{} has no quests, so --quest does not apply.", game.title));
    }
    find_quest(name).map(|(quest, scans)| (setup_for(&quest), scans))
}

/// A built-in quest by its id, or else a quest file.
fn find_quest(name: &Path) -> Result<(Quest, Scans), String> {
    if let Some(quest) = name.to_str().and_then(quest::built_in) {
        return Ok((quest, Scans::new()));
    }
    let ids = and(quest::BUILT_IN.iter().map(|(id, _)| *id)).text();
    let file = read(name, &QUEST_FILE).map_err(|error| format!("{error}. The built-in quests are {ids}."))?;
    read_quest(&file).map_err(explain)
}
