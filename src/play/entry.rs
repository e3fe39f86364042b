//! A move in the log.

use std::sync::Arc;

use crate::rules::{Face, Role, Seat};
use crate::words::LogLine;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub notation: String,
    pub role: Role,
    /// Shared, since a phone at a live table copies its game for each tap.
    pub lines: Arc<[LogLine]>,
    pub(super) faces: Vec<Face>,
    /// The seat had no other option, so the move belongs to the tap before it.
    pub(super) forced: bool,
    pub(super) rolls_on: bool,
    pub leads_on: bool,
    /// It is a chance move that came from the app's dice.
    pub by_app: bool,
    /// The seat that chose it, or whose move called for this roll.
    pub(super) chooser: Option<Seat>,
    /// That seat has a bot.
    pub(super) for_bot: bool,
}

impl Entry {
    /// Whether a player chose this move, and the app did not just play it after another.
    pub fn is_step(&self) -> bool {
        !(self.forced || self.by_app && self.rolls_on)
    }

    /// Whether a person tapped for it. They tap in a bot's real dice too.
    pub fn is_tap(&self) -> bool {
        self.is_step() && !(self.for_bot && (self.by_app || !self.is_chance()))
    }

    pub fn is_chance(&self) -> bool {
        matches!(self.role, Role::Chance(_))
    }

    /// The faces of a roll; none for any other move.
    pub fn faces(&self) -> Vec<Face> {
        self.faces.clone()
    }
}
