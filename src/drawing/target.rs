//! A place on a sheet that can be tapped. On the screen it is a real button.

use super::area::Area;
use crate::words::Message;

#[derive(Clone, Debug, PartialEq)]
pub struct Target {
    /// The cell's name in notation, by which the game, the guide and the tests know it.
    pub cell: String,
    /// Tells apart the targets of one cell, such as the spaces of a track. It is 0 for the cell as a whole.
    pub number: u8,
    pub area: Area,
    /// Its name and state, for a screen reader.
    pub label: Message,
    pub rule: Message,
    /// A tap here is a legal move.
    pub is_offered: bool,
    pub is_marked: bool,
    /// It counts every tap, however quick.
    pub repeats: bool,
    /// More classes for its button.
    pub class: &'static str,
}

impl Target {
    pub fn new(cell: String, area: Area, label: Message, rule: Message) -> Self {
        Self { cell, number: 0, area, label, rule, is_offered: false, is_marked: false, repeats: false, class: "" }
    }
}

/// A space that is smaller than this, in units, shares a target with its neighbours.
pub const LEAST_TARGET: f32 = 26.0;

/// Targets that are one tab stop, with arrow keys among them.
#[derive(Clone, Debug, PartialEq)]
pub struct Group {
    pub label: Message,
    pub targets: Vec<Target>,
}
