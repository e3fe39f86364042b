//! What a game brings to its guide, and the start of a guided game.

use leptos::prelude::*;

use super::{GUIDED, drophammers, kingdom};
use crate::play::{Header, Mode, Notes, Session, find_game};
use crate::rules::Setup;
use crate::ui::keeper::Keeper;
use crate::ui::pages::page_for;
use crate::ui::route::Route;

pub struct Lesson {
    pub game_id: &'static str,
    pub seed: &'static str,
    pub setup: fn() -> Setup,
    /// It reads only the game's state, so it holds after a reload, an undo or a move that was not suggested.
    pub tip: fn(&Session) -> Option<Tip>,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Tip {
    pub text: &'static str,
    /// A selector of what to tap. The closing tip has none.
    pub target: Option<&'static str>,
    /// A selector of what to scroll to, where that is not the target.
    pub subject: Option<&'static str>,
}

impl Tip {
    pub fn at(target: &'static str, text: &'static str) -> Self {
        Self { text, target: Some(target), subject: None }
    }

    /// It brings back the bar, whose help button it mentions.
    pub fn closing(text: &'static str) -> Self {
        Self { text, target: None, subject: Some(".table > .bar") }
    }

    pub fn showing(self, subject: &'static str) -> Self {
        Self { subject: Some(subject), ..self }
    }
}

pub fn find(game_id: &str) -> Option<&'static Lesson> {
    [&kingdom::LESSON, &drophammers::LESSON].into_iter().find(|lesson| lesson.game_id == game_id)
}

pub fn start(game_id: &str) -> AnyView {
    let Some(session) = find(game_id).and_then(new_session) else { return page_for(Route::Unknown) };
    Keeper::get().add_game(session).replace();
    ().into_any()
}

fn new_session(lesson: &Lesson) -> Option<Session> {
    let mut header = Header::new(find_game(lesson.game_id)?, Mode::Rules, vec![String::new()]);
    header.start.setup = (lesson.setup)();
    header.notes.set(Notes::SEED, lesson.seed);
    header.notes.set(GUIDED, &true);
    Session::new(header).ok()
}
