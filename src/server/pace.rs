//! Tables at each one's own pace: finding a phone's sheet, and bringing the sheets together.
//!
//! A sheet's lock may be taken while its table's is held, and never the other way round.

use std::net::IpAddr;
use std::sync::Arc;

use sqlx::{query, query_as};

use super::calls::{self, MOST_TRIES, commit, store_table};
use super::keys::{Holder, Secrets};
use super::pace_rolls::AtOwnPace;
use super::problem::Problem;
use super::room::Room;
use super::state::{Server, now};
use crate::live::{Fault, Moment, PhoneId, Request, Seen, Seq, SheetEnding, Sheets, Table, cut_to, last_round};
use crate::msg;
use crate::play::LiveCode;
use crate::rules::require;

/// The room of the caller's own sheet, which is opened when it is first asked for. No call can name another's.
pub async fn own_sheet(server: &Server, table: &Room, address: IpAddr, holder: &Holder) -> Result<Arc<Room>, Problem> {
    let folded = table.current(&server.database).await?;
    let arrangement = folded.table.arrangement();
    let has_sheet = folded.table.finished().is_some() && !arrangement.in_lobby && arrangement.is_seated(holder.phone);
    require(has_sheet, Problem::new(Fault::Forbidden, msg!("server-no-sheet")))?;
    for _ in 0..MOST_TRIES {
        if let Some((_, code)) = sheet_codes(server, table).await?.into_iter().find(|(phone, _)| *phone == holder.phone)
        {
            return Ok(server.rooms.enter(code));
        }
        let opening = |_, moment: &Moment| {
            folded.table.opening_of_sheet(holder.phone, table.code, moment).ok_or_else(Problem::no_such_table)
        };
        let secrets = Secrets::of_key(holder.key.clone(), holder.phone);
        let code = store_table(server, address, secrets, folded.effort(), opening).await?;
        // If another server was first, this journal is left to be deleted as idle.
        let naming = query("INSERT INTO pace_sheets VALUES ($1, $2, $3) ON CONFLICT DO NOTHING");
        let naming = naming.bind(table.code.to_string()).bind(i64::from(holder.phone.0)).bind(code.to_string());
        server.database.pool.execute(naming).await?;
    }
    Err(Problem::unavailable("a sheet was not stored"))
}

pub async fn command(
    server: &Server,
    table: &Room,
    (address, holder): (IpAddr, &Holder),
    request: &Request,
    seen: Option<Seen>,
) -> Result<Seq, Problem> {
    let sheet = own_sheet(server, table, address, holder).await?;
    // An earlier call may have been cut off between a sheet's record and the table's.
    settle(server, table, address).await?;
    let has_finished =
        table.current(&server.database).await?.table.finished().unwrap_or_default().contains(&holder.phone);
    let at_own_pace = AtOwnPace { table: table.code, has_finished };
    let seq = calls::command(server, &sheet, (address, &holder.key), request, seen, Some(at_own_pace)).await?;
    settle(server, table, address).await.map(|()| seq)
}

/// Brings a table in step with its sheets. It does nothing at any other kind.
pub async fn settle(server: &Server, table: &Room, address: IpAddr) -> Result<(), Problem> {
    for _ in 0..MOST_TRIES {
        let mut folded = table.current(&server.database).await?;
        if folded.table.finished().is_none() || folded.table.session().referee().is_over() {
            return Ok(());
        }
        let sheets = sheets_at(server, table, &folded.table).await?;
        let Some(record) = folded.table.settle(&sheets, &Moment { at: now(), ..Moment::default() }) else {
            return Ok(());
        };
        commit(server, table, address, &mut folded, &record, Secrets::default()).await?;
    }
    Err(Problem::unavailable("a table is too busy"))
}

/// Only someone who has finished is told when the game ended.
pub async fn ending(server: &Server, table: &Room, address: IpAddr, holder: &Holder) -> Result<SheetEnding, Problem> {
    settle(server, table, address).await?;
    let folded = table.current(&server.database).await?;
    let sheets = sheets_at(server, table, &folded.table).await?;
    let ending = || {
        let has_finished = folded.table.finished()?.contains(&holder.phone);
        let round = last_round(&sheets).filter(|_| has_finished)?;
        let own = cut_to(sheets.get(&holder.phone)?, round)?;
        Some(SheetEnding { round, score: own.referee().scores().iter().sum(), is_own: own.referee().is_over() })
    };
    ending().ok_or_else(|| Problem::new(Fault::Refused, msg!("live-not-over")))
}

async fn sheets_at(server: &Server, room: &Room, table: &Table) -> Result<Sheets, Problem> {
    let (mut sheets, arrangement) = (Sheets::new(), table.arrangement());
    for (phone, code) in sheet_codes(server, room).await?.into_iter().filter(|(phone, _)| arrangement.is_seated(*phone))
    {
        sheets.insert(phone, server.rooms.enter(code).current(&server.database).await?.table.session().clone());
    }
    Ok(sheets)
}

async fn sheet_codes(server: &Server, table: &Room) -> sqlx::Result<Vec<(PhoneId, LiveCode)>> {
    let sql = "SELECT phone, sheet FROM pace_sheets WHERE code = $1";
    let rows: Vec<(i64, String)> = server.database.pool.fetch(query_as(sql).bind(table.code.to_string())).await?;
    Ok(rows.into_iter().filter_map(|(phone, code)| Some((PhoneId(phone as u32), code.parse().ok()?))).collect())
}
