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
use crate::ui::pages::{heading, leaf};
use crate::ui::parts::blocks::block;

pub fn page(steps: &[String]) -> Option<AnyView> {
    let [step] = steps else { return None };
    let (title, mut parts) = match step.as_str() {
        "score" => ("Score pad", score_pad::parts()),
        "abilities" => ("Abilities", reference::parts()),
        "box" => ("My box", my_box::parts()),
        _ => return None,
    };
    parts.insert(0, heading(title));
    Some(leaf(PROFILE.id, title, block("clan-page", parts)))
}

/// Fields whose labels repeat down the page, with a name that tells them apart.
fn group(name: String, fields: Vec<AnyView>) -> AnyView {
    view! { <div class="clan-group" role="group" aria-label=name>{fields}</div> }.into_any()
}
