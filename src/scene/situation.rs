//! All that a scene is worked out from.

use std::any::Any;

use super::parts::Dialog;
use super::view::{Asked, Typed, View};
use crate::live::Signal;
use crate::play::{Mode, Session};
use crate::rules::{Chance, Role, Seat};
use crate::saves::Library;
use crate::words::{Message, player_name};

#[derive(Clone, Copy)]
pub struct Situation<'a> {
    pub session: &'a Session,
    pub view: &'a View,
    pub standpoint: &'a Standpoint,
    /// Whether a move, in notation, is this screen's to ask for. At a live table some are another phone's, and a
    /// lesson allows one at a time.
    pub allows: &'a dyn Fn(&str) -> bool,
    pub library: &'a Library,
}

/// What this screen is to the game.
#[derive(Clone, Debug, PartialEq)]
pub enum Standpoint {
    /// Everyone plays on it.
    OneDevice,
    /// It only looks, though a move may be tried.
    Review {
        is_trying: bool,
    },
    Table(AtTable),
}

/// One phone's place at a live table.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct AtTable {
    pub holders: Vec<Holder>,
    pub is_host: bool,
    /// Whose tap Undo would take back.
    pub next_undo: Option<Role>,
    /// The places in the log of real dice that only a friend or the host can correct.
    pub friends_rolls: Vec<usize>,
    pub awaits_dice: bool,
    pub is_cut_off: bool,
    /// The players compete, and the host has not allowed hints.
    pub bars_hints: bool,
    /// What friends are pointing at and planning, each with their seat.
    pub signals: Vec<(Seat, Signal)>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Holder {
    ThisPhone,
    /// A friend who is connected, or a bot.
    Here,
    /// A friend who is not, or nobody.
    Away,
}

impl Situation<'_> {
    /// The seat in view.
    pub fn seat(&self) -> Seat {
        self.view.seat
    }

    /// The names as they were typed, for `Message::with_names`. Those of blocks and targets are filled in by the page.
    pub fn players(&self) -> Vec<String> {
        self.session.header().given_names()
    }

    pub fn viewed_name(&self) -> String {
        player_name(&self.players(), self.seat())
    }

    pub fn is_pencil(&self) -> bool {
        self.session.header().mode == Mode::Pencil
    }

    pub fn is_review(&self) -> bool {
        matches!(self.standpoint, Standpoint::Review { .. })
    }

    pub fn is_over(&self) -> bool {
        self.session.referee().is_over()
    }

    pub fn table(&self) -> Option<&AtTable> {
        if let Standpoint::Table(table) = self.standpoint { Some(table) } else { None }
    }

    /// Whether the person at the screen may play for this seat.
    pub fn is_played_here(&self, seat: Seat) -> bool {
        !self.session.is_bot(seat)
            && match self.standpoint {
                Standpoint::OneDevice => !self.session.header().is_received(),
                Standpoint::Review { is_trying } => *is_trying,
                Standpoint::Table(table) => table.holders.get(seat.index()) == Some(&Holder::ThisPhone),
            }
    }

    /// The seats that this phone has at a live table, from the one in view on.
    pub fn own_seats_at_table(&self) -> impl Iterator<Item = Seat> {
        let holders = self.table().map_or(&[][..], |table| &table.holders);
        self.seat().clockwise(holders.len()).filter(|seat| holders[seat.index()] == Holder::ThisPhone)
    }

    /// Whether this phone is at a live table where it has no seat, and is not the host.
    pub fn is_watching(&self) -> bool {
        self.table().is_some_and(|table| !table.is_host && !table.holders.contains(&Holder::ThisPhone))
    }

    /// At a live table with no seat, or at a game that came in a link.
    pub fn only_looks(&self) -> bool {
        self.is_watching() || self.session.header().is_received()
    }

    /// Whether the real dice at this place in the log are this screen's to correct.
    pub fn may_correct(&self, roll: usize) -> bool {
        let is_friends = self.table().is_some_and(|table| table.friends_rolls.contains(&roll));
        self.session.uses_real_dice() && !self.is_review() && !self.session.log()[roll].by_app && !is_friends
    }

    pub fn offers_hints(&self) -> bool {
        self.session.header().takes_bots()
            && self.table().is_none_or(|table| !table.bars_hints && table.holders.contains(&Holder::ThisPhone))
    }

    /// Whether a move is for this screen to ask for, if the rules allow it.
    pub fn may_ask_for(&self, mv: &impl ToString) -> bool {
        self.table().is_none() && self.view.guide.is_none() || (self.allows)(&mv.to_string())
    }

    /// How many real dice the game waits for, if it does.
    pub fn real_dice_due(&self) -> Option<usize> {
        match self.session.uses_real_dice().then(|| self.session.awaited())?? {
            Chance::Dice(count) => Some(count),
            Chance::Sided(_) | Chance::Draw(_) => None,
        }
    }

    /// Each open dialog as `show` has it now, or else why what it offered has gone.
    pub fn dialogs<Q: Any>(
        &self,
        show: impl Fn(&Q, &Typed) -> Result<Dialog, Message>,
    ) -> Vec<Result<Dialog, Message>> {
        let show = |Asked { question, typed, .. }: &Asked| Some(show(question.downcast_ref()?, typed));
        self.view.dialogs.iter().map_while(show).collect()
    }
}
