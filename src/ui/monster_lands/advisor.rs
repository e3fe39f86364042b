//! The chances of the battle in view, and the advice for the outcome that the player wants.

use leptos::prelude::*;

use crate::rules::monster_lands::odds::{Prospect, hit_chances, prospects};
use crate::rules::monster_lands::{Bout, Goal, Stage, Step};
use crate::ui::parts::toggle;
use crate::words::capitalized;
use crate::words::monster_lands::percent;

#[derive(Clone, Copy)]
pub struct Advisor {
    prospects: Memo<Vec<Prospect>>,
    wanted: RwSignal<Goal>,
}

impl Advisor {
    pub fn new(bout: Memo<Option<Bout>>) -> Self {
        // Only the attack matters here, and a die in the air has not changed it yet.
        let attack = Memo::new(move |before: Option<&Option<Bout>>| match (bout.get(), before) {
            (Some(Bout { stage: Stage::Throwing(..) | Stage::Rerolling(..), .. }), Some(before)) => before.clone(),
            (bout, _) => bout.map(|bout| Bout { stage: Stage::Attacking, monster_dice: Vec::new(), ..bout }),
        });
        Self {
            prospects: Memo::new(move |_| attack.read().as_ref().map(prospects).unwrap_or_default()),
            wanted: RwSignal::new(Goal::Kill),
        }
    }

    fn wanted(self) -> Option<Prospect> {
        let prospects = self.prospects.read();
        prospects.iter().find(|prospect| prospect.goal == self.wanted.get()).or(prospects.first()).cloned()
    }

    pub fn advice(self) -> Option<Step> {
        self.wanted().map(|prospect| prospect.advice())
    }

    /// Each outcome's chance, as a button that makes it the one wanted.
    pub fn view(self) -> AnyView {
        let outcome = move |prospect: &Prospect| {
            let (goal, at_least) = (prospect.goal, if prospect.is_lower_bound { "at least " } else { "" });
            let label = format!("{} {at_least}{}", capitalized(goal.to_string()), percent(prospect.chance()));
            let is_wanted = move || self.wanted().is_some_and(|wanted| wanted.goal == goal);
            toggle(label, "Play for this outcome", Box::new(is_wanted), Box::new(move || self.wanted.set(goal)))
        };
        view! { <div class="toggles chances" role="group" aria-label="Chances">{move || self.prospects.read().iter().map(outcome).collect::<Vec<_>>()}</div> }.into_any()
    }
}

/// The chance of each number of hits that the mercenary's defenses leave.
pub fn hits(bout: &Bout) -> Option<AnyView> {
    let dice = Some(bout.battle.attack_dice()).filter(|_| bout.stage == Stage::MonsterRolling)?;
    let chances = hit_chances(dice, bout.battle.cancels() as usize);
    let column = |(hits, chance): (usize, &f64)| view! { <li><b>{hits}</b><small>{percent(*chance)}</small></li> };
    Some(view! { <ul class="hit-chances" aria-label="Hits not cancelled"><li><small>"Hits"</small></li>{chances.iter().enumerate().map(column).collect_view()}</ul> }.into_any())
}
