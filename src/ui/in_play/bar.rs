//! The bar above the sheets.

use leptos::prelude::*;

use super::handle::InPlay;
use crate::browser::size::size_of;
use crate::scene::widgets::icon_button;
use crate::scene::{Intent, Popup, frame};
use crate::ui::controls::IconLink;
use crate::ui::icon::Icon;
use crate::ui::route::Route;
use crate::{msg, t};

#[component]
pub fn Bar(play: InPlay) -> impl IntoView {
    let title =
        play.memo(|now, scene| scene.heading.clone().map_or_else(|| now.session.header().title(), String::from));
    let has_rounds = play.memo(|_, scene| scene.heading.is_none());
    let buttons = play.draw(|now, _| {
        let is_explaining = now.view.is_explaining;
        let explain = icon_button(Icon::HELP, msg!("explain"), [Intent::Explaining(!is_explaining)]);
        let menu = icon_button(Icon::MENU, msg!("menu"), [Intent::Popup(Some(Popup::Menu))]);
        vec![explain.state("aria-pressed", is_explaining), menu]
    });
    view! {
        <header class="bar">
            <IconLink icon=Icon::BACK label=t!("home") to=Route::Home />
            <h1 tabindex="-1">{title}</h1>
            {move || has_rounds.get().then(|| view! { <RoundNumber play /> })}
            <SeatTabs play />
            {buttons}
            {play.remote().map(|remote| remote.mark.run(()))}
        </header>
    }
}

/// Where the bar is crowded, the stylesheet shows the short form instead.
#[component]
pub fn RoundNumber(play: InPlay) -> impl IntoView {
    let round = Memo::new(move |_| Some(play.session.read().referee().round()).filter(|round| *round > 0));
    view! {
        <p class="round" data-short=move || round.get().map(|round| t!("round-short", round))>
            <span>{move || round.get().map(|round| t!("round", round))}</span>
        </p>
    }
}

#[component]
pub fn SeatTabs(play: InPlay) -> impl IntoView {
    let (count, has_tabs) = (play.memo(|_, scene| scene.tabs.len()), play.memo(|_, scene| scene.names_seats()));
    move || has_tabs.get().then(|| view! { <SeatRow play count /> })
}

#[component]
fn SeatRow(play: InPlay, count: Memo<usize>) -> impl IntoView {
    let (row, bar) = (NodeRef::new(), NodeRef::new());
    let (size, bar_size, names) = (size_of(row), size_of(bar), play.memo(|now, _| now.session.players()));
    let is_crowded = move || frame::need_own_row(&names.read(), bar_size.get().map_or(f32::INFINITY, |bar| bar.width));
    let class = move || if is_crowded() { "seat-row crowded" } else { "seat-row" };
    let width = Memo::new(move |_| size.get().map(|size| size.width));
    view! {
        <div class="bar-width" node_ref=bar></div>
        <div class=class style=move || format!("--seats:{}", count.get()) node_ref=row>
            {play.draw_with(width, |now, scene, width| vec![frame::tabs(now, scene, width)])}
        </div>
    }
}
