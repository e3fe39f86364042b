//! Opening a stored game, and what to offer when it will not open.

use leptos::prelude::*;

use super::{dead_end, heading, leaf, print, set_title};
use crate::browser::page;
use crate::play::{ReadError, Session, game_key, read_header};
use crate::ui::catalog::{Screens, fetch_all_rules, with_screens};
use crate::ui::downloads::download_stored;
use crate::ui::keeper::Keeper;
use crate::ui::lazy::lazy;
use crate::ui::parts::{button, link_button};
use crate::ui::route::Route;
use crate::ui::table::Table;
use crate::ui::toasts::Toasts;
use crate::ui::{counsel, deleting, guide};
use crate::words::counted;

/// Shows `page` for the game with this id, given its stored text and what that replays to.
pub fn with_stored(id: String, page: fn(String, String, Session, &'static Screens) -> AnyView) -> AnyView {
    let Some(text) = Keeper::get().peek(|shelf| shelf.read(&game_key(&id))) else {
        return dead_end(
            "No such game",
            "Games are kept in the browser where they were played, and this one is not here.",
        );
    };
    let Ok(game) = read_header(&text).map(|(header, _)| header.game) else {
        // A save that was cut short may still be rescued, and nothing says yet whose rules that takes.
        return lazy(fetch_all_rules(), move |()| {
            read_header(&text).err().map(|error| unreadable(&id, &text, &error)).into_any()
        });
    };
    let open = move |screens| match Session::read_text(&text) {
        Ok(session) => page(id.clone(), text.clone(), session, screens),
        Err(error) => unreadable(&id, &text, &error),
    };
    with_screens(game, Box::new(open))
}

pub fn play(id: String, text: String, session: Session, screens: &'static Screens) -> AnyView {
    set_title(&session.header().title());
    let table = Table::open(id, text, session);

    // The browser's own Print command gets the printed pages too.
    let printing = RwSignal::new(false);
    page::on_window("beforeprint", move |_| printing.set(true));
    page::on_window("afterprint", move |_| printing.set(false));
    let pages = move || {
        printing.get().then(
            || view! { <div class="print-only">{print::papers(&table.session.read_untracked(), screens, 1)}</div> },
        )
    };
    view! { {guide::coach_for(table)}{(screens.play)(table)}{counsel::at_table(table, screens)}{pages} }.into_any()
}

fn unreadable(id: &str, text: &str, error: &ReadError) -> AnyView {
    const TITLE: &str = "This game cannot be opened";
    let (keeper, key) = (Keeper::get(), game_key(id));
    let recover = Session::rescue(text).map(|rescued| {
        let label = format!("Open a copy of its {}", counted(rescued.log().len() as u32, "good move", "good moves"));
        button("pencil", label, move || {
            if let Some(copy) = rescued.copy() {
                keeper.add_game(copy).go();
            }
        })
    });
    let (toasts, keys) = (Toasts::get(), [key.clone()]);
    let delete = move || {
        const NAME: &str = "the game that cannot be opened";
        toasts
            .offer_undo_on_next_page(deleting::deleted(NAME), deleting::remove(keeper, toasts, NAME.to_owned(), &keys));
        Route::Home.replace();
    };
    let content = view! {
        {heading(TITLE)}
        <p class="notice refusal">{error.to_string()}</p>
        <p>"It has been left exactly as it was stored."</p>
        <div class="actions lead">
            {recover}
            {button("download", "Download it", move || download_stored(keeper, &key))}
            {button("trash", "Delete it", delete)}
            {link_button("home", "Home", &Route::Home)}
        </div>
    };
    leaf("", TITLE, content.into_any())
}
