//! Bots and hints at the table. Only this file comes with the page; the rest is fetched with a game's bots.

mod hint;
mod pointer;
mod turns;

pub use pointer::{Pointer, RING, selector_of};

use leptos::prelude::*;

use super::catalog::Screens;
use super::lazy::lazy;
use super::parts::blocks::live;
use super::review::Reel;
use super::table::Table;
use crate::bots::Playable;
use crate::play::Session;
use crate::rules::Seat;

/// What a game's bots add to the page.
pub struct Counsel {
    pub at_table: fn(Table) -> AnyView,
    pub review: fn(Reel) -> AnyView,
}

/// A game whose bots can be shown on its sheet.
pub trait Advised: Playable {
    /// The name of the cell that plays a move, or `None` if the main button does.
    fn cell_of(&self, mv: &Self::Move) -> Option<String>;

    /// The pips of the dice that a person must pick up to play a move.
    fn dice_to_pick(_: &Self::Move) -> Vec<u8> {
        Vec::new()
    }

    /// The expert's next step for a person looking at this seat, and why, if they have anything to decide.
    fn hint(&self, session: &Session, viewed: Seat) -> Option<(Self::Move, String)>;
}

/// Fetches the bots once a seat or a hint needs them.
pub fn at_table(table: Table, screens: &Screens) -> Option<AnyView> {
    let fetch = screens.fetch_counsel?;
    let has_bots = table.session.read_untracked().has_bots();
    let is_needed = Memo::new(move |_| has_bots || table.hints.get() > 0);
    Some(live(move || match is_needed.get() {
        true => lazy(fetch(), move |counsel| (counsel.at_table)(table)),
        false => ().into_any(),
    }))
}

pub fn advise<G: Advised>(table: Table) -> AnyView {
    let pointer = Pointer::new(table);
    turns::play_for_bots::<G>(table, pointer);
    hint::answer_requests::<G>(table, pointer);
    pointer.view()
}
