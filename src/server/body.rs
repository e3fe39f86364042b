//! The bodies of calls and answers, and the memory that they take on their way.

use std::time::Duration;

use axum::body::{Body, Bytes, HttpBody};
use axum::http::header;
use axum::response::{IntoResponse, Response};
use futures::StreamExt;
use serde::de::DeserializeOwned;
use tokio::sync::{Semaphore, SemaphorePermit};
use tokio::time::timeout;

use super::limits::MOST_COMMAND_BYTES;
use super::problem::Problem;
use crate::live::Fault;
use crate::msg;

const TIME_TO_SEND: Duration = Duration::from_secs(30);
const TIME_TO_DISCARD: Duration = Duration::from_secs(2);
/// An ordinary save is shorter, and so is never refused for what others are sending.
const LONG_BODY: usize = 64 << 10;

/// The bytes that all the long bodies may take at once.
static FOR_LONG_BODIES: Semaphore = Semaphore::const_new(64 << 20);

/// Bytes that count towards that until they are dropped.
#[derive(Default)]
pub struct Held {
    bytes: Vec<u8>,
    permits: Vec<SemaphorePermit<'static>>,
}

pub async fn read(body: Body, most: usize) -> Result<Held, Problem> {
    let cut_short = || Problem::new(Fault::Unreadable, msg!("live-body-cut-short"));
    let too_large = || Problem::new(Fault::TooLarge, msg!("live-body-too-large", kibibytes = most >> 10));
    let (announced, mut chunks) = (body.size_hint().lower(), body.into_data_stream());
    let reading = async {
        if announced > most as u64 {
            return Err(too_large());
        }
        let mut received = Held::default();
        while let Some(chunk) = chunks.next().await {
            received.add(&chunk.map_err(|_| cut_short())?)?;
            if received.bytes.len() > most {
                return Err(too_large());
            }
        }
        Ok(received)
    };
    let received = timeout(TIME_TO_SEND, reading).await.map_err(|_| cut_short())?;
    if received.is_err() {
        // Closing on a caller that is still sending would reset the connection, and it would never see why.
        tokio::spawn(timeout(TIME_TO_DISCARD, async move { while let Some(Ok(_)) = chunks.next().await {} }));
    }
    received
}

/// A body that is no longer than a command's.
pub async fn read_json<T: DeserializeOwned>(body: Body) -> Result<T, Problem> {
    parse(read(body, MOST_COMMAND_BYTES).await?.as_ref())
}

pub fn parse<T: DeserializeOwned>(body: &[u8]) -> Result<T, Problem> {
    serde_json::from_slice(body).map_err(|error| {
        // It quotes what it did not expect, which may be long.
        let cause = String::from_iter(error.to_string().chars().take(200));
        Problem::new(Fault::Unreadable, msg!("server-bad-body", cause))
    })
}

/// An answer that may be long. A slow reader keeps it in memory.
pub fn answer(media_type: &'static str, bytes: &[u8]) -> Result<Response, Problem> {
    Ok(([(header::CONTENT_TYPE, media_type)], held(bytes)?).into_response())
}

pub fn json_answer(json: &str) -> Result<Response, Problem> {
    answer("application/json", json.as_bytes())
}

/// The same for a stream, which is cut off at an event that there is no room for. The phone then opens another.
pub fn stream_answer(stream: Body) -> Body {
    Body::from_stream(stream.into_data_stream().map(|event| match event? {
        event if event.len() > LONG_BODY => held(&event).map_err(|problem| axum::Error::new(problem.message)),
        event => Ok(event),
    }))
}

fn held(bytes: &[u8]) -> Result<Bytes, Problem> {
    let mut held = Held::default();
    held.add(bytes).map(|()| Bytes::from_owner(held))
}

impl Held {
    fn add(&mut self, chunk: &[u8]) -> Result<(), Problem> {
        while self.bytes.len() + chunk.len() > (self.permits.len() + 1) * LONG_BODY {
            let more = FOR_LONG_BODIES.try_acquire_many(LONG_BODY as u32);
            self.permits.push(more.map_err(|_| Problem::new(Fault::TooFast, msg!("live-too-many-calls")))?);
        }
        self.bytes.extend_from_slice(chunk);
        Ok(())
    }
}

impl AsRef<[u8]> for Held {
    fn as_ref(&self) -> &[u8] {
        &self.bytes
    }
}
