//! The server's calls, as the page makes them.

use std::fmt::{self, Display};
use std::pin::pin;

use eventsource_stream::Event;
use futures::{Stream, StreamExt};
use serde::de::{DeserializeOwned, IgnoredAny};

use crate::app::games::read_any_save;
use crate::browser::http::{self, Answer, within};
use crate::groups::wire::{KnownTable, TableNews};
use crate::live::{
    Admission, Claim, Failure, Fault, Nudge, Nudged, Pass, Presence, Receipt, Record, Request, Seen, Seq, SheetEnding,
    Signal, Snapshot, Table,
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

/// Whose journal a call is about: a table's, or that of this phone's own sheet at it. It prints as its path.
#[derive(Clone, Copy)]
pub struct At {
    pub code: LiveCode,
    pub is_sheet: bool,
}

impl At {
    pub fn table(code: LiveCode) -> Self {
        Self { code, is_sheet: false }
    }
}

impl Display for At {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "api/tables/{}{}", self.code, if self.is_sheet { "/sheet" } else { "" })
    }
}

pub async fn open_table(session: &Session, own_pace: bool) -> Result<(LiveCode, Pass), Fault> {
    let path = format!("api/tables?lobby=true&own_pace={own_pace}");
    let Admission { code, key, phone } = call(&path, None, Some(&compact(&session.clone().for_others()))).await?;
    Ok((code.parse().map_err(|_| Fault::Unavailable)?, Pass { key, phone }))
}

/// With it come the passes to the places there that this device's player has, those with a seat first.
pub async fn fetch_table(at: At, pass: Option<&Pass>) -> Result<(Table, Vec<Pass>), Fault> {
    let Snapshot { save, ledger, yours, .. } = call(&at.to_string(), pass, None).await?;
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

pub async fn command(at: At, pass: &Pass, request: &Request, seen: Seen) -> Result<Seq, Fault> {
    let path = format!("{at}/commands");
    call(&path, Some(pass), Some(&request.to_body(Some(seen)))).await.map(|Receipt { seq }| seq)
}

/// They start after what has been seen, or else from the first.
pub async fn events(
    at: At,
    pass: Option<Pass>,
    seen: Option<Seen>,
    following: Following,
) -> Result<impl Stream<Item = Event>, Fault> {
    let seen = seen.map(|seen| format!("&seen={seen}")).unwrap_or_default();
    let path = format!("{at}/events?{following}=true&signals=true{seen}");
    answer(&path, pass.as_ref(), None).await?.events().ok_or(Fault::Unavailable)
}

/// Every record after what has been seen, or else the whole journal. A stream says who is here only once it has sent them all.
pub async fn fetch_records(at: At, pass: Option<Pass>, seen: Option<Seen>) -> Result<Vec<Record>, Fault> {
    let (mut events, mut journal) = (pin!(events(at, pass, seen, Following::Once).await?), Vec::new());
    loop {
        let event = within(MILLISECONDS_TO_ANSWER, events.next()).await.ok_or(Fault::Unavailable)?;
        if event.event == Presence::EVENT {
            return Ok(journal);
        }
        journal.push(serde_json::from_str(&event.data).map_err(|_| Fault::Unreadable)?);
    }
}

pub async fn signal(at: At, pass: &Pass, signal: &Signal) -> Result<(), Fault> {
    call::<IgnoredAny>(&format!("{at}/signals"), Some(pass), Some(&to_json(signal))).await.map(drop)
}

pub async fn nudge(at: At, pass: &Pass, seat: Seat) -> Result<Nudged, Fault> {
    call(&format!("{at}/nudges"), Some(pass), Some(&to_json(&Nudge { seat: seat.index() as u8 + 1 }))).await
}

pub async fn sheet_ending(table: At, pass: &Pass) -> Result<SheetEnding, Fault> {
    call(&format!("{table}/sheet/ending"), Some(pass), None).await
}

/// Those of the player's groups come too.
pub async fn table_news(known: &[KnownTable]) -> Result<Vec<TableNews>, Fault> {
    call("api/tables/news", None, Some(&to_json(known))).await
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
        _ => msg!("live-overtaken"),
    }
}

pub async fn call<T: DeserializeOwned>(path: &str, pass: Option<&Pass>, body: Option<&str>) -> Result<T, Fault> {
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
