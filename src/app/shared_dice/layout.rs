//! What the pages of tables and the daily game have in common.

use leptos::prelude::*;

use crate::msg;
use crate::play::{GameInfo, TableCode};
use crate::ui::page::{Heading, Page};
use crate::ui::screens::Screens;
use crate::words::{Message, and};

#[component]
pub fn TitledPage(game: &'static GameInfo, #[prop(into)] title: Signal<String>, children: Children) -> impl IntoView {
    view! {
        <Page title=title.get_untracked() has_changing_text=true theme=game.profile.id has_own_heading=true>
            {move || view! { <Heading text=title.get() /> }}
            <div class="page-section">{children()}</div>
        </Page>
    }
}

/// What a code fixes beside the dice.
pub fn terms_of(screens: &Screens, code: TableCode) -> Message {
    let chosen = screens
        .house_rules
        .iter()
        .filter(|rule| code.house_rules(screens.rulebook.game.profile).any(|id| id == rule.id));
    let names: Vec<_> = chosen.map(|rule| rule.name.clone()).collect();
    match screens.rulebook.game.homemade {
        Some(_) => msg!("table-needs-same-sheet"),
        None if names.is_empty() => msg!("table-no-house-rules"),
        None => msg!("table-house-rules", names = and(names)),
    }
}
