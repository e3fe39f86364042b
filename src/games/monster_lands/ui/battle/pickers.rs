//! What the open slot can be given.

use leptos::prelude::*;

use super::known::{FoePicker, MercenaryPicker};
use super::slots::{MORE, Slot, Slots};
use super::weapon_picker::{TileNumbersPicker, WeaponPicker};
use crate::games::monster_lands::rules::{
    Ability, Affinity, Battle, ClanMove, Family, Figure, Foe, Goal, Mercenary, Outcome,
};
use crate::games::monster_lands::sheet::icons;
use crate::games::monster_lands::ui::abilities::AbilityToggles;
use crate::games::monster_lands::ui::companion::Companion;
use crate::games::monster_lands::ui::strip::NumberStrip;
use crate::games::monster_lands::words::{ability_effect, affinity_title, figure_name};
use crate::rules::Keyword;
use crate::t;
use crate::ui::controls::{Button, Toggle};
use crate::ui::icon::Icon;

/// The first stretch of a bonus has room for a few below 0.
const LOWEST_USUAL_BONUS: i32 = -6;

#[component]
pub fn Picker(slots: Slots) -> impl IntoView {
    let (companion, open) = (slots.companion, Memo::new(move |_| slots.open.get()));
    let picker = move |slot| match slot {
        Slot::Foe => view! { <FoePicker slots /> }.into_any(),
        Slot::Figure(figure) => view! { <FigurePicker slots figure /> }.into_any(),
        Slot::Traits => view! { <TraitPicker companion /> }.into_any(),
        Slot::Mercenary => view! { <MercenaryPicker slots /> }.into_any(),
        Slot::Weapon => view! { <WeaponPicker slots /> }.into_any(),
        Slot::TileNumbers => view! { <TileNumbersPicker slots /> }.into_any(),
        // T7 is for purchases only.
        Slot::Talents => ability_picker(companion, |ability| Mercenary::can_have(ability) && ability != Ability::T7),
        Slot::More => view! {
            <div class="slots rare">{MORE.into_iter().map(|figure| slots.figure_button(figure)).collect_view()}</div>
            {ability_picker(companion, |ability| ability.family() == Family::Trick)}
        }
        .into_any(),
        Slot::ByHand => view! { <OutcomePicker companion /> }.into_any(),
    };
    // Each slot's picker is drawn afresh. Were it patched from the last, a second tap could not be told from a first.
    view! {
        <div class="picker">
            <For each=move || [open.get()] key=|slot| *slot children=picker />
        </div>
    }
}

#[component]
fn FigurePicker(slots: Slots, figure: Figure) -> impl IntoView {
    let drafts = slots.companion.drafts;
    let (least, most) = figure.range().into_inner();
    let (least, from) = match figure {
        Figure::Kill => ((untrack(|| drafts.battle()).figures[Figure::Capture] + 1).min(most), 0),
        Figure::Conquer => (1, 0),
        Figure::Bonus => (least, LOWEST_USUAL_BONUS),
        _ => (least, 0),
    };
    let counts_dice = matches!(
        figure,
        Figure::Strength | Figure::Magic | Figure::Persuasion | Figure::Attack | Figure::Ammo | Figure::WornAmmo
    );
    let on_pick = Callback::new(move |number| {
        drafts.change_battle(|battle| battle.figures[figure] = number);
        slots.move_on(Slot::Figure(figure));
    });
    let chosen = Signal::derive(move || drafts.battle().figures[figure]);
    view! {
        <h2>{t!("monster-lands-pick", figure)}</h2>
        <NumberStrip
            label=figure_name(figure)
            range=least..=most
            from
            chosen
            on_pick
            dice=counts_dice.then_some(figure)
        />
    }
}

fn ability_picker(companion: Companion, is_offered: fn(Ability) -> bool) -> AnyView {
    let (drafts, view) = (companion.drafts, companion.play.view);
    let on_flip = Callback::new(move |(ability, is_on)| match view.explaining.get_untracked() {
        true => view.explain(ability_effect(ability)),
        false => drafts.change_battle(|battle| battle.abilities.set(ability, is_on)),
    });
    let abilities = Ability::all().filter(|ability| is_offered(*ability)).collect();
    view! { <AbilityToggles abilities chosen=Signal::derive(move || drafts.battle().abilities) on_flip /> }.into_any()
}

#[component]
fn TraitPicker(companion: Companion) -> impl IntoView {
    let (drafts, forge) = (companion.drafts, companion.game.read_untracked().sheets().forge);
    let row = move |name: String, place: fn(&mut Battle) -> &mut Option<Affinity>| {
        let toggle = move |affinity: Affinity| {
            let is_on = Signal::derive(move || *place(&mut drafts.battle()) == Some(affinity));
            let flip =
                move || drafts.change_battle(|battle| *place(battle) = (!is_on.get_untracked()).then_some(affinity));
            view! { <Toggle icon=icons::of_affinity(affinity) label=affinity_title(affinity) is_on on_tap=flip /> }
        };
        view! {
            <div class="affinity-row" role="group" aria-label=name.clone()>
                <small>{name.clone()}</small>
                {forge.affinities().map(toggle).collect_view()}
            </div>
        }
    };
    view! {
        {row(t!("monster-lands-monster-affinity"), |battle| &mut battle.monster_affinity)}
        {row(t!("monster-lands-land-affinity"), |battle| &mut battle.land_affinity)}
        {ability_picker(companion, |ability| ability.family() == Family::Monster)}
    }
}

/// For those who roll at the table. It needs nothing else on the form.
#[component]
fn OutcomePicker(companion: Companion) -> impl IntoView {
    let plan = companion.drafts.current.read_untracked().plan;
    let is_armed = plan.armament.is_some() || plan.battle.weapon.is_some();
    let (defended, fired) = (RwSignal::new(false), RwSignal::new(is_armed));
    let use_of_weapon = move |icon, label: String, flag: RwSignal<bool>| {
        is_armed.then(|| view! { <Toggle icon label is_on=flag.into() on_tap=move || *flag.write() ^= true /> })
    };
    let foes = Foe::all().filter(|foe| !plan.battle.has_target() || *foe == plan.battle.foe);
    let wins = foes.flat_map(|foe| foe.goals().iter().map(move |goal| (foe, Some(*goal))));
    let declare = move |(foe, goal): (Foe, Option<Goal>)| {
        let battle = if foe == plan.battle.foe { plan.battle } else { plan.battle.with_foe_of(&Battle::against(foe)) };
        let declare = move || {
            let outcome = Outcome { goal, defended: defended.get_untracked(), fired: fired.get_untracked() };
            companion.tap(ClanMove::Declare(outcome, battle.without_rewards(), plan.armament));
        };
        let label = goal.map_or_else(|| t!("monster-lands-lost"), |goal| t!("monster-lands-declare", goal));
        view! { <Button icon=icons::of_outcome(goal) label on_tap=declare /> }
    };
    view! {
        <h2>{t!("monster-lands-how-did-it-end")}</h2>
        <div class="ability-toggles">
            {use_of_weapon(Icon::SHIELD, t!("monster-lands-weapon-defended"), defended)}
            {use_of_weapon(icons::CANNON, t!("monster-lands-weapon-fired"), fired)}
        </div>
        <div class="outcomes">{wins.chain([(plan.battle.foe, None)]).map(declare).collect_view()}</div>
    }
}
