//! What the server does unasked: it hears the other servers, tidies its memory, deletes what is idle and measures the rest.

use std::num::NonZeroU32;
use std::sync::Arc;
use std::time::Duration;

use tokio::sync::watch;
use tokio::task::block_in_place;
use tokio::time::{sleep, timeout};

use super::background::{in_background, tell_who_is_here};
use super::database::Notice;
use super::deadline::{LONGEST_WAIT, in_time};
use super::room::Room;
use super::state::Server;
use super::{bots, groups, members, players};

const TIME_BETWEEN_SWEEPS: Duration = Duration::from_secs(10);
const TIME_BETWEEN_DELETIONS: Duration = Duration::from_secs(3600);
const TIME_TO_TIDY_AGAIN: Duration = Duration::from_secs(60);
const TIME_BETWEEN_TRIES: Duration = Duration::from_millis(500);
const DAY: Duration = Duration::from_secs(86_400);

pub async fn start(server: &Arc<Server>, keep_days: NonZeroU32, keep_player_days: NonZeroU32) {
    let (tidied, mut first_tidying) = watch::channel(());
    in_background(server, move |server| async move {
        loop {
            let tidying = tidy_database(&server, DAY * keep_days.get(), DAY * keep_player_days.get()).await;
            tidied.send_replace(());
            let failed = tidying.inspect_err(|error| tracing::warn!("cannot tidy the database: {error}")).is_err();
            sleep(if failed { TIME_TO_TIDY_AGAIN } else { TIME_BETWEEN_DELETIONS }).await;
        }
    });
    // In a large database it goes on while the server serves.
    timeout(LONGEST_WAIT, first_tidying.changed()).await.ok();
    in_background(server, |server| async move {
        loop {
            server.rooms.memory.overflowed().await;
            block_in_place(|| server.rooms.make_space());
        }
    });
    in_background(server, |server| async move {
        loop {
            sleep(TIME_BETWEEN_SWEEPS).await;
            sweep(&server);
        }
    });
    if let Some(notices) = server.database.notices.clone() {
        in_background(server, |server| async move { notices.listen(|notice| hear(&server, notice)).await });
    }
}

fn sweep(server: &Arc<Server>) {
    server.limits.sweep();
    server.space.sweep();
    server.rooms.forget_unused();
    for room in server.rooms.all() {
        room.attend(|attendance| attendance.expire());
        if room.attend(|attendance| attendance.has_streams()) {
            tell_who_is_here(server, &room);
            // The server that was playing them may have died.
            bots::wake(server, &room);
            if room.is_in_doubt() {
                in_background(server, |server| async move { drop(in_time(room.current(&server.database)).await) });
            }
        }
    }
}

async fn tidy_database(server: &Server, idle: Duration, unseen: Duration) -> sqlx::Result<()> {
    let deleting = async {
        for (code, is_groups) in server.database.idle_tables(idle).await? {
            // Its result must not go with it.
            if is_groups && in_time(members::record_if_over(server, &server.rooms.enter(code))).await.is_err() {
                continue;
            }
            server.database.delete_if_idle(code, idle).await?;
            server.rooms.find(code).inspect(|room| block_in_place(|| room.unload()));
        }
        groups::forget_old_days(&server.database).await?;
        players::remove_unseen(server, unseen).await?;
        players::remove_unnamed_pictures(server).await
    };
    let deleted = deleting.await;
    server.space.set_measured(server.database.measure().await?, server.database.measure_copies().await?);
    deleted
}

fn hear(server: &Arc<Server>, notice: Notice) {
    match notice {
        Notice::Connected => server.rooms.all().into_iter().for_each(|room| catch_up(server, room)),
        Notice::NewRecords(code) => server.rooms.find(code).into_iter().for_each(|room| catch_up(server, room)),
        Notice::Signal(code, signalled) => server.rooms.find(code).into_iter().for_each(|room| room.signal(&signalled)),
        Notice::Here { server: other, code, phones } => {
            // A server that is new to a table has yet to hear who is here.
            if let Some(room) = server.rooms.find(code)
                && room.attend(|attendance| attendance.hear(other, phones) && attendance.has_streams())
            {
                tell_who_is_here(server, &room);
            }
        }
    }
}

/// Only streams need it, since every call reads the journal for itself.
fn catch_up(server: &Arc<Server>, room: Arc<Room>) {
    in_background(server, |server| async move {
        while room.attend(|attendance| attendance.has_streams())
            && in_time(room.current(&server.database)).await.is_err_and(|problem| problem.fault.is_passing())
        {
            sleep(TIME_BETWEEN_TRIES).await;
        }
    });
}
