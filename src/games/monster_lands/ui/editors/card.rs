//! A monster's card, or a Land's.

use std::iter::once;

use leptos::prelude::*;

use super::keeping::KeepingDialog;
use super::numbers::{NumberFields, TypedNumbers};
use crate::games::monster_lands::my_box::Card;
use crate::games::monster_lands::rules::{Abilities, Ability, Affinity, Family, Foe};
use crate::games::monster_lands::sheet::icons;
use crate::games::monster_lands::ui::abilities::AbilityToggles;
use crate::games::monster_lands::words::affinity_title;
use crate::rules::Keyword;
use crate::t;
use crate::ui::controls::{Control, Field, NameField, Toggle};

#[component]
pub fn CardEditor(first: Card, #[prop(optional)] is_in_box: bool, on_close: Callback<()>) -> impl IntoView {
    let (name, typed) = (RwSignal::new(first.name.clone()), TypedNumbers::new(&first.numbers));
    let (foe, affinity, abilities) =
        (RwSignal::new(first.foe), RwSignal::new(first.affinity), RwSignal::new(first.abilities));
    // Only what is in view is kept, so a Land takes nothing from the monster that it was.
    let card = Callback::new(move |()| {
        let (foe, name) = (foe.get(), name.read().trim().to_owned());
        let (affinity, abilities) =
            if foe == Foe::Monster { (affinity.get(), abilities.get()) } else { (None, Abilities::default()) };
        Some(Card { name, foe, affinity, abilities, numbers: typed.numbers(foe.figures())? })
    });
    let kind = move |kind: Foe| {
        let is_on = Signal::derive(move || foe.get() == kind);
        view! {
            <Toggle
                icon=icons::of_foe(kind)
                label=t!("monster-lands-foe", foe = kind)
                is_on
                on_tap=move || foe.set(kind)
            />
        }
    };
    let monster_fields = move || {
        let named = Affinity::all().map(|affinity| (affinity.to_string(), affinity_title(affinity).text()));
        let control = Control::Menu(once((String::new(), t!("monster-lands-not-given"))).chain(named).collect());
        let text = Signal::derive(move || affinity.get().map(|affinity| affinity.to_string()).unwrap_or_default());
        let on_input = Callback::new(move |word: String| affinity.set(Affinity::from_word(&word)));
        let on_flip = Callback::new(move |(ability, is_on)| abilities.write().set(ability, is_on));
        view! {
            <Field label=t!("monster-lands-monster-affinity") control text on_input />
            <AbilityToggles abilities=Ability::of(Family::Monster).collect() chosen=abilities on_flip />
        }
    };
    view! {
        <KeepingDialog title=t!("monster-lands-card") card editing=is_in_box.then_some(first.name) on_close>
            <NameField label=t!("name") name />
            <div class="ability-toggles">{Foe::all().map(kind).collect_view()}</div>
            {move || view! { <NumberFields typed figures=foe.get().figures() /> }}
            {move || (foe.get() == Foe::Monster).then(monster_fields)}
        </KeepingDialog>
    }
}
