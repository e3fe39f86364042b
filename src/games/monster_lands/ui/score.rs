//! A clan's score and its parts, in the dock and the results.

use leptos::prelude::*;

use crate::games::monster_lands::rules::{Affinity, Sheets, Stat};
use crate::games::monster_lands::sheet::icons;
use crate::games::monster_lands::words::stat_name;
use crate::ui::icon::Icon;
use crate::ui::in_play::{Breakdown, Chip, InPlay};
use crate::words::Message;
use crate::{msg, t};

/// An icon and a name for each of `Score::parts`.
pub static SCORE_PARTS: &[(Icon, Message)] = &[
    (Icon::CROWN, msg!("monster-lands-score-glory")),
    (Icon::FLAG, msg!("monster-lands-score-reputation")),
    (Icon::TROPHY, msg!("monster-lands-score-trophies")),
    (icons::of_affinity(Affinity::Fire), msg!("monster-lands-score-affinities")),
    (icons::COIN, msg!("monster-lands-score-gold")),
];

#[component]
pub fn Hand(play: InPlay, marks: Signal<Sheets>) -> impl IntoView {
    let clan = Memo::new(move |_| marks.read().clans.get(play.view.seat.get().index()).copied().unwrap_or_default());
    let stat = move |stat| Signal::derive(move || i32::from(clan.read().stats[stat]));
    view! {
        <div class="clan-hand">
            <Chip icon=Icon::CROWN name=stat_name(Stat::Glory) number=stat(Stat::Glory) />
            <Chip icon=icons::COIN name=stat_name(Stat::Gold) number=stat(Stat::Gold) />
            <Chip
                icon=Icon::STAR
                name=t!("score")
                number=Signal::derive(move || marks.read().score(&clan.read()).total())
            />
        </div>
    }
}

pub fn breakdown(marks: &Sheets) -> Breakdown {
    Breakdown {
        // The missing points could change the winner, so none is named.
        verdict: (!marks.has_rates()).then_some(msg!("verdict-unscored")),
        parts: SCORE_PARTS,
        seats: marks.clans.iter().map(|clan| marks.score(clan).parts().to_vec()).collect(),
    }
}
