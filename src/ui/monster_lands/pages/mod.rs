//! The pages that need no game: the score pad, the reference, "my box", set-up and print.

mod my_box;
mod print;
mod reference;
mod score_pad;
mod setup;
mod tables;

use leptos::prelude::*;

pub use self::print::print;
pub use self::setup::setup_fields;
use crate::rules::monster_lands::PROFILE;
use crate::ui::lazy::{SplitLoaderError, lazy, wasm_split};
use crate::ui::pages::{heading, leaf, page_for};
use crate::ui::parts::blocks::block;
use crate::ui::route::Route;

pub fn page(steps: &[String]) -> Option<AnyView> {
    let [step] = steps else { return None };
    let step = step.clone();
    Some(lazy(pages(), move |draw| draw(&step)))
}

#[wasm_split(extras, fallible)]
fn pages() -> Result<fn(&str) -> AnyView, SplitLoaderError> {
    Ok(|step| {
        let (title, mut parts) = match step {
            "score" => ("Score pad", score_pad::parts()),
            "abilities" => ("Abilities", reference::parts()),
            "box" => ("My box", my_box::parts()),
            _ => return page_for(Route::Unknown),
        };
        parts.insert(0, heading(title));
        leaf(PROFILE.id, title, block("clan-page", parts))
    })
}

/// Fields whose labels repeat down the page, with a name that tells them apart.
fn group(name: String, fields: Vec<AnyView>) -> AnyView {
    view! { <div class="clan-group" role="group" aria-label=name>{fields}</div> }.into_any()
}
