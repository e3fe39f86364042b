//! The pages that need no game: a battle by itself, the score pad, the abilities and "my box".

mod lone_battle;
mod my_box;
mod reference;
mod score_pad;

use leptos::prelude::*;

use self::my_box::MyBoxPage;
use self::reference::ReferencePage;
use self::score_pad::ScorePadPage;
use super::details;
use crate::games::monster_lands::rules::PROFILE;
use crate::ui::language::load_words;
use crate::ui::lazy::lazy_with;
use crate::ui::page::{Heading, Page};
use crate::words::Language;

/// The catalogue that only these pages need.
pub const WORDS: &str = "monster-lands-pages";

pub fn page(steps: &[String]) -> Option<AnyView> {
    let [step] = steps else { return None };
    match step.as_str() {
        "battle" => Some(lazy_with(details::fetch(), |()| lone_battle::page())),
        "score" => Some(view! { <ScorePadPage /> }.into_any()),
        // A search finds the English words too.
        "abilities" => Some(lazy_with(load_words(Language::ENGLISH, &[PROFILE.id, WORDS]), |()| ReferencePage())),
        "box" => Some(view! { <MyBoxPage /> }.into_any()),
        _ => None,
    }
}

#[component]
fn ClanPage(title: String, children: Children) -> impl IntoView {
    let text = title.clone();
    view! {
        <Page title has_changing_text=true theme=PROFILE.id has_own_heading=true>
            <div class="clan-page">
                <Heading text />
                {children()}
            </div>
        </Page>
    }
}
