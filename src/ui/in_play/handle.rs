//! What a game's views are handed: the game to read, the state of the view, and one way to send a command.

use leptos::prelude::*;

use super::MAIN_BUTTON;
use super::autosave::{Autosave, StoredAs};
use super::remote::{Remote, SeatHolder};
use super::view_state::{Notice, ViewState};
use crate::browser::{clock, page};
use crate::msg;
use crate::play::{Actor, Command, Mode, Session};
use crate::rules::{Game, Role, Seat};
use crate::ui::toasts::Toasts;
use crate::words::player_name;

#[derive(Clone, Copy)]
pub struct InPlay {
    pub session: ReadSignal<Session>,
    pub view: ViewState,
    stored_as: StoredValue<StoredAs>,
    /// A review has none.
    writer: Option<Writer>,
}

#[derive(Clone, Copy)]
struct Writer {
    destination: Destination,
    toasts: Toasts,
}

/// Where commands go.
#[derive(Clone, Copy)]
enum Destination {
    ThisBrowser(WriteSignal<Session>, Autosave),
    LiveTable(Remote),
}

impl InPlay {
    /// `stored` is the text from which the session was read.
    pub fn open(stored_as: StoredAs, stored: String, session: Session) -> Self {
        let ((session, write), autosave) = (signal(session), Autosave::new(&stored_as, stored));
        let play = Self::writing_to(Destination::ThisBrowser(write, autosave), stored_as, session);
        Effect::watch(move || autosave.library.outdated.track(), move |(), _, _| play.follow_other_tabs(), false);
        play
    }

    pub fn at_table(id: String, session: ReadSignal<Session>, remote: Remote) -> Self {
        Self::writing_to(Destination::LiveTable(remote), StoredAs::SavedGame(id), session)
    }

    fn writing_to(destination: Destination, stored_as: StoredAs, session: ReadSignal<Session>) -> Self {
        let writer = Some(Writer { destination, toasts: Toasts::get() });
        Self { session, view: ViewState::new(), stored_as: StoredValue::new(stored_as), writer }
    }

    /// A saved game that is only looked at, where a tap shows a rule.
    pub fn read_only(id: String, session: ReadSignal<Session>) -> Self {
        let view = ViewState::new();
        view.explaining.set(true);
        Self { session, view, stored_as: StoredValue::new(StoredAs::SavedGame(id)), writer: None }
    }

    /// Every change goes through here, and is stored before it is shown. A refusal is shown in the dock.
    pub fn send_as(self, actor: Actor, command: Command) {
        let Self { session, view, .. } = self;
        let Some(writer) = self.writer else {
            return match (view.trial.get_untracked(), command) {
                (Some(on_tap), Command::Tap(moves)) => on_tap.run(moves),
                _ => view.refuse(msg!("review-changes-nothing")),
            };
        };
        if command.changes_the_log() && view.holds_back_play() {
            return;
        }
        if self.follow_other_tabs() {
            return view.refuse(msg!("moved-on-in-another-tab"));
        }
        page::catch_focus(MAIN_BUTTON);
        let result = match writer.destination {
            Destination::LiveTable(remote) => remote.send.run(command).map(|()| None),
            Destination::ThisBrowser(write, autosave) => {
                let result = write.write().apply(actor, command, Some(&clock::now()));
                result.inspect(|_| autosave.store(&session.read_untracked())).map_err(|why| why.message())
            }
        };
        let notice = result.as_ref().err().cloned().map(Notice::Refusal);
        view.notice.maybe_update(|shown| std::mem::replace(shown, notice).is_some() || shown.is_some());
        let Ok(stepped_through) = result else { return };

        writer.toasts.clear_message();
        view.entered.maybe_update(|entered| !std::mem::take(entered).is_empty());
        view.correcting.maybe_update(|die| die.take().is_some());
        if let Some(Role::Seat(seat)) = stepped_through {
            view.turn_to(seat);
        }
        view.after_change.get_value().and_then(|after_change| after_change.try_run(()));
    }

    /// A command from the person at the screen.
    pub fn send(self, command: Command) {
        self.send_as(Actor::Person, command);
    }

