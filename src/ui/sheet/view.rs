//! Fitting the sheet of a game in play to its room.

use leptos::prelude::*;

use super::drawn::{DrawnSheet, SharedSheet};
use super::large::RegionTabs;
use crate::browser::size::size_of;
use crate::drawing::{Layout, Layouts, Target};
use crate::rules::Seat;
use crate::ui::in_play::InPlay;
use crate::ui::lazy::{Fetched, Lazy, wasm_split};

/// The sheet of the seat in view. It takes whatever room its parent, a column, has left.
#[component]
pub fn SheetView(
    play: InPlay,
    layouts: &'static Layouts,
    sheet: Signal<SharedSheet>,
    /// It hears no tap that asks for a rule.
    on_tap: Callback<Target>,
) -> impl IntoView {
    let (room, region) = (NodeRef::new(), RwSignal::new(0));
    let (room_size, is_large) = (size_of(room), play.view.is_large);
    let fitted = Memo::new(move |_| match room_size.get() {
        Some(room) if is_large.get() => layouts.region_in(region.get(), room),
        Some(room) => layouts.whole_in(room),
        // Its buttons are there from the start, so that nothing has to wait for the room to be measured.
        None => (Layout::Upright, layouts.upright.least),
    });
    let region_tabs = move || {
        is_large.get().then(|| {
            view! {
                <Lazy part=fetch_region_tabs() let:draw>
                    {draw(play, layouts, sheet, region)}
                </Lazy>
            }
        })
    };
    let on_tap = Callback::new(move |target: Target| match play.view.explaining.get_untracked() {
        true => play.view.explain(target.rule),
        false => on_tap.run(target),
    });
    let players = play.players();
    let seats = Seat::all(players.len()).collect();
    view! {
        {region_tabs}
        <div class="sheet-room" node_ref=room>
            <DrawnSheet sheet fitted seat=play.view.seat.into() seats players=StoredValue::new(players) on_tap />
        </div>
    }
}

type DrawRegionTabs = fn(InPlay, &'static Layouts, Signal<SharedSheet>, RwSignal<usize>) -> AnyView;

#[wasm_split(pages, fallible)]
fn fetch_region_tabs() -> Fetched<DrawRegionTabs> {
    Ok(|play, layouts, sheet, region| view! { <RegionTabs play layouts sheet region /> }.into_any())
}
