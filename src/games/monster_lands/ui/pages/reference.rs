//! The 31 abilities, to search.

use leptos::prelude::*;

use super::ClanPage;
use crate::games::monster_lands::rules::{Ability, Family};
use crate::games::monster_lands::sheet::icons;
use crate::games::monster_lands::words::{ability_effect, ability_label, ability_name};
use crate::rules::{Keyword, folded};
use crate::t;
use crate::ui::controls::{Field, Section};

#[component]
pub fn ReferencePage() -> impl IntoView {
    let search = RwSignal::new(String::new());
    view! {
        <ClanPage title=t!("monster-lands-abilities")>
            <Field
                label=t!("monster-lands-search")
                text=search
                on_input=Callback::new(move |typed| search.set(typed))
            />
            {move || view! { <AbilityList search=search.get() /> }}
        </ClanPage>
    }
}

/// The abilities that have every word of the search.
#[component]
fn AbilityList(search: String) -> impl IntoView {
    let search = folded(&search);
    let section = |family: Family| {
        let title = t!("monster-lands-family", family);
        let is_found = |ability: &Ability| {
            let text =
                folded(&[ability_name(*ability).text(), ability_effect(*ability).text(), title.clone()].join(" "));
            search.split_whitespace().all(|word| text.contains(word))
        };
        let entries =
            Ability::of(family).filter(is_found).map(|ability| view! { <AbilityEntry ability /> }).collect_view();
        (!entries.is_empty()).then(|| view! { <Section title>{entries}</Section> })
    };
    let sections = Family::all().filter_map(section).collect_view();
    let note =
        if sections.is_empty() { t!("monster-lands-no-ability-found") } else { t!("monster-lands-brackets-note") };
    view! {
        <div class="clan-reference">
            <p class="aside">{note}</p>
            {sections}
        </div>
    }
}

#[component]
fn AbilityEntry(ability: Ability) -> impl IntoView {
    view! {
        <div class="ability-entry">
            <div class="ability-badge">{icons::of_family(ability.family())}<p>{ability.word()}</p></div>
            <p class="ability-label" translate="yes" prop:textContent=ability_label(ability).text()></p>
            <p translate="yes" prop:textContent=ability_effect(ability).text()></p>
        </div>
    }
}
