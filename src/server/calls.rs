//! What each call does to a table. None answers before its record is committed.

use std::net::IpAddr;
use std::time::Duration;

use serde_json::value::RawValue;

use super::caller::Caller;
use super::database::{Row, bytes_of_row};
use super::effort::Effort;
use super::folded::{Folded, Kind};
use super::keys::{Credential, Hashed, Holder, Secrets, random_token};
use super::limits::MOST_STORED_REFUSALS;
use super::pace_rolls::AtOwnPace;
use super::problem::Problem;
use super::room::Room;
use super::state::{Server, now};
use super::{kept_pictures, members, players};
use crate::games::RULEBOOKS;
use crate::live::{
    Admission, Claim, Fault, Moment, PhoneId, Record, Request, SeatState, Seen, Seq, Snapshot, Table, Terms,
    suits_own_pace,
};
use crate::msg;
use crate::play::{Command, LiveCode, Session, Sitter, to_json};
use crate::rules::{Seat, require};
use crate::saves::{ReadError, SAVE_FILE, Scans, compact, read_file};

/// Each try that fails means that another server has written.
pub const MOST_TRIES: usize = 50;
const HOST_IS_GONE_AFTER: Duration = Duration::from_secs(120);

pub async fn open_table(server: &Server, address: IpAddr, file: &[u8], terms: &Terms) -> Result<Admission, Problem> {
    let (key, phone) = (random_token()?, PhoneId::FIRST);
    let effort = Effort::of(0, file.len());
    let (session, scans) = effort.spend_in_turn(|| read_posted(file)).await?;
    check_terms(&session, terms)?;
    let opening = |code, moment: &Moment| Ok(Table::opening(session.clone(), code, terms, moment));
    let keys = Secrets::of_key(Hashed::of(&key), phone);
    let code = store_table(server, address, keys, effort, opening).await?;
    for (id, content) in &scans {
        kept_pictures::store(server, address, code, id, content).await?;
    }
    Ok(Admission { code: code.to_string(), key, phone })
}

pub fn read_posted(file: &[u8]) -> Result<(Session, Scans), Problem> {
    let unreadable = |error: ReadError| {
        let is_too_large = matches!(error, ReadError::TooLarge { .. } | ReadError::TooManyMoves);
        Problem::new(if is_too_large { Fault::TooLarge } else { Fault::Unreadable }, error.message())
    };
    let (session, scans) = read_file(file, RULEBOOKS).map_err(unreadable)?;
    require(session.can_be_stored(), SAVE_FILE.too_large()).map_err(unreadable).map(|()| (session, scans))
}

pub fn check_terms(session: &Session, terms: &Terms) -> Result<(), Problem> {
    require(!terms.own_pace || suits_own_pace(session), Problem::new(Fault::Refused, msg!("server-not-for-own-pace")))
}

/// Stores a first record under a new code, with these keys.
pub async fn store_table(
    server: &Server,
    address: IpAddr,
    keys: Secrets,
    effort: Effort,
    opening: impl Fn(LiveCode, &Moment) -> Result<Record, Problem>,
) -> Result<LiveCode, Problem> {
    let secrets = keys.for_new_table(server.database.latest_start(None).await?)?;
    let moment = Moment { at: now(), seed: secrets.seed.clone(), ..Moment::default() };
    let as_row = |record: Record| Row { seq: record.seq, record: to_json(&record), secrets: to_json(&secrets) };
    for _ in 0..MOST_TRIES {
        let code = LiveCode::new(getrandom::u64().map_err(Problem::unavailable)?);
        let row = effort.spend_in_turn(|| opening(code, &moment).map(as_row)).await?;
        let bytes = row.bytes();
        server.space.take_for_new_table(address, bytes)?;
        if server.database.append(code, row).await? {
            server.space.count_stored(bytes);
            return Ok(code);
        }
    }
    Err(Problem::unavailable("no code was free"))
}

pub async fn snapshot(server: &Server, room: &Room, caller: &Caller) -> Result<Snapshot, Problem> {
    let folded = room.current(&server.database).await?;
    let table = &folded.table;
    let save = folded.effort().spend(|| RawValue::from_string(compact(table.session())));
    let here = room.news.borrow().here.clone();
    let state = |sitter: &Sitter| SeatState {
        taken: !sitter.is_free(),
        here: sitter.phone.is_some_and(|phone| here.contains(&phone)),
    };
    let snapshot = Snapshot {
        yours: Vec::new(),
        seq: table.ledger().seq,
        save: save.map_err(Problem::unavailable)?,
        seats: table.arrangement().seats.iter().map(state).collect(),
        ledger: table.arranged_ledger(),
    };
    let holders = Vec::from_iter(folded.secrets.holders());
    drop(folded);
    Ok(Snapshot { yours: players::phones_owned(&server.database, caller, &holders).await?, ..snapshot })
}

