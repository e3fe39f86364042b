//! Describing a battle before it is fought.

use std::iter::once;

use leptos::prelude::*;

use super::cards::Cards;
use super::draft::{BattleDraft, DICE, LAND, MONSTER, REWARDS, SUPPLIES, WEAPON};
use crate::games::monster_lands::rules::{Ability, Affinity, Battle, Family, Foe, Forge, Path, Side, Tile, Weapon};
use crate::games::monster_lands::ui::companion::Companion;
use crate::games::monster_lands::ui::figure_fields::FigureFields;
use crate::games::monster_lands::ui::stored_box;
use crate::games::monster_lands::words::{ability_effect, ability_name, affinity_title, weapon_name};
use crate::rules::{Keyword, Seat};
use crate::t;
use crate::ui::controls::{Control, Field, Toggle};

#[component]
pub fn BattleForm(companion: Companion, seat: Seat) -> impl IntoView {
    let draft = companion.draft;
    let BattleDraft { choices, typed, .. } = draft;
    let forge = companion.game.read_untracked().sheets().forge;
    let is_monster = Memo::new(move |_| choices.read().foe == Foe::Monster);
    let foe_fields = move || match is_monster.get() {
        true => view! { <MonsterFields draft forge /> }.into_any(),
        false => view! { <FigureFields typed figures=LAND /> }.into_any(),
    };
    let foe_toggle = move |foe: Foe| {
        let is_on = Signal::derive(move || choices.read().foe == foe);
        view! { <Toggle label=t!("monster-lands-foe", foe) is_on on_tap=move || choices.write().foe = foe /> }
    };
    view! {
        <div class="battle-form">
            <section class="card" aria-label=t!("monster-lands-the-foe")>
                <h2 class="region-title">{t!("monster-lands-the-foe")}</h2>
                <div class="toggles">{Foe::all().map(foe_toggle).collect_view()}</div>
                {foe_fields}
                <details>
                    <summary>{t!("monster-lands-rewards")}</summary>
                    <FigureFields typed figures=REWARDS />
                </details>
                <Cards draft />
            </section>
            <section class="card" aria-label=t!("monster-lands-your-mercenary")>
                <h2 class="region-title">{t!("monster-lands-your-mercenary")}</h2>
                <FigureFields typed figures=DICE />
                <WeaponFields companion seat />
                <AbilityToggles choices families=&[Family::Talent, Family::Equipment, Family::Trick] />
                <details>
                    <summary>{t!("monster-lands-supplies")}</summary>
                    <FigureFields typed figures=SUPPLIES />
                </details>
            </section>
        </div>
    }
}

#[component]
fn MonsterFields(draft: BattleDraft, forge: Forge) -> impl IntoView {
    let BattleDraft { choices, typed, .. } = draft;
    let affinity_menu = move |label: String, chosen: fn(&mut Battle) -> &mut Option<Affinity>| {
        let in_game = forge.affinities().map(|affinity| (affinity.to_string(), affinity_title(affinity).text()));
        let control = Control::Menu(once((String::new(), t!("monster-lands-not-given"))).chain(in_game).collect());
        let text =
            Signal::derive(move || chosen(&mut choices.get()).map(|affinity| affinity.to_string()).unwrap_or_default());
        let on_input = Callback::new(move |word: String| *chosen(&mut choices.write()) = Affinity::from_word(&word));
        view! { <Field label control text on_input /> }
    };
    view! {
        <FigureFields typed figures=MONSTER />
        <details>
            <summary>{t!("monster-lands-monster-details")}</summary>
            <div class="number-fields">
                {affinity_menu(t!("monster-lands-monster-affinity"), |battle| &mut battle.monster_affinity)}
                {affinity_menu(t!("monster-lands-land-affinity"), |battle| &mut battle.land_affinity)}
            </div>
            <AbilityToggles choices families=&[Family::Monster] />
        </details>
    }
}

#[component]
fn AbilityToggles(choices: RwSignal<Battle>, families: &'static [Family]) -> impl IntoView {
    // T7 is for purchases only.
    let abilities = Ability::all().filter(|ability| families.contains(&ability.family()) && *ability != Ability::T7);
    let toggle = move |ability: Ability| {
        let is_on = Signal::derive(move || choices.read().abilities.has(ability));
        let flip = move || choices.update(|battle| battle.abilities.set(ability, !battle.abilities.has(ability)));
        view! { <Toggle label=ability_name(ability) title=ability_effect(ability) is_on on_tap=flip /> }
    };
    view! { <div class="toggles">{abilities.map(toggle).collect_view()}</div> }
}

/// One of the clan's weapons that are out, or any tile that the sheets do not track.
#[component]
fn WeaponFields(companion: Companion, seat: Seat) -> impl IntoView {
    let BattleDraft { choices, typed, path } = companion.draft;
    let on_path = |(index, path): (usize, &Path)| {
        (index.to_string(), t!("monster-lands-path-weapon", number = index + 1, weapon = weapon_name(path.weapon)))
    };
    let mut options = vec![(String::new(), t!("none"))];
    options.extend(companion.game.read_untracked().paths(seat).iter().enumerate().map(on_path));
    options.extend(Ability::of(Family::Weapon).map(|ability| (ability.to_string(), ability_name(ability).text())));
    let text = Signal::derive(move || {
        let untracked = choices.read().weapon.map(|weapon| weapon.ability.to_string());
        path.get().map(|path| path.to_string()).or(untracked).unwrap_or_default()
    });
    let on_input = Callback::new(move |value: String| {
        let ability = Ability::from_word(&value);
        let remembered = ability.and_then(|ability| stored_box::peek(companion.library).tile(ability));
        path.set(value.parse().ok());
        choices.write().weapon = ability.map(|ability| Weapon { ability, side: Side::New });
        typed.fill(&remembered.unwrap_or_default().0, &Tile::FIGURES);
    });
    let side_toggle = move |side: Side| {
        let is_on = Signal::derive(move || choices.read().weapon.is_some_and(|weapon| weapon.side == side));
        let turn = move || choices.write().weapon.iter_mut().for_each(|weapon| weapon.side = side);
        view! { <Toggle label=t!("monster-lands-side-title", side) is_on on_tap=turn /> }
    };
    let is_untracked = Memo::new(move |_| choices.read().weapon.is_some());
    view! {
        <Field label=t!("monster-lands-heavy-weapon") control=Control::Menu(options) text on_input />
        {move || {
            is_untracked
                .get()
                .then(|| {
                    view! {
                        <div class="toggles">{Side::all().map(side_toggle).collect_view()}</div>
                        <FigureFields typed figures=WEAPON />
                    }
                })
        }}
    }
}
