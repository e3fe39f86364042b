//! Work that no call waits for.

use std::sync::Arc;

use super::room::Room;
use super::state::Server;
use crate::play::to_json;

/// It is dropped when the server stops.
pub fn in_background<Work>(server: &Arc<Server>, work: impl FnOnce(Arc<Server>) -> Work)
where
    Work: Future<Output = ()> + Send + 'static,
{
    tokio::spawn(server.stopping.clone().run_until_cancelled_owned(work(server.clone())));
}

pub fn tell_who_is_here(server: &Arc<Server>, room: &Room) {
    if let Some(notices) = server.database.notices.clone() {
        let (code, phones) = (room.code, room.attend(|attendance| attendance.on_this_server()));
        in_background(server, move |_| async move { notices.tell(code, &to_json(&phones)).await });
    }
}
