//! The card above a lesson's sheet, and the ring around what it asks for.

use std::sync::Arc;

use leptos::prelude::*;

use super::recap::recap_dialog;
use crate::browser::page;
use crate::msg;
use crate::play::Command;
use crate::scene::guide::{Pause, Progress, SharedGuide, Tip, Wanted, guide_of};
use crate::scene::{Block, Intent};
use crate::ui::blocks::Blocks;
use crate::ui::bots::RING;
use crate::ui::in_play::{InPlay, MAIN_BUTTON};
use crate::ui::lazy::{Fetched, lazy, unfetched};
use crate::words::Message;

const NOTHING: &str = ":not(*)";

#[component]
pub fn GuideCard(
    play: InPlay,
    goal: Message,
    /// It is fetched while the goal is read.
    script: ReadSignal<Option<Fetched<SharedGuide>>>,
) -> impl IntoView {
    let (is_goal_read, is_recap_open) =
        (RwSignal::new(!play.session.read_untracked().log().is_empty()), RwSignal::new(false));
    Effect::new(move || {
        let guide: SharedGuide = match is_goal_read.get().then(|| script.get()) {
            None => Arc::new(Pause(goal.clone(), Wanted::Start)),
            Some(None) => Arc::new(Pause(msg!("tips-on-their-way"), Wanted::Patience)),
            Some(Some(Err(_))) => Arc::new(Pause(unfetched(), Wanted::Patience)),
            Some(Some(Ok(script))) => script,
        };
        play.change_view(|view| {
            view.guide = Some(Arc::new(guide));
            view.notice = None;
        });
    });

    let tip = move || play.read(|now, scene| Some(guide_of(now)?.tip(now, scene)));
    let of = Callback::new(move |()| (Vec::from_iter(tip().map(card)), Vec::new()));
    let on_tap = Callback::new(move |_| match untrack(tip).map(|tip| tip.wants) {
        Some(Wanted::Start) => is_goal_read.set(true),
        Some(Wanted::Recap(_)) => is_recap_open.set(true),
        _ => play.act([Intent::Send(Command::LeaveGuide)]),
    });
    let recap = move || match is_recap_open.get().then(tip)??.wants {
        Wanted::Recap(recap) => Some(lazy(recap_dialog(play, recap))),
        _ => None,
    };
    view! {
        <Blocks of on_tap />
        {recap}
    }
}

/// One card lasts through the tips, since a live region announces only its changes.
fn card(Tip { text, wants, progress }: Tip) -> Block {
    let (label, ringed) = match wants {
        Wanted::Start | Wanted::Recap(_) => (msg!("join-next"), ".coach .button"),
        Wanted::Offer => (msg!("skip"), ".table .offered"),
        Wanted::MainButton => (msg!("skip"), MAIN_BUTTON),
        Wanted::Patience => (msg!("skip"), NOTHING),
        Wanted::FreePlay => (msg!("got-it"), NOTHING),
    };
    // Large text can push it out of view.
    page::reveal(ringed);
    let words = Block::text("p", "tip", text).with("aria-live", "polite");
    // What it does is up to the card, but only a button with an intent is heard.
    let button = Block::text("button", "button", label).on_tap([Intent::Send(Command::LeaveGuide)]);
    // A rule, unlike a class, also reaches cells that are drawn later.
    let ring = Block::text("style", "ring", format!(":root :is({ringed}) {{ {RING} }}"));
    let card = Block::new("aside", "coach").named(msg!("guide")).with("data-target", ringed);
    card.holding([words, button, ring]).holding(progress.map(progress_bar))
}

fn progress_bar(Progress { done, steps, label }: Progress) -> Block {
    Block::new("progress", "").with("value", done).with("max", steps).named(label)
}
