//! Tables as the server has them now, each as a card that leads to it. Home leads with those that wait for the player.

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::storing::kept;
use super::{calls, fetch_late_scores};
use crate::app::games::{card_of, find_game};
use crate::app::notices;
use crate::groups::wire::{KnownTable, MOST_ASKED_TABLES, TableNews};
use crate::live::{Claim, Fault};
use crate::play::LiveCode;
use crate::rules::Seat;
use crate::saves::Glance;
use crate::ui::icon::Icon;
use crate::ui::library::LibraryHandle;
use crate::ui::route::Route;
use crate::ui::task::repeat_while_in_view;
use crate::ui::toasts::Toasts;
use crate::words::{Arg, Message, and, isolated, player_name};
use crate::{msg, t};

const MILLISECONDS_BETWEEN_LOOKS: u32 = 5000;

/// `under_way` are the stored games of tables. `shown` hears the ids of those that get a card.
#[component]
pub fn WaitingForYou(under_way: Memo<Vec<LiveCode>>, shown: RwSignal<Vec<String>>) -> impl IntoView {
    let (library, toasts, news) = (LibraryHandle::get(), Toasts::get(), RwSignal::new(Vec::new()));
    notices::refresh();
    repeat_while_in_view(MILLISECONDS_BETWEEN_LOOKS, move || async move {
        let known = |code: &LiveCode| {
            let pass = kept(library, &code.game_id()).and_then(|kept| kept.pass);
            KnownTable { code: code.to_string(), key: pass.and_then(|pass| pass.key().map(str::to_owned)) }
        };
        let known = Vec::from_iter(under_way.get_untracked().iter().take(MOST_ASKED_TABLES).map(known));
        let Ok(all) = calls::table_news(&known).await else { return };
        news.set(all.clone());
        // The list of saved games says their round too. A game's end is left for its own page to tell.
        for table in all.iter().filter(|table| !table.is_over) {
            let stored = library.peek(|library| Some(library.listed(&id_of(table)?)?.standing()?.round));
            if let Some(id) = id_of(table).filter(|_| stored.is_some_and(|round| round != table.round)) {
                fetch_late_scores(library, toasts, id).await;
            }
        }
    });
    let wanted = Memo::new(move |_| {
        let mut wanted = news.get();
        wanted.retain(|table| table.waits_for_you || table.is_over || is_gathering(table));
        wanted.sort_by_key(|table| !table.waits_for_you);
        wanted
    });
    Effect::new(move || shown.set(wanted.read().iter().filter_map(id_of).collect()));
    move || {
        (!wanted.read().is_empty()).then(|| {
            let cards = wanted.get().into_iter().map(|table| view! { <TableCard table names_group=true /> });
            view! {
                <section class="table-cards" aria-label=t!("together-waiting-for-you")>
                    {cards.collect_view()}
                </section>
            }
        })
    }
}

pub fn of_tables(games: &[Glance]) -> Vec<LiveCode> {
    let under_way = games.iter().filter(|game| game.is_under_way && !game.is_received);
    under_way.filter_map(|game| game.id.strip_prefix("live-")?.parse().ok()).collect()
}

fn id_of(table: &TableNews) -> Option<String> {
    table.code.parse().ok().map(LiveCode::game_id)
}

/// Whether a group's table is in its lobby, with a place for the player.
pub fn is_gathering(table: &TableNews) -> bool {
    table.is_gathering && table.group.is_some() && (table.has_room || table.yours.is_some())
}

/// One tap seats a member at a table that is gathering.
#[component]
pub fn TableCard(table: TableNews, #[prop(optional)] names_group: bool) -> impl IntoView {
    let card = card_of(find_game(&table.game)?);
    let (sit_down, sits) = (sitting_down(&table)?, is_gathering(&table) && table.yours.is_none());
    let group = table.group.as_ref().filter(|_| names_group).map(|(_, name)| isolated(name));
    let round = (table.round > 0 && !table.is_over).then(|| t!("round", round = table.round));
    let others = (!table.in_lobby).then(|| named_players(&table).text());
    let details = Vec::from_iter([group, round, others].into_iter().flatten()).join(" · ");
    let is_urgent = table.waits_for_you || table.is_over || sits;
    let on_click = move |tap: leptos::ev::MouseEvent| {
        if sits {
            tap.prevent_default();
            sit_down();
        }
    };
    Some(view! {
        <a
            class=format!("table-card {}", card.id())
            class:urgent=is_urgent
            translate="no"
            href=Route::Join(Some(table.code.clone())).href()
            on:click=on_click
        >
            {card.game_box.icon}
            <span>
                <strong>{table.title.clone()}</strong>
                <b>{standing(&table, sits).text()}</b>
                <small>{details}</small>
            </span>
            {Icon::FORWARD}
        </a>
    })
}

/// Gives what takes a seat at the table, and goes there.
pub fn sitting_down(table: &TableNews) -> Option<impl Fn() + Copy + Send + Sync + use<>> {
    let (code, toasts) = (table.code.parse::<LiveCode>().ok()?, Toasts::get());
    Some(move || {
        spawn_local(async move {
            match calls::take_seat(code, None, None, &Claim::default()).await {
                // Its own page says that it is full or has begun, and lets one watch.
                Ok(_) | Err(Fault::Taken | Fault::Refused) => Route::Join(Some(code.to_string())).go(),
                Err(_) => toasts.say(msg!("together-unreachable")),
            }
        });
    })
}

fn standing(table: &TableNews, sits: bool) -> Message {
    let awaited = table.awaited.iter().filter_map(|number| Seat::from_number(*number));
    match () {
        () if table.is_over => msg!("together-has-ended"),
        () if table.in_lobby && !table.is_gathering => msg!("together-not-begun"),
        () if table.in_lobby => msg!("together-gathering", players = named_players(table), sits),
        () if table.waits_for_you && table.own_pace => msg!("together-your-sheet"),
        () if table.waits_for_you => msg!("together-your-turn", is_anyones = table.awaited.is_empty()),
        () if table.awaits_newcomer => msg!("together-awaits-newcomer"),
        () if table.awaited.is_empty() => msg!("together-under-way"),
        () => msg!(
            "together-waiting-for",
            players = and(awaited.map(|seat| isolated(&player_name(&table.players, seat))))
        ),
    }
}

fn named_players(table: &TableNews) -> Arg {
    let is_shown = |seat: &Seat| !table.in_lobby || !table.players[seat.index()].is_empty();
    and(Seat::all(table.players.len()).filter(is_shown).map(|seat| isolated(&player_name(&table.players, seat))))
}
