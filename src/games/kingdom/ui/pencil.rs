//! The sheet with no referee: tap to mark, tap again to erase.

use leptos::prelude::*;

use super::score::breakdown;
use super::shared_dice::{self, TableCaption};
use super::sheet::{Board, Shown, hand, sheet};
use crate::games::kingdom::rules::{Dice, Good, Sheet, SheetCell, Sheets};
use crate::rules::pencil::{Pencil, PencilMove, Value};
use crate::ui::controls::{Button, Dialog};
use crate::ui::in_play::{InPlay, LastRoll, PencilFrame};
use crate::words::NamedCell;
use crate::{msg, t};

#[component]
pub fn PencilGame(play: InPlay, game: Memo<Pencil<Sheets>>) -> impl IntoView {
    let seat = play.view.seat;
    let marks = Memo::new(move |_| game.read().marks.0.get(seat.get().index()).copied().unwrap_or_default());
    let write = move |cell, value| play.tap(PencilMove::Set(Some(seat.get_untracked()), cell, value));
    let writing_in = RwSignal::new(None);
    let on_tap = Callback::new(move |(cell, number): (SheetCell, u8)| match cell {
        SheetCell::Space(..) => writing_in.set(Some(cell)),
        _ => {
            let (cell, count) = toggled(&marks.read_untracked(), cell, number.into());
            write(cell, Value::Number(count));
        }
    });
    let sum_dialog = move || {
        let cell = writing_in.get()?;
        let on_write = Callback::new(move |value| write(cell, value));
        Some(view! { <SumDialog cell on_write on_close=move || writing_in.set(None) /> })
    };
    let spend = Callback::new(move |good: Good| {
        let (before, mut after) = (marks.get_untracked(), marks.get_untracked());
        after.spend(good);
        match after.changes_since(&before).next() {
            Some((cell, value)) => write(cell, value),
            None => play.view.refuse(msg!("kingdom-none-to-spend")),
        }
    });
    let last_roll = move || play.session.read().rolls().next_back()?.faces().try_into().ok().map(Dice);
    let board = Board::new(play, on_tap, Box::new(move || Shown::new(marks.get(), last_roll(), Vec::new())));

    let breakdown = Signal::derive(move || breakdown(&game.read().marks.0));
    let asks_last_round = RwSignal::new(false);
    let options = shared_dice::frame_options(play, asks_last_round).unwrap_or_default();
    let (dice, hand) = (view! { <LastRoll play count=2 /> }.into_any(), hand(board, Some(spend)));
    view! {
        <PencilFrame play dice hand breakdown options>
            <TableCaption play asks_last_round />
            {sheet(board, play.viewed_name(), true)}
            {sum_dialog}
        </PencilFrame>
    }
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

/// Asks what to write in a space of an adventure.
#[component]
fn SumDialog(cell: SheetCell, on_write: Callback<Value>, #[prop(into)] on_close: Callback<()>) -> impl IntoView {
    let key = move |label: String, value: Value| {
        let write = move || {
            on_write.run(value.clone());
            on_close.run(());
        };
        view! { <Button label on_tap=write /> }
    };
    let keys = (2..=12).map(Value::Number).chain([Value::Cross]).map(move |value| key(value.to_string(), value));
    view! {
        <Dialog title=cell.title() on_close>
            <div class="number-pad">{keys.collect_view()}</div>
            <div class="actions even">{key(t!("erase"), Value::Number(0))}</div>
        </Dialog>
    }
}
