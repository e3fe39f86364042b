//! How long anything waits for the database, or for a table that does.

use std::future::poll_fn;
use std::io;
use std::task::Poll;
use std::time::{Duration, Instant};

use tokio::task::JoinError;
use tokio::time::sleep;

/// A phone gives up after ten seconds, so it hears why first.
pub const LONGEST_WAIT: Duration = Duration::from_secs(5);

#[derive(Debug, thiserror::Error)]
#[error("no answer within {} seconds", .0.as_secs())]
pub struct Overdue(Duration);

pub fn in_time<T, E: From<Overdue>>(work: impl Future<Output = Result<T, E>>) -> impl Future<Output = Result<T, E>> {
    within(LONGEST_WAIT, work)
}

/// Does a call that writes, with one deadline for all its waits. A caller that hangs up must not stop a record halfway
/// between the database and the streams.
pub async fn to_the_end<T, E>(work: impl Future<Output = Result<T, E>> + Send + 'static) -> Result<T, E>
where
    T: Send + 'static,
    E: From<Overdue> + From<JoinError> + Send + 'static,
{
    tokio::spawn(in_time(work)).await?
}

/// Drops the work once all its waits together reach the limit. The time that it computes for is not counted, so a long
/// replay on a slow computer still comes to its commit.
pub fn within<T, E: From<Overdue>>(
    limit: Duration,
    work: impl Future<Output = Result<T, E>>,
) -> impl Future<Output = Result<T, E>> {
    let (mut work, mut timer) = (Box::pin(work), Box::pin(sleep(limit)));
    poll_fn(move |context| {
        let started = Instant::now();
        if let Poll::Ready(result) = work.as_mut().poll(context) {
            return Poll::Ready(result);
        }
        let deadline = timer.deadline() + started.elapsed();
        timer.as_mut().reset(deadline);
        timer.as_mut().poll(context).map(|()| Err(Overdue(limit).into()))
    })
}

impl From<Overdue> for sqlx::Error {
    fn from(overdue: Overdue) -> Self {
        Self::Io(io::Error::new(io::ErrorKind::TimedOut, overdue))
    }
}
