//! The game's menu and its log.

use leptos::prelude::*;

use super::frame::Popup;
use super::seats::pen_class;
use super::state::Table;
use crate::browser::page;
use crate::play::{Entry, Notes, Session};
use crate::ui::downloads;
use crate::ui::keeper::Keeper;
use crate::ui::parts::{button, dialog, link_button};
use crate::ui::route::Route;
use crate::ui::toasts::Toasts;
use crate::words::{LogLine, player_name};

/// The preference for bots that do not pause between their moves.
pub const QUICK_BOTS: &str = "quick-bots";
const RECENT_LINES: usize = 12;
const MOST_LINES_SHOWN: usize = 2000;

pub fn menu(table: Table, popup: RwSignal<Option<Popup>>, game_entries: AnyView) -> AnyView {
    let (keeper, toasts) = (Keeper::get(), Toasts::get());
    let close = move || popup.set(None);
    let (game, real) =
        table.session.with_untracked(|session| (session.header().game, session.header().uses_real_dice()));
    let own_dice = !table.session.read_untracked().header().has_shared_dice();
    let to_pencil = move || match table.session.with_untracked(Session::continue_in_pencil) {
        None => table.refuse("A copy in pencil would pass the limits of a save.".to_owned()),
        Some(pencil) => {
            let mut notes =
                vec!["This is a copy in pencil. The refereed game is still among your saved games.".to_owned()];
            notes.extend(table.session.with_untracked(|session| session.referee().loose_ends(session.names())));
            toasts.say_on_next_page(notes.join(" "));
            keeper.add_game(pencil).go();
        }
    };
    let has_bots = table.session.read_untracked().has_bots();
    let are_quick = keeper.preference(QUICK_BOTS) == Some(true);
    let pace = if are_quick { "Let bots take their time" } else { "Always hurry the bots" };
    let entries = view! {
        // Any entry closes the menu, unless it has opened something else.
        <div class="menu" on:click=move |_| if popup.try_get_untracked() == Some(Some(Popup::Menu)) { close() }>
            {(own_dice && (!table.is_pencil() || table.session.read_untracked().referee().awaited().is_some())).then(|| button("dice", if real { "Use the app's dice" } else { "Use real dice" }, move || table.note(&|notes| notes.set(Notes::REAL_DICE, &!real))))}
            {has_bots.then(|| button("bot", pace, move || keeper.prefer(QUICK_BOTS, &!are_quick)))}
            {button("list", "Log", move || popup.set(Some(Popup::Log)))}
            {link_button("book", "Rules", &Route::Rules(game))}
            {table.id.get_value().map(|id| view! {
                {link_button("print", "Print", &Route::PrintGame(id))}
                {button("download", "Export", move || downloads::export(&table.session.read_untracked()))}
                {(!table.is_pencil()).then(|| button("pencil", "Continue in pencil", to_pencil))}
            })}
            {game_entries}
        </div>
    };
    dialog("Menu", close, entries.into_any())
}

/// The last few lines, beside the sheet where there is room.
pub fn recent_log(table: Table) -> AnyView {
    if page::is_narrow() {
        return ().into_any();
    }
    let (names, lines) = (table.names(), Memo::new(move |_| latest(table.session.read().log(), RECENT_LINES)));
    view! { <ol class="log recent" aria-hidden="true">{move || draw(&lines.read(), &names)}</ol> }.into_any()
}

pub fn full_log(table: Table, close: impl Fn() + Send + Sync + 'static) -> AnyView {
    let lines = latest(table.session.read_untracked().log(), MOST_LINES_SHOWN);
    let content = match lines.is_empty() {
        true => view! { <p>"Nothing has happened yet."</p> }.into_any(),
        false => view! { <ol class="log" tabindex="0" aria-label="Latest first">{draw(&lines, &table.names())}</ol> }
            .into_any(),
    };
    dialog("Log", close, content)
}

fn latest(log: &[Entry], count: usize) -> Vec<LogLine> {
    log.iter().flat_map(|entry| &entry.lines).rev().take(count).cloned().collect()
}

fn draw(lines: &[LogLine], names: &[String]) -> AnyView {
    let line = |line: &LogLine| {
        let name = line.seat.filter(|_| names.len() > 1).map(|seat| player_name(names, seat));
        view! { <li class=line.seat.map_or("of-table".to_owned(), pen_class)><bdi>{name}</bdi>{line.text.clone()}</li> }
    };
    lines.iter().map(line).collect::<Vec<_>>().into_any()
}
