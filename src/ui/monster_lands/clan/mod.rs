//! The clan sheet, for refereed play, pencil mode and paper.

use leptos::prelude::*;

use crate::rules::Seat;
use crate::rules::monster_lands::Sheets;
use crate::ui::table::{Breakdown, Table};

/// Taps play `set` moves. `store` is drawn where the stored weapon goes; with `None` the sheet draws its own.
pub fn sheet(_table: Option<Table>, _marks: Signal<Sheets>, _seat: Signal<Seat>, _store: Option<AnyView>) -> AnyView {
    ().into_any()
}

/// Glory, gold and the score, for the dock.
pub fn hand(_table: Table, _marks: Signal<Sheets>) -> AnyView {
    ().into_any()
}

pub fn breakdown(_marks: &Sheets) -> Breakdown {
    Breakdown::default()
}

/// Once the game is over, enters the rates from "my box", or asks for them.
pub fn rates_prompt(_table: Table, _marks: Signal<Sheets>) -> AnyView {
    ().into_any()
}

pub fn in_pencil(_table: Table) -> Option<AnyView> {
    None
}
