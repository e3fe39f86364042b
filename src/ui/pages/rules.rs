//! A game's rules. Their text is fetched only when one is opened.

use leptos::prelude::*;

use super::leaf;
use crate::games::with_every_game;
use crate::play::GameEntry;
use crate::ui::lazy::{SplitLoaderError, lazy, wasm_split};
use crate::ui::parts::link_button;
use crate::ui::route::Route;
use crate::{rules, words};

pub fn page(game: &'static GameEntry) -> AnyView {
    lazy(html_of(game), move |html| {
        let content = view! {
            // This is our own text, fixed when the app is built.
            <article class="prose" inner_html=html></article>
            <div class="actions lead">
                {link_button("dice", "New game", &Route::New(game))}
                {link_button("print", "Print blank sheets", &Route::PrintBlank(game))}
            </div>
        };
        leaf(game.profile.id, &format!("Rules of {}", game.about.title), content.into_any())
    })
}

#[wasm_split(rules_pages, fallible)]
fn html_of(game: &'static GameEntry) -> Result<&'static str, SplitLoaderError> {
    macro_rules! pages {
        ($($game:ident),+) => { [$((rules::$game::PROFILE.id, words::$game::RULES_HTML)),+] };
    }
    Ok(with_every_game!(pages).into_iter().find(|(id, _)| *id == game.profile.id).map_or("", |(_, html)| html))
}
