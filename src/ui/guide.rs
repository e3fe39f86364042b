//! A guided first round: an ordinary solo game with kind dice, and tips that follow its state.

use leptos::prelude::*;

use super::bots::RING;
use super::cues::COACH;
use super::in_play::InPlay;
use super::lazy::{Fetch, Fetched, unfetched};
use super::library::LibraryHandle;
use crate::play::{Actor, Command, Header, Mode, Rulebook, Session};
use crate::rules::Setup;
use crate::saves::Library;
use crate::words::Message;
use crate::{msg, t};

/// How a game's guided round starts.
pub struct Lesson {
    pub seed: &'static str,
    pub setup: fn() -> Setup,
    /// What the game is about, which comes before any move.
    pub goal: Message,
    pub fetch_tips: Fetch<Tips>,
}

#[derive(Clone, PartialEq)]
pub struct Tip {
    text: Message,
    /// A selector of what to tap. The closing tip has none.
    target: Option<String>,
}

impl Tip {
    pub fn at(target: impl Into<String>, text: Message) -> Self {
        Self { text, target: Some(target.into()) }
    }

    pub fn closing(text: Message) -> Self {
        Self { text, target: None }
    }
}

const CARDS_OWN_BUTTON: &str = ".coach .button";
const NOTHING: &str = ":not(*)";

/// Starts the guided game, and goes to it.
pub fn start(rulebook: &'static Rulebook, lesson: &'static Lesson) {
    let library = LibraryHandle::get();
    let mut header = Header::new(rulebook.game, Mode::Rules, vec![library.peek(Library::own_name).unwrap_or_default()]);
    header.start.setup = (lesson.setup)();
    (header.notes.seed, header.notes.guided) = (Some(lesson.seed.to_owned()), Some(true));
    if let Ok(session) = Session::new(rulebook, header) {
        library.prefer(COACH, &library.preference(COACH).unwrap_or(true));
        library.add_game(session).replace();
    }
}

/// It reads only the game's state, so it holds after a reload, an undo or a move that was not suggested.
pub type Tips = fn(&Session) -> Option<Tip>;

/// The card above the sheet, and the ring around what it asks for.
#[component]
pub fn Guide(
    play: InPlay,
    goal: Message,
    /// They are the expert's, who is fetched while the goal is read.
    tips: ReadSignal<Option<Fetched<Tips>>>,
) -> impl IntoView {
    let is_goal_read = RwSignal::new(false);
    let is_stating_goal =
        Memo::new(move |_| !is_goal_read.get() && !play.session.read().log().iter().any(|entry| entry.is_tap()));
    let tip = Memo::new(move |_| match play.session.read() {
        session if !session.is_guided() => None,
        _ if is_stating_goal.get() => Some(Tip::at(CARDS_OWN_BUTTON, goal.clone())),
        session => match tips.get() {
            Some(Ok(tips)) => tips(&session),
            Some(Err(_)) => Some(Tip::at(NOTHING, unfetched())),
            None => Some(Tip::at(NOTHING, msg!("tips-on-their-way"))),
        },
    });
    let target = move || tip.get().and_then(|tip| tip.target);
    // A rule, unlike a class, also reaches cells that are drawn later.
    let ring = move || target().map(|target| format!(":root :is({target}) {{ {RING} }}")).unwrap_or_default();
    let label = move || match (is_stating_goal.get(), target()) {
        (true, _) => t!("join-next"),
        (false, Some(_)) => t!("skip"),
        (false, None) => t!("got-it"),
    };
    let press = move |_| {
        if is_stating_goal.get_untracked() {
            is_goal_read.set(true)
        } else {
            play.send_as(Actor::Person, Command::LeaveGuide)
        }
    };
    // One card lasts through the tips, since a live region announces only its changes.
    view! {
        <Show when=move || tip.read().is_some()>
            <aside class="coach" aria-label=t!("guide") data-target=target>
                <p aria-live="polite" prop:textContent=move || tip.get().map(|tip| tip.text.text())></p>
                <button class="button" prop:textContent=label on:click=press></button>
                <style inner_html=ring></style>
            </aside>
        </Show>
    }
}
