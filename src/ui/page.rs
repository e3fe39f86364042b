//! The frame of every page but a game in play.

use leptos::prelude::*;

use super::controls::{IconButton, LinkButton};
use super::icon::Icon;
use super::route::Route;
use crate::browser::page;
use crate::pages::APP_NAME;
use crate::pages::GameBox;
use crate::t;

/// Announces a page that is being drawn: names the tab, and moves the focus to its heading.
pub fn set_title(title: Option<&str>) {
    name_tab(title);
    page::focus_soon("h1");
}

pub fn name_tab(title: Option<&str>) {
    document().set_title(&title.map_or(APP_NAME.to_owned(), |title| format!("{title} · {APP_NAME}")));
}

/// A page of text or forms.
#[component]
pub fn Page(
    /// For the browser's tab, and the heading.
    #[prop(into)]
    title: String,
    /// The id of the game whose colours it has.
    #[prop(optional)]
    theme: &'static str,
    /// A browser's translator swaps text for copies that never change, so it is kept from a page whose text does.
    #[prop(optional)]
    has_changing_text: bool,
    /// Its children hold the [`Heading`].
    #[prop(optional)]
    has_own_heading: bool,
    children: Children,
) -> impl IntoView {
    set_title(Some(&title));
    view! {
        <div class=format!("page {theme}")>
            <SiteBar />
            <main class="page-body" translate=has_changing_text.then_some("no")>
                {(!has_own_heading).then(|| view! { <Heading text=title /> })}
                {children()}
            </main>
        </div>
    }
}

#[component]
pub fn SiteBar() -> impl IntoView {
    let back = || drop(window().history().and_then(|history| history.back()));
    let can_go_back = window().history().and_then(|history| history.length()).is_ok_and(|length| length > 1);
    view! {
        <header class="bar">
            {can_go_back.then(|| view! { <IconButton icon=Icon::BACK label=t!("back") on_tap=back /> })}
            <a class="wordmark" href=Route::Home.href()>
                {APP_NAME}
            </a>
        </header>
    }
}

#[component]
pub fn Heading(#[prop(into)] text: String) -> impl IntoView {
    view! { <h1 tabindex="-1">{text}</h1> }
}

/// A game's title on its cover, across the top of a page.
#[component]
pub fn CoverHeading(game_box: &'static GameBox, #[prop(optional)] title: Option<String>) -> impl IntoView {
    let text = title.unwrap_or_else(|| game_box.game.name());
    view! { <div class="setup-cover">{game_box.cover} <Heading text /></div> }
}

/// A page that has only an explanation and a way home.
#[component]
pub fn DeadEnd(#[prop(into)] title: String, #[prop(into)] why: String) -> impl IntoView {
    view! {
        <Page title>
            <p>{why}</p>
            <div class="actions">
                <LinkButton icon=Icon::HOME label=t!("home") to=Route::Home />
            </div>
        </Page>
    }
}

#[component]
pub fn NoSuchPage() -> impl IntoView {
    view! { <DeadEnd title=t!("no-such-page") why=t!("no-such-page-why") /> }
}

/// A page that only leads to another.
pub fn redirect(to: &Route) -> AnyView {
    to.replace();
    ().into_any()
}
