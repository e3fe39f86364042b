//! What the pages of tables and the daily game have in common.

use leptos::prelude::*;

use crate::games::kingdom::rules::PROFILE;
use crate::games::kingdom::shared_dice::TableCode;
use crate::games::kingdom::ui::HOUSE_RULES;
use crate::msg;
use crate::ui::page::{Heading, Page};
use crate::words::{Message, and};

#[component]
pub fn TitledPage(#[prop(into)] title: Signal<String>, children: Children) -> impl IntoView {
    view! {
        <Page title=title.get_untracked() has_changing_text=true theme=PROFILE.id>
            {move || view! { <Heading text=title.get() /> }}
            <div class="page-section">{children()}</div>
        </Page>
    }
}

pub fn house_rules_of(code: TableCode) -> Message {
    let chosen = HOUSE_RULES.iter().filter(|rule| code.house_rules().any(|id| id == rule.id));
    let names: Vec<_> = chosen.map(|rule| rule.name.clone()).collect();
    if names.is_empty() { msg!("kingdom-no-house-rules") } else { msg!("kingdom-house-rules", names = and(names)) }
}
