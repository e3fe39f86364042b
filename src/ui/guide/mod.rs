//! A guided first round: an ordinary solo game with kind dice, and a coach who reads its state.

mod coach;
mod drophammers;
mod kingdom;
mod lesson;

use leptos::prelude::*;

use super::lazy::{SplitLoaderError, lazy, wasm_split};
use super::table::Table;

const LEARN: &str = "learn";
/// The note in a save that asks for the coach.
const GUIDED: &str = "guided";

/// For a game's cover.
pub const LINK: (&str, &str, &str) = ("help", "Learn", LEARN);

struct Guide {
    start: fn(&str) -> AnyView,
    coach: fn(Table) -> AnyView,
}

#[wasm_split(guide, fallible)]
fn guide() -> Result<&'static Guide, SplitLoaderError> {
    Ok(&Guide { start: lesson::start, coach: coach::coach })
}

/// The page behind `LINK`, which starts the game and goes to it.
pub fn page(game_id: &'static str, steps: &[String]) -> Option<AnyView> {
    (steps == [LEARN]).then(|| lazy(guide(), move |guide| (guide.start)(game_id)))
}

/// The coach, if this game has one. No other game fetches its code.
pub fn coach_for(table: Table) -> Option<AnyView> {
    table.session.read_untracked().header().notes.has(GUIDED).then(|| lazy(guide(), move |guide| (guide.coach)(table)))
}
