//! Picking a foe or a mercenary that is already known, with one tap.

use leptos::prelude::*;

use super::slots::{Slot, Slots};
use crate::games::monster_lands::my_box::KnownFoe;
use crate::games::monster_lands::rules::{Battle, Figure, Foe, Mercenary};
use crate::games::monster_lands::sheet::icons;
use crate::games::monster_lands::words::{facts, foe_name, mercenary_facts, mercenary_name};
use crate::rules::Keyword;
use crate::t;
use crate::ui::icon::Icon;

#[component]
pub fn FoePicker(slots: Slots) -> impl IntoView {
    let take = move |foe: Battle| {
        move || {
            slots.companion.drafts.change_battle(|battle| *battle = battle.with_foe_of(&foe));
            slots.move_on(Slot::Foe);
        }
    };
    let new = |foe: Foe| view! { <Pick icon=Icon::PLUS name=t!("monster-lands-new-foe", foe) on_tap=take(Battle::against(foe)) /> };
    let known = |KnownFoe { name, printed }: KnownFoe| {
        let attack = Some((Figure::Attack, printed.figures[Figure::Attack])).filter(|(_, dice)| *dice > 0);
        let (name, detail) = match (name, foe_name(&printed).text()) {
            (Some(name), values) => (name, if printed.has_target() { values } else { String::new() }),
            (None, values) => (values, facts(attack.into_iter(), printed.abilities)),
        };
        view! { <Pick icon=icons::of_foe(printed.foe) name detail on_tap=take(printed) /> }
    };
    view! {
        <div class="picks">
            {Foe::all().map(new).collect_view()} {slots.foes.get_value().into_iter().map(known).collect_view()}
        </div>
    }
}

#[component]
pub fn MercenaryPicker(slots: Slots) -> impl IntoView {
    let companion = slots.companion;
    let hired = companion.game.read_untracked().roster(companion.seat()).mercenaries.len();
    let send = move |mercenary: Mercenary, name: String, position: Option<usize>| {
        move || {
            companion.drafts.change(|draft| {
                draft.plan.battle = mercenary.sent_to(draft.plan.battle);
                (draft.mercenary, draft.roster_position) = (name.clone(), position);
            });
            slots.move_on(Slot::Mercenary);
        }
    };
    let known = |(position, mercenary): (usize, Mercenary)| {
        let (name, detail) = (mercenary_name(&mercenary, position), mercenary_facts(&mercenary));
        let icon = if position < hired { icons::MERCENARY } else { Icon::BOX };
        let on_tap = send(mercenary, name.clone(), (position < hired).then_some(position));
        view! { <Pick icon name detail on_tap /> }
    };
    let stranger = send(Mercenary::default(), String::new(), None);
    view! {
        <div class="picks">
            <Pick icon=Icon::PLUS name=t!("monster-lands-new-mercenary") on_tap=stranger />
            {slots.mercenaries.get_value().into_iter().enumerate().map(known).collect_view()}
        </div>
    }
}

#[component]
pub fn Pick(
    icon: Icon,
    name: String,
    #[prop(optional)] detail: String,
    #[prop(into)] on_tap: Callback<()>,
) -> impl IntoView {
    view! {
        <button type="button" class="pick-card" on:click=move |_| on_tap.run(())>
            {icon}
            <span>
                <b>{name}</b>
                " "
                <small>{detail}</small>
            </span>
        </button>
    }
}
