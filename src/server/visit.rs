//! Finding the table that a call names, and what the caller may be there.

use std::sync::Arc;

use super::caller::Caller;
use super::folded::Kind;
use super::keys::Holder;
use super::limits::locked;
use super::problem::Problem;
use super::room::Room;
use super::state::Server;
use super::{bots, members, players};
use crate::live::Fault;
use crate::play::LiveCode;

/// A table, and the caller's phone if it has the right to one.
pub type Visit = (Arc<Room>, Option<Holder>);

/// Someone who is guessing codes learns nothing of any.
pub async fn visit(server: &Arc<Server>, caller: &Caller, code: &str) -> Result<Visit, Problem> {
    let found = find(server, caller, code).await;
    if !matches!(found, Ok((_, Some(_)))) {
        server.limits.check_not_guessing(caller.address)?;
    }
    if found.as_ref().is_err_and(|problem| problem.fault == Fault::NotFound) {
        server.limits.table_codes.count_wrong(caller.address);
    }
    found
}

/// The same for a call that tells a stranger nothing, whether or not there is such a table.
pub async fn find(server: &Arc<Server>, caller: &Caller, code: &str) -> Result<Visit, Problem> {
    let room = server.rooms.enter(code.parse::<LiveCode>().map_err(|_| Problem::no_such_table())?);
    let was_unloaded = !room.is_loaded();
    *locked(&room.last_caller) = caller.address;
    let named = room.holder(&server.database, caller.credential.as_ref()).await?;
    if was_unloaded {
        bots::wake(server, &room);
    }
    let holder = match named {
        Some(holder) if players::may_act_as(&server.database, caller, &holder).await? => Some(holder),
        _ => None,
    };
    match room.kind() {
        Kind::Open => {}
        Kind::OfGroup => members::admit(server, &room, caller, holder.as_ref()).await?,
        Kind::Sheet => return Err(Problem::no_such_table()),
    }
    Ok((room, holder))
}
