//! The sheets with no referee, for people playing from the printed game.

use std::sync::Arc;

use leptos::prelude::*;

use super::dialogs::MapDialog;
use super::vitals::Vitals;
use crate::drawing::Target;
use crate::games::drophammers::rules::quest::Power;
use crate::games::drophammers::rules::{SheetCell, Sheets, Stat};
use crate::games::drophammers::sheet::breakdown;
use crate::games::drophammers::sheet::{LAYOUTS, Spot, TableSheet};
use crate::rules::Keyword;
use crate::rules::pencil::{Cell, Pencil, PencilMove, Takes, Value};
use crate::t;
use crate::ui::controls::{AmountDialog, Button, Dialog, TextDialog};
use crate::ui::icon::Icon;
use crate::ui::in_play::{InPlay, PencilFrame};
use crate::ui::sheet::{SharedSheet, SheetView};
use crate::words::NamedCell;

#[component]
pub fn InPencil(play: InPlay, game: Memo<Pencil<Sheets>>) -> impl IntoView {
    let marks = Memo::new(move |_| game.read().marks.clone());
    let writing = RwSignal::new(None);
    let read = move |cell| marks.read_untracked().get(play.view.seat.get_untracked(), cell);
    let (seat, page) = (play.view.seat, RwSignal::new(0));
    let sheet = Signal::derive(move || -> SharedSheet {
        Arc::new(TableSheet { page: page.get(), ..TableSheet::of_marks(marks.get(), seat.get(), play.names()) })
    });
    let on_tap = Callback::new(move |target: Target| match Spot::from_name(&target.cell) {
        Some(Spot::Cell(cell @ SheetCell::Square(_))) => write(play, cell, Value::Number(1 - read(cell).number())),
        Some(Spot::Cell(cell)) => writing.set(Some(cell)),
        Some(Spot::Mark(index)) => {
            let day = if marks.read_untracked().day == index + 1 { index } else { index + 1 };
            write(play, SheetCell::Day, Value::Number(day as u16));
            play.view.explain(target.rule);
        }
        Some(Spot::NextPage) => *page.write() += 1,
        _ => play.view.explain(target.rule),
    });
    let score = Memo::new(move |_| marks.read().dwarves[seat.get().index()].score());
    let breakdown = Signal::derive(move || marks.with(|marks| breakdown(marks, Some(marks.ending()))));
    let on_close = Callback::new(move |()| writing.set(None));
    let dialog = move || {
        writing.get().map(|cell| match cell {
            SheetCell::Day => view! { <MapDialog marks=marks.into() on_tap on_close /> }.into_any(),
            _ => view! { <CellDialog play cell now=read(cell) on_close /> }.into_any(),
        })
    };
    view! {
        <PencilFrame play dice=().into_any() hand=view! { <Vitals score /> }.into_any() breakdown>
            <SheetView play layouts=&LAYOUTS sheet on_tap />
            {dialog}
        </PencilFrame>
    }
}

fn write(play: InPlay, cell: SheetCell, value: Value) {
    play.tap(PencilMove::Set((!cell.is_shared()).then(|| play.view.seat.get_untracked()), cell, value));
}

/// Asks what to write in a cell that holds `now`.
#[component]
fn CellDialog(play: InPlay, cell: SheetCell, now: Value, on_close: Callback<()>) -> impl IntoView {
    let title = cell.title();
    let set = move |value| {
        write(play, cell, value);
        on_close.run(());
    };
    match (cell.takes(), now) {
        (_, Value::Text(text)) => {
            let on_text = Callback::new(move |name| write(play, cell, Value::Text(name)));
            view! { <TextDialog title text on_text on_close /> }.into_any()
        }
        _ if cell == SheetCell::Stat(Stat::Power) => {
            let labels =
                [t!("none")].into_iter().chain(Power::all().map(|power| t!("drophammers-power-option", power)));
            let option =
                |(number, label): (u16, String)| view! { <Button label on_tap=move || set(Value::Number(number)) /> };
            let options = (0..).zip(labels).map(option).collect_view();
            view! {
                <Dialog title on_close>
                    <div class="menu">{options}</div>
                </Dialog>
            }
            .into_any()
        }
        (Takes::NumberOrCross(range), now) => {
            let slain_at_zero = Callback::new(move |hp| set(if hp == 0 { Value::Cross } else { Value::Number(hp) }));
            view! {
                <AmountDialog title now=now.number() most=*range.end() on_total=slain_at_zero on_close>
                    <Button icon=Icon::TRASH label=t!("erase") on_tap=move || set(Value::Number(0)) />
                </AmountDialog>
            }
            .into_any()
        }
        (Takes::UpTo(most), now) => {
            let on_total = Callback::new(move |number| set(Value::Number(number)));
            view! { <AmountDialog title now=now.number() most on_total on_close /> }.into_any()
        }
        (Takes::Text(_), _) => ().into_any(),
    }
}