/// With no number, it is any seat that has no name, or a new one.
pub async fn take_seat(
    server: &Server,
    room: &Room,
    (caller @ Caller { address, credential, .. }, own): (&Caller, Option<&Holder>),
    number: Option<u8>,
    Claim { name, claim }: &Claim,
) -> Result<Admission, Problem> {
    let member = match room.kind() {
        Kind::OfGroup if credential.is_none() => members::member_at(&server.database, room.code, caller).await?,
        _ => None,
    };
    let members_name = member.as_ref().map(|keyed| &keyed.member.name);
    let name = name.as_ref().filter(|name| !name.trim().is_empty()).or(members_name).cloned().unwrap_or_default();
    for _ in 0..MOST_TRIES {
        let mut folded = room.current(&server.database).await?;
        let key = match (credential, claim.as_deref().filter(|claim| !claim.is_empty())) {
            (Some(_), _) if own.is_none() => return Err(Problem::unknown_key()),
            (Some(Credential::Key(key)), _) => key.clone(),
            // Only its hash is known.
            (Some(Credential::Player(_)), _) => String::new(),
            (None, _) if member.is_some() => String::new(),
            (None, Some(claim)) => folded.secrets.key_for(claim, number),
            (None, None) => random_token()?,
        };
        let known = own.map(|own| &own.key).or(member.as_ref().map(|keyed| &keyed.key));
        let hash = known.map_or_else(|| Hashed::of(&key), Hashed::clone);
        let earlier = folded.secrets.phone_of(&hash);
        if own.is_none() && earlier.is_some() && players::is_revoked(&server.database, &hash).await? {
            return Err(Problem::unknown_key());
        }
        let phone = earlier.unwrap_or_else(|| folded.secrets.next_phone());
        let is_wanted = |seat: Seat| number.is_none_or(|number| Seat::from_number(number) == Some(seat));
        let is_repeat = folded.table.arrangement().seats_of(phone).any(is_wanted);
        let is_seated = is_repeat || {
            server.space.check_play(*address)?;
            let moment = moment(&folded, &Secrets::default());
            let record = folded.effort().spend_in_turn(|| folded.table.seat(phone, number, &name, &moment)).await?;
            commit(server, room, *address, &mut folded, &record, Secrets::of_key(hash, phone)).await?
        };
        if is_seated {
            return Ok(Admission { code: room.code.to_string(), key, phone });
        }
    }
    Err(Problem::unavailable("a table is too busy"))
}

pub async fn command(
    server: &Server,
    room: &Room,
    (address, key): (IpAddr, &Hashed),
    request: &Request,
    seen: Option<Seen>,
    on_sheet: Option<AtOwnPace>,
) -> Result<Seq, Problem> {
    let database = &server.database;
    for _ in 0..MOST_TRIES {
        let mut folded = room.current(database).await?;
        let phone = folded.secrets.phone_of(key).ok_or_else(Problem::unknown_key)?;
        folded.check_history(seen)?;
        server.limits.count_command(room.code, phone, folded.table.session().log().len())?;
        room.attend(|attendance| attendance.see(phone));
        if let Some(seq) = folded.receipts.get(&(phone, request.id.clone())) {
            return Ok(*seq);
        }
        if (folded.refusals > 0 || database.is_shared())
            && let Some(first_answer) = database.refusal(room.code, phone, &request.id).await?
        {
            return Err(first_answer);
        }

        server.space.check_play(address)?;
        let next_table = table_for_rematch(server, room, &folded, address, phone, &request.ask).await?;
        let new_seed = new_seed_if_due(server, &folded).await?;
        let is_host_gone = matches!(request.ask, Command::MakeHost(_)) && is_host_gone(server, room, &folded).await?;
        let mut moment = Moment { next_table, is_host_gone, ..moment(&folded, &new_seed) };
        if let Some(at_own_pace) = on_sheet {
            moment.seed = at_own_pace.seed_for(server, &folded.table, &request.ask).await?;
        }
        match judge(&mut folded, phone, request, &moment).await {
            Ok(record) if commit(server, room, address, &mut folded, &record, new_seed).await? => {
                // It knows of its own move, whether or not it has a stream.
                room.attend(|attendance| attendance.see(phone));
                return Ok(record.seq);
            }
            Ok(_) => {}
            Err(problem) => {
                if folded.refusals < MOST_STORED_REFUSALS {
                    folded.refusals += 1;
                    database.add_refusal(room.code, phone, &request.id, &problem).await?;
                    server.space.count_play(address, bytes_of_row(&[&request.id, &problem.message]));
                }
                return Err(problem);
            }
        }
    }
    Err(Problem::unavailable("a table is too busy"))
}

