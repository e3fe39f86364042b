//! A page for each route.

mod game;
mod home;
mod keeping;
mod long_list;
mod new_game;
mod players;
mod print;
mod rules;
mod safari;
mod saved_games;

pub use safari::reminder as safari_reminder;

use leptos::prelude::*;

use super::catalog::with_screens;
use super::parts::{icon, link_button};
use super::review;
use super::route::Route;
use crate::browser::page;

pub const UNOFFICIAL: &str = "Pipsheet is unofficial, and not endorsed by the games' designers or publishers.";

pub fn page_for(route: Route) -> AnyView {
    match route {
        Route::Home => home::home(),
        Route::Backup => keeping::backup(),
        Route::History => keeping::history(),
        Route::New(game) => with_screens(game, Box::new(move |screens| new_game::new_game(game, screens))),
        Route::Rules(game) => rules::page(game),
        Route::PrintBlank(game) => with_screens(game, Box::new(move |screens| print::blank(game, screens))),
        Route::Game(id) => game::with_stored(id, game::play),
        Route::PrintGame(id) => game::with_stored(id, |id, _, session, screens| print::played(id, session, screens)),
        Route::Review(id) => game::with_stored(id, |id, _, session, screens| review::page(id, session, screens)),
        Route::OfGame(game, steps) => with_screens(
            game,
            Box::new(move |screens| (screens.page)(&steps).unwrap_or_else(|| page_for(Route::Unknown))),
        ),
        Route::Unknown => dead_end("No such page", "This address leads nowhere in Pipsheet."),
    }
}

/// Announces a page that is being drawn: names the tab, and moves the focus to its heading.
pub fn set_title(title: &str) {
    document().set_title(&format!("{title}{}Pipsheet", if title.is_empty() { "" } else { " · " }));
    page::focus_soon("h1");
}

/// A page of text or forms, on one leaf of paper. `theme` is a game's id, or empty.
pub fn leaf(theme: &'static str, title: &str, content: AnyView) -> AnyView {
    set_title(title);
    view! {
        <div class=format!("page {theme}")>
            {site_bar()}
            <main class="leaf">{content}</main>
        </div>
    }
    .into_any()
}

fn site_bar() -> AnyView {
    let back = |_| drop(window().history().and_then(|history| history.back()));
    let can_go_back = window().history().and_then(|history| history.length()).is_ok_and(|length| length > 1);
    view! {
        <header class="bar">
            {can_go_back.then(|| view! { <button class="icon-button" aria-label="Back" title="Back" on:click=back>{icon("back")}</button> })}
            <a class="wordmark" href=Route::Home.href()>"Pipsheet"</a>
        </header>
    }
    .into_any()
}

pub fn heading(text: impl Into<String>) -> AnyView {
    let text: String = text.into();
    view! { <h1 tabindex="-1">{text}</h1> }.into_any()
}

pub fn dead_end(title: &'static str, why: &'static str) -> AnyView {
    let content =
        view! { {heading(title)}<p>{why}</p><div class="actions">{link_button("home", "Home", &Route::Home)}</div> };
    leaf("", title, content.into_any())
}
