//! Dwarves and Drophammers on the page.

mod bots;
mod cards;
mod cues;
mod editor;
mod known_quests;
mod lesson;
mod quest_picker;
mod review;
mod routes;

use leptos::prelude::*;

use super::daily::{daily_quest, experts_score, setup_on};
use super::quest_files::QUEST_FILE;
use super::rules::{HouseRules, Journey};
use super::scene::{InPencil, Planning, Refereed};
use super::{BOX, QUESTS, RULEBOOK, STORED_KINDS};
use crate::msg;
use crate::paper::Kit;
use crate::scene::Views;
use crate::ui::bots::run_bots;
use crate::ui::language::with_words;
use crate::ui::lazy::{Fetched, lazy_with, wasm_split};
use crate::ui::screens::{BotScreens, DailySetup, Extras, FollowCues, GameOption, HomeCard, Screens, SetupFields};
use crate::ui::shared_dice::ExpertsScore;
use cards::DailyCard;
use editor::{QuestEditor, QuestList};
use quest_picker::QuestPicker;
use review::Findings;

pub static HOME_CARD: HomeCard = HomeCard {
    game_box: &BOX,
    files: &[(QUEST_FILE.format, routes::quest_list)],
    fetch_screens: || Box::pin(screens()),
    fetch_extras: || Box::pin(extras()),
    fetch_kit: || Box::pin(kit()),
    extra_words: &["drophammers-quests"],
};

static SCREENS: Screens = Screens {
    fetch_table_views: Some(|| Box::pin(with_words(&["drophammers-planning"], planning()))),
    fetch_setup: Some(|| Box::pin(setup_with_words())),
    fetch_daily_setup: Some(|| Box::pin(with_words(&[cards::WORDS], daily_setup()))),
    house_rules: &[
        GameOption {
            id: HouseRules::NO_NEWCOMER_XP,
            name: msg!("drophammers-no-newcomer-xp"),
            effect: msg!("drophammers-no-newcomer-xp-effect"),
        },
        GameOption {
            id: HouseRules::REST_REVIVES,
            name: msg!("drophammers-rest-revives"),
            effect: msg!("drophammers-rest-revives-effect"),
        },
    ],
    lesson: Some(&lesson::LESSON),
    fetch_bots: Some(|| Box::pin(bot_screens())),
    fetch_cues: Some(|| Box::pin(fetch_cues())),
    fetch_experts_score: Some(|| Box::pin(drophammers_experts_score())),
    breakdown: |session| Some(super::sheet::breakdown(&session.marks::<Journey>()?, None)),
    ..Screens::plain(&RULEBOOK, Views::of::<Refereed>(), Views::of::<InPencil>())
};

static EXTRAS: Extras = Extras { page: own_page, stored_kinds: STORED_KINDS };

#[wasm_split(drophammers, fallible)]
fn screens() -> Fetched<&'static Screens> {
    Ok(&SCREENS)
}

#[wasm_split(drophammers_setup, fallible)]
fn setup_fields() -> Fetched<SetupFields> {
    Ok(|setup| view! { <QuestPicker setup /> }.into_any())
}

/// The quests' cards come with these, styles and all.
async fn setup_with_words() -> Fetched<SetupFields> {
    with_words(&[cards::WORDS], setup_fields()).await
}

#[wasm_split(drophammers_setup, fallible)]
fn daily_setup() -> Fetched<DailySetup> {
    Ok(DailySetup { setup_on, card_on: |date| view! { <DailyCard daily=daily_quest(date) /> }.into_any() })
}

#[wasm_split(drophammers_extras, fallible)]
fn drophammers_experts_score() -> Fetched<ExpertsScore> {
    Ok(|session| experts_score(session.header()))
}

#[wasm_split(drophammers_extras, fallible)]
fn extras() -> Fetched<&'static Extras> {
    Ok(&EXTRAS)
}

#[wasm_split(drophammers_extras, fallible)]
fn bot_screens() -> Fetched<&'static BotScreens> {
    Ok(&BotScreens { run: run_bots::<Journey>, review: |replay| view! { <Findings replay /> }.into_any() })
}

#[wasm_split(drophammers_planning, fallible)]
fn planning() -> Fetched<&'static Views> {
    static PLANNING: Views = Views::of::<Planning>();
    Ok(&PLANNING)
}

#[wasm_split(drophammers_cues, fallible)]
fn fetch_cues() -> Fetched<FollowCues> {
    Ok(|play| crate::ui::cues::follow(play, cues::cues))
}

#[wasm_split(drophammers_paper, fallible)]
fn kit() -> Fetched<&'static Kit> {
    Ok(&super::paper::KIT)
}

fn own_page(steps: &[String]) -> Option<AnyView> {
    Some(match steps {
        [page] if page == QUESTS => lazy_with(setup_with_words(), |_| view! { <QuestList /> }),
        [page, id] if page == QUESTS => {
            let id = id.clone();
            lazy_with(setup_with_words(), |_| view! { <QuestEditor id /> })
        }
        _ => return None,
    })
}
