//! A finished game, and the point in it that is on show.

use leptos::prelude::*;

use crate::play::Session;
use crate::rules::{Game, Role, Seat};
use crate::ui::bots::Pointer;
use crate::ui::in_play::InPlay;

#[derive(Clone, Copy)]
pub struct Replay {
    /// It holds the game up to the point on show.
    pub play: InPlay,
    pub pointer: Pointer,
    pub whole: StoredValue<Session>,
    shown: WriteSignal<Session>,
}

impl Replay {
    /// Starts at the end of the saved game with this id, on the first seat that is a person's.
    pub fn new(id: String, whole: Session) -> Option<Self> {
        let (session, shown) = signal(whole.clone());
        let play = InPlay::read_only(id, session);
        play.view.turn_to(Seat::all(whole.players().len()).find(|seat| !whole.is_bot(*seat)).unwrap_or(Seat::FIRST));
        Effect::watch(move || play.view.seat.get(), move |_, _, _| play.view.set_trial(None), false);
        Some(Self { play, pointer: Pointer::new(play), whole: StoredValue::new(whole), shown })
    }

    /// How many moves have been played at the point on show.
    pub fn position(self) -> usize {
        self.play.session.read().log().len()
    }

    pub fn round(self) -> u32 {
        self.play.session.read().referee().round()
    }

    /// Shows the game after this many moves. Where seats take turns, it turns to whoever moved last.
    pub fn seek(self, position: usize) {
        let Some(session) = self.whole.read_value().up_to(position) else { return };
        let last_step = session.log().iter().rfind(|entry| entry.is_step()).map(|entry| entry.role);
        if let (Some(Role::Seat(seat)), false) = (last_step, session.referee().has_independent_seats()) {
            self.play.view.turn_to(seat);
        }
        self.play.view.notice.set(None);
        self.play.view.set_trial(None);
        self.shown.set(session);
    }

    /// Shows the game after this many moves with its sheet open to taps, whose moves are heard and not played.
    pub fn try_at(self, position: usize, on_tap: Callback<Vec<String>>) {
        self.seek(position);
        self.play.view.set_trial(Some(on_tap));
    }

    /// The points worth stopping at for someone looking at this seat: before each step, and the end.
    pub fn stops(self, viewed: Seat) -> Vec<usize> {
        let whole = self.whole.read_value();
        let is_elsewhere =
            |role| whole.referee().has_independent_seats() && matches!(role, Role::Seat(seat) if seat != viewed);
        let steps = whole.log().iter().enumerate().filter(|(_, entry)| entry.is_step() && !is_elsewhere(entry.role));
        steps.map(|(position, _)| position).chain([whole.log().len()]).collect()
    }

    /// The game before its first move, and all its moves.
    pub fn record<G: Game>(self) -> Option<(G, Vec<G::Move>)> {
        let whole = self.whole.read_value();
        let moves = whole.log().iter().map(|entry| entry.notation.parse().ok()).collect::<Option<_>>()?;
        Some((G::new(&whole.header().start).ok()?, moves))
    }
}
