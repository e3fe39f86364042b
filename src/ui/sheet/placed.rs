use std::ptr;

use crate::drawing::{Canvas, Layout, Layouts, Print, Size};
use crate::rules::Seat;
use crate::scene::SharedSheet;

/// A sheet, and all else that decides how it looks.
#[derive(Clone)]
pub struct Placed {
    pub sheet: SharedSheet,
    /// They tell one kind of sheet from another.
    pub layouts: Option<&'static Layouts>,
    pub layout: Layout,
    pub size: Size,
    /// Whose marks these are.
    pub seat: Seat,
    /// The names as they were typed.
    pub players: Vec<String>,
    /// Its print may then leave out what is only there to be tapped.
    pub is_read_only: bool,
}

impl Placed {
    /// A drawing of one size, as wide as its parent: a part of a sheet in a dialog, say.
    pub fn by_itself(sheet: SharedSheet, size: Size, seat: Seat, players: Vec<String>) -> Self {
        Self { sheet, layouts: None, layout: Layout::Upright, size, seat, players, is_read_only: false }
    }

    pub(super) fn print(&self) -> Option<Print> {
        Canvas::whole(&*self.sheet, self.layout, self.size).print
    }

    /// A game's sheets of one kind all have the same print, so it need not be drawn to be compared.
    pub(super) fn has_print_of(&self, other: &Self) -> bool {
        let kind = |placed: &Self| (placed.layouts.map(ptr::from_ref), placed.layout, placed.size, placed.is_read_only);
        let is_alike =
            kind(self) == kind(other) && self.players == other.players && self.sheet.page() == other.sheet.page();
        is_alike && (self.layouts.is_some() || self.print() == other.print())
    }
}
