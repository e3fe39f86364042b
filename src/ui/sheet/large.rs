//! The large sheet, which shows one region at a time.

use leptos::prelude::*;

use super::drawn::SharedSheet;
use crate::drawing::{Canvas, Layout, Layouts, Play, Region};
use crate::t;
use crate::ui::controls::Roving;
use crate::ui::in_play::InPlay;

/// Says which regions have something to tap. It turns to one when the region in view has nothing left, and to
/// wherever a hint, a bot or a review points.
fn follow_offers(
    play: InPlay,
    layouts: &'static Layouts,
    sheet: Signal<SharedSheet>,
    region: RwSignal<usize>,
) -> Memo<Vec<bool>> {
    let each_region = move |sheet: SharedSheet, test: &dyn Fn(&Play) -> bool| {
        let draw = |(index, region): (usize, &Region)| {
            test(&Canvas::without_print(&*sheet, Layout::Region(index), region.stretch.least))
        };
        layouts.regions.iter().enumerate().map(draw).collect::<Vec<_>>()
    };
    let turn_to_any = move |wanted: &[bool]| {
        let is_there = wanted.get(region.get_untracked()) == Some(&true);
        if let Some(first) = wanted.iter().position(|is_wanted| *is_wanted).filter(|_| !is_there) {
            region.set(first);
        }
    };
    let offers = Memo::new(move |_| each_region(sheet.get(), &|drawn| drawn.targets().any(|each| each.is_offered)));
    Effect::new(move || turn_to_any(&offers.get()));
    Effect::new(move || {
        if let Some(cell) = play.view.pointed_cell.get() {
            turn_to_any(&each_region(sheet.get_untracked(), &|drawn| drawn.targets().any(|each| each.cell == cell)));
        }
    });
    offers
}

#[component]
pub fn RegionTabs(
    play: InPlay,
    layouts: &'static Layouts,
    sheet: Signal<SharedSheet>,
    region: RwSignal<usize>,
) -> impl IntoView {
    let offers = follow_offers(play, layouts, sheet, region);
    let tab = |(index, Region { name, icon, .. }): (usize, &'static Region)| {
        let has_offers = move || offers.read().get(index) == Some(&true);
        view! {
            <button
                class="region-tab"
                class:has-offers=has_offers
                aria-label=move || t!("region-tab", name = name.clone(), has_offers = has_offers())
                aria-pressed=move || (region.get() == index).to_string()
                on:click=move |_| region.set(index)
            >
                {*icon}
                <span>{name.text()}</span>
            </button>
        }
    };
    let tabs = layouts.regions.iter().enumerate().map(tab).collect_view();
    view! {
        <Roving class="region-tabs" label=t!("regions")>
            {tabs}
        </Roving>
    }
}
