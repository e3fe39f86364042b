//! The coach, who explains each thing once, when it first happens.

use leptos::prelude::*;

use super::with_lesson_words;
use crate::t;
use crate::ui::controls::{Button, IconButton};
use crate::ui::icon::Icon;
use crate::ui::in_play::InPlay;
use crate::ui::lazy::{Deferred, Fetched, deferred, lazy, wasm_split};
use crate::ui::library::LibraryHandle;
use crate::words::Message;

/// The preference for the coach, which a lesson turns on, and the one for the topics that it has explained.
pub const COACH: &str = "coach";
pub const TOPICS_EXPLAINED: &str = "topics-explained";

#[derive(Clone, Debug, PartialEq)]
pub struct Topic {
    /// It is stored once the topic has been explained.
    pub id: &'static str,
    /// From the catalogue of the game's lesson.
    pub text: Message,
}

#[derive(Clone, Copy)]
pub struct Coach {
    play: InPlay,
    library: LibraryHandle,
    topic: RwSignal<Option<Topic>>,
}

impl Coach {
    pub fn new(play: InPlay) -> Self {
        Self { play, library: LibraryHandle::get(), topic: RwSignal::new(None) }
    }

    /// Takes up the first of these that is new to the player, unless a note or a lesson has their attention.
    pub fn consider(self, topics: Vec<Topic>) {
        let is_free = !topics.is_empty() && self.topic.read_untracked().is_none();
        let is_listening =
            || self.play.peek(|now, _| !now.session.is_guided() && !now.is_over() && now.is_played_here(now.seat()));
        if is_free && is_listening() && self.library.preference(COACH) == Some(true) {
            let explained = self.explained();
            self.topic.set(topics.into_iter().find(|topic| !explained.iter().any(|id| id == topic.id)));
        }
    }

    /// A note that cannot be fetched is dropped, and comes the next time that its topic does.
    pub fn notes(self) -> AnyView {
        let game = self.play.session.read_untracked().header().game.profile.id;
        let fetch = move |topic| async move {
            with_lesson_words(game, note(self, topic)).await.or_else(|_| deferred(move || self.close()))
        };
        (move || self.topic.get().map(|topic| lazy(fetch(topic)))).into_any()
    }

    fn explained(self) -> Vec<String> {
        self.library.preference(TOPICS_EXPLAINED).unwrap_or_default()
    }

    fn close(self) {
        self.topic.set(None);
    }
}

#[wasm_split(coach, fallible)]
fn note(coach: Coach, topic: Topic) -> Fetched<Deferred> {
    deferred(move || {
        coach.library.prefer(TOPICS_EXPLAINED, &[coach.explained(), vec![topic.id.to_owned()]].concat());
        let turn_off = move || {
            coach.library.prefer(COACH, &false);
            coach.close();
        };
        view! {
            <aside class="coach-note" aria-label=t!("coach")>
                <p role="alert">{topic.text.text()}</p>
                <Button label=t!("coach-turn-off") on_tap=turn_off />
                <IconButton icon=Icon::TICK label=t!("got-it") on_tap=move || coach.close() />
            </aside>
        }
    })
}
