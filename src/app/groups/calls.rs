//! A group's calls, as the page makes them.

use serde::de::IgnoredAny;

use crate::app::live::call;
use crate::browser::clock;
use crate::groups::wire::{Change, Founding, Group, Joining, Listed, MOST_GROUPS, MOST_MEMBERS};
use crate::live::Fault;
use crate::msg;
use crate::play::to_json;
use crate::words::Message;

pub async fn list() -> Result<Vec<Listed>, Fault> {
    call("api/groups", None, None).await
}

pub async fn found(founding: &Founding) -> Result<Listed, Fault> {
    call("api/groups", None, Some(&to_json(founding))).await
}

pub async fn join(joining: &Joining) -> Result<Listed, Fault> {
    call("api/groups/join", None, Some(&to_json(joining))).await
}

/// With the daily board of this day, and so many of its latest games.
pub async fn read(id: &str, day: &str, games: usize) -> Result<Group, Fault> {
    call(&format!("api/groups/{id}?day={day}&since={}&games={games}", clock::start_of_year()), None, None).await
}

pub async fn change(id: &str, change: &Change) -> Result<(), Fault> {
    call::<IgnoredAny>(&format!("api/groups/{id}"), None, Some(&to_json(change))).await.map(drop)
}

/// Why a call failed, in this device's words.
pub fn explain(fault: Fault) -> Message {
    match fault {
        Fault::NotFound => msg!("together-not-in-group"),
        Fault::Removed => msg!("groups-you-were-removed"),
        Fault::Forbidden => msg!("groups-owners-only"),
        Fault::TooManyMembers => msg!("groups-full", most = MOST_MEMBERS),
        Fault::TooManyGroups => msg!("groups-too-many", most = MOST_GROUPS),
        Fault::TooManyGames => msg!("together-too-many-games"),
        Fault::TooFast => msg!("copy-too-fast"),
        Fault::UnknownDevice => msg!("groups-need-cookies"),
        Fault::Unreadable => msg!("copy-not-understood"),
        _ => msg!("together-unreachable"),
    }
}
