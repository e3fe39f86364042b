//! The 31 abilities, to search.

use leptos::prelude::*;

use super::ClanPage;
use crate::games::monster_lands::my_box::MyBox;
use crate::games::monster_lands::rules::{Ability, Family};
use crate::games::monster_lands::scene::stored_box;
use crate::games::monster_lands::sheet::icons;
use crate::games::monster_lands::words::{Found, ability_effect, ability_label, search};
use crate::rules::Keyword;
use crate::t;
use crate::ui::controls::{Field, Section, setter};
use crate::ui::library::LibraryHandle;
use crate::words::and;

#[component]
pub fn ReferencePage() -> impl IntoView {
    let (typed, my_box) =
        (RwSignal::new(String::new()), MyBox::clone(&LibraryHandle::get().peek(stored_box::contents)));
    let list = move || {
        let found = search(typed.read().trim(), |ability| my_box.names_with(ability).join(" "));
        view! { <AbilityList found /> }
    };
    view! {
        <ClanPage title=t!("monster-lands-abilities")>
            <Field label=t!("monster-lands-search") text=typed on_input=setter(typed) />
            {list}
        </ClanPage>
    }
}

#[component]
fn AbilityList(found: Found) -> impl IntoView {
    let section = |family: Family| {
        let abilities = Ability::of(family).filter(|ability| found.abilities.contains(ability));
        let entries = abilities.map(|ability| view! { <AbilityEntry ability /> }).collect_view();
        (!entries.is_empty()).then(|| view! { <Section title=t!("monster-lands-family", family)>{entries}</Section> })
    };
    let note = match () {
        () if found.abilities.is_empty() => t!("monster-lands-no-ability-found"),
        () if found.untied_names.is_empty() => t!("monster-lands-brackets-note"),
        () => t!("monster-lands-untied-name", names = and(found.untied_names.iter().copied())),
    };
    view! {
        <div class="clan-reference">
            <p class="aside" role="status">
                {note}
            </p>
            {Family::all().filter_map(section).collect_view()}
        </div>
    }
}

#[component]
fn AbilityEntry(ability: Ability) -> impl IntoView {
    view! {
        <div class="ability-entry">
            {icons::of_ability(ability)}
            <p class="ability-label" translate="yes" prop:textContent=ability_label(ability).text()></p>
            <p translate="yes" prop:textContent=ability_effect(ability).text()></p>
        </div>
    }
}
