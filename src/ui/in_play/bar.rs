//! The bar above the sheets.

use leptos::prelude::*;

use super::handle::InPlay;
use super::menu::Popup;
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
    let round = Memo::new(move |_| Some(session.read().referee().round()).filter(|round| has_rounds && *round > 0));
    let ask_for_hint = move || *view.hints_asked.write() += 1;
    view! {
        <header class="bar">
            <a class="icon-button" href=Route::Home.href() aria-label=t!("home") title=t!("home")>
                {Icon::BACK}
            </a>
            <h1 tabindex="-1">{title}</h1>
            <p class="round">{move || round.get().map(|round| t!("round", round))}</p>
            <SeatTabs play tabs />
            {session
                .read_untracked()
                .header()
                .takes_bots()
                .then(|| view! { <IconButton icon=Icon::BULB label=t!("hint") on_tap=ask_for_hint /> })}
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
        </header>
    }
}
