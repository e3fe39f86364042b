//! A mercenary's card.

use leptos::prelude::*;

use super::keeping::KeepingDialog;
use super::numbers::{NumberFields, TypedNumbers};
use crate::games::monster_lands::my_box::Numbers;
use crate::games::monster_lands::rules::{Abilities, Ability, Mercenary};
use crate::games::monster_lands::ui::abilities::AbilityToggles;
use crate::play::name_problem;
use crate::rules::Keyword;
use crate::t;
use crate::ui::controls::NameField;

/// The same fields serve a clan's roster and the box.
#[derive(Clone, Copy)]
pub struct MercenaryForm {
    name: RwSignal<String>,
    dice: TypedNumbers,
    abilities: RwSignal<Abilities>,
}

impl MercenaryForm {
    pub fn new(Mercenary { name, dice, abilities }: Mercenary) -> Self {
        let held: Vec<_> = Mercenary::DICE.into_iter().filter(|figure| dice[*figure] > 0).collect();
        let dice = TypedNumbers::new(&Numbers::of(&dice, &held));
        Self { name: RwSignal::new(name), dice, abilities: RwSignal::new(abilities) }
    }

    /// `None` while a field shows a problem.
    pub fn filled_in(self) -> Option<Mercenary> {
        untrack(|| {
            let name = Some(self.name.read().trim().to_owned()).filter(|name| name_problem(name).is_none())?;
            Some(Mercenary {
                name,
                dice: self.dice.numbers(&Mercenary::DICE)?.or_zeros(),
                abilities: self.abilities.get(),
            })
        })
    }

    pub fn fields(self) -> impl IntoView {
        let on_flip = Callback::new(move |(ability, is_on)| self.abilities.write().set(ability, is_on));
        let abilities = Ability::all().filter(|ability| Mercenary::can_have(*ability)).collect();
        view! {
            <NameField label=t!("name") name=self.name />
            <NumberFields typed=self.dice figures=&Mercenary::DICE />
            <AbilityToggles abilities chosen=self.abilities on_flip />
        }
    }
}

#[component]
pub fn MercenaryEditor(first: Mercenary, #[prop(optional)] is_in_box: bool, on_close: Callback<()>) -> impl IntoView {
    let (editing, form) = (is_in_box.then(|| first.name.clone()), MercenaryForm::new(first));
    let card = Callback::new(move |()| form.filled_in());
    view! {
        <KeepingDialog title=t!("monster-lands-mercenary") card editing on_close>
            {form.fields()}
        </KeepingDialog>
    }
}
