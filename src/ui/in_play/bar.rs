//! The bar above the sheets.

use leptos::prelude::*;

use super::handle::InPlay;
use super::popups::Popup;
use super::seats::{SeatTabs, Tab};
use crate::t;
use crate::ui::controls::IconButton;
use crate::ui::icon::Icon;
use crate::ui::route::Route;
use crate::words::Message;

#[component]
pub fn Bar(
    play: InPlay,
    heading: Option<Message>,
    tabs: Signal<Vec<Tab>>,
    popup: RwSignal<Option<Popup>>,
) -> impl IntoView {
    let InPlay { session, view, .. } = play;
    let has_rounds = heading.is_none();
    let title = Memo::new(move |_| heading.as_ref().map_or_else(|| session.read().header().title(), Message::text));
    view! {
        <header class="bar">
            <a class="icon-button" href=Route::Home.href() aria-label=t!("home") title=t!("home")>
                {Icon::BACK}
            </a>
            <h1 tabindex="-1">{title}</h1>
            {has_rounds.then(|| view! { <RoundNumber play /> })}
            <SeatTabs play tabs />
            <button
                class="icon-button"
                aria-label=t!("explain")
                title=t!("explain")
                aria-pressed=move || view.explaining.get().to_string()
                on:click=move |_| view.toggle_explaining()
            >
                {Icon::HELP}
            </button>
            <IconButton icon=Icon::MENU label=t!("menu") on_tap=move || popup.set(Some(Popup::Menu)) />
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
