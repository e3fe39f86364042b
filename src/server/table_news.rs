//! How the tables of a device, and of its player's groups, stand just now.

use std::sync::Arc;

use super::caller::Caller;
use super::keys::Credential;
use super::problem::Problem;
use super::room::Room;
use super::state::Server;
use super::{groups, players, visit};
use crate::games::{TURNS, entry_of};
use crate::groups::wire::{KnownTable, MOST_ASKED_TABLES, TableNews};
use crate::live::{Fault, PhoneId, Turn};
use crate::msg;
use crate::rules::require;

/// Of the known tables, only those where the caller has a seat are answered for. So a guessed code tells nothing.
pub async fn for_device(
    server: &Arc<Server>,
    caller: &Caller,
    known: Vec<KnownTable>,
) -> Result<Vec<TableNews>, Problem> {
    let too_many = Problem::new(Fault::TooLarge, msg!("server-too-many-asked", most = MOST_ASKED_TABLES));
    require(known.len() <= MOST_ASKED_TABLES, too_many)?;
    let mut all = groups::tables_of_player(server, caller).await?;
    for KnownTable { code, key } in known {
        let caller = Caller { credential: key.map(Credential::Key), ..caller.clone() };
        let news = match visit::find(server, &caller, &code).await {
            Ok((room, holder)) => of_room(server, &room, &caller, holder.map(|holder| holder.phone)).await?,
            Err(problem) if problem.fault == Fault::NotFound => continue,
            Err(problem) => return Err(problem),
        };
        match all.iter_mut().find(|listed| listed.code == news.code) {
            _ if news.yours.is_none() => {}
            Some(listed) => *listed = TableNews { group: listed.group.take(), ..news },
            None => all.push(news),
        }
    }
    Ok(all)
}

/// `keyed` is a phone that the caller has shown the key of. Those of its player count too.
pub async fn of_room(
    server: &Server,
    room: &Room,
    caller: &Caller,
    keyed: Option<PhoneId>,
) -> Result<TableNews, Problem> {
    let holders = Vec::from_iter(room.current(&server.database).await?.secrets.holders());
    let owned = players::phones_owned(&server.database, caller, &holders).await?;
    let folded = room.current(&server.database).await?;
    let (table, own) = (&folded.table, || keyed.iter().chain(&owned).copied());
    let (session, arrangement) = (table.session(), table.arrangement());
    let turn = table.turn(entry_of(TURNS, session.header().game));
    let awaited = if let Turn::Of(seats) = &turn { &seats[..] } else { &[] };
    Ok(TableNews {
        code: room.code.to_string(),
        game: session.header().game.profile.id.to_owned(),
        group: None,
        players: session.header().saved_names(),
        awaited: awaited.iter().map(|seat| seat.index() as u8 + 1).collect(),
        round: session.referee().round(),
        in_lobby: arrangement.in_lobby,
        is_over: session.referee().is_over(),
        own_pace: table.finished().is_some(),
        has_room: table.has_room(),
        yours: own().find(|phone| arrangement.is_seated(*phone)),
        waits_for_you: own().any(|phone| table.waits_for(phone, &turn)),
        is_host: own().any(|phone| phone == arrangement.host),
    })
}
