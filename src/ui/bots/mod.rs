//! Bots and hints on the screen. All of it is fetched with a game's bots.

mod hint;
mod ring;
mod turns;

pub use ring::{RING, Ring, point_at};

use leptos::prelude::*;

use super::in_play::InPlay;
use crate::play::Session;
use crate::play::bots::Playable;
use crate::rules::Seat;
use crate::words::Message;

/// A game whose bots can be shown on its sheet.
pub trait BotsOnSheet: Playable {
    /// The name of the cell that plays a move, or `None` if the main button does.
    fn cell_of(&self, mv: &Self::Move) -> Option<String>;

    /// The expert's next step for a person looking at this seat, and why, if they have anything to decide.
    fn hint(&self, session: &Session, viewed: Seat) -> Option<(Self::Move, Message)>;
}

/// Plays the bots' moves and answers requests for hints, for as long as the ring that it gives is on the page.
pub fn run_bots<G: BotsOnSheet>(play: InPlay) -> AnyView {
    turns::play_for_bots::<G>(play);
    hint::answer_requests::<G>(play);
    view! { <Ring play /> }.into_any()
}
