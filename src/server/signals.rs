//! Passing on what players show each other. It is never stored.

use std::sync::Arc;

use super::background::in_background;
use super::keys::Holder;
use super::problem::Problem;
use super::room::Room;
use super::state::Server;
use crate::live::{Fault, Signal, Signalled};
use crate::msg;
use crate::play::to_json;

pub async fn pass_on(server: &Arc<Server>, room: &Room, holder: &Holder, body: &[u8]) -> Result<(), Problem> {
    let signal: Signal =
        serde_json::from_slice(body).map_err(|_| Problem::new(Fault::Unreadable, msg!("server-bad-signal")))?;
    server.limits.count_signal(room.code, holder.phone, &signal)?;
    room.current(&server.database).await?.table.check_signal(holder.phone, &signal)?;
    let (code, signalled) = (room.code, Signalled { phone: holder.phone, signal });
    room.signal(&signalled);
    if let Some(other_servers) = server.database.notices.clone() {
        in_background(server, move |_| async move { other_servers.tell(code, &to_json(&signalled)).await });
    }
    Ok(())
}
