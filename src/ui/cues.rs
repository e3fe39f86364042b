//! What a move sets off beside its marks: motion, sound, and the coach's word on something new.

use leptos::prelude::*;

use super::controls::Button;
use super::icon::Icon;
use super::in_play::InPlay;
use super::library::LibraryHandle;
use crate::browser::feel::{self, Sound};
use crate::rules::{Game, Seat};
use crate::scene::pen_class;
use crate::t;
use crate::words::Message;

/// The preference for the coach, which a guided game turns on, and the one for the topics that it has explained.
pub const COACH: &str = "coach";
pub const TOPICS_EXPLAINED: &str = "topics-explained";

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

#[derive(Clone, Debug, PartialEq)]
pub struct Topic {
    /// It is stored once the topic has been explained.
    pub id: &'static str,
    pub text: Message,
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
    let (library, topic) = (LibraryHandle::get(), RwSignal::new(None::<Topic>));
    let now = move || play.session.with(|session| Some((session.log().len(), session.referee().state::<G>()?.clone())));
    let respond = move |now: &Option<(usize, G)>, before: Option<&Option<(usize, G)>>, _| {
        let (Some((moves, game)), Some(Some((earlier_moves, earlier)))) = (now, before) else { return };
        let (seat, is_own) =
            play.peek(|now, _| Some((now.seat(), now.is_played_here(now.seat())))).unwrap_or((Seat::FIRST, false));
        let cues = if moves > earlier_moves { cues_of(earlier, game, seat) } else { Vec::new() };
        cues.iter().enumerate().for_each(|(order, cue)| show(cue, order));
        if cues.iter().any(|cue| matches!(cue, Cue::Shake(_) | Cue::Damage(..))) {
            feel::sound(Sound::Hit);
        }
        let is_coached = !play.session.read_untracked().is_guided() && !game.is_over();
        if is_coached && topic.read_untracked().is_none() && is_own {
            first_unexplained(library, cues).into_iter().for_each(|new| topic.set(Some(new)));
        }
    };
    Effect::watch(now, respond, false);

    let close = move || topic.set(None);
    let turn_off = move || {
        library.prefer(COACH, &false);
        close();
    };
    let card = move |Topic { text, .. }| {
        view! {
            <aside class="coach-note" aria-label=t!("coach")>
                <p role="alert">{text.text()}</p>
                <div class="actions lead">
                    <Button label=t!("got-it") on_tap=close />
                    <Button label=t!("coach-turn-off") on_tap=turn_off />
                </div>
            </aside>
        }
    };
    (move || topic.get().map(card)).into_any()
}

/// It counts as explained from now on.
fn first_unexplained(library: LibraryHandle, cues: Vec<Cue>) -> Option<Topic> {
    let mut topics =
        cues.into_iter().filter_map(|cue| if let Cue::Teach(topic) = cue { Some(topic) } else { None }).peekable();
    topics.peek().filter(|_| library.preference(COACH) == Some(true))?;
    let mut explained: Vec<String> = library.preference(TOPICS_EXPLAINED).unwrap_or_default();
    let topic = topics.find(|topic| !explained.iter().any(|id| id == topic.id))?;
    explained.push(topic.id.to_owned());
    library.prefer(TOPICS_EXPLAINED, &explained);
    Some(topic)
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
