//! The clan sheet in play. Taps play `set` moves, which pencil mode and the referee both read.

use std::sync::Arc;

use leptos::prelude::*;

use crate::drawing::Target;
use crate::games::monster_lands::rules::{CampaignMove, SheetCell, Sheets, Stat};
use crate::games::monster_lands::sheet::{ClanSheet, LAYOUTS, Tap};
use crate::rules::pencil::Value;
use crate::ui::controls::{AmountDialog, Button, Dialog};
use crate::ui::in_play::InPlay;
use crate::ui::sheet::{SharedSheet, SheetView};
use crate::words::{Message, NamedCell, sentences};

const WEAPON: SheetCell = SheetCell::Stat(Stat::Weapon);

#[component]
pub fn ClanSheetView(
    play: InPlay,
    marks: Signal<Sheets>,
    #[prop(optional)] warnings: Signal<Vec<Message>>,
    /// A referee keeps the stored weapon, and hears a tap on it.
    #[prop(optional)]
    on_weapon: Option<Callback<()>>,
) -> impl IntoView {
    let (seat, editing) = (play.view.seat, RwSignal::new(None));
    let sheet = Signal::derive(move || -> SharedSheet {
        let warnings = Some(warnings.get()).filter(|warnings| !warnings.is_empty());
        Arc::new(ClanSheet {
            marks: marks.get(),
            seat: seat.get(),
            name: Some(play.viewed_name().get()),
            is_refereed: on_weapon.is_some(),
            notice: warnings.map(|warnings| sentences(warnings).with_names(&play.players()).text()),
        })
    });
    let read = move |cell| marks.read_untracked().get(seat.get_untracked(), cell).unwrap_or_default();
    let write = move |cell, number| {
        if number != read(cell) {
            play.tap(CampaignMove::Set(Some(seat.get_untracked()), cell, number));
        }
    };
    let on_tap = Callback::new(move |target: Target| match (Tap::from_name(&target.cell), on_weapon) {
        (Some(Tap::Step(cell, by)), _) => write(cell, read(cell).saturating_add_signed(by).min(cell.most())),
        (Some(Tap::Cell(WEAPON)), Some(on_weapon)) => on_weapon.run(()),
        (Some(Tap::Cell(cell)), _) if cell.most() == 1 => write(cell, u16::from(read(cell) == 0)),
        (Some(Tap::Cell(cell)), _) => editing.set(Some(cell)),
        (None, _) => {}
    });
    let on_close = Callback::new(move |()| editing.set(None));
    let dialog = move || {
        let cell = editing.get()?;
        let on_number = Callback::new(move |number| {
            write(cell, number);
            on_close.run(());
        });
        Some(match cell {
            WEAPON => view! { <WeaponDialog on_number on_close /> }.into_any(),
            _ => view! { <AmountDialog title=cell.title() now=read(cell) most=cell.most() on_total=on_number on_close /> }.into_any(),
        })
    };
    view! {
        <SheetView play layouts=&LAYOUTS sheet on_tap />
        {dialog}
    }
}

#[component]
fn WeaponDialog(on_number: Callback<u16>, on_close: Callback<()>) -> impl IntoView {
    let option = move |number| view! { <Button label=WEAPON.show(&Value::Number(number)).text() on_tap=move || on_number.run(number) /> };
    view! {
        <Dialog title=WEAPON.title() on_close>
            <div class="clan-weapons">{(0..=WEAPON.most()).map(option).collect_view()}</div>
        </Dialog>
    }
}
