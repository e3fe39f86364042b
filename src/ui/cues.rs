//! What a move sets off beside its marks: motion, sound, and the coach's word on something new.

use leptos::prelude::*;

use super::guide::coach::Coach;
pub use super::guide::coach::{COACH, TOPICS_EXPLAINED, Topic};
use super::icon::Icon;
use super::in_play::InPlay;
use crate::browser::feel::{self, Sound};
use crate::drawing::Picture;
use crate::rules::{Game, Seat};
use crate::scene::pen_class;
use crate::words::Message;

/// The preference for sound. It is absent until the player has said.
pub const SOUND: &str = "sound";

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
    Damage(Place, u32),
    /// The pictures in one place go for another, and come back.
    Strike {
        from: Place,
        to: Place,
    },
    /// Those in `to` walk in, from a place or else from the left.
    Walk {
        from: Option<Place>,
        to: Place,
    },
    /// A place glows, under an icon and a word or two.
    Cheer(Place, Icon, Message),
    /// It is held over the sheet for a moment.
    Tableau(Picture),
    Teach(Topic),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Place {
    Cell(String),
    /// Of a seat whose sheet is not in view.
    Tab(Seat),
}

impl Place {
    fn selector(&self) -> String {
        match self {
            Self::Cell(cell) => format!(".sheets [data-cell='{cell}']"),
            Self::Tab(seat) => format!(".seat-tab.{}", pen_class(*seat)),
        }
    }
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
    let at = |cell: &str| Place::Cell(cell.to_owned()).selector();
    let (motion, selector, detail) = match cue {
        Cue::Fly { icon, cell, chip } => ("fly", at(cell), format!("{} .dock .chip.{chip}", icon.id())),
        Cue::Shake(cell) => ("shake", at(cell), String::new()),
        Cue::Damage(place, amount) => ("float", place.selector(), format!("−{amount}")),
        Cue::Strike { from, to } => ("strike", from.selector(), to.selector()),
        Cue::Walk { from, to } => ("walk", to.selector(), from.as_ref().map(Place::selector).unwrap_or_default()),
        Cue::Cheer(place, icon, words) => ("cheer", place.selector(), format!("{} {}", icon.id(), words.text())),
        Cue::Tableau(picture) => ("tableau", ".sheets .sheet".to_owned(), picture.address()),
        Cue::Teach(_) => return,
    };
    feel::motion(motion, &selector, &detail, order);
}
