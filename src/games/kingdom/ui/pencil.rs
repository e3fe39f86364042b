//! The sheet with no referee: tap to mark, tap again to erase.

use std::sync::Arc;

use leptos::prelude::*;

use super::hand::Hand;
use crate::drawing::Target;
use crate::games::kingdom::rules::{Dice, Good, Sheet, SheetCell, Sheets};
use crate::games::kingdom::sheet::breakdown;
use crate::games::kingdom::sheet::{LAYOUTS, Magnified, RealmSheet};
use crate::rules::Seat;
use crate::rules::pencil::{Cell, Pencil, PencilMove, Takes, Value};
use crate::ui::controls::{Button, Dialog};
use crate::ui::in_play::{InPlay, LastRoll, PencilFrame};
use crate::ui::shared_dice::{self, TableCaption};
use crate::ui::sheet::{FixedSheet, SharedSheet, SheetView};
use crate::words::NamedCell;
use crate::{msg, t};

#[component]
pub fn PencilGame(play: InPlay, game: Memo<Pencil<Sheets>>) -> impl IntoView {
    let seat = play.view.seat;
    let marks = Memo::new(move |_| game.read().marks.0.get(seat.get().index()).copied().unwrap_or_default());
    let write = move |cell, value| play.tap(PencilMove::Set(Some(seat.get_untracked()), cell, value));
    let last_roll = move || play.session.read().rolls().next_back()?.faces().try_into().ok().map(Dice);
    let drawn = move || RealmSheet {
        marks: marks.get(),
        ruler: Some(play.viewed_name().get()),
        is_pencil: true,
        dice: last_roll(),
        ..RealmSheet::default()
    };

    let opened = RwSignal::new(None);
    let on_tap = Callback::new(move |target: Target| {
        let Some(cell) = SheetCell::from_name(&target.cell) else { return };
        let is_one_space = target.number > 0 || cell.takes() == Takes::UpTo(1);
        opened.set((!is_one_space).then_some(cell));
        if is_one_space {
            let (cell, count) = toggled(&marks.read_untracked(), cell, target.number.max(1).into());
            write(cell, Value::Number(count));
        }
    });
    let on_close = Callback::new(move |()| opened.set(None));
    let dialog = move || {
        opened.get().map(|cell| match cell {
            SheetCell::Space(..) => {
                view! { <SumDialog cell on_write=Callback::new(move |value| write(cell, value)) on_close /> }.into_any()
            }
            _ => view! {
                <Magnifier
                    run=Magnified {
                        sheet: untrack(drawn),
                        cell,
                    }
                    seat=seat.get_untracked()
                    on_tap
                    on_close
                />
            }
            .into_any(),
        })
    };
    let spend = Callback::new(move |good: Good| {
        let (before, mut after) = (marks.get_untracked(), marks.get_untracked());
        after.spend(good);
        match after.changes_since(&before).next() {
            Some((cell, value)) => write(cell, value),
            None => play.view.refuse(msg!("kingdom-none-to-spend")),
        }
    });
    let sheet = Signal::derive(move || -> SharedSheet { Arc::new(drawn()) });
    let breakdown = Signal::derive(move || breakdown(&game.read().marks.0));
    let asks_last_round = RwSignal::new(false);
    let options = shared_dice::frame_options(play, asks_last_round, || Box::pin(super::kingdom_experts_score()))
        .unwrap_or_default();
    let (dice, hand) =
        (view! { <LastRoll play count=2 /> }.into_any(), view! { <Hand marks on_spend=spend /> }.into_any());
    view! {
        <PencilFrame play dice hand breakdown options>
            <TableCaption play asks_last_round />
            <SheetView play layouts=&LAYOUTS sheet on_tap />
            {dialog}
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

/// Asks which space of a run to mark or erase.
#[component]
fn Magnifier(run: Magnified, seat: Seat, on_tap: Callback<Target>, on_close: Callback<()>) -> impl IntoView {
    let (title, size, sheet): (_, _, SharedSheet) = (run.cell.title(), run.size(), Arc::new(run));
    view! {
        <Dialog title on_close>
            <FixedSheet sheet size seat on_tap />
        </Dialog>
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
