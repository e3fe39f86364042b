use pipsheet::games::RULEBOOKS;
use pipsheet::games::drophammers::quest_files;
use pipsheet::games::drophammers::rules::quest::Quest;
use pipsheet::play::{Actor, Command, MoveError, Session};
use pipsheet::rules::{Role, Seat};
use pipsheet::saves::{self, ReadError};
use serde_json::{Value, json};

/// Short ways to command a game as a program does, and to write it down.
pub trait Driven {
    fn command(&mut self, command: Command) -> Result<Option<Role>, MoveError>;
    fn compact(&self) -> String;
    fn export(&self) -> String;

    fn play(&mut self, notation: &str) -> Result<(), MoveError> {
        self.command(Command::Play(notation.to_owned())).map(drop)
    }

    fn tap(&mut self, notation: &str) -> Result<(), MoveError> {
        self.command(Command::Tap(vec![notation.to_owned()])).map(drop)
    }

    fn roll(&mut self) -> Result<(), MoveError> {
        self.command(Command::Roll).map(drop)
    }

    fn undo(&mut self, viewed: Seat) -> Option<Role> {
        self.command(Command::Undo(viewed)).unwrap()
    }

    fn redo(&mut self) -> Option<Role> {
        self.command(Command::Redo).unwrap()
    }
}

impl Driven for Session {
    fn command(&mut self, command: Command) -> Result<Option<Role>, MoveError> {
        self.apply(Actor::Program, command, None)
    }

    fn compact(&self) -> String {
        saves::compact(self)
    }

    fn export(&self) -> String {
        saves::export(self)
    }
}

pub fn rename(session: &mut Session, title: &str, now: &str) {
    session.apply(Actor::Person, Command::RenameGame(title.to_owned()), Some(now)).unwrap();
}

pub fn read_text(text: &str) -> Result<Session, ReadError> {
    saves::read_save(text, RULEBOOKS)
}

pub fn read_bytes(file: &[u8]) -> Result<Session, ReadError> {
    saves::read_file(file, RULEBOOKS).map(|(session, _)| session)
}

pub fn rescue(text: &str) -> Option<Session> {
    saves::rescue(text, RULEBOOKS)
}

pub fn seat(number: u8) -> Seat {
    Seat::from_number(number).unwrap()
}

pub fn save(game: &str, mode: &str, seats: usize, moves: &[&str]) -> Value {
    let players: Vec<_> = (1..=seats).map(|seat| format!("P{seat}")).collect();
    json!({ "format": "pipsheet", "version": 1, "game": game, "mode": mode, "players": players, "moves": moves })
}

pub fn with(mut save: Value, field: &str, value: Value) -> Value {
    save[field] = value;
    save
}

pub fn open(save: &Value) -> Session {
    read_text(&save.to_string()).unwrap()
}

/// Moves separated by commas.
pub fn split(moves: &str) -> Vec<&str> {
    moves.split(',').map(str::trim).filter(|mv| !mv.is_empty()).collect()
}

pub fn kingdom(seats: usize, moves: &str) -> Session {
    open(&save("kingdom-dice", "rules", seats, &split(moves)))
}

pub fn notation(session: &Session) -> Vec<&str> {
    session.log().iter().map(|entry| entry.notation.as_str()).collect()
}

pub fn fixture(name: &str) -> String {
    format!("{}/tests/games/{name}", env!("CARGO_MANIFEST_DIR"))
}

/// A file that a release got wrong.
pub fn faulty(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/tests/faults/{name}.json", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

pub fn golden(name: &str) -> Session {
    read_bytes(&std::fs::read(fixture(&format!("{name}.pipsheet.json"))).unwrap()).unwrap()
}

/// A fixture, as it stood after this many moves.
pub fn after(name: &str, moves: usize) -> Session {
    let text = std::fs::read_to_string(fixture(&format!("{name}.pipsheet.json"))).unwrap();
    let mut save: Value = serde_json::from_str(&text).unwrap();
    save["moves"].as_array_mut().unwrap().truncate(moves);
    open(&save)
}

pub fn read_quest(file: &[u8]) -> Result<Quest, ReadError> {
    quest_files::read_quest(file).map(|(quest, _)| quest)
}
