//! A quest as a card: where it ends and against whom, how hard it is, and how well it has gone.

mod daily;
mod facts;

pub use daily::DailyCard;
pub use facts::{BestSoFar, HowHard, MedalKey, follow_honours};

use leptos::prelude::*;

use crate::games::drophammers::rules::quest::Quest;
use crate::games::drophammers::sheet::pictures;

/// The catalogue of the cards' words.
pub const WORDS: &str = "drophammers-setup";

/// The last fight's backdrop, with the quest's own dwarves facing its boss.
pub fn quest_art(quest: &Quest) -> impl IntoView + use<> {
    let (backdrop, boss) = quest.finale();
    let dwarves = quest.dwarves.iter().map(|dwarf| pictures::dwarf(*dwarf).into_render()).collect_view();
    view! {
        <span class="quest-art">
            {pictures::panorama(backdrop)} <span class="quest-party">{dwarves}</span>
            <span class="quest-boss">{boss.map(|boss| pictures::monster(boss).into_render())}</span>
        </span>
    }
}
