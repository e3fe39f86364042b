//! Playing the bots' moves. All the bots of a server share half of one core, in turns.

use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};

use tokio::task::spawn_blocking;
use tokio::time::sleep;

use super::calls::{commit, judge, moment, new_seed_if_due};
use super::deadline::in_time;
use super::follow_up::follow_up;
use super::limits::locked;
use super::problem::Problem;
use super::room::Room;
use super::state::Server;
use crate::games::{LIVE_BOTS, entry_of};
use crate::live::{PhoneId, Request, Seq, Table};
use crate::play::Command;

/// Time to follow each move, where it is everyone's business and someone is looking.
const PAUSE: Duration = Duration::from_millis(500);

struct Decision {
    ask: Option<Command>,
    /// The last record that it took into account.
    after: Seq,
    takes_turns: bool,
}

/// Sees that the table's bots play whatever they can.
pub fn wake(server: &Arc<Server>, room: &Arc<Room>) {
    if room.has_bots.load(Ordering::Relaxed) && !room.are_bots_playing.swap(true, Ordering::SeqCst) {
        let (server, room) = (server.clone(), room.clone());
        tokio::spawn(async move {
            // After a failure, the next call or sweep wakes them.
            if let Some(Err(_)) = server.stopping.run_until_cancelled(play(&server, &room)).await {
                room.are_bots_playing.store(false, Ordering::SeqCst);
            }
            follow_up(&server, &room);
        });
    }
}

async fn play(server: &Server, room: &Room) -> Result<(), Problem> {
    loop {
        let address = *locked(&room.last_caller);
        server.space.check_play(address)?;
        let Decision { ask, after, takes_turns } = decide(server, room).await?;
        if ask.is_some() && takes_turns && room.attend(|attendance| attendance.is_watched()) {
            sleep(PAUSE).await;
        }

        let mut folded = room.current(&server.database).await?;
        if folded.table.ledger().seq != after {
            continue;
        }
        // They stop under the lock, so that no record can slip by without waking them.
        let Some(ask) = ask else {
            room.are_bots_playing.store(false, Ordering::SeqCst);
            return Ok(());
        };
        let new_seed = new_seed_if_due(server, &folded).await?;
        let moment = moment(&folded, &new_seed);
        let record = judge(&mut folded, PhoneId::SERVER, &Request { id: String::new(), after, ask }, &moment).await?;
        commit(server, room, address, &mut folded, &record, new_seed).await?;
    }
}

async fn decide(server: &Server, room: &Room) -> Result<Decision, Problem> {
    let are_alone = room.current(&server.database).await?.table.session().bots().iter().all(Option::is_some);
    let _place_in_line = if are_alone { server.bots_alone_turn.acquire().await.ok() } else { None };
    let _turn = server.bots_turn.acquire().await;

    // The game is copied only now, so that the tables in line hold no memory.
    let folded = in_time(room.current(&server.database)).await?;
    let started = Instant::now();
    let table = folded.effort().spend(|| folded.table.clone());
    drop(folded);
    let decision = spawn_blocking(move || Decision::at(&table)).await.map_err(Problem::unavailable)?;
    sleep(started.elapsed()).await;
    Ok(decision)
}

impl Decision {
    fn at(table: &Table) -> Self {
        Self {
            ask: entry_of(LIVE_BOTS, table.session().header().game).and_then(|bots_ask| bots_ask(table)),
            after: table.ledger().seq,
            takes_turns: !table.session().referee().has_independent_seats(),
        }
    }
}
