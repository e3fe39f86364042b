//! A finished game, and the point in it that is on show.

use leptos::prelude::*;

use crate::play::Session;
use crate::rules::{Game, Role, Seat};
use crate::scene::Views;
use crate::ui::in_play::{InPlay, Trial};

#[derive(Clone, Copy)]
pub struct Replay {
    /// It holds the game up to the point on show.
    pub play: InPlay,
    pub whole: StoredValue<Session>,
    pub seat: Memo<Seat>,
    pub trial: RwSignal<Option<Trial>>,
    /// The player has chosen the point on show, so a finding that arrives leaves it alone.
    pub is_wound_by_hand: StoredValue<bool>,
    shown: WriteSignal<Session>,
}

impl Replay {
    /// Starts at the end of the saved game with this id, on the first seat that is a person's.
    pub fn new(id: String, whole: Session, views: &'static Views) -> Self {
        let ((session, shown), trial) = (signal(whole.clone()), RwSignal::new(None));
        let play = InPlay::in_review(id, session, views, trial);
        let first = Seat::all(whole.players().len()).find(|seat| !whole.is_bot(*seat)).unwrap_or(Seat::FIRST);
        play.change_view(|view| (view.seat, view.is_explaining) = (first, true));
        let seat = Memo::new(move |_| play.read(|now, _| Some(now.seat())).unwrap_or(first));
        let (whole, is_wound_by_hand) = (StoredValue::new(whole), StoredValue::new(false));
        let replay = Self { play, whole, seat, trial, is_wound_by_hand, shown };
        Effect::watch(move || seat.get(), move |_, _, _| replay.set_trial(None), false);
        replay
    }

    /// With none, a tap shows a rule.
    fn set_trial(self, trial: Option<Trial>) {
        self.play.change_view(|view| view.is_explaining = trial.is_none());
        self.trial.set(trial);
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
            self.play.change_view(|view| view.turn_to(seat));
        }
        self.play.change_view(|view| view.notice = None);
        self.set_trial(None);
        self.shown.set(session);
    }

    /// Shows the game after this many moves with its sheet open to taps, whose moves are heard and not played.
    pub fn try_at(self, position: usize, trial: Trial) {
        self.seek(position);
        self.set_trial(Some(trial));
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