pub async fn judge(folded: &mut Folded, phone: PhoneId, request: &Request, moment: &Moment) -> Result<Record, Problem> {
    let (effort, judging) = (folded.effort(), || folded.table.judge(phone, request, moment));
    Ok(match &request.ask {
        Command::Play(_) | Command::Roll => effort.spend_on_move(judging),
        Command::Tap(moves) if moves.len() == 1 => effort.spend_on_move(judging),
        // If a later move is refused, the game is replayed without the earlier ones.
        Command::Tap(_) => effort.spend(judging),
        _ => effort.spend_in_turn(judging).await,
    }?)
}

/// Stores a record, and counts it against an address. It gives `false` if another record was first.
pub async fn commit(
    server: &Server,
    room: &Room,
    address: IpAddr,
    folded: &mut Folded,
    record: &Record,
    secrets: Secrets,
) -> Result<bool, Problem> {
    let stored = room.commit(&server.database, folded, record, secrets).await?;
    Ok(stored.inspect(|bytes| server.space.count_play(address, *bytes)).is_some())
}

/// Opens the next table, if this is the first rightful request for one.
async fn table_for_rematch(
    server: &Server,
    room: &Room,
    folded @ Folded { table, secrets, .. }: &Folded,
    address: IpAddr,
    phone: PhoneId,
    ask: &Command,
) -> Result<Option<LiveCode>, Problem> {
    let is_due = table.session().referee().is_over() && table.arrangement().rematch.is_none();
    if !(matches!(ask, Command::OpenRematch) && is_due && table.check_right(phone, ask).is_ok()) {
        return Ok(None);
    }
    server.limits.count_new_table(address)?;
    let not_allowed = || Problem::new(Fault::Refused, msg!("command-not-allowed"));
    let opening = |code, moment: &Moment| table.opening_of_rematch(code, moment).ok_or_else(not_allowed);
    let code = store_table(server, address, secrets.clone(), folded.effort(), opening).await?;
    if room.kind() == Kind::OfGroup {
        members::enlist(&server.database, code, room.code).await?;
    }
    Ok(Some(code))
}

async fn is_host_gone(server: &Server, room: &Room, folded: &Folded) -> Result<bool, Problem> {
    let host = folded.table.arrangement().host;
    let away = room.attend(|attendance| attendance.time_away(host));
    let for_group = match room.kind() {
        Kind::OfGroup => members::has_host_left(&server.database, room.code).await?,
        _ => None,
    };
    Ok(host == PhoneId::SERVER || for_group.unwrap_or(away > HOST_IS_GONE_AFTER))
}

/// A server that has started may have been restored, to before an ending that told the seed. So it rolls with no seed
/// from before its start. The new one is committed with the next record, which settles a race between servers.
pub async fn new_seed_if_due(server: &Server, Folded { table, secrets, .. }: &Folded) -> Result<Secrets, Problem> {
    if table.session().header().notes.seed.is_some() || table.pace().is_some() {
        return Ok(Secrets::default());
    }
    let start = server.database.latest_start(secrets.start.as_deref()).await?;
    if secrets.start.as_ref() == Some(&start) {
        return Ok(Secrets::default());
    }
    secrets.redrawn(start, table.settled_dice())
}

/// `added` are the secrets that will be committed with the record.
pub fn moment(folded: &Folded, added: &Secrets) -> Moment {
    Moment {
        at: now(),
        seed: added.seed.clone().or_else(|| folded.secrets.seed.clone()),
        earlier_seeds: [&folded.secrets.earlier_seeds[..], &added.earlier_seeds].concat(),
        ..Moment::default()
    }
}
