//! The sheet with no referee: tap to mark, tap again to erase.

use leptos::prelude::*;

use super::board::{Board, Shown};
use super::{hand, sheet, tables};
use crate::rules::kingdom::{Dice, Good, Sheet, SheetCell, Sheets};
use crate::rules::pencil::{Pencil, PencilMove, Value};
use crate::ui::parts::{button, dialog};
use crate::ui::table::{Frame, Table, last_roll};
use crate::words::{NamedCell, capitalized};

pub fn view(table: Table, game: Memo<Pencil<Sheets>>) -> AnyView {
    let marks = Memo::new(move |_| game.read().marks.0.get(table.seat.get().index()).copied().unwrap_or_default());
    let write = move |cell, value| table.tap(PencilMove::Set(Some(table.seat.get_untracked()), cell, value));
    let writing = RwSignal::new(None);
    let on_tap = Callback::new(move |(cell, number): (SheetCell, u8)| match cell {
        SheetCell::Space(..) => writing.set(Some(cell)),
        _ => {
            let (cell, count) = toggled(&marks.read_untracked(), cell, number.into());
            write(cell, Value::Number(count));
        }
    });
    let spend = Callback::new(move |good: Good| {
        let (before, mut after) = (marks.get_untracked(), marks.get_untracked());
        after.spend(good);
        match after.changes_since(&before).next() {
            Some((cell, value)) => write(cell, value),
            None => table.refuse("You have none to spend.".to_owned()),
        }
    });
    let dice = move || table.session.read().rolls().next_back()?.faces().try_into().ok().map(Dice);
    let board = Board::new(table, on_tap, Box::new(move || Shown::new(marks.get(), dice(), Vec::new())));
    let name = table.viewed_name();
    let sheets = view! { {sheet::sheet(board, name, true)}{move || number_pad(writing, write)} };
    let breakdown = Signal::derive(move || sheet::breakdown(&game.read().marks.0));
    let hand = hand::hand(board, Some(spend));
    tables::with_shared_dice(Frame::in_pencil(table, sheets.into_any(), last_roll(table, 2), hand, breakdown)).view()
}

/// A tap on an empty space marks up to it. A tap on a marked one erases from it, the spent half first.
fn toggled(sheet: &Sheet, cell: SheetCell, number: u16) -> (SheetCell, u16) {
    let is_marked = |cell| sheet.get(cell).number() >= number;
    match cell {
        SheetCell::Produced(good, row) if is_marked(SheetCell::Spent(good, row)) => {
            (SheetCell::Spent(good, row), number - 1)
        }
        _ if is_marked(cell) => (cell, number - 1),
        _ => (cell, number),
    }
}

fn number_pad(
    writing: RwSignal<Option<SheetCell>>,
    write: impl Fn(SheetCell, Value) + Copy + 'static,
) -> Option<AnyView> {
    let cell = writing.get()?;
    let close = move || writing.set(None);
    let key = |label: String, value: Value| {
        button("", label, move || {
            write(cell, value.clone());
            close();
        })
    };
    let keys = (2..=12).map(Value::Number).chain([Value::Cross]).map(|value| key(value.to_string(), value));
    let pad = view! { <div class="number-pad">{keys.collect_view()}</div><div class="actions even">{key("Erase".to_owned(), Value::Number(0))}</div> };
    Some(dialog(capitalized(cell.name()), close, pad.into_any()))
}
