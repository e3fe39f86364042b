//! Starting a guided game, and fetching its guide.

use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::browser::http::sleep;
use crate::browser::page;
use crate::ui::guide::{self, Guide, Lesson, Tips};
use crate::ui::in_play::InPlay;
use crate::ui::lazy::{Deferred, Fetched, deferred, lazy, wasm_split};
use crate::ui::screens::{HomeCard, Screens};

const MILLISECONDS_BETWEEN_TRIES: u32 = 3000;

pub fn start_page(card: &'static HomeCard) -> AnyView {
    lazy(async move { start(card.screens().await?).await })
}

#[wasm_split(guide, fallible)]
fn start(screens: &'static Screens) -> Fetched<Deferred> {
    deferred(|| screens.lesson.iter().for_each(|lesson| guide::start(screens.rulebook, lesson)))
}

/// The first screen does not wait for the bots that give the tips.
#[wasm_split(guide, fallible)]
pub fn guide(play: InPlay, card: &'static HomeCard, lesson: &'static Lesson) -> Fetched<Deferred> {
    deferred(move || {
        let (tips, set_tips) = signal(None);
        let keep_trying = async move {
            loop {
                let fetched = fetch_tips(card, lesson).await;
                let has_left = set_tips.try_set(Some(fetched)).is_some();
                if fetched.is_ok() || has_left {
                    return;
                }
                sleep(MILLISECONDS_BETWEEN_TRIES).await;
            }
        };
        page::after_paint(|| spawn_local(keep_trying));
        view! { <Guide play goal=lesson.goal.clone() tips /> }
    })
}

async fn fetch_tips(card: &'static HomeCard, lesson: &Lesson) -> Fetched<Tips> {
    // Their words are among the extras'.
    card.extras().await?;
    (lesson.fetch_tips)().await
}
