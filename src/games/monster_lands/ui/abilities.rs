//! Abilities to switch on and off, each an icon and what it does.

use leptos::prelude::*;

use crate::games::monster_lands::rules::{Abilities, Ability};
use crate::games::monster_lands::sheet::icons;
use crate::games::monster_lands::words::{ability_effect, ability_label};
use crate::ui::controls::Toggle;

#[component]
pub fn AbilityToggles(
    abilities: Vec<Ability>,
    #[prop(into)] chosen: Signal<Abilities>,
    /// It hears whether the ability is now wanted.
    on_flip: Callback<(Ability, bool)>,
) -> impl IntoView {
    let toggle = move |ability: Ability| {
        let (icon, is_on) = (icons::of_ability(ability), Signal::derive(move || chosen.read().has(ability)));
        let flip = move || on_flip.run((ability, !is_on.get_untracked()));
        view! { <Toggle icon label=ability_label(ability) title=ability_effect(ability) is_on on_tap=flip /> }
    };
    view! { <div class="ability-toggles">{abilities.into_iter().map(toggle).collect_view()}</div> }
}
