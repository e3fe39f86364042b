//! What a move sets off beside its marks: motion, sound, and the coach's word on something new.

use leptos::prelude::*;

use super::guide::coach::Coach;
pub use super::guide::coach::{COACH, TOPICS_EXPLAINED, Topic};
use super::icon::Icon;
use super::in_play::InPlay;
use crate::browser::feel::{self, Sound};
use crate::rules::{Game, Seat};
use crate::scene::pen_class;

/// Cells are those of the sheet in view.
#[derive(Clone, Debug, PartialEq)]
pub enum Cue {
    /// From a cell to the dock's chip of this class.
    Fly {
        icon: Icon,
        cell: String,
        chip: String,
    },
    Shake(String),
    Damage(Victim, u32),
    Glow(String),
    Teach(Topic),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Victim {
    Cell(String),
    /// One whose sheet is not in view.
    Tab(Seat),
}

/// What it means to the seat in view that the first game has become the second.
pub type CuesOf<G> = fn(&G, &G, Seat) -> Vec<Cue>;

/// The sound of dice or a pencil, in any game.
pub fn sound_moves(play: InPlay) {
    Effect::new(move |before: Option<usize>| {
        let session = play.session.read();
        let played = before.and_then(|before| session.log().get(before..)).unwrap_or_default();
        if !played.is_empty() {
            feel::sound(if played.iter().any(|entry| entry.is_chance()) { Sound::Dice } else { Sound::Pencil });
        }
        session.log().len()
    });
}

/// Follows a refereed game of `G`. Taking moves back sets off nothing.
pub fn follow<G: Game>(play: InPlay, cues_of: CuesOf<G>) -> AnyView {
    let coach = Coach::new(play);
    let now = move || play.session.with(|session| Some((session.log().len(), session.referee().state::<G>()?.clone())));
    let respond = move |now: &Option<(usize, G)>, before: Option<&Option<(usize, G)>>, _| {
        let (Some((moves, game)), Some(Some((earlier_moves, earlier)))) = (now, before) else { return };
        let seat = play.peek(|now, _| now.seat());
        let cues = if moves > earlier_moves { cues_of(earlier, game, seat) } else { Vec::new() };
        cues.iter().enumerate().for_each(|(order, cue)| show(cue, order));
        if cues.iter().any(|cue| matches!(cue, Cue::Shake(_) | Cue::Damage(..))) {
            feel::sound(Sound::Hit);
        }
        let topic = |cue| if let Cue::Teach(topic) = cue { Some(topic) } else { None };
        coach.consider(cues.into_iter().filter_map(topic).collect());
    };
    Effect::watch(now, respond, false);
    coach.notes()
}

fn show(cue: &Cue, order: usize) {
    let at = |cell: &str| format!(".sheets [data-cell='{cell}']");
    let (motion, selector, detail) = match cue {
        Cue::Fly { icon, cell, chip } => ("fly", at(cell), format!("{} .dock .chip.{chip}", icon.id())),
        Cue::Shake(cell) => ("shake", at(cell), String::new()),
        Cue::Damage(Victim::Cell(cell), amount) => ("float", at(cell), format!("−{amount}")),
        Cue::Damage(Victim::Tab(seat), amount) => {
            ("float", format!(".seat-tab.{}", pen_class(*seat)), format!("−{amount}"))
        }
        Cue::Glow(cell) => ("glow", at(cell), String::new()),
        Cue::Teach(_) => return,
    };
    feel::motion(motion, &selector, &detail, order);
}
