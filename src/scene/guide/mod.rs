//! A lesson: an ordinary game on fixed dice, in which a guide allows one move at a time.

mod hand;
mod opening;
mod pause;
mod script;

pub use opening::Opening;
pub use pause::Pause;
pub use script::{Recap, Script, Step};

use std::sync::Arc;

use super::intent::Intent;
use super::parts::Scene;
use super::situation::Situation;
use crate::drawing::Target;
use crate::play::Session;
use crate::words::Message;

pub type SharedGuide = Arc<dyn Guide + Send + Sync>;

/// It reads only the game and the scene, so it holds after a reload or an undo.
pub trait Guide {
    fn tip(&self, now: &Situation, scene: &Scene) -> Tip;

    /// Whether a move, in notation, may be offered and played.
    fn allows(&self, session: &Session, notation: &str) -> bool;

    /// Has the dock ask for one thing too: its prompt, its main button and any dice to pick up.
    fn narrow(&self, now: &Situation, scene: &mut Scene);

    /// What to say in place of carrying out a tap, if it strays. `tapped` is its target, if it was on a sheet.
    fn objection(&self, now: &Situation, scene: &Scene, intents: &[Intent], tapped: Option<&Target>)
    -> Option<Message>;
}

#[derive(Clone, Debug, PartialEq)]
pub struct Tip {
    pub text: Message,
    pub wants: Wanted,
    pub progress: Option<Progress>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Wanted {
    /// The one thing that is offered, on the sheet or in the dock.
    Offer,
    MainButton,
    /// That the player reads the goal, and goes on.
    Start,
    Patience,
    /// The lesson is done, and this is left to read.
    Recap(&'static Recap),
    /// Nothing: the game is the player's own.
    FreePlay,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Progress {
    pub done: usize,
    pub steps: usize,
    pub label: Message,
}

pub fn guide_of<'a>(now: &Situation<'a>) -> Option<&'a SharedGuide> {
    now.view.guide.as_ref().filter(|_| now.session.is_guided())?.downcast_ref()
}

/// A game's scene. With a guide, it offers only what that allows.
pub(super) fn guided_scene(now: &Situation, scene_of: fn(&Situation) -> Option<Scene>) -> Option<Scene> {
    let Some(guide) = guide_of(now) else { return scene_of(now) };
    let now = &Situation { allows: &|notation| guide.allows(now.session, notation), ..*now };
    let mut scene = scene_of(now)?;
    guide.narrow(now, &mut scene);
    Some(scene)
}

/// The same intents, or what the guide says in their place.
pub fn steered(now: &Situation, scene: &Scene, intents: Vec<Intent>, tapped: Option<&Target>) -> Vec<Intent> {
    let objection = guide_of(now).and_then(|guide| guide.objection(now, scene, &intents, tapped));
    objection.map_or(intents, |why| vec![Intent::explain(why)])
}
