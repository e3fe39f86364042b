//! One signal for the game in play. Every change goes through here, and is stored before it is shown.

use leptos::prelude::*;

use super::controls::MAIN_BUTTON;
use super::frame::Frame;
use crate::browser::page;
use crate::play::{Mode, MoveError, Notes, Session, game_key};
use crate::rules::{Face, Game, Role, Seat};
use crate::ui::keeper::Keeper;
use crate::ui::toasts::Toasts;
use crate::words::{player_name, plays_itself};

/// Draws a frame in place of the one for play.
type Reviewer = fn(Frame) -> AnyView;

#[derive(Clone, Copy)]
pub struct Table {
    pub session: RwSignal<Session>,
    /// Whose sheet is in view.
    pub seat: RwSignal<Seat>,
    pub notice: RwSignal<Option<Notice>>,
    /// A tap on the sheet shows a rule and plays nothing.
    pub explaining: RwSignal<bool>,
    /// Real dice tapped in so far, for a roll that needs more.
    pub entered: RwSignal<Vec<Face>>,
    /// Whether the bots have a move to make, and how fast.
    pub bots_pace: RwSignal<Option<BotsPace>>,
    /// How many hints have been asked for.
    pub hints: RwSignal<u32>,
    /// The pips of the dice that the last hint picked up.
    pub hinted_dice: RwSignal<Vec<u8>>,
    /// Set for a game that is only looked at.
    pub(super) reviewer: StoredValue<Option<Reviewer>>,
    /// Why the stored copy is no longer this tab's to write.
    pub detached: RwSignal<Option<&'static str>>,
    /// `None` for one that is not among the saved games, which one person plays for a moment.
    pub id: StoredValue<Option<String>>,
    pub(super) key: StoredValue<String>,
    pub(super) last_seen: StoredValue<String>,
    /// `last_seen` was written here, and not read.
    pub(super) has_written: StoredValue<bool>,
    /// Runs once a move is in and before anything is drawn.
    pub(super) after_change: StoredValue<Callback<()>>,
    pub(super) keeper: Keeper,
    toasts: Toasts,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BotsPace {
    Steady,
    Hurried,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Notice {
    Refusal(String),
    Rule(String),
}

impl Table {
    pub fn open(id: String, stored: String, session: Session) -> Self {
        let table = Self::open_unlisted(&game_key(&id), stored, session);
        table.id.set_value(Some(id));
        table
    }

    pub fn open_unlisted(key: &str, stored: String, session: Session) -> Self {
        let table = Self::new(key, stored, session);
        Effect::watch(move || table.keeper.outdated.track(), move |(), _, _| table.follow_other_tabs(), false);
        table
    }

    /// A table that is never stored, where a tap shows a rule.
    pub fn open_for_review(id: String, session: Session, reviewer: Reviewer) -> Self {
        let table = Self::new("", String::new(), session);
        table.id.set_value(Some(id));
        table.reviewer.set_value(Some(reviewer));
        table.explaining.set(true);
        table
    }

    fn new(key: &str, stored: String, session: Session) -> Self {
        Self {
            bots_pace: RwSignal::default(),
            hints: RwSignal::default(),
            hinted_dice: RwSignal::default(),
            reviewer: StoredValue::default(),
            session: RwSignal::new(session),
            seat: RwSignal::new(Seat::FIRST),
            notice: RwSignal::default(),
            explaining: RwSignal::default(),
            entered: RwSignal::default(),
            detached: RwSignal::default(),
            id: StoredValue::new(None),
            key: StoredValue::new(key.to_owned()),
            last_seen: StoredValue::new(stored),
            has_written: StoredValue::new(false),
            after_change: StoredValue::new(Callback::new(drop)),
            keeper: Keeper::get(),
            toasts: Toasts::get(),
        }
    }

    /// The game's own state, if it is a `G`.
    pub fn watch<G: Game>(self) -> Option<Memo<G>> {
        let first = self.session.read_untracked().referee().state::<G>()?.clone();
        Some(Memo::new(move |_| self.session.read().referee().state::<G>().unwrap_or(&first).clone()))
    }

    pub fn names(self) -> Vec<String> {
        let shown = if self.id.read_value().is_some() { usize::MAX } else { 1 };
        self.session.read_untracked().names().iter().take(shown).cloned().collect()
    }

    pub fn viewed_name(self) -> Signal<String> {
        Signal::derive(move || player_name(&self.names(), self.seat.get()))
    }

    pub fn is_pencil(self) -> bool {
        self.session.read_untracked().header().mode == Mode::Pencil
    }

    pub fn is_review(self) -> bool {
        self.reviewer.read_value().is_some()
    }

    pub fn is_bot(self, seat: Seat) -> bool {
        self.session.read_untracked().is_bot(seat)
    }

    /// Whether the person at the screen may play for this seat.
    pub fn is_played_here(self, seat: Seat) -> bool {
        !self.is_bot(seat) && !self.is_review()
    }

    pub fn tap(self, mv: impl ToString) {
        self.tap_all(&[mv.to_string()]);
    }

    /// Plays moves as one tap. A later one is skipped if the app has already played on past it.
    ///
    /// Where the tap throws dice, the app's are rolled at once.
    pub fn tap_all(self, moves: &[String]) {
        self.change(&mut |session| {
            for mv in moves {
                let chooser = session.has_bots().then(|| session.referee().chooser_of(mv)).flatten();
                if let Some(seat) = chooser.filter(|seat| session.is_bot(*seat)) {
                    return Err(MoveError::Refused(plays_itself(session.names(), seat)));
                }
                let before = session.log().len();
                session.tap(mv)?;
                if session.log().len() > before + 1 {
                    break;
                }
            }
            let throws = session.referee().rolls_on() && !session.header().uses_real_dice();
            if throws { session.roll() } else { Ok(()) }
        });
    }

    pub fn undo(self) {
        if !self.entered.read_untracked().is_empty() {
            self.entered.write().pop();
            return;
        }
        let seat = self.seat.get_untracked();
        if self.session.read_untracked().next_undo(seat).is_some() {
            self.step_through(&|session| session.undo(seat));
        }
    }

    pub fn redo(self) {
        if self.session.read_untracked().can_redo() {
            self.step_through(&Session::redo);
        }
    }

    /// Undoes or redoes, and turns to the sheet where it happened.
    fn step_through(self, step: &dyn Fn(&mut Session) -> Option<Role>) {
        self.change(&mut |session| {
            if let Some(Role::Seat(seat)) = step(session) {
                self.turn_to(seat);
            }
            Ok(())
        });
    }

    pub fn turn_to(self, seat: Seat) {
        if self.seat.get_untracked() != seat {
            self.seat.set(seat);
            self.notice.set(None);
        }
    }

    /// Changes and stores the save's notes.
    pub fn note(self, write: &dyn Fn(&mut Notes)) {
        self.change(&mut |session| {
            write(session.notes_mut());
            Ok(())
        });
    }

    pub fn refuse(self, why: String) {
        self.notice.set(Some(Notice::Refusal(why)));
    }

    pub fn toggle_explaining(self) {
        self.notice.set(None);
        self.explaining.update(|explaining| *explaining = !*explaining);
    }

    pub fn explain(self, rule: String) {
        self.notice.set(Some(Notice::Rule(rule)));
    }

    pub fn change(self, change: &mut dyn FnMut(&mut Session) -> Result<(), MoveError>) {
        if self.is_review() {
            return self.refuse("A review changes nothing. To try a move, choose \"Play on from here\".".to_owned());
        }
        if self.follow_other_tabs() {
            return self.refuse("This game moved on in another tab, so that tap was not played.".to_owned());
        }
        page::catch_focus(MAIN_BUTTON);
        let moves_before = self.session.read_untracked().log().len();
        let result = change(&mut self.session.write());
        let notice = result.as_ref().err().map(|why| Notice::Refusal(why.to_string()));
        self.notice.maybe_update(|shown| std::mem::replace(shown, notice).is_some() || shown.is_some());
        // A tap of several moves can be refused after its first.
        if result.is_ok() || self.session.read_untracked().log().len() != moves_before {
            self.entered.maybe_update(|entered| !std::mem::take(entered).is_empty());
            self.toasts.clear_message();
            self.store();
            self.after_change.get_value().run(());
        }
    }
}
