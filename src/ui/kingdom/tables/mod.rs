//! Table codes and the daily game. Only this file and `frame` are fetched with a plain game.

mod daily;
mod ending;
mod frame;
mod invite;
mod join;
mod routes;
mod seat;

pub use frame::with_shared_dice;

use leptos::prelude::*;

use crate::ui::lazy::{SplitLoaderError, lazy, wasm_split};
use crate::ui::table::Table;

pub const START: &str = "table";
pub const JOIN: &str = "join";
pub const DAILY: &str = "daily";
const INVITE: &str = "invite";

struct Views {
    page: fn(&[String]) -> AnyView,
    ending: fn(Table, RwSignal<bool>) -> AnyView,
}

#[wasm_split(kingdom_tables, fallible)]
fn views() -> Result<&'static Views, SplitLoaderError> {
    Ok(&Views { page: routes::page, ending: ending::ask })
}

pub fn page(steps: &[String]) -> Option<AnyView> {
    let steps = steps.to_vec();
    Some(lazy(views(), move |views| (views.page)(&steps)))
}
