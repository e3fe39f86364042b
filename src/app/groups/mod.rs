//! The pages of a player's groups. Only this file comes with the app.

mod calls;
mod daily_board;
mod games;
mod group_page;
mod joining;
mod members;
mod next_game;
mod standings;

use leptos::prelude::*;

use super::games::{card_of, find_game};
use super::live::NEW;
use crate::t;
use crate::ui::language::with_words;
use crate::ui::lazy::{Deferred, Fetched, deferred, lazy, wasm_split};
use crate::ui::page::{DeadEnd, NoSuchPage};
use crate::ui::server::has_server;

/// The first step of a group's link.
const JOIN: &str = "join";

pub fn page(steps: Vec<String>) -> AnyView {
    lazy(with_words(&["together", "groups"], fetch_page(steps)))
}

#[wasm_split(together_groups, fallible)]
fn fetch_page(steps: Vec<String>) -> Fetched<Deferred> {
    // An id goes into a call's path as it is.
    let is_id = |step: &String| step.bytes().all(|byte| byte.is_ascii_alphanumeric());
    deferred(move || match &steps[..] {
        _ if !has_server() => view! { <DeadEnd title=t!("groups") why=t!("groups-need-server") /> }.into_any(),
        [] => view! { <joining::YourGroups /> }.into_any(),
        [step, link] if step == JOIN => view! { <joining::JoinGroup link=link.clone() /> }.into_any(),
        [id] if is_id(id) => view! { <group_page::GroupPage id=id.clone() /> }.into_any(),
        [id, step, game] if is_id(id) && step == NEW => {
            find_game(game).map_or_else(|| NoSuchPage().into_any(), |game| next_game::page(id.clone(), card_of(game)))
        }
        _ => NoSuchPage().into_any(),
    })
}
