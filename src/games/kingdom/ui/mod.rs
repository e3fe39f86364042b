//! Kingdom Dice on the page, and the parts in which it is fetched.

mod bots;
mod cues;
mod lesson;
mod mistakes;
mod review;

use leptos::prelude::*;

use super::bots::expert::score_on;
use super::rules::{HouseRules, Kingdom};
use super::scene::{InPencil, Refereed};
use super::{BOX, RULEBOOK};
use crate::msg;
use crate::paper::Kit;
use crate::play::Session;
use crate::rules::Game;
use crate::scene::Views;
use crate::ui::bots::run_bots;
use crate::ui::lazy::{Fetched, wasm_split};
use crate::ui::screens::{BotScreens, Extras, FollowCues, GameOption, HomeCard, Screens};

pub static HOME_CARD: HomeCard = HomeCard {
    game_box: &BOX,
    files: &[],
    fetch_screens: || Box::pin(kingdom_screens()),
    fetch_extras: || Box::pin(async { Ok(&Extras { page: |_| None, stored_kinds: &[] }) }),
    fetch_kit: || Box::pin(kit()),
    extra_words: &[],
};

static HOUSE_RULES: &[GameOption] = &[
    GameOption {
        id: HouseRules::DISTINCT_ACTIONS,
        name: msg!("kingdom-distinct-actions"),
        effect: msg!("kingdom-distinct-actions-effect"),
    },
    GameOption {
        id: HouseRules::FREE_X_GATES,
        name: msg!("kingdom-free-x-gates"),
        effect: msg!("kingdom-free-x-gates-effect"),
    },
];

#[wasm_split(kingdom, fallible)]
fn kingdom_screens() -> Fetched<&'static Screens> {
    static SCREENS: Screens = Screens {
        house_rules: HOUSE_RULES,
        lesson: Some(&lesson::LESSON),
        fetch_bots: Some(|| Box::pin(kingdom_bots())),
        fetch_cues: Some(|| Box::pin(kingdom_cues())),
        fetch_experts_score: Some(|| Box::pin(kingdom_experts_score())),
        breakdown: |session| Some(super::sheet::breakdown(&session.marks::<Kingdom>()?.0)),
        ..Screens::plain(&RULEBOOK, Views::of::<Refereed>(), Views::of::<InPencil>())
    };
    Ok(&SCREENS)
}

/// The expert's weights come with this part.
#[wasm_split(kingdom_bots, fallible)]
fn kingdom_bots() -> Fetched<&'static BotScreens> {
    Ok(&BotScreens { run: run_bots::<Kingdom>, review: |replay| view! { <review::ExpertReview replay /> }.into_any() })
}

#[wasm_split(kingdom_bots, fallible)]
fn kingdom_experts_score() -> Fetched<fn(&Session) -> Option<i32>> {
    Ok(|session| score_on(&Kingdom::new(&session.header().start).ok()?, session.header().notes.seed.as_ref()?))
}

#[wasm_split(kingdom_cues, fallible)]
fn kingdom_cues() -> Fetched<FollowCues> {
    Ok(|play| crate::ui::cues::follow(play, cues::cues))
}

#[wasm_split(kingdom_paper, fallible)]
fn kit() -> Fetched<&'static Kit> {
    Ok(&super::paper::KIT)
}
