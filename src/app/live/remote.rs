//! What the frame of a game in play is told of its table.

use leptos::prelude::*;

use super::connection::{Connection, Status};
use super::link::Link;
use super::own_seats::OtherOwnSeats;
use super::table::TablePage;
use crate::play::{Command, Sitter};
use crate::rules::Keyword;
use crate::scene::{AtTable, Holder};
use crate::ui::controls::{Button, LinkButton};
use crate::ui::icon::Icon;
use crate::ui::in_play::Remote;
use crate::{msg, t};

/// `link` and `connection` are the table's own, or those of this phone's sheet at it.
pub fn remote(table: TablePage, link: Link, connection: Connection) -> Remote {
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
            signals: table.signals.get(),
        }
    };
    let next_table = move |()| {
        let rematch = (!link.at.is_sheet).then(|| table.rematch.offer());
        (move || table.slots.get().in_results.run(), rematch).into_any()
    };
    Remote {
        send: Callback::new(send),
        allows: Callback::new(move |notation: String| link.may_ask_for(&notation)),
        place: Memo::new(place),
        friend_moved_on_at: link.friend_moved_on_at,
        mark: Callback::new(move |()| view! { <ConnectionMark connection /> }.into_any()),
        in_dock: Callback::new(move |()| table.slots.get().in_dock.run()),
        menu_entries: Callback::new(move |()| menu_entries(table, link, connection)),
        rematch: Callback::new(next_table),
    }
}

fn menu_entries(table: TablePage, link: Link, connection: Connection) -> AnyView {
    let is_player = Memo::new(move |_| link.is_player());
    let sit_down = move || view! { <LinkButton icon=Icon::PLUS label=t!("live-sit-down") to=link.joining() /> };
    let alone = move || view! { <Button icon=Icon::PENCIL label=t!("live-go-on-alone") on_tap=move || go_on_alone(link, connection) /> };
    let invite = move || table.is_dialog_open.set(true);
    view! {
        {move || (!is_player.get()).then(sit_down)}
        {move || table.slots.get().in_menu.run()}
        <OtherOwnSeats link=table.link />
        <Button icon=Icon::LINK label=t!("live-players-and-invitation") on_tap=invite />
        {move || (!link.at.is_sheet || connection.is_down()).then(alone)}
    }
    .into_any()
}

/// The one sign of the connection's state. Nothing else interrupts play.
#[component]
pub fn ConnectionMark(connection: Connection) -> impl IntoView {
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

/// For a table that the server no longer has.
pub fn offer_to_go_on_alone(link: Link, connection: Connection) {
    if !link.session.read_untracked().referee().is_over() {
        let is_groups = link.outlook.read_untracked().arrangement.group.is_some();
        link.toasts
            .offer(msg!("live-table-gone", is_groups), msg!("live-go-on-alone"), move || go_on_alone(link, connection));
    }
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
