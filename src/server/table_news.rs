//! How a table stands for one caller, as a list shows it.

use std::time::{Duration, SystemTime};

use super::caller::Caller;
use super::players;
use super::problem::Problem;
use super::room::Room;
use super::state::{Server, iso_time};
use crate::games::{TURNS, entry_of};
use crate::groups::wire::TableNews;
use crate::live::{PhoneId, Table, Turn};

/// A lobby that is older has been forgotten, and no longer calls to anyone.
const TIME_TO_GATHER: Duration = Duration::from_secs(6 * 3600);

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
        title: session.header().edition().title,
        group: None,
        players: session.header().saved_names(),
        awaited: awaited.iter().map(|seat| seat.index() as u8 + 1).collect(),
        round: session.referee().round(),
        awaits_newcomer: awaited.iter().any(|seat| arrangement.seats[seat.index()].is_free()),
        is_gathering: is_gathering(table),
        in_lobby: arrangement.in_lobby,
        is_over: session.referee().is_over(),
        own_pace: table.finished().is_some(),
        has_room: table.has_room(),
        yours: own().find(|phone| arrangement.is_seated(*phone)),
        waits_for_you: own().any(|phone| table.waits_for(phone, &turn)),
        is_host: own().any(|phone| phone == arrangement.host),
    })
}

/// Whether it is a group's recent lobby, with someone in it.
pub fn is_gathering(table: &Table) -> bool {
    let (arrangement, opened) = (table.arrangement(), &table.session().header().notes.created);
    let is_recent = *opened > Some(iso_time(SystemTime::now() - TIME_TO_GATHER));
    is_recent
        && arrangement.in_lobby
        && arrangement.group.is_some()
        && arrangement.seats.iter().any(|sitter| sitter.phone.is_some())
}
