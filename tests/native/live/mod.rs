//! Live tables, with no network: the judging, and what phones make of its records.

mod hints;
mod pace;
mod phones;
mod planning;
mod restoring;
mod rights;
mod screens;
mod seats;
mod simulation;
mod undoing;
mod waiting;

use std::collections::HashMap;

use pipsheet::games::RULEBOOKS;
use pipsheet::live::{Fault, Moment, Pass, Phone, PhoneId, Record, Request, Seq, Table, Terms};
use pipsheet::play::{Command, LiveCode};
use pipsheet::rules::Seat;
use serde_json::{Value, json};

use crate::support::{Driven, notation, open, save, split, with};

const ROLL: Command = Command::Roll;
const UNDO: Command = Command::Undo(Seat::FIRST);

/// What a server does, less the database. Phone N has seat N, and the first is the host.
#[derive(Clone)]
struct Host {
    table: Table,
    journal: Vec<Record>,
    moment: Moment,
    answers: HashMap<(PhoneId, String), Result<Seq, Fault>>,
}

impl Host {
    fn unseated(save: &Value, in_lobby: bool, seed: &str) -> Self {
        let moment =
            Moment { at: "2027-01-01T00:00:00.000Z".to_owned(), seed: Some(seed.to_owned()), ..Moment::default() };
        let journal =
            vec![Table::opening(open(save), LiveCode::new(7), &Terms { in_lobby, ..Terms::default() }, &moment)];
        Self { table: Table::of_journal(&journal, RULEBOOKS).unwrap(), journal, moment, answers: HashMap::new() }
    }

    fn with_seed(save: &Value, seed: &str) -> Self {
        let mut host = Self::unseated(save, false, seed);
        for number in 1..=host.table.session().players().len() as u8 {
            host.journal.extend(host.table.seat(PhoneId(number.into()), Some(number), "", &host.moment));
        }
        host
    }

    fn new(save: &Value) -> Self {
        Self::with_seed(save, "a secret")
    }

    fn seq(&self) -> Seq {
        self.table.ledger().seq
    }

    fn request(&mut self, phone: PhoneId, request: &Request) -> Result<Seq, Fault> {
        let request = Request::read(request.to_body(None).as_bytes()).unwrap();
        *self.answers.entry((phone, request.id.clone())).or_insert_with(|| {
            let before = (self.table.session().compact(), self.table.arranged_ledger());
            let record = self.table.judge(phone, &request, &self.moment).map_err(|refusal| {
                assert_eq!((self.table.session().compact(), self.table.arranged_ledger()), before, "{request:?}");
                refusal.fault
            })?;
            self.journal.push(serde_json::from_str(&serde_json::to_string(&record).unwrap()).unwrap());
            Ok(record.seq)
        })
    }

    fn ask_after(&mut self, phone: u32, after: Seq, ask: Command) -> Result<(), Fault> {
        self.request(PhoneId(phone), &Request { id: self.answers.len().to_string(), after, ask }).map(drop)
    }

    fn ask(&mut self, phone: u32, ask: Command) -> Result<(), Fault> {
        self.ask_after(phone, self.seq(), ask)
    }

    /// Each move is played by its seat's phone, and the table's by the host.
    #[track_caller]
    fn play_all(&mut self, moves: &str) {
        for mv in split(moves) {
            let phone = mv.split(' ').next().unwrap().parse().unwrap_or(1);
            assert_eq!(self.ask(phone, play(mv)), Ok(()), "{mv}");
        }
    }

    fn moves(&self) -> String {
        notation(self.table.session()).join(", ")
    }

    fn phone(&self, number: u32) -> Phone {
        Phone::new(self.table.clone(), Some(Pass { key: String::new(), phone: PhoneId(number) }), Vec::new())
    }
}

fn play(notation: &str) -> Command {
    Command::Play(notation.to_owned())
}

fn tap(notation: &str) -> Command {
    Command::Tap(vec![notation.to_owned()])
}

fn game(id: &str, mode: &str, seats: usize, moves: &str) -> Value {
    save(id, mode, seats, &split(moves))
}

fn with_real_dice(save: Value) -> Value {
    with(save, "real_dice", json!(true))
}

/// Three dwarves against two orcs.
fn fight(moves: &str) -> Value {
    let marks = json!([{ "type": "fight", "monsters": [{ "monster": "Orc", "count": 2 }] }]);
    let quest = json!({ "title": "Pit", "monsters": [{ "name": "Orc", "hp": 30, "damage": "d6" }], "marks": marks });
    with(game("drophammers", "rules", 3, moves), "setup", json!({ "quest": quest }))
}

fn clans(moves: &str) -> Value {
    with(game("monster-lands", "rules", 3, moves), "options", json!({ "short-game": true }))
}
