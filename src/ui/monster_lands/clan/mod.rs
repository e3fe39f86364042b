//! The clan sheet, for refereed play, pencil mode and paper.

mod cells;
mod rates;
mod regions;

use leptos::prelude::*;

use self::cells::Board;
pub use self::rates::{RATES_NOTE, rate_fields, rates_prompt};
use crate::rules::Seat;
use crate::rules::monster_lands::{SheetCell, Sheets, Stat};
use crate::rules::pencil::Pencil;
use crate::ui::parts::blocks::block;
use crate::ui::parts::chip;
use crate::ui::table::{Breakdown, Frame, Table};

/// An icon and a name for each of `Score::parts`.
pub const SCORE_PARTS: &[(&str, &str)] = &[
    ("crown", "Glory"),
    ("flag", "Reputation"),
    ("trophy", "Trophies"),
    ("affinity-fire", "Affinities"),
    ("coin", "Gold"),
];

/// Taps play `set` moves. `store` is drawn where the stored weapon goes; with `None` the sheet draws its own.
pub fn sheet(table: Option<Table>, marks: Signal<Sheets>, seat: Signal<Seat>, store: Option<AnyView>) -> AnyView {
    regions::sheet(Board::new(table, marks, seat), table.map(Table::names).unwrap_or_default(), store)
}

/// With no names it is a blank sheet.
pub fn on_paper(marks: &Sheets, seat: Seat, names: Vec<String>) -> AnyView {
    regions::sheet(Board::on_paper(marks.clone(), seat, names.is_empty()), names, None)
}

/// Glory, gold and the score, for the dock.
pub fn hand(table: Table, marks: Signal<Sheets>) -> AnyView {
    let board = Board::new(Some(table), marks, table.seat.into());
    let stat = |stat: Stat| board.watch(SheetCell::Stat(stat)).map(|number| i32::from(*number));
    let chips = vec![
        chip("crown", "Glory", &stat(Stat::Glory)),
        chip("coin", "Gold", &stat(Stat::Gold)),
        chip("star", "Score", &board.score()),
    ];
    block("clan-hand", chips)
}

pub fn breakdown(marks: &Sheets) -> Breakdown {
    Breakdown {
        // The missing points could change the winner, so none is named.
        verdict: (!marks.has_rates()).then(|| "No winner until the rates are entered".to_owned()),
        parts: SCORE_PARTS,
        seats: marks.clans.iter().map(|clan| marks.score(clan).parts().to_vec()).collect(),
    }
}

pub fn in_pencil(table: Table) -> Option<AnyView> {
    let game = table.watch::<Pencil<Sheets>>()?;
    let marks = Signal::derive(move || game.read().marks.clone());
    let sheets = block("", vec![sheet(Some(table), marks, table.seat.into(), None), rates_prompt(table, marks)]);
    let breakdown = Signal::derive(move || breakdown(&marks.read()));
    let frame = Frame::in_pencil(table, sheets, ().into_any(), hand(table, marks), breakdown);
    Some(Frame { prompt: "Tap − or +, or a number to type it.".to_owned().into(), ..frame }.view())
}
