//! The server's calls, as the page makes them.

use std::pin::pin;

use eventsource_stream::Event;
use futures::{Stream, StreamExt};
use serde::de::DeserializeOwned;

use crate::app::games::read_any_save;
use crate::browser::http::{self, Answer, within};
use crate::live::{
    Admission, Claim, Failure, Fault, Pass, Presence, Receipt, Record, Request, Seen, Seq, Snapshot, Table,
};
use crate::msg;
use crate::play::{LiveCode, Session, to_json};
use crate::rules::{Keyword, Seat, keywords};
use crate::saves::compact;
use crate::words::Message;

const MILLISECONDS_TO_ANSWER: u32 = 10_000;

keywords! {
    /// How long events keep coming.
    Following {
        /// With a key, for half a minute.
        Briefly = "brief",
        /// Until there are no more for now.
        Once = "once",
    }
}

pub async fn open_table(session: &Session) -> Result<(LiveCode, Pass), Fault> {
    let Admission { code, key, phone } =
        call("api/tables?lobby=true", None, Some(&compact(&session.clone().for_others()))).await?;
    Ok((code.parse().map_err(|_| Fault::Unavailable)?, Pass { key, phone }))
}

/// With it come the passes to the places there that this device's player has, those with a seat first.
pub async fn fetch_table(code: LiveCode, pass: Option<&Pass>) -> Result<(Table, Vec<Pass>), Fault> {
    let Snapshot { save, ledger, yours, .. } = call(&format!("api/tables/{code}"), pass, None).await?;
    let session = read_any_save(save.get()).await.map_err(|_| Fault::Unavailable)?.map_err(|_| Fault::Unreadable)?;
    let (seated, unseated): (Vec<_>, Vec<_>) =
        yours.into_iter().partition(|phone| ledger.arrangement.is_seated(*phone));
    let as_host = unseated.into_iter().filter(|phone| *phone == ledger.arrangement.host);
    let own = seated.into_iter().chain(as_host).map(Pass::of_player).collect();
    Ok((Table::of_parts(session, ledger).map_err(|_| Fault::Unreadable)?, own))
}

/// With no seat, it is one for a newcomer.
pub async fn take_seat(code: LiveCode, seat: Option<Seat>, pass: Option<&Pass>, claim: &Claim) -> Result<Pass, Fault> {
    let path = format!("api/tables/{code}/seats/{}", seat.map_or("new".to_owned(), |seat| seat.to_string()));
    call(&path, pass, Some(&to_json(claim))).await.map(|Admission { key, phone, .. }| Pass { key, phone })
}

pub async fn command(code: LiveCode, pass: &Pass, request: &Request, seen: Seen) -> Result<Seq, Fault> {
    let path = format!("api/tables/{code}/commands");
    call(&path, Some(pass), Some(&request.to_body(Some(seen)))).await.map(|Receipt { seq }| seq)
}

/// They start after what has been seen, or else from the first.
pub async fn events(
    code: LiveCode,
    pass: Option<Pass>,
    seen: Option<Seen>,
    following: Following,
) -> Result<impl Stream<Item = Event>, Fault> {
    let seen = seen.map(|seen| format!("&seen={seen}")).unwrap_or_default();
    let path = format!("api/tables/{code}/events?{following}=true{seen}");
    answer(&path, pass.as_ref(), None).await?.events().ok_or(Fault::Unavailable)
}

/// Every record after what has been seen, or else the whole journal. A stream says who is here only once it has sent them all.
pub async fn fetch_records(code: LiveCode, pass: Option<Pass>, seen: Option<Seen>) -> Result<Vec<Record>, Fault> {
    let (mut events, mut journal) = (pin!(events(code, pass, seen, Following::Once).await?), Vec::new());
    loop {
        let event = within(MILLISECONDS_TO_ANSWER, events.next()).await.ok_or(Fault::Unavailable)?;
        if event.event == Presence::EVENT {
            return Ok(journal);
        }
        journal.push(serde_json::from_str(&event.data).map_err(|_| Fault::Unreadable)?);
    }
}

/// Why a call failed, in this phone's words.
pub fn explain(fault: Fault) -> Message {
    match fault {
        Fault::NotFound => msg!("live-no-such-table"),
        Fault::UnknownKey => msg!("live-unknown-key"),
        Fault::Taken => msg!("live-seat-taken"),
        Fault::TooFast => msg!("live-too-many-calls"),
        Fault::Unavailable => msg!("live-unreachable"),
        Fault::Unreadable | Fault::TooLarge => msg!("live-not-understood"),
        Fault::Forbidden | Fault::Refused | Fault::Stale | Fault::Diverged => msg!("live-overtaken"),
    }
}

async fn call<T: DeserializeOwned>(path: &str, pass: Option<&Pass>, body: Option<&str>) -> Result<T, Fault> {
    body_of(answer(path, pass, body).await?).await.ok_or(Fault::Unavailable)
}

/// An error that is not one of ours, such as a proxy's, counts as no answer.
async fn answer(path: &str, pass: Option<&Pass>, body: Option<&str>) -> Result<Answer, Fault> {
    let authorization = pass.map(Pass::authorization);
    let answering = http::call(path, authorization.as_deref(), body);
    let answer = within(MILLISECONDS_TO_ANSWER, answering).await.ok_or(Fault::Unavailable)?;
    if answer.is_success() {
        return Ok(answer);
    }
    let fault = body_of(answer).await.and_then(|Failure { error, .. }| Fault::from_word(&error));
    Err(fault.unwrap_or(Fault::Unavailable))
}

async fn body_of<T: DeserializeOwned>(answer: Answer) -> Option<T> {
    serde_json::from_str(&within(MILLISECONDS_TO_ANSWER, answer.text()).await?).ok()
}
