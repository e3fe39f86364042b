//! Starting a lesson, and fetching its script.

use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::browser::http::sleep;
use crate::browser::page;
use crate::ui::guide::{GuideCard, Lesson, with_lesson_words};
use crate::ui::in_play::InPlay;
use crate::ui::lazy::{Deferred, Fetched, deferred, lazy, wasm_split};
use crate::ui::screens::{HomeCard, Screens};

const MILLISECONDS_BETWEEN_TRIES: u32 = 3000;

pub fn start_page(card: &'static HomeCard) -> AnyView {
    lazy(async move { start(card.screens().await?).await })
}

#[wasm_split(guide, fallible)]
fn start(screens: &'static Screens) -> Fetched<Deferred> {
    deferred(|| screens.lesson.iter().for_each(|lesson| lesson.start(screens.rulebook)))
}

/// The first screen waits for neither the script nor its words.
#[wasm_split(guide, fallible)]
pub fn guide(play: InPlay, card: &'static HomeCard, lesson: &'static Lesson) -> Fetched<Deferred> {
    deferred(move || {
        let (script, set_script) = signal(None);
        let keep_trying = async move {
            loop {
                let fetched = with_lesson_words(card.id(), (lesson.fetch_script)()).await;
                let has_come = fetched.is_ok();
                let has_left = set_script.try_set(Some(fetched)).is_some();
                if has_come || has_left {
                    return;
                }
                sleep(MILLISECONDS_BETWEEN_TRIES).await;
            }
        };
        page::after_paint(|| spawn_local(keep_trying));
        view! { <GuideCard play goal=lesson.opening.goal.clone() script /> }
    })
}
