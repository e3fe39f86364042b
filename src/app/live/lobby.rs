//! A table's invitation and its seats: as a page before the start, and as a dialog after it.

use leptos::prelude::*;

use super::connection::Connection;
use super::link::Link;
use super::seating::SeatList;
use crate::browser::platform::is_loopback;
use crate::play::Command;
use crate::t;
use crate::ui::controls::{Button, Dialog, Toggle};
use crate::ui::icon::Icon;
use crate::ui::invitation::Invitation;
use crate::ui::lazy::{Fetched, wasm_split};
use crate::ui::page::Page;
use crate::words::{and, isolated};

pub struct LobbyViews {
    pub page: fn(Link, Connection) -> AnyView,
    pub dialog: fn(Link, Connection, Callback<()>) -> AnyView,
}

/// Whoever joins a game that has begun needs neither to play.
pub async fn views() -> Fetched<&'static LobbyViews> {
    super::with_more_words(fetch()).await
}

#[wasm_split(live_lobby, fallible)]
fn fetch() -> Fetched<&'static LobbyViews> {
    Ok(&LobbyViews {
        page: |link, connection| view! { <Lobby link connection /> }.into_any(),
        dialog: |link, connection, on_close| view! { <TableDialog link connection on_close /> }.into_any(),
    })
}

#[component]
fn Lobby(link: Link, connection: Connection) -> impl IntoView {
    let (title, theme) =
        link.session.with_untracked(|game| (game.header().edition().title, game.header().game.profile.id));
    let (free, is_asking) = (Memo::new(move |_| free_seats(link)), RwSignal::new(false));
    let start = move || link.send(Command::LeaveLobby).unwrap_or_else(|why| link.toasts.say(why));
    let is_alone = Memo::new(move |_| {
        let arrangement = &link.outlook.read().arrangement;
        arrangement.pace.is_some() && arrangement.seats.iter().filter(|sitter| !sitter.is_spare()).count() < 2
    });
    let is_complete = move || free.read().is_empty() && !is_alone.get();
    let ask_or_start = move |_| if is_complete() { start() } else { is_asking.set(true) };
    // Once everyone has sat down, the question has its answer.
    Effect::new(move || {
        if is_complete() || !link.is_host() {
            is_asking.set(false);
        }
    });
    let question = move || {
        let warning = move || match is_alone.get() {
            true => t!("pace-alone"),
            false => t!("live-seats-are-free", players = and(free.get()), count = free.read().len()),
        };
        let title = if is_alone.get() { t!("pace-alone-question") } else { t!("live-start-question") };
        view! {
            <Dialog title on_close=move || is_asking.set(false)>
                <p prop:textContent=warning></p>
                <div class="actions lead">
                    <Button icon=Icon::BACK label=t!("live-keep-waiting") on_tap=move || is_asking.set(false) />
                    <Button icon=Icon::DICE label=t!("live-start-anyway") on_tap=start />
                </div>
            </Dialog>
        }
    };
    let role = Memo::new(move |_| (link.is_host(), link.is_player()));
    let next_step = move || match role.get() {
        (true, _) => view! {
            <button class="button primary main" on:click=ask_or_start>
                {t!("start")}
            </button>
        }
        .into_any(),
        (_, true) => view! {
            <p class="notice rule" role="status">
                {t!("live-waiting-for-host")}
            </p>
        }
        .into_any(),
        _ => view! {
            <p class="notice rule" role="status">
                {t!("live-waiting-for-host")}
            </p>
            <a class="button primary main" href=link.joining().href()>
                {t!("live-sit-down")}
            </a>
        }
        .into_any(),
    };
    view! {
        <Page title theme has_changing_text=true>
            <SeatsAndInvitation link connection />
            <div class="start">{next_step}</div>
            {move || is_asking.get().then(question)}
        </Page>
    }
}

/// The names of the seats that the game would begin with, and that nobody has. Start drops the spare ones that it can.
fn free_seats(link: Link) -> Vec<String> {
    let (session, outlook) = (link.session.read(), link.outlook.read());
    let (seats, fewest) = (&outlook.arrangement.seats, *session.header().game.profile.seats.start());
    let mut spares_needed = 0..fewest.saturating_sub(seats.iter().filter(|sitter| !sitter.is_spare()).count());
    let free = seats.iter().zip(session.names()).filter(|(sitter, _)| sitter.is_free());
    free.filter(|(sitter, _)| !sitter.is_spare() || spares_needed.next().is_some())
        .map(|(_, name)| isolated(&name))
        .collect()
}

#[component]
fn TableDialog(link: Link, connection: Connection, on_close: Callback<()>) -> impl IntoView {
    view! {
        <div class=link.session.read_untracked().header().game.profile.id translate="no">
            <Dialog title=t!("live-players-and-invitation") on_close>
                <SeatsAndInvitation link connection />
            </Dialog>
        </div>
    }
}

#[component]
fn SeatsAndInvitation(link: Link, connection: Connection) -> impl IntoView {
    let trouble = move || connection.is_down().then(|| t!("live-status", status = connection.status.get()));
    view! {
        <div class="lobby">
            <Invitation link=link.joining().full_address()>
                <p class="table-code">{link.at.code.to_string()}</p>
                <p class="aside">{if is_loopback() { t!("live-invite-local") } else { t!("invite-ways") }}</p>
            </Invitation>
            <div>
                <SeatList link connection />
                <HintsRule link />
                <p class="problem" role="status" prop:textContent=trouble></p>
            </div>
        </div>
    }
}

/// Where the players compete, everyone sees whether hints are allowed, and the host decides.
#[component]
fn HintsRule(link: Link) -> impl IntoView {
    let are_allowed = Memo::new(move |_| link.outlook.read().arrangement.hints);
    let is_host = Memo::new(move |_| link.is_host());
    let switch = move || link.send(Command::AllowHints(!are_allowed.get())).unwrap_or_else(|why| link.toasts.say(why));
    let toggle = move || view! { <Toggle label=t!("live-allow-hints") is_on=are_allowed.into() on_tap=switch /> };
    let is_at_own_pace = link.outlook.read_untracked().arrangement.pace.is_some();
    let matters = !is_at_own_pace
        && link.outlook.read_untracked().is_contest
        && link.session.read_untracked().header().takes_bots();
    matters.then(|| {
        view! {
            <div class="hints-rule">
                {move || is_host.get().then(toggle)}
                <p class="aside" prop:textContent=move || t!("live-hints-rule", are_allowed = are_allowed.get())></p>
            </div>
        }
    })
}
