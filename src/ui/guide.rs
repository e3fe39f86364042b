//! A guided first round: an ordinary solo game with kind dice, and a coach who reads its state.

use leptos::prelude::*;

use super::bots::RING;
use super::in_play::InPlay;
use super::library::LibraryHandle;
use crate::play::{Command, Header, Mode, Rulebook, Session};
use crate::rules::Setup;
use crate::t;
use crate::words::Message;

/// The closing tip stays through this round, and then the coach leaves unasked.
const LAST_COACHED_ROUND: u32 = 2;

/// What a game brings to its guide.
pub struct Lesson {
    pub rulebook: &'static Rulebook,
    pub seed: &'static str,
    pub setup: fn() -> Setup,
    /// It reads only the game's state, so it holds after a reload, an undo or a move that was not suggested.
    pub tip: fn(&Session) -> Option<Tip>,
}

#[derive(Clone, PartialEq)]
pub struct Tip {
    text: Message,
    /// A selector of what to tap. The closing tip has none.
    target: Option<&'static str>,
}

impl Tip {
    pub fn at(target: &'static str, text: Message) -> Self {
        Self { text, target: Some(target) }
    }

    pub fn closing(text: Message) -> Self {
        Self { text, target: None }
    }
}

/// Starts the guided game, and goes to it.
#[component]
pub fn StartLesson(lesson: &'static Lesson) -> impl IntoView {
    let mut header = Header::new(lesson.rulebook.game, Mode::Rules, vec![String::new()]);
    header.start.setup = (lesson.setup)();
    (header.notes.seed, header.notes.guided) = (Some(lesson.seed.to_owned()), Some(true));
    if let Ok(session) = Session::new(lesson.rulebook, header) {
        LibraryHandle::get().add_game(session).replace();
    }
}

/// The card above the sheet, and the ring around what it asks for.
#[component]
pub fn Coach(play: InPlay, lesson: &'static Lesson) -> impl IntoView {
    let tip = Memo::new(move |_| {
        let session = play.session.read();
        let is_early = !session.referee().is_over() && session.referee().round() <= LAST_COACHED_ROUND;
        (is_early && session.header().notes.guided.is_some()).then(|| (lesson.tip)(&session))?
    });
    let target = move || tip.get().and_then(|tip| tip.target);
    // A rule, unlike a class, also reaches cells that are drawn later.
    let ring = move || target().map(|target| format!(":root :is({target}) {{ {RING} }}")).unwrap_or_default();
    let leave = move || {
        let label = if target().is_some() { t!("skip") } else { t!("got-it") };
        view! { <button class="button" prop:textContent=label on:click=move |_| play.send(Command::LeaveGuide)></button> }
    };
    // One card lasts through the tips, since a live region announces only its changes.
    view! {
        <Show when=move || tip.read().is_some()>
            <aside class="coach" aria-label=t!("guide") data-target=target>
                <p aria-live="polite" prop:textContent=move || tip.get().map(|tip| tip.text.text())></p>
                {leave}
                <style inner_html=ring></style>
            </aside>
        </Show>
    }
}
