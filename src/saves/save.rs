//! The save format, `*.pipsheet.json`. It is described in `docs/saves.md`.

use super::document::{FileKind, version_number};
use super::read_error::ReadError;
use super::scan_files::Scans;
use super::text::FileText;
use crate::msg;
use crate::play::{
    GameInfo, Header, MOST_MEBIBYTES, MOST_MOVES, Mode, Notes, RefusedMove, Rulebook, Session, name_problem, to_json,
};
use crate::rules::{Field, Keyword, Problem, Shape, Start};

pub static SAVE_FILE: FileKind = FileKind {
    format: "pipsheet",
    noun: &msg!("kind-save"),
    newest_version: 1,
    most_mebibytes: MOST_MEBIBYTES,
    picture_mebibytes: 50,
};

/// Every other field is a note.
const FIELDS_OF_THE_REPLAY: [&str; 9] =
    ["format", "version", "game", "revision", "mode", "players", "options", "setup", "moves"];

/// Reads all but the moves, for a save of any of these games.
pub fn read_header(text: &str, games: &[&'static GameInfo]) -> Result<Header, ReadError> {
    let file = SAVE_FILE.open(text)?;
    let id = game_id(&file)?;
    header_of(&file, games.iter().find(|game| game.is_called(&id)).ok_or(ReadError::UnknownGame(id))?)
}

/// Which of these games a save is of, even one that is cut short.
pub fn game_of(text: &str, games: &[&'static GameInfo]) -> Option<&'static GameInfo> {
    let header = read_header(text, games).ok().or_else(|| read_header(&mend_truncated(text)?, games).ok());
    header.map(|header| header.game)
}

/// Reads a save of any of these games, and replays it.
pub fn read_save(text: &str, rulebooks: &[&'static Rulebook]) -> Result<Session, ReadError> {
    match read_up_to_fault(text, rulebooks)? {
        (session, None) => Ok(session),
        (_, Some(refused)) => Err(ReadError::Move(refused)),
    }
}

/// An exported save, with the pictures that came in it.
pub fn read_file(bytes: &[u8], rulebooks: &[&'static Rulebook]) -> Result<(Session, Scans), ReadError> {
    let file = FileText::decode(bytes);
    let (text, scans) = SAVE_FILE.unpack(&file)?;
    Ok((read_save(&text, rulebooks)?, scans))
}

/// A damaged save as far as its last good move, if that much can be read.
pub fn rescue(text: &str, rulebooks: &[&'static Rulebook]) -> Option<Session> {
    let attempt = |text: &str| read_up_to_fault(text, rulebooks).ok().map(|(session, _)| session);
    attempt(text).or_else(|| attempt(&mend_truncated(text)?))
}

fn read_up_to_fault(text: &str, rulebooks: &[&'static Rulebook]) -> Result<(Session, Option<RefusedMove>), ReadError> {
    let file = SAVE_FILE.open(text)?;
    let id = game_id(&file)?;
    let rulebook = rulebooks.iter().find(|rulebook| rulebook.game.is_called(&id)).ok_or(ReadError::UnknownGame(id))?;
    let header = header_of(&file, rulebook.game)?;
    let moves: Vec<String> = required(&file, "moves")?.read(Shape::Texts)?;
    if moves.len() > MOST_MOVES {
        return Err(ReadError::TooManyMoves);
    }
    Session::resume(rulebook, header, moves).map_err(|error| ReadError::Start(error, rulebook.game.profile.title))
}

fn required<'a>(file: &Field<'a>, name: &str) -> Result<Field<'a>, ReadError> {
    Ok(file.exactly(name).ok_or_else(|| file.error_at(name, Problem::Missing))?)
}

fn game_id(file: &Field) -> Result<String, ReadError> {
    Ok(required(file, "game")?.read(Shape::Text)?)
}

fn header_of(file: &Field, game: &'static GameInfo) -> Result<Header, ReadError> {
    let mode: String = required(file, "mode")?.read(Shape::Text)?;
    let mode = Mode::from_word(mode.trim()).ok_or(ReadError::UnknownMode(mode))?;
    let players: Vec<String> = required(file, "players")?.read(Shape::Texts)?;
    if let Some(index) = players.iter().position(|name| name_problem(name).is_some()) {
        return Err(ReadError::NameTooLong { seat: index + 1 });
    }
    let start = Start {
        seats: players.len(),
        revision: file.exactly("revision").as_ref().map_or(Ok(1), version_number)?,
        house_rules: file
            .exactly("options")
            .map(|options| options.read(Shape::Switches))
            .transpose()?
            .unwrap_or_default(),
        setup: file.exactly("setup").map(|setup| setup.read(Shape::Object)).transpose()?.unwrap_or_default(),
    };
    required(file, "moves")?;
    let notes = file.members()?.into_iter().filter(|(name, _)| !FIELDS_OF_THE_REPLAY.contains(name));
    let notes = Notes::from_fields(notes.map(|(name, json)| (name.to_owned(), json.to_owned())));
    Ok(Header::of_fields(game, mode, start, players, notes))
}

/// Closes a save that was cut short among its moves, which are written last, after the last whole one.
fn mend_truncated(text: &str) -> Option<String> {
    let moves_start = text.rfind("\"moves\"")?;
    let last_whole = text[moves_start..].rfind("\",")?;
    Some(format!("{}\"]}}", &text[..moves_start + last_whole]))
}

/// The save as it is stored.
pub fn compact(session: &Session) -> String {
    write(session, session.log().json(), ["", "", ""])
}

/// The save as it is exported: a line for each field and each move, unless that would pass the size limit.
pub fn export(session: &Session) -> String {
    let lines: Vec<_> = session.log().iter().map(|entry| format!("\n    {}", to_json(&entry.notation))).collect();
    let text = write(session, &lines.join(","), ["\n  ", " ", "\n"]);
    if SAVE_FILE.check_size(&text).is_ok() { text } else { compact(session) }
}

/// `moves` is the inside of their JSON list, and the rest is white space.
fn write(session: &Session, moves: &str, [before_field, before_value, line_end]: [&str; 3]) -> String {
    const CLOSING_BYTES: usize = 8;
    let mut text = String::from("{");
    let opening = [("format", to_json(SAVE_FILE.format)), ("version", to_json(&SAVE_FILE.newest_version))];
    let ours = opening.into_iter().chain(session.header().to_fields()).map(|(name, json)| (name.to_owned(), json));
    for (name, json) in ours.chain(session.other_fields()) {
        text.extend([before_field, &to_json(&name), ":", before_value, &json, ","]);
    }
    text.extend([before_field, "\"moves\":", before_value, "["]);
    text.reserve(moves.len() + CLOSING_BYTES);
    text.extend([moves, before_field, "]", line_end, "}", line_end]);
    text
}
