//! All at a table that is about the people and not the game: reactions, plans, nudges, and what was missed. No sheet
//! waits for it.

mod meanwhile;
mod reactions;
mod signals;

pub mod nudging;

use leptos::prelude::*;
use leptos::task::spawn_local;

use self::meanwhile::Meanwhile;
use self::reactions::{Bubbles, ReactDialog, picture_of};
use super::next_game::NextGameOffer;
use super::storing::forget_sheet;
use super::table::{Slots, TablePage};
use crate::app::notices;
use crate::live::Reaction;
use crate::play::Mode;
use crate::scene::frame;
use crate::t;
use crate::ui::controls::Button;
use crate::ui::icon::Icon;
use crate::ui::in_play::InPlay;
use crate::ui::lazy::{Fetched, wasm_split};

/// It is told how many moves the game had when its page was opened.
type Run = fn(TablePage, InPlay, usize) -> AnyView;

#[wasm_split(together_company, fallible)]
pub fn fetch() -> Fetched<Run> {
    Ok(run)
}

fn run(table: TablePage, play: InPlay, moves_at_opening: usize) -> AnyView {
    let (link, is_reacting, bubbles) = (table.link, RwSignal::new(false), Bubbles::new());
    signals::hear_friends(table, bubbles);
    let fetch_views = table.screens.fetch_table_views.filter(|_| link.session.read().header().mode == Mode::Rules);
    if let Some(fetch) = fetch_views {
        spawn_local(async move { _ = fetch().await.map(|views| play.views.try_set(views)) });
        signals::show_friends(table, play);
    }
    notices::refresh();
    nudging::offer_notices(table, play);
    Effect::new(move || _ = link.me().filter(|_| link.is_scored.get()).map(|me| forget_sheet(link, me)));
    table.slots.set(slots(table, play, is_reacting));
    let on_close = Callback::new(move |()| is_reacting.set(false));
    view! {
        <Meanwhile table moves_at_opening />
        {bubbles.view(link)}
        {move || is_reacting.get().then(|| view! { <ReactDialog table play bubbles on_close /> })}
    }
    .into_any()
}

fn slots(table: TablePage, play: InPlay, is_reacting: RwSignal<bool>) -> Slots {
    let link = table.link;
    let has_friends = Memo::new(move |_| {
        let (outlook, me) = (link.outlook.read(), link.me());
        let is_friends = outlook.arrangement.seats.iter().any(|sitter| sitter.phone.is_some() && sitter.phone != me);
        is_friends && !link.seats().is_empty() && (outlook.arrangement.pace.is_none() || link.is_scored.get())
    });
    // On a phone's own turn the prompt needs the room.
    let is_own_turn = play.memo(frame::is_own_turn);
    let react = move || is_reacting.set(true);
    let absent = nudging::absent_friends(play);
    let may_nudge = Memo::new(move |_| !absent.read().is_empty());
    let label = move || if may_nudge.get() { t!("react-or-nudge") } else { t!("react") };
    let in_dock = move || {
        view! {
            <button
                type="button"
                class="icon-button react"
                aria-label=label
                title=label
                hidden=move || !has_friends.get() || is_own_turn.get()
                on:click=move |_| react()
            >
                {picture_of(Reaction::Laugh)}
                <small hidden=move || !may_nudge.get()>{t!("nudge-short")}</small>
            </button>
        }
    };
    let in_menu = move || {
        let show_room = move || table.declines_room.set(false);
        view! {
            {has_friends.get().then(|| view! { <Button icon=Icon::PEOPLE label=t!("react") on_tap=react /> })}
            {table
                .may_show_room
                .get()
                .then(|| view! { <Button icon=Icon::DEVICE label=t!("room-show") on_tap=show_room /> })}
        }
    };
    let group = Memo::new(move |_| link.outlook.read().arrangement.group.clone().filter(|_| link.is_scored.get()));
    let in_results = move || group.get().map(|group| view! { <NextGameOffer group /> });
    Slots { in_dock: in_dock.into(), in_menu: in_menu.into(), in_results: in_results.into() }
}
