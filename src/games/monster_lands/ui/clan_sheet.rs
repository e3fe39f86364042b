//! The clan sheets in play, singly or at a glance. Taps play `set` moves, which pencil mode and the referee both read.

use std::sync::Arc;

use leptos::prelude::*;

use crate::drawing::Target;
use crate::games::monster_lands::rules::{CampaignMove, SheetCell, Sheets, Stat};
use crate::games::monster_lands::sheet::{ClanSheet, LAYOUTS, OVERVIEW_LAYOUTS, Overview, Tap};
use crate::rules::Seat;
use crate::rules::pencil::Value;
use crate::ui::controls::{AmountDialog, Button, Dialog};
use crate::ui::in_play::InPlay;
use crate::ui::sheet::{SharedSheet, SheetView};
use crate::words::{Message, NamedCell, sentences};

const WEAPON: SheetCell = SheetCell::Stat(Stat::Weapon);

#[derive(Clone, Copy)]
struct Pen {
    play: InPlay,
    marks: Signal<Sheets>,
    /// The cell whose dialog is open.
    editing: RwSignal<Option<(Seat, SheetCell)>>,
}

impl Pen {
    fn read(self, seat: Seat, cell: SheetCell) -> u16 {
        self.marks.read_untracked().get(seat, cell).unwrap_or_default()
    }

    fn write(self, seat: Seat, cell: SheetCell, number: u16) {
        if number != self.read(seat, cell) {
            self.play.tap(CampaignMove::Set(Some(seat), cell, number));
        }
    }

    fn tap(self, seat: Seat, tap: Tap) {
        match tap {
            Tap::Step(cell, by) => {
                self.write(seat, cell, self.read(seat, cell).saturating_add_signed(by).min(cell.most()));
            }
            Tap::Cell(cell) if cell.most() == 1 => self.write(seat, cell, u16::from(self.read(seat, cell) == 0)),
            Tap::Cell(cell) => self.editing.set(Some((seat, cell))),
        }
    }

    fn dialog(self) -> Option<AnyView> {
        let (seat, cell) = self.editing.get()?;
        let on_close = Callback::new(move |()| self.editing.set(None));
        let on_number = Callback::new(move |number| {
            self.write(seat, cell, number);
            on_close.run(());
        });
        let (title, now, most) = (cell.title(), self.read(seat, cell), cell.most());
        Some(match cell {
            WEAPON => view! { <WeaponDialog on_number on_close /> }.into_any(),
            _ => view! { <AmountDialog title now most on_total=on_number on_close /> }.into_any(),
        })
    }
}

#[component]
pub fn ClanSheetView(
    play: InPlay,
    marks: Signal<Sheets>,
    #[prop(optional)] warnings: Signal<Vec<Message>>,
    /// A referee keeps the stored weapon, and hears a tap on it.
    #[prop(optional)]
    on_weapon: Option<Callback<()>>,
) -> impl IntoView {
    let (seat, pen) = (play.view.seat, Pen { play, marks, editing: RwSignal::default() });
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
    let on_tap = Callback::new(move |target: Target| match (Tap::from_name(&target.cell), on_weapon) {
        (Some(Tap::Cell(WEAPON)), Some(on_weapon)) => on_weapon.run(()),
        (Some(tap), _) => pen.tap(seat.get_untracked(), tap),
        (None, _) => {}
    });
    view! {
        <SheetView play layouts=&LAYOUTS sheet on_tap />
        {move || pen.dialog()}
    }
}

#[component]
pub fn OverviewView(play: InPlay, marks: Signal<Sheets>, on_sheet: Callback<Seat>) -> impl IntoView {
    let (viewed, pen) = (play.view.seat, Pen { play, marks, editing: RwSignal::default() });
    let sheet = Signal::derive(move || -> SharedSheet {
        Arc::new(Overview { marks: marks.get(), names: play.names(), viewed: viewed.get() })
    });
    let on_tap =
        Callback::new(move |target: Target| match Overview::read_target(&target.cell, viewed.get_untracked()) {
            Some((seat, Some(tap))) => pen.tap(seat, tap),
            Some((seat, None)) => on_sheet.run(seat),
            None => {}
        });
    view! {
        <SheetView play layouts=&OVERVIEW_LAYOUTS sheet on_tap />
        {move || pen.dialog()}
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
