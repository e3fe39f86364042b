//! What a tap asks for.

use std::any::Any;
use std::sync::Arc;

use super::corrections::Correction;
use super::view::{Notice, Opaque, Pointer, Popup, WrongDie};
use crate::play::Command;
use crate::rules::{Face, Seat};
use crate::words::Message;

/// A tap's intents are carried out in order, as far as the first command that is refused.
#[derive(Clone)]
pub enum Intent {
    Send(Command),
    /// Writes a text in the library, under this key.
    Store(&'static str, String),
    AskForHint,
    Tell(Notice),
    /// Replaces the game's own part of the view.
    Show(Opaque),
    TurnTo(Seat),
    TurnToPage(usize),
    TurnToRegion(usize),
    PointAt(Pointer),
    /// Opens a dialog of the game's, over any that are open.
    Ask(Opaque),
    /// Changes what the top dialog asks, and keeps what has been typed in it.
    Revise(Opaque),
    /// Closes the top dialog.
    Close,
    Popup(Option<Popup>),
    /// Asks whether these, which end the game for everyone, are meant.
    HoldBack(Vec<Intent>),
    /// Sets the field of this name, in the top dialog or else the popup.
    Type(String, String),
    Explaining(bool),
    Hurry,
    /// Replaces the real dice tapped in so far.
    Enter(Vec<Face>),
    /// Chooses the die that the next face tapped will replace. Any other tap leaves that die as it is.
    Correct(Option<WrongDie>),
    /// Makes a correction, takes it back or makes it again.
    Amend(Correction),
}

impl Intent {
    /// The moves of one tap, as themselves or in notation.
    pub fn play(moves: impl IntoIterator<Item = impl ToString>) -> Self {
        Self::Send(Command::Tap(moves.into_iter().map(|mv| mv.to_string()).collect()))
    }

    pub fn refuse(why: Message) -> Self {
        Self::Tell(Notice::Refusal(why))
    }

    pub fn explain(rule: Message) -> Self {
        Self::Tell(Notice::Rule(rule))
    }

    pub fn show(own_view: impl Any + Send + Sync) -> Self {
        Self::Show(Arc::new(own_view))
    }

    pub fn ask(question: impl Any + Send + Sync) -> Self {
        Self::Ask(Arc::new(question))
    }

    pub fn revise(question: impl Any + Send + Sync) -> Self {
        Self::Revise(Arc::new(question))
    }

    pub fn type_in(field: &str, text: impl ToString) -> Self {
        Self::Type(field.to_owned(), text.to_string())
    }
}
