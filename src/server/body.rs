//! Reading a call's body, up to a limit.

use std::time::Duration;

use axum::body::{Body, HttpBody};
use futures::StreamExt;
use tokio::time::timeout;

use super::problem::Problem;
use crate::live::Fault;
use crate::msg;

const TIME_TO_SEND: Duration = Duration::from_secs(30);
const TIME_TO_DISCARD: Duration = Duration::from_secs(2);

pub async fn read(body: Body, most: usize) -> Result<Vec<u8>, Problem> {
    let cut_short = || Problem::new(Fault::Unreadable, msg!("live-body-cut-short"));
    let mut is_too_large = body.size_hint().lower() > most as u64;
    let (mut chunks, mut bytes) = (body.into_data_stream(), Vec::new());
    let reading = async {
        while !is_too_large && let Some(chunk) = chunks.next().await {
            bytes.extend_from_slice(&chunk.map_err(|_| cut_short())?);
            is_too_large = bytes.len() > most;
        }
        Ok::<_, Problem>(())
    };
    timeout(TIME_TO_SEND, reading).await.map_err(|_| cut_short())??;
    if !is_too_large {
        return Ok(bytes);
    }
    // Closing on a caller that is still sending would reset the connection, and it would never see why.
    tokio::spawn(timeout(TIME_TO_DISCARD, async move { while let Some(Ok(_)) = chunks.next().await {} }));
    Err(Problem::new(Fault::TooLarge, msg!("live-body-too-large", kibibytes = most >> 10)))
}
