//! The page of a game at a live table: its lobby, and then its sheets.

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::connection::{Connection, Status};
use super::link::Link;
use super::lobby;
use super::own_seats::{OtherOwnSeats, take_up_own_seat};
use super::rematch::Rematch;
use super::storing::is_to_invite;
use crate::app::game_view::GameInPlay;
use crate::app::opened::Opened;
use crate::app::sync;
use crate::browser::feel::{self, Sound};
use crate::browser::page;
use crate::play::{Command, Sitter};
use crate::rules::{Keyword, Seat};
use crate::scene::{AtTable, Holder, frame};
use crate::ui::controls::{Button, LinkButton};
use crate::ui::icon::Icon;
use crate::ui::in_play::{InPlay, Remote};
use crate::ui::lazy::lazy_with;
use crate::ui::page::NoSuchPage;
use crate::{msg, t};

pub fn page(Opened { id, session, card, screens, .. }: Opened) -> AnyView {
    let Some(code) = session.header().notes.live_code() else { return NoSuchPage().into_any() };
    let (views, is_dialog_open) = (screens.views_of(&session), RwSignal::new(is_to_invite(&id)));
    let link = Link::open(id.clone(), code, session);
    let connection = Connection::open(link);
    let rematch = Rematch::new(link, connection);
    take_up_own_seat(link);
    sync::keep_copy_once_painted();
    let play = InPlay::at_table(id, link.session.read_only(), views, remote(link, connection, rematch, is_dialog_open));
    announce_own_turn(play);
    lend_pen_to_own_seat(play);
    rematch.follow_friends(play);
    // Over plain HTTP nothing is stored for offline use, and play must go on through a lost connection.
    page::after_paint(|| spawn_local(async { _ = (lobby::views().await, card.extras().await) }));
    Effect::new(move || {
        if connection.status.get() == Status::Gone && !link.session.read_untracked().referee().is_over() {
            link.toasts.offer(msg!("live-table-gone"), msg!("live-go-on-alone"), move || go_on_alone(link, connection));
        }
    });

    let is_in_lobby = Memo::new(move |_| link.outlook.read().arrangement.in_lobby);
    let main = move || match is_in_lobby.get() {
        true => lazy_with(lobby::views(), move |views| (views.page)(link, connection)),
        false => untrack(|| view! { <GameInPlay play card screens /> }.into_any()),
    };
    let dialog = move || {
        let on_close = Callback::new(move |()| is_dialog_open.set(false));
        is_dialog_open.get().then(|| lazy_with(lobby::views(), move |views| (views.dialog)(link, connection, on_close)))
    };
    view! {
        {main}
        {dialog}
    }
    .into_any()
}

fn remote(link: Link, connection: Connection, rematch: Rematch, is_dialog_open: RwSignal<bool>) -> Remote {
    let holder = move |sitter: &Sitter| match sitter.phone {
        Some(phone) if Some(phone) == link.me() => Holder::ThisPhone,
        Some(phone) if connection.status.get() == Status::Connecting || connection.here.read().contains(&phone) => {
            Holder::Here
        }
        // Nobody holds a stream once it is over.
        _ if sitter.occupant.bot().is_some() || link.is_scored.get() => Holder::Here,
        _ => Holder::Away,
    };
    let send = move |command| {
        let is_roll_again = matches!(command, Command::Roll) && link.outlook.read_untracked().awaits_dice;
        if is_roll_again && untrack(|| connection.is_down()) {
            return Err(msg!("live-dice-need-connection"));
        }
        // Its mark might never reach the rivals.
        let is_hint = matches!(command, Command::TakeHint | Command::TakeHintFor(_));
        if is_hint && link.outlook.read_untracked().is_contest && untrack(|| connection.is_down()) {
            return Err(msg!("live-hints-need-connection"));
        }
        link.send(command)
    };
    let menu_entries = move |()| {
        let is_player = Memo::new(move |_| link.is_player());
        let sit_down = move || view! { <LinkButton icon=Icon::PLUS label=t!("live-sit-down") to=link.joining() /> };
        view! {
            {move || (!is_player.get()).then(sit_down)}
            <OtherOwnSeats link />
            <Button icon=Icon::LINK label=t!("live-players-and-invitation") on_tap=move || is_dialog_open.set(true) />
            <Button icon=Icon::PENCIL label=t!("live-go-on-alone") on_tap=move || go_on_alone(link, connection) />
        }
        .into_any()
    };
    let place = move |_: Option<&AtTable>| {
        let outlook = link.outlook.read();
        AtTable {
            holders: outlook.arrangement.seats.iter().map(holder).collect(),
            is_host: link.is_host(),
            next_undo: outlook.next_undo,
            friends_rolls: outlook.friends_rolls.clone(),
            awaits_dice: outlook.awaits_dice,
            is_cut_off: connection.is_down(),
            bars_hints: !outlook.gives_hints,
        }
    };
    Remote {
        send: Callback::new(send),
        allows: Callback::new(move |notation: String| link.may_ask_for(&notation)),
        place: Memo::new(place),
        friend_moved_on_at: link.friend_moved_on_at,
        mark: Callback::new(move |()| view! { <ConnectionMark connection /> }.into_any()),
        menu_entries: Callback::new(menu_entries),
        rematch: Callback::new(move |()| rematch.offer()),
    }
}

/// The one sign of the connection's state. Nothing else interrupts play.
#[component]
fn ConnectionMark(connection: Connection) -> impl IntoView {
    let label = move || t!("live-status", status = connection.status.get());
    view! {
        <span
            class="live-mark"
            role="img"
            data-status=move || connection.status.get().word()
            aria-label=label
            title=label
        ></span>
    }
}

fn announce_own_turn(play: InPlay) {
    let is_own_turn = play.memo(frame::is_own_turn);
    Effect::watch(
        move || is_own_turn.get(),
        |is_own_turn, _, _| is_own_turn.then(|| feel::sound(Sound::OwnTurn)),
        false,
    );
}

fn lend_pen_to_own_seat(play: InPlay) {
    let own = play.memo(|now, scene| Seat::all(scene.tabs.len()).position(|seat| now.is_played_here(seat)));
    Effect::new(move || feel::show_preferences(own.get().unwrap_or_default() + 1));
}

/// The copy has every seat and a fresh seed. The key stays, so the code still leads back if the server returns.
fn go_on_alone(link: Link, connection: Connection) {
    let copy = link
        .session
        .get_untracked()
        .into_copy()
        .with_notes(|notes| *notes = notes.without(&["live", "seed", "earlier_seeds"]));
    let game = link.library.add_game(copy);
    // Friends may be playing on at a table that can be reached.
    let is_table_kept = !untrack(|| connection.is_down());
    if !is_table_kept {
        link.library.remove_replaced_game(link.id.get_value());
    }
    link.toasts.say_on_next_page(if is_table_kept { msg!("live-gone-on-beside") } else { msg!("live-gone-on-alone") });
    game.replace();
}