    /// Plays a move, given as itself or in notation.
    pub fn tap(self, mv: impl ToString) {
        self.send(Command::Tap(vec![mv.to_string()]));
    }

    /// A real die that has been tapped in goes first.
    pub fn undo(self) {
        let seat = self.view.seat.get_untracked();
        if !self.view.entered.read_untracked().is_empty() {
            self.view.entered.write().pop();
            self.view.correcting.set(None);
        } else if untrack(|| self.next_undo()).is_some() {
            self.send(Command::Undo(seat));
        }
    }

    /// Whose tap Undo would take back.
    pub fn next_undo(self) -> Option<Role> {
        match self.remote() {
            Some(remote) => remote.next_undo.get(),
            None => self.session.read().next_undo(self.view.seat.get()).map(|undo| undo.role),
        }
    }

    pub fn redo(self) {
        if untrack(|| self.can_redo()) {
            self.send(Command::Redo);
        }
    }

    pub fn can_redo(self) -> bool {
        self.remote().map_or_else(|| self.session.read().can_redo(), |remote| remote.can_redo.get())
    }

    /// Takes over the stored game if another tab has written it, and says whether that had other moves.
    pub fn follow_other_tabs(self) -> bool {
        let Some(Destination::ThisBrowser(write, autosave)) = self.destination() else { return false };
        let Some(newer) = autosave.newer_copy(self.session.read_untracked().rulebook()) else { return false };
        let has_moved_on = newer.log().json() != self.session.read_untracked().log().json();
        self.view.entered.write().clear();
        self.view.correcting.set(None);
        write.write().apply(Actor::Elsewhere, Command::Follow(Box::new(newer)), None).is_ok() && has_moved_on
    }

    /// The game's own state, if it is a `G`.
    pub fn watch<G: Game>(self) -> Option<Memo<G>> {
        let first = self.session.read_untracked().referee().state::<G>()?.clone();
        Some(Memo::new(move |_| self.session.read().referee().state::<G>().unwrap_or(&first).clone()))
    }

    /// Its id among the saved games, if it is one of them.
    pub fn saved_id(self) -> Option<String> {
        if let StoredAs::SavedGame(id) = self.stored_as.get_value() { Some(id) } else { None }
    }

    /// The names as they are shown. A game's views are drawn anew when a name or a bot changes, so this does not subscribe.
    pub fn names(self) -> Vec<String> {
        self.session.read_untracked().names()
    }

    /// The names as they were typed, for `Message::with_names`.
    pub fn players(self) -> Vec<String> {
        self.session.read_untracked().header().given_names()
    }

    pub fn viewed_name(self) -> Signal<String> {
        Signal::derive(move || player_name(&self.players(), self.view.seat.get()))
    }

    pub fn is_pencil(self) -> bool {
        self.session.read_untracked().header().mode == Mode::Pencil
    }

    pub fn is_review(self) -> bool {
        self.writer.is_none()
    }

    pub fn is_bot(self, seat: Seat) -> bool {
        self.session.read_untracked().is_bot(seat)
    }

    /// Whether the person at the screen may play for this seat.
    pub fn is_played_here(self, seat: Seat) -> bool {
        let is_held = |remote: Remote| untrack(|| remote.holder(seat)) == SeatHolder::ThisPhone;
        !self.is_bot(seat)
            && (!self.is_review() || self.view.trial.read().is_some())
            && self.remote().is_none_or(is_held)
    }

    /// Whether a move is for this screen to ask for, if the rules allow it. At a live table, some are another phone's.
    pub fn may_ask_for(self, mv: &impl ToString) -> bool {
        self.remote().is_none_or(|remote| remote.allows.run(mv.to_string()))
    }

    /// The live table that it is played at, if any.
    pub fn remote(self) -> Option<Remote> {
        if let Destination::LiveTable(remote) = self.destination()? { Some(remote) } else { None }
    }

    pub(super) fn autosave(self) -> Option<Autosave> {
        if let Destination::ThisBrowser(_, autosave) = self.destination()? { Some(autosave) } else { None }
    }

    fn destination(self) -> Option<Destination> {
        self.writer.map(|writer| writer.destination)
    }
}
