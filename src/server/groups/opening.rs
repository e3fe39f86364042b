//! Opening a group's next table.

use std::sync::Arc;

use sqlx::{AnyConnection, Connection, query_scalar};

use super::tables::unfinished;
use crate::groups::wire::{MOST_TABLES, NextGame};
use crate::live::{Admission, Claim, Fault, Moment, PhoneId, Table, Terms};
use crate::msg;
use crate::play::{Header, LiveCode, Notes, Session, Sitter};
use crate::rules::require;
use crate::server::caller::Caller;
use crate::server::calls::{MOST_TRIES, check_terms, read_posted, store_table, take_seat};
use crate::server::database::Database;
use crate::server::effort::Effort;
use crate::server::follow_up::follow_up;
use crate::server::keys::Secrets;
use crate::server::members::membership::{Keyed, Membership, lock_group, members_of, no_such_group};
use crate::server::members::{add_table, games};
use crate::server::problem::Problem;
use crate::server::state::Server;
use crate::server::table_news::is_gathering;
use crate::words::start_error;

/// Two friends who reach for the same game together end up at one table.
pub async fn open(
    server: &Arc<Server>,
    caller: &Caller,
    own: &Membership,
    next: &NextGame,
) -> Result<Admission, Problem> {
    server.limits.count_new_table(caller.address)?;
    let (file, group) = (next.save.get().as_bytes(), &own.group);
    let (posted, _) = Effort::of(0, file.len()).spend_in_turn(|| read_posted(file)).await?;
    require(posted.log().is_empty(), Problem::new(Fault::Refused, msg!("live-has-begun")))?;
    for _ in 0..MOST_TRIES {
        let known = count_tables(server.database.pool.lease().await?.connection(), group).await?;
        let rooms = unfinished(server, group).await?;
        for room in rooms.iter().filter(|_| next.members.is_empty()) {
            if is_gathering_for(&room.current(&server.database).await?.table, &posted, next.own_pace) {
                return take_seat(server, room, (caller, None), None, &Claim::default()).await;
            }
        }
        let too_many = Problem::new(Fault::TooManyTables, msg!("server-too-many-open-tables", most = MOST_TABLES));
        require(rooms.len() < MOST_TABLES, too_many)?;
        games::check_room(server.database.pool.lease().await?.connection(), group).await?;
        let code = store(server, caller, own, next, &posted).await?;
        // If a friend was first, this journal is left to be deleted as idle.
        if list_unless_overtaken(&server.database, group, code, known).await? {
            let room = server.rooms.enter(code);
            drop(room.current(&server.database).await?);
            room.attend(|attendance| attendance.see(PhoneId::FIRST));
            follow_up(server, &room);
            return Ok(Admission { code: code.to_string(), key: String::new(), phone: PhoneId::FIRST });
        }
    }
    Err(Problem::unavailable("a group is too busy"))
}

fn is_gathering_for(table: &Table, posted: &Session, own_pace: bool) -> bool {
    let rules = |game: &Session| {
        let Header { game: info, mode, start, .. } = game.header().clone();
        (info.profile.id, mode, start.house_rules, start.setup, game.uses_real_dice())
    };
    is_gathering(table)
        && table.has_room()
        && table.pace().is_some() == own_pace
        && rules(table.session()) == rules(posted)
}

/// Its opener has the first seat, and is the host.
async fn store(
    server: &Server,
    caller: &Caller,
    own: &Membership,
    next: &NextGame,
    posted: &Session,
) -> Result<LiveCode, Problem> {
    let members = members_of(server.database.pool.lease().await?.connection(), &own.group).await?;
    let with_id = |id: &String| members.iter().find(|keyed| keyed.member.id == *id).ok_or_else(no_such_group);
    let mut seated = vec![with_id(&own.player)?];
    for id in &next.members {
        let keyed = with_id(id)?;
        seated.extend(seated.iter().all(|other| other.member.id != *id).then_some(keyed));
    }

    let terms = Terms {
        in_lobby: next.members.is_empty(),
        own_pace: next.own_pace,
        group: Some(own.group.clone()),
        seated: seated.len(),
    };
    let mut secrets = Secrets::default();
    (1..).zip(&seated).for_each(|(number, keyed)| secrets.add(Secrets::of_key(keyed.key.clone(), PhoneId(number))));
    let opening = |code, moment: &Moment| {
        let session = with_members(posted, &seated)?;
        check_terms(&session, &terms).map(|()| Table::opening(session, code, &terms, moment))
    };
    store_table(server, caller.address, secrets, Effort::of(0, next.save.get().len()), opening).await
}

/// Says whether it has been listed, which it is only while the group has as many tables as were `known`.
async fn list_unless_overtaken(database: &Database, group: &str, code: LiveCode, known: i64) -> sqlx::Result<bool> {
    let mut lease = database.pool.lease_to_write_a_copy().await?;
    let mut transaction = lease.connection().begin().await?;
    lock_group(&mut transaction, group).await?;
    let is_first = count_tables(&mut transaction, group).await? == known;
    if is_first {
        add_table(&mut transaction, group, code).await?;
    }
    transaction.commit().await.map(|()| is_first)
}

async fn count_tables(connection: &mut AnyConnection, group: &str) -> sqlx::Result<i64> {
    query_scalar("SELECT COUNT(*) FROM group_tables WHERE group_id = $1").bind(group).fetch_one(connection).await
}

/// Only the rules and the choice of dice are taken from the save.
fn with_members(posted: &Session, seated: &[&Keyed]) -> Result<Session, Problem> {
    let (mut header, profile) = (posted.header().clone(), posted.header().game.profile);
    let mut seats = Vec::from_iter(seated.iter().map(|keyed| Sitter::new(keyed.member.name.clone(), None)));
    seats.resize_with(seats.len().max(*profile.seats.start()), || Sitter::new(String::new(), None));
    header.set_seats(seats);
    header.notes = Notes::default();
    header.notes.real_dice = Some(posted.uses_real_dice());
    Session::new(posted.rulebook(), header)
        .map_err(|why| Problem::new(Fault::Refused, start_error(&why, profile.title)))
}
