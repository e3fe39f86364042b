//! Describing a battle on one screen: three rows of slots, over the picker of the one that is open.

use leptos::prelude::*;

use super::pickers::Picker;
use super::slots::{MORE, Slot, Slots};
use crate::games::monster_lands::rules::{Battle, Family, Figure, Foe, Mercenary};
use crate::games::monster_lands::ui::companion::Companion;
use crate::games::monster_lands::ui::tile::tile_name;
use crate::games::monster_lands::words::ability_label;
use crate::t;
use crate::ui::controls::IconButton;
use crate::ui::icon::Icon;

#[component]
pub fn BattleForm(companion: Companion) -> impl IntoView {
    let (slots, drafts, seat) = (Slots::new(companion), companion.drafts, companion.seat());
    let summary = move |of: fn(&Battle) -> String| Signal::derive(move || of(&drafts.battle()));
    let foe_name = Signal::derive(move || {
        let battle = drafts.battle();
        let card =
            slots.foes.read_value().iter().find(|known| known.is_foe_of(&battle)).and_then(|known| known.name.clone());
        card.unwrap_or_else(|| t!("monster-lands-foe", foe = battle.foe))
    });
    let weapon_name = Signal::derive(move || {
        let plan = drafts.current.read().plan;
        let tracked = plan.armament.and_then(|armament| companion.game.read().weapon_at(seat, armament).ok());
        tracked.or(plan.battle.weapon).map(|weapon| tile_name(companion.library, weapon.ability)).unwrap_or_default()
    });
    let mercenary_name = Signal::derive(move || drafts.current.read().mercenary.clone());

    let foe = Memo::new(move |_| drafts.battle().foe);
    let foe_slots = move || match foe.get() {
        Foe::Land => vec![slots.figure_button(Figure::Conquer)],
        Foe::Monster => {
            let values = [Figure::Capture, Figure::Kill, Figure::Attack].map(|figure| slots.figure_button(figure));
            values
                .into_iter()
                .chain([slots.button(Slot::Traits, t!("monster-lands-traits"), summary(traits))])
                .collect()
        }
    };
    let close = move || drafts.change(|draft| draft.is_open = false);
    let back = view! { <IconButton icon=Icon::BACK label=t!("monster-lands-back-to-table") on_tap=close /> };
    let dice = Mercenary::DICE.into_iter().chain([Figure::Tokens]).map(|figure| slots.figure_button(figure));
    view! {
        <div class="slots of-foe" role="group" aria-label=t!("monster-lands-the-foe")>
            {(!companion.is_lone_battle).then_some(back)}
            {slots.button(Slot::Foe, t!("monster-lands-foe-slot"), foe_name)}
            {foe_slots}
        </div>
        <div class="slots" role="group" aria-label=t!("monster-lands-your-mercenary")>
            {slots.button(Slot::Mercenary, t!("monster-lands-mercenary"), mercenary_name)}
            {dice.collect_view()}
        </div>
        <div class="slots">
            {slots.button(Slot::Weapon, t!("monster-lands-weapon-slot"), weapon_name)}
            {slots.button(Slot::Talents, t!("monster-lands-talents"), summary(talents))}
            {slots.button(Slot::More, t!("monster-lands-more"), summary(rarities))}
            {slots.button(Slot::ByHand, t!("monster-lands-by-hand"), Signal::default())}
        </div>
        <Picker slots />
    }
}

fn traits(battle: &Battle) -> String {
    let affinities = [battle.monster_affinity, battle.land_affinity].into_iter().flatten().count();
    count_of(affinities + battle.abilities.iter().filter(|ability| ability.family() == Family::Monster).count())
}

fn talents(battle: &Battle) -> String {
    match Mercenary::of(battle).abilities.iter().collect::<Vec<_>>()[..] {
        [only] => ability_label(only).text(),
        ref all => count_of(all.len()),
    }
}

fn rarities(battle: &Battle) -> String {
    let tricks = battle.abilities.iter().filter(|ability| ability.family() == Family::Trick).count();
    count_of(tricks + MORE.iter().filter(|figure| battle.figures[**figure] != 0).count())
}

fn count_of(count: usize) -> String {
    if count > 0 { count.to_string() } else { String::new() }
}
