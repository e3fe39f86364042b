//! The chances of the battle in view, and the advice for the outcome that the player wants.

use leptos::prelude::*;

use super::draft::Drafts;
use crate::games::monster_lands::rules::odds::{Prospect, hit_chances, prospects, to_play_for};
use crate::games::monster_lands::rules::{Combat, Stage, Step};
use crate::games::monster_lands::words::percent;
use crate::t;
use crate::ui::controls::Toggle;

#[derive(Clone, Copy)]
pub struct Advisor {
    prospects: Memo<Vec<Prospect>>,
    drafts: Drafts,
}

impl Advisor {
    pub fn new(combat: Memo<Option<Combat>>, drafts: Drafts) -> Self {
        // Only the attack matters here, and a die in the air has not changed it yet.
        let attack = Memo::new(move |before: Option<&Option<Combat>>| match (combat.get(), before) {
            (Some(Combat { stage: Stage::Throwing(..) | Stage::Rerolling(..), .. }), Some(before)) => before.clone(),
            (combat, _) => combat.map(|combat| Combat { stage: Stage::Attacking, monster_dice: Vec::new(), ..combat }),
        });
        Self { prospects: Memo::new(move |_| attack.read().as_ref().map(prospects).unwrap_or_default()), drafts }
    }

    pub fn advice(self) -> Option<Step> {
        self.wanted().map(|prospect| prospect.advice())
    }

    fn wanted(self) -> Option<Prospect> {
        to_play_for(&self.prospects.read(), self.drafts.current.read().goal()).cloned()
    }
}

/// Each outcome's chance, as a button that makes it the one wanted.
#[component]
pub fn GoalChances(advisor: Advisor) -> impl IntoView {
    let toggle = move |prospect: Prospect| {
        let (goal, at_least, chance) = (prospect.goal, prospect.is_lower_bound, percent(prospect.chance()));
        let label = t!("monster-lands-goal-chance", goal, at_least, chance);
        let is_on = Signal::derive(move || advisor.wanted().is_some_and(|wanted| wanted.goal == goal));
        view! {
            <Toggle
                label
                title=t!("monster-lands-play-for-goal")
                is_on
                on_tap=move || advisor.drafts.change(|draft| draft.play_for(goal))
            />
        }
    };
    move || advisor.prospects.get().into_iter().map(toggle).collect_view()
}

/// Until the monster rolls, the chance of each number of hits that the mercenary's defenses leave.
#[component]
pub fn HitChances(combat: Memo<Option<Combat>>) -> impl IntoView {
    let column = |(hits, chance): (usize, f64)| {
        view! {
            <li>
                <b>{hits}</b>
                <small>{percent(chance).text()}</small>
            </li>
        }
    };
    move || {
        let battle = combat.read().as_ref().filter(|combat| combat.stage == Stage::MonsterRolling)?.battle;
        let chances = hit_chances(battle.attack_dice(), battle.cancels() as usize);
        Some(view! {
            <ul class="hit-chances" aria-label=t!("monster-lands-hit-chances")>
                <li>
                    <small>{t!("monster-lands-hits-heading")}</small>
                </li>
                {chances.into_iter().enumerate().map(column).collect_view()}
            </ul>
        })
    }
}
