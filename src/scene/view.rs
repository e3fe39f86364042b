//! What is on the screen but no part of the game. It says what the player is doing, and holds no copy of the game.

use std::any::Any;
use std::sync::Arc;

use super::corrections::Corrections;
use crate::drawing::Target;
use crate::play::RolledDie;
use crate::rules::{Face, Seat};
use crate::words::Message;

/// A value of a type that only its game knows.
pub type Opaque = Arc<dyn Any + Send + Sync>;

#[derive(Clone, Default)]
pub struct View {
    /// Whose sheet is in view.
    pub seat: Seat,
    /// The player has turned to it, and so friends' moves do not turn away from it.
    pub is_seat_chosen: bool,
    /// For a game that shows its sheets or its cards a page at a time.
    pub page: usize,
    /// The one that the large sheet shows.
    pub region: usize,
    /// The game's own part. It starts afresh with each seat.
    pub own: Option<Opaque>,
    /// The game's open dialogs, the top one last.
    pub dialogs: Vec<Asked>,
    pub popup: Option<Popup>,
    pub typed_in_popup: Typed,
    /// The intents that [`Popup::Ending`] asks about.
    pub held_back: Option<Opaque>,
    pub notice: Option<Notice>,
    /// The tap on the sheet that the notice answers.
    pub last_tapped: Option<Target>,
    /// A tap on the sheet shows a rule, and no tap anywhere plays.
    pub is_explaining: bool,
    /// Real dice tapped in so far, for a roll that needs more.
    pub entered: Vec<Face>,
    /// The real die that the next face tapped will replace.
    pub correcting: Option<WrongDie>,
    pub corrections: Corrections,
    pub pointer: Option<Pointer>,
    /// Whether the bots have a move to make, and how fast.
    pub bots_pace: Option<BotsPace>,
    /// The [`super::guide::SharedGuide`] of a lesson, once the page has it.
    pub guide: Option<Opaque>,
    dialogs_opened: u32,
}

#[derive(Clone)]
pub struct Asked {
    /// It tells this dialog from one that was in its place before.
    pub number: u32,
    pub question: Opaque,
    pub typed: Typed,
}

/// The fields of a dialog that have been touched. The others show the game as it is now.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Typed(Vec<(String, String)>);

/// The frame's own dialogs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Popup {
    Menu,
    Log,
    Players,
    LastRound,
    Ending,
    Results,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Notice {
    /// It stays for as long as its cause does.
    Refusal(Message),
    Rule(Message),
    /// Someone else has changed the game under what the player was doing. It stays until their next tap.
    Overtaken(Message),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum WrongDie {
    /// By its position among [`View::entered`].
    Entered(usize),
    Rolled(RolledDie),
}

/// Where a hint, a bot or a review points, until a move is played or another sheet comes into view.
#[derive(Clone, Debug, PartialEq)]
pub struct Pointer {
    /// `None` for the main button.
    pub cell: Option<String>,
    /// The move that a hint suggests, in notation.
    pub hinted: Option<String>,
    /// The length of the log.
    pub at_move: usize,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BotsPace {
    Steady,
    Hurried,
}

impl View {
    pub fn turn_to(&mut self, seat: Seat) {
        if self.seat != seat {
            (self.seat, self.own, self.pointer) = (seat, None, None);
            self.notice.take_if(|notice| !matches!(notice, Notice::Overtaken(_)));
        }
    }

    pub fn ask(&mut self, question: Opaque) {
        self.dialogs_opened += 1;
        self.dialogs.push(Asked { number: self.dialogs_opened, question, typed: Typed::default() });
    }

    pub fn show_popup(&mut self, popup: Option<Popup>) {
        (self.popup, self.typed_in_popup) = (popup, Typed::default());
    }

    /// What the top dialog asks, if it is a `Q`.
    pub fn question<Q: Any>(&self) -> Option<&Q> {
        self.dialogs.last()?.question.downcast_ref()
    }

    pub fn pointed_cell(&self) -> Option<&str> {
        self.pointer.as_ref()?.cell.as_deref()
    }
}

impl Typed {
    pub fn get(&self, field: &str) -> Option<&str> {
        self.0.iter().find(|(name, _)| name == field).map(|(_, text)| text.as_str())
    }

    /// Whether a box is ticked, or a field has any text.
    pub fn has(&self, field: &str) -> bool {
        self.get(field).is_some_and(|text| !text.is_empty())
    }

    pub fn set(&mut self, field: String, text: String) {
        self.0.retain(|(name, _)| *name != field);
        self.0.push((field, text));
    }
}
