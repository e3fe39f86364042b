//! A player's calls, as the page makes them.

use serde::de::DeserializeOwned;

use crate::browser::http::{self, within};
use crate::live::Failure;
use crate::play::to_json;
use crate::rules::Keyword;
use crate::sync::wire::{Device, Exchange, Exchanged, Invitation, Inviter, PlayerFault, Recognition, Wish};

const MILLISECONDS_TO_ANSWER: u32 = 10_000;
/// A mebibyte takes a while on a poor connection.
const MILLISECONDS_TO_EXCHANGE: u32 = 60_000;

pub type Answered<T> = Result<T, PlayerFault>;

pub async fn recognise() -> Answered<Recognition> {
    call("api/player", None, MILLISECONDS_TO_ANSWER).await
}

pub async fn wish(wish: &Wish) -> Answered<Recognition> {
    call("api/player", Some(&to_json(wish)), MILLISECONDS_TO_ANSWER).await
}

pub async fn exchange(exchange: &Exchange) -> Answered<Exchanged> {
    call("api/player/sync", Some(&to_json(exchange)), MILLISECONDS_TO_EXCHANGE).await
}

pub async fn devices() -> Answered<Vec<Device>> {
    call("api/player/devices", None, MILLISECONDS_TO_ANSWER).await
}

pub async fn unlink(id: &str) -> Answered<Vec<Device>> {
    call(&format!("api/player/devices/{id}/unlink"), Some(""), MILLISECONDS_TO_ANSWER).await
}

pub async fn invite() -> Answered<Invitation> {
    call("api/player/codes", Some(""), MILLISECONDS_TO_ANSWER).await
}

pub async fn inviter(invitation: &Invitation) -> Answered<Inviter> {
    call("api/player/inviter", Some(&to_json(invitation)), MILLISECONDS_TO_ANSWER).await
}

/// Any other call of a player's.
pub async fn ask<T: DeserializeOwned>(path: &str, body: Option<&str>) -> Answered<T> {
    call(path, body, MILLISECONDS_TO_ANSWER).await
}

/// Whether the server has taken it or refused it for good.
pub async fn is_answered(path: &str, body: &str) -> bool {
    let answer = within(MILLISECONDS_TO_ANSWER, http::call(path, None, Some(body))).await;
    answer.is_some_and(|answer| answer.is_success() || answer.is_conflict())
}

async fn call<T: DeserializeOwned>(path: &str, body: Option<&str>, milliseconds: u32) -> Answered<T> {
    serde_json::from_str(&text_of(path, body, milliseconds).await?).map_err(|_| PlayerFault::Unavailable)
}

/// An error that is not one of ours, such as a proxy's, counts as no answer.
async fn text_of(path: &str, body: Option<&str>, milliseconds: u32) -> Answered<String> {
    let answering = async {
        let answer = http::call(path, None, body).await?;
        Some((answer.is_success(), answer.text().await?))
    };
    let (is_success, text) = within(milliseconds, answering).await.ok_or(PlayerFault::Unavailable)?;
    if is_success {
        return Ok(text);
    }
    let fault = serde_json::from_str(&text).ok().and_then(|Failure { error, .. }| PlayerFault::from_word(&error));
    Err(fault.unwrap_or(PlayerFault::Unavailable))
}
