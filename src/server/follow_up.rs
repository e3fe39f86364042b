//! What follows from a change at a table, and that no call waits for: notices, and a group's result.

use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

use tokio::time::sleep;

use super::background::{in_background, tell_who_is_here};
use super::deadline::in_time;
use super::folded::Kind;
use super::room::Room;
use super::state::Server;
use super::{members, notices};

/// Time for the other servers to say who is looking, and for a turn that is taken back to stay untold.
const GRACE: Duration = Duration::from_secs(2);

/// Call it after a record, and when a phone has left. Those that come close together are followed up once.
pub fn follow_up(server: &Arc<Server>, room: &Arc<Room>) {
    let matters = match room.kind() {
        Kind::Open => room.news.borrow().may_call_for_notices(),
        Kind::OfGroup => true,
        Kind::Sheet => false,
    };
    if !matters || room.is_follow_up_due.swap(true, Ordering::SeqCst) {
        return;
    }
    tell_who_is_here(server, room);
    let room = room.clone();
    in_background(server, |server| async move {
        sleep(GRACE).await;
        room.is_follow_up_due.store(false, Ordering::SeqCst);
        // A failure has been logged. The group's next reader takes the result, and the next change brings the notice.
        if room.kind() == Kind::OfGroup {
            in_time(members::record_if_over(&server, &room)).await.ok();
        }
        in_time(notices::send_those_due(&server, &room)).await.ok();
    });
}
