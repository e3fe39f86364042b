//! What a phone asks of its table: a command, which is written as `docs/live-api.md` has it.

use serde::de::{DeserializeOwned, Error};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::{Map, Value, json};

use super::digest::Seen;
use super::record::Seq;
use super::refusal::{Fault, Refusal};
use crate::msg;
use crate::play::{Command, MoveError, Occupant, RolledDie};
use crate::rules::{Face, Seat};

const LONGEST_ID: usize = 64;
pub(super) const MOST_MOVES_IN_A_TAP: usize = 16;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Request {
    /// The sender's own. Sent again, it gets the first answer.
    pub id: String,
    /// The last record that the sender had seen.
    pub after: Seq,
    #[serde(serialize_with = "write_stored", deserialize_with = "read_stored")]
    pub ask: Command,
}

impl Request {
    /// Reads a command's body, where the command is one field beside `id` and `after`.
    pub fn read(body: &[u8]) -> Result<Self, Refusal> {
        let unreadable = |why| Fault::Unreadable.because(why);
        let fields: Map<String, Value> =
            serde_json::from_slice(body).map_err(|_| unreadable(msg!("live-body-not-an-object")))?;
        let id = fields.get("id").and_then(Value::as_str).filter(|id| (1..=LONGEST_ID).contains(&id.chars().count()));
        let id = id.ok_or(unreadable(msg!("live-body-id", longest = LONGEST_ID)))?.to_owned();
        let after = fields.get("after").and_then(Value::as_u64).ok_or(unreadable(msg!("live-body-after")))?;
        match only_command(&fields)? {
            Command::Tap(moves) if !(1..=MOST_MOVES_IN_A_TAP).contains(&moves.len()) => {
                Err(unreadable(msg!("live-body-tap", most = MOST_MOVES_IN_A_TAP)))
            }
            ask => Ok(Self { id, after: after.try_into().unwrap_or(Seq::MAX), ask }),
        }
    }

    pub fn to_body(&self, seen: Option<Seen>) -> String {
        let mut body = as_field(&self.ask);
        (body["id"], body["after"]) = (json!(self.id), json!(self.after));
        if let Some(seen) = seen {
            body["seen"] = json!(seen.to_string());
        }
        body.to_string()
    }
}

/// An object with one field, or none for a command that no table takes.
fn as_field(command: &Command) -> Value {
    let number = |seat: &Seat| seat.index() + 1;
    match command {
        Command::Play(notation) => json!({ "play": notation }),
        Command::Tap(moves) => json!({ "tap": moves }),
        Command::Roll => json!({ "roll": true }),
        Command::Undo(_) => json!({ "undo": true }),
        Command::CorrectDie(die, face) => {
            json!({ "correct": { "roll": die.roll, "die": die.index, "face": face.pips() } })
        }
        Command::TakeHint => json!({ "hint": true }),
        Command::TakeHintFor(seat) => json!({ "hint": number(seat) }),
        Command::AllowHints(allowed) => json!({ "hints": { "allowed": allowed } }),
        Command::UseRealDice(real) => json!({ "dice": { "real": real } }),
        Command::RenameSeat(seat, name) => json!({ "rename": { "seat": number(seat), "name": name } }),
        Command::SeatBot(seat, bot) => json!({ "vacate": { "seat": number(seat), "occupant": Occupant::of(*bot) } }),
        Command::AddSeat(name, bot) => json!({ "add": { "name": name, "occupant": Occupant::of(*bot) } }),
        Command::RemoveSeat(seat) => json!({ "remove": number(seat) }),
        Command::MakeHost(seat) => json!({ "host": number(seat) }),
        Command::LeaveLobby => json!({ "start": true }),
        Command::OpenRematch => json!({ "rematch": true }),
        _ => json!({}),
    }
}

fn of_field(name: &str, value: &Value) -> Result<Command, Refusal> {
    let seat =
        |value| read(value).and_then(|seat| Seat::from_number(seat).ok_or_else(|| Refusal::no_such_seat(seat.into())));
    let bot = || read(&value["occupant"]).map(|occupant: Occupant| occupant.bot());
    Ok(match (name, value) {
        ("play", _) => Command::Play(read(value)?),
        ("tap", _) => Command::Tap(read(value)?),
        ("roll", Value::Bool(true)) => Command::Roll,
        ("undo", Value::Bool(true)) => Command::Undo(Seat::FIRST),
        ("correct", _) => {
            let (die, pips) =
                (RolledDie { roll: read(&value["roll"])?, index: read(&value["die"])? }, read::<u8>(&value["face"])?);
            Command::CorrectDie(die, Face::with_pips(pips).ok_or(MoveError::NOT_ALLOWED)?)
        }
        ("hint", Value::Bool(true)) => Command::TakeHint,
        ("hint", Value::Number(_)) => Command::TakeHintFor(seat(value)?),
        ("hints", _) => Command::AllowHints(read(&value["allowed"])?),
        ("dice", _) => Command::UseRealDice(read(&value["real"])?),
        ("rename", _) => Command::RenameSeat(seat(&value["seat"])?, read(&value["name"])?),
        ("vacate", _) => Command::SeatBot(seat(&value["seat"])?, bot()?),
        ("add", _) => Command::AddSeat(read(&value["name"])?, bot()?),
        ("remove", _) => Command::RemoveSeat(seat(value)?),
        ("host", _) => Command::MakeHost(seat(value)?),
        ("start", Value::Bool(true)) => Command::LeaveLobby,
        ("rematch", Value::Bool(true)) => Command::OpenRematch,
        _ => return Err(no_command()),
    })
}

/// Any field that is no command is ignored.
fn only_command(fields: &Map<String, Value>) -> Result<Command, Refusal> {
    let mut commands =
        fields.iter().map(|(name, value)| of_field(name, value)).filter(|read| *read != Err(no_command()));
    commands.next().filter(|_| commands.next().is_none()).unwrap_or(Err(no_command()))
}

fn read<T: DeserializeOwned>(value: &Value) -> Result<T, Refusal> {
    T::deserialize(value).map_err(|_| no_command())
}

fn no_command() -> Refusal {
    Fault::Unreadable.because(msg!("live-body-ask"))
}

fn write_stored<S: Serializer>(command: &Command, to: S) -> Result<S::Ok, S::Error> {
    as_field(command).serialize(to)
}

fn read_stored<'de, D: Deserializer<'de>>(from: D) -> Result<Command, D::Error> {
    only_command(&Map::deserialize(from)?).map_err(|refusal| Error::custom(refusal.fault))
}
