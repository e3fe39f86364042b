//! A game's rules. Their text is fetched only when one is opened, and the figures follow with the game's own code.

use leptos::html::Article;
use leptos::prelude::*;
use leptos::task::spawn_local;
use web_sys::Element;

use crate::browser::page;
use crate::scene::figures::{Figure, figures};
use crate::t;
use crate::ui::controls::LinkButton;
use crate::ui::icon::Icon;
use crate::ui::language::with_words;
use crate::ui::lazy::{Deferred, Fetched, deferred, lazy, wasm_split};
use crate::ui::library::LibraryHandle;
use crate::ui::page::Page;
use crate::ui::route::Route;
use crate::ui::screens::HomeCard;
use crate::words::rules_html;

pub fn page(card: &'static HomeCard) -> AnyView {
    lazy(with_words(&["rules-pages"], rules_page(card)))
}

#[wasm_split(rules_pages, fallible)]
fn rules_page(card: &'static HomeCard) -> Fetched<Deferred> {
    deferred(move || {
        let (article, library) = (NodeRef::<Article>::new(), LibraryHandle::get());
        article.on_load(move |article| spawn_local(draw_figures(article.into(), card, library)));
        view! {
            <Page title=t!("rules-of", game = card.game().name()) theme=card.id() has_own_heading=true>
                <div class="rules-cover">{card.game_box.cover}</div>
                // This is our own text, fixed when the app is built.
                <article class="prose" node_ref=article inner_html=rules_html(card.id())></article>
                <div class="actions lead">
                    <LinkButton icon=Icon::DICE label=t!("new-game") to=Route::New(card.id()) />
                    <LinkButton icon=Icon::PRINT label=t!("print-blank-sheets") to=Route::PrintBlank(card.id()) />
                </div>
            </Page>
        }
    })
}

/// The rules are whole without them, so any that cannot be drawn only give their room back.
async fn draw_figures(article: Element, card: &'static HomeCard, library: LibraryHandle) {
    let screens = card.screens().await.ok();
    let drawn =
        screens.and_then(|screens| library.peek(|library| figures(screens.rulebook, &screens.refereed, library)));
    for place in page::find_all_in(&article, ".sheet-figure") {
        let region = place.get_attribute("data-region").and_then(|region| region.parse::<usize>().ok());
        match drawn.as_ref().zip(region).and_then(|(drawn, region)| drawn.get(region)) {
            Some(Figure { name, svg }) => {
                place.set_inner_html(svg);
                place.set_attribute("role", "img").ok();
                place.set_attribute("aria-label", &t!("rules-figure", name = name.clone())).ok();
            }
            None => place.remove(),
        }
    }
}
