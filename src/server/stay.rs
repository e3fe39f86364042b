//! How long a stream makes its phone count as here.
//!
//! A proxy goes on taking heartbeats for a phone that has vanished, and so do macOS and Windows. Only a new call shows
//! that the phone is there, so a brief stream ends by itself and the phone has a moment to open the next.

use std::sync::Arc;
use std::time::Duration;

use tokio::task::AbortHandle;
use tokio::time::{Instant, sleep_until};

use super::background::tell_who_is_here;
use super::follow_up::follow_up;
use super::presence::{Attendance, StreamId};
use super::room::Room;
use super::state::Server;
use crate::live::PhoneId;

/// Together they are the longest that a vanished phone counts as here, which must stay under a minute.
const BRIEF_STREAM: Duration = Duration::from_secs(30);
const TIME_TO_COME_BACK: Duration = Duration::from_secs(15);

/// Dropping it is leaving, unless the stream ran its course.
pub struct Stay {
    place: Place,
    limit: Option<Limit>,
    is_expected_back: bool,
}

struct Limit {
    end: Instant,
    /// It is a task of its own, since a stream that nobody reads does not run.
    giving_up: AbortHandle,
}

#[derive(Clone)]
struct Place {
    server: Arc<Server>,
    room: Arc<Room>,
    stream: StreamId,
}

impl Stay {
    pub fn begin(server: Arc<Server>, room: Arc<Room>, phone: Option<PhoneId>, asks_to_be_brief: bool) -> Self {
        let stream = room.attend(|attendance| attendance.arrive(phone));
        tell_who_is_here(&server, &room);
        let is_brief = phone.is_some() && (asks_to_be_brief || server.behind_proxy);
        let place = Place { server, room, stream };
        let limit = is_brief.then(|| {
            let (end, place) = (Instant::now() + BRIEF_STREAM, place.clone());
            let giving_up = tokio::spawn(async move {
                sleep_until(end + TIME_TO_COME_BACK).await;
                place.leave(Attendance::give_up_on);
            });
            Limit { end, giving_up: giving_up.abort_handle() }
        });
        Self { place, limit, is_expected_back: false }
    }

    pub fn end(&self) -> Option<Instant> {
        self.limit.as_ref().map(|limit| limit.end)
    }

    /// Says whether the stream must now end.
    pub fn end_if_due(&mut self) -> bool {
        self.is_expected_back = self.end().is_some_and(|end| end <= Instant::now());
        self.is_expected_back
    }
}

impl Drop for Stay {
    fn drop(&mut self) {
        if self.is_expected_back {
            self.place.room.attend(|attendance| attendance.expect_back(self.place.stream));
        } else {
            self.limit.iter().for_each(|limit| limit.giving_up.abort());
            self.place.leave(Attendance::leave);
        }
    }
}

impl Place {
    fn leave(&self, how: fn(&mut Attendance, StreamId) -> bool) {
        if self.room.attend(|attendance| how(attendance, self.stream)) {
            tell_who_is_here(&self.server, &self.room);
            follow_up(&self.server, &self.room);
        }
    }
}
