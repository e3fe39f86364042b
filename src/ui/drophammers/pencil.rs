//! The sheets with no referee, for people playing from the printed game.

use leptos::prelude::*;

use super::board::{Board, Play, Spot, breakdown, vitals};
use super::boxes::boxes;
use crate::rules::Keyword;
use crate::rules::drophammers::quest::Power;
use crate::rules::drophammers::{SheetCell, Sheets, Stat};
use crate::rules::pencil::{Cell, Pencil, PencilMove, Takes, Value};
use crate::ui::parts::{amount_dialog, button, dialog, text_dialog};
use crate::ui::table::{Frame, Table};
use crate::words::drophammers::{power_effect, verdict};
use crate::words::{NamedCell, capitalized};

pub fn view(table: Table, game: Memo<Pencil<Sheets>>) -> AnyView {
    let marks = Memo::new(move |_| game.read().marks.clone());
    let writing = RwSignal::new(None);
    let mut board = Board::new(marks.into(), table.seat.into(), Some(table), Box::new(Play::default));
    board.on_tap = Callback::new(move |spot| match spot {
        Spot::Cell(cell @ SheetCell::Square(_)) => write(table, cell, Value::Number(1 - read(board, cell).number())),
        Spot::Cell(cell) => writing.set(Some(cell)),
        Spot::Mark(index) => {
            let day = if marks.read_untracked().day == index + 1 { index } else { index + 1 };
            write(table, SheetCell::Day, Value::Number(day as u16));
            table.explain(untrack(|| board.rule_of(spot)));
        }
        Spot::Ability(_) | Spot::Foe(_) => table.explain(untrack(|| board.rule_of(spot))),
    });
    let name = table.viewed_name();
    let pad = move || writing.get().map(|cell| pad(table, cell, read(board, cell), move || writing.set(None)));
    let sheets = view! { <div class="in-pencil">{board.sheets(name, boxes(board))}</div>{pad} };
    let breakdown = Signal::derive(move || breakdown(&marks.read(), verdict(marks.read().ending()).to_owned()));
    Frame::in_pencil(table, sheets.into_any(), ().into_any(), vitals(board), breakdown).view()
}

fn read(board: Board, cell: SheetCell) -> Value {
    board.marks.read_untracked().get(board.seat.get_untracked(), cell)
}

fn write(table: Table, cell: SheetCell, value: Value) {
    table.tap(PencilMove::Set((!cell.is_shared()).then(|| table.seat.get_untracked()), cell, value));
}

fn pad(table: Table, cell: SheetCell, now: Value, close: impl Fn() + Copy + Send + Sync + 'static) -> AnyView {
    let title = capitalized(cell.name());
    let set = move |value| {
        write(table, cell, value);
        close();
    };
    match (cell.takes(), now) {
        (_, Value::Text(name)) => {
            text_dialog("Hammer's name", name, move |name| write(table, cell, Value::Text(name)), close)
        }
        _ if cell == SheetCell::Stat(Stat::Power) => {
            let powers = Power::all().map(|power| format!("{}: {}", capitalized(power.word()), power_effect(power)));
            let option = |(number, label): (u16, String)| button("", label, move || set(Value::Number(number)));
            let options = (0..).zip(["None".to_owned()].into_iter().chain(powers)).map(option).collect_view();
            dialog(title, close, view! { <div class="menu">{options}</div> }.into_any())
        }
        (Takes::NumberOrCross(range), now) => {
            let erase = button("trash", "Erase", move || set(Value::Number(0)));
            let slain_at_zero = move |hp| set(if hp == 0 { Value::Cross } else { Value::Number(hp) });
            amount_dialog(title, now.number(), *range.end(), slain_at_zero, close, Some(erase))
        }
        (Takes::UpTo(most), now) => {
            amount_dialog(title, now.number(), most, move |number| set(Value::Number(number)), close, None)
        }
        (Takes::Text(_), _) => ().into_any(),
    }
}
