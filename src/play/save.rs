//! The save format, `*.pipsheet.json`. It is described in `docs/saves.md`.

use super::catalog::find_game;
use super::document::{FileKind, ReadError};
use super::header::{Header, Mode, Notes, to_json};
use crate::rules::{Keyword, Start};

pub static SAVE_FILE: FileKind = FileKind { format: "pipsheet", noun: "save", newest_version: 1, most_mebibytes: 2 };

pub const MOST_MOVES: usize = 50_000;
/// In code points.
pub const LONGEST_NAME: usize = 40;

/// What is wrong with a name that a user has typed, if anything.
pub fn name_problem(name: &str) -> Option<String> {
    let length = name.chars().count();
    (length > LONGEST_NAME).then(|| format!("A name can have {LONGEST_NAME} characters; this has {length}."))
}

/// Reads all but the moves, which are handed back as the JSON that holds them.
pub fn read_header(text: &str) -> Result<(Header, &str), ReadError> {
    let mut fields = SAVE_FILE.open(text)?;
    let game: String = fields.required("game", "the id of a game")?;
    let game = find_game(&game).ok_or(ReadError::UnknownGame(game))?;
    let mode: String = fields.required("mode", "\"rules\" or \"pencil\"")?;
    let mode = Mode::from_word(mode.trim()).ok_or(ReadError::UnknownMode(mode))?;
    let players: Vec<String> = fields.required("players", "a list of names")?;
    if let Some(index) = players.iter().position(|name| name_problem(name).is_some()) {
        return Err(ReadError::NameTooLong { seat: index + 1 });
    }
    let start = Start {
        seats: players.len(),
        revision: fields.whole_number("revision")?.unwrap_or(1),
        house_rules: fields.optional("options", "an object of house rules, each true or false")?.unwrap_or_default(),
        setup: fields.optional("setup", "an object")?.unwrap_or_default(),
    };
    let moves = fields.raw("moves").ok_or(ReadError::MissingField("moves"))?;
    let mut notes = Notes::default();
    notes.0.extend(fields.rest().map(|(name, json)| (name, json.to_owned())));
    Ok((Header { game, mode, players, start, notes }, moves))
}

pub fn read(text: &str) -> Result<(Header, Vec<String>), ReadError> {
    let (header, moves) = read_header(text)?;
    let moves: Vec<String> = serde_json::from_str(moves)
        .map_err(|_| ReadError::WrongField { name: "moves", expected: "a list of moves, each in quotes" })?;
    if moves.len() > MOST_MOVES { Err(ReadError::TooManyMoves) } else { Ok((header, moves)) }
}

/// Closes a save that was cut short among its moves, which are written last, after the last whole one.
pub fn mend_truncated(text: &str) -> Option<String> {
    let moves_start = text.rfind("\"moves\"")?;
    let last_whole = text[moves_start..].rfind("\",")?;
    Some(format!("{}\"]}}", &text[..moves_start + last_whole]))
}

/// The white space of a save's text.
#[derive(Clone, Copy)]
pub struct Layout {
    before_field: &'static str,
    before_value: &'static str,
    line_end: &'static str,
}

impl Layout {
    pub const COMPACT: Self = Self { before_field: "", before_value: "", line_end: "" };
    /// A line for each field and each move.
    pub const READABLE: Self = Self { before_field: "\n  ", before_value: " ", line_end: "\n" };
}

/// Writes a save with these notes. `moves` is the inside of their JSON list.
pub fn write(header: &Header, notes: &Notes, moves: &str, layout: Layout) -> String {
    const CLOSING_BYTES: usize = 8;
    let mut text = String::from("{");
    let mut field = |name: &str, json: &str| {
        text.extend([layout.before_field, &to_json(name), ":", layout.before_value, json, ","]);
    };
    field("format", &to_json(SAVE_FILE.format));
    field("version", &to_json(&SAVE_FILE.newest_version));
    field("game", &to_json(header.game.profile.id));
    field("revision", &to_json(&header.start.revision));
    field("mode", &to_json(header.mode.word()));
    field("players", &to_json(&header.players));
    field("options", &to_json(&header.start.house_rules));
    if !header.start.setup.is_empty() {
        field("setup", &to_json(&header.start.setup));
    }
    notes.0.iter().for_each(|(name, json)| field(name, json));

    text.extend([layout.before_field, "\"moves\":", layout.before_value, "["]);
    text.reserve(moves.len() + CLOSING_BYTES);
    text.push_str(moves);
    text.extend([layout.before_field, "]", layout.line_end, "}", layout.line_end]);
    text
}
