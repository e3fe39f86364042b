//! What is on the screen but no part of the game. None of it is in a save.

use leptos::prelude::*;

use crate::msg;
use crate::play::RolledDie;
use crate::rules::{Face, Seat};
use crate::ui::library::LibraryHandle;
use crate::words::Message;

/// The preference for a sheet that shows one region at a time.
pub const LARGE_SHEET: &str = "large-sheet";

#[derive(Clone, Copy)]
pub struct ViewState {
    /// Whose sheet is in view.
    pub seat: RwSignal<Seat>,
    pub notice: RwSignal<Option<Notice>>,
    /// A tap on the sheet shows a rule, and no tap anywhere plays.
    pub explaining: RwSignal<bool>,
    /// Real dice tapped in so far, for a roll that needs more.
    pub entered: RwSignal<Vec<Face>>,
    /// The real die that the next face tapped will replace.
    pub correcting: RwSignal<Option<WrongDie>>,
    pub is_large: RwSignal<bool>,
    /// The cell that a hint, a bot or a review points at.
    pub pointed_cell: RwSignal<Option<String>>,
    /// Whether the bots have a move to make, and how fast.
    pub bots_pace: RwSignal<Option<BotsPace>>,
    /// How many hints have been asked for.
    pub hints_asked: RwSignal<u32>,
    /// The move that the last hint suggested, in notation.
    pub hinted_move: RwSignal<Option<String>>,
    /// In a review, it hears the moves of a tap that is only tried.
    pub trial: RwSignal<Option<Callback<Vec<String>>>>,
    /// Runs once a command is carried out, and before anything is drawn.
    pub(super) after_change: StoredValue<Option<Callback<()>>>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum WrongDie {
    /// By its position among [`ViewState::entered`].
    Entered(usize),
    Rolled(RolledDie),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BotsPace {
    Steady,
    Hurried,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Notice {
    Refusal(Message),
    Rule(Message),
}

impl ViewState {
    pub(super) fn new() -> Self {
        Self {
            seat: RwSignal::new(Seat::FIRST),
            notice: RwSignal::default(),
            explaining: RwSignal::default(),
            entered: RwSignal::default(),
            correcting: RwSignal::default(),
            is_large: RwSignal::new(LibraryHandle::get().preference(LARGE_SHEET) == Some(true)),
            pointed_cell: RwSignal::default(),
            bots_pace: RwSignal::default(),
            hints_asked: RwSignal::default(),
            hinted_move: RwSignal::default(),
            trial: RwSignal::default(),
            after_change: StoredValue::default(),
        }
    }

    pub fn turn_to(self, seat: Seat) {
        if self.seat.get_untracked() != seat {
            self.seat.set(seat);
            self.notice.set(None);
        }
    }

    /// The players' names are filled in as it is shown.
    pub fn refuse(self, why: Message) {
        self.notice.set(Some(Notice::Refusal(why)));
    }

    pub fn explain(self, rule: Message) {
        self.notice.set(Some(Notice::Rule(rule)));
    }

    /// Whether "?" is on, which it then says.
    pub fn holds_back_play(self) -> bool {
        let is_explaining = self.explaining.get_untracked();
        if is_explaining {
            self.explain(msg!("explain-plays-nothing"));
        }
        is_explaining
    }

    /// For a review, whose taps otherwise explain.
    pub fn set_trial(self, on_tap: Option<Callback<Vec<String>>>) {
        self.explaining.set(on_tap.is_none());
        self.trial.set(on_tap);
    }

    pub fn toggle_explaining(self) {
        self.notice.set(None);
        self.explaining.update(|explaining| *explaining = !*explaining);
    }
}
