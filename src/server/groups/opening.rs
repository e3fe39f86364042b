//! Opening a group's next table.

use std::sync::Arc;

use super::tables::unfinished;
use crate::groups::wire::{MOST_TABLES, NextGame};
use crate::live::{Admission, Fault, Moment, PhoneId, Table, Terms};
use crate::msg;
use crate::play::{Notes, Session, Sitter};
use crate::rules::require;
use crate::server::caller::Caller;
use crate::server::calls::{check_terms, read_posted, store_table};
use crate::server::effort::Effort;
use crate::server::follow_up::follow_up;
use crate::server::keys::Secrets;
use crate::server::members::membership::{Keyed, Membership, members_of, no_such_group};
use crate::server::members::{add_table, games};
use crate::server::problem::Problem;
use crate::server::state::Server;
use crate::words::start_error;

/// Its opener has the first seat, and is the host.
pub async fn open(
    server: &Arc<Server>,
    caller: &Caller,
    own: &Membership,
    next: &NextGame,
) -> Result<Admission, Problem> {
    server.limits.count_new_table(caller.address)?;
    check_room(server, &own.group).await?;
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
    let file = next.save.get().as_bytes();
    let opening = |code, moment: &Moment| {
        let session = with_members(&read_posted(file)?, &seated)?;
        check_terms(&session, &terms).map(|()| Table::opening(session, code, &terms, moment))
    };
    let code = store_table(server, caller.address, secrets, Effort::of(0, file.len()), opening).await?;
    add_table(&server.database, &own.group, code).await?;

    let room = server.rooms.enter(code);
    drop(room.current(&server.database).await?);
    room.attend(|attendance| attendance.see(PhoneId::FIRST));
    follow_up(server, &room);
    Ok(Admission { code: code.to_string(), key: String::new(), phone: PhoneId::FIRST })
}

async fn check_room(server: &Server, group: &str) -> Result<(), Problem> {
    let too_many = Problem::new(Fault::TooManyTables, msg!("server-too-many-open-tables", most = MOST_TABLES));
    require(unfinished(server, group).await?.len() < MOST_TABLES, too_many)?;
    games::check_room(server.database.pool.lease().await?.connection(), group).await
}

/// Only the rules and the choice of dice are taken from the save, so no game comes with its moves made.
fn with_members(posted: &Session, seated: &[&Keyed]) -> Result<Session, Problem> {
    require(posted.log().is_empty(), Problem::new(Fault::Refused, msg!("live-has-begun")))?;
    let (mut header, profile) = (posted.header().clone(), posted.header().game.profile);
    let mut seats = Vec::from_iter(seated.iter().map(|keyed| Sitter::new(keyed.member.name.clone(), None)));
    seats.resize_with(seats.len().max(*profile.seats.start()), || Sitter::new(String::new(), None));
    header.set_seats(seats);
    header.notes = Notes::default();
    header.notes.real_dice = Some(posted.uses_real_dice());
    Session::new(posted.rulebook(), header)
        .map_err(|why| Problem::new(Fault::Refused, start_error(&why, profile.title)))
}
