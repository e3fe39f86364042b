//! The two functions that put a game on the screen.

use std::pin::Pin;

use super::frame::{for_watcher, tries_to_play};
use super::intent::Intent;
use super::parts::Scene;
use super::situation::Situation;
use crate::drawing::Target;
use crate::play::MoveError;
use crate::rules::Game;

/// One mode of a game on the screen. The type holds the game's own part of the view, such as dice that are picked up,
/// and [`Intent::show`] replaces it.
pub trait GameView: Default + Send + Sync + 'static {
    type Game: Game;

    fn scene(&self, game: &Self::Game, now: &Situation) -> Scene;

    /// What a tap on a sheet asks for. A button of the scene carries its intents with it.
    fn tap(&self, game: &Self::Game, now: &Situation, target: &Target) -> Vec<Intent>;
}

/// Fetches some code, and says whether it has come.
type FetchDetails = fn() -> Pin<Box<dyn Future<Output = bool>>>;

/// A [`GameView`] without its types, so that the page is compiled once for all games.
pub struct Views {
    /// `None` for a session of another game or mode.
    pub(super) scene: fn(&Situation) -> Option<Scene>,
    pub(super) tap: fn(&Situation, &Target) -> Option<Vec<Intent>>,
    /// Code that a new game's first screen does without. Until it has come, the scene leaves out what needs it.
    pub fetch_details: Option<FetchDetails>,
}

impl Views {
    pub const fn of<V: GameView>() -> Self {
        Self {
            scene: |now| with_own(now, |own: &V, game| own.scene(game, now)).map(|scene| as_allowed(now, scene)),
            tap: |now, target| with_own(now, |own: &V, game| own.tap(game, now, target)),
            fetch_details: None,
        }
    }

    #[must_use]
    pub const fn with_details(self, fetch: FetchDetails) -> Self {
        Self { fetch_details: Some(fetch), ..self }
    }

    /// While "?" is on, every target gives its rule.
    pub fn intents_at(&self, now: &Situation, target: &Target) -> Vec<Intent> {
        let (rule, intents) = (Intent::explain(target.rule.clone()), (self.tap)(now, target).unwrap_or_default());
        match tries_to_play(&intents) {
            _ if now.view.is_explaining => vec![rule],
            true if now.is_watching() => vec![rule],
            true if now.session.header().is_received() => vec![Intent::refuse(MoveError::READ_ONLY.message())],
            _ => intents,
        }
    }
}

/// Someone who only looks is offered nothing that would play.
fn as_allowed(now: &Situation, scene: Scene) -> Scene {
    match now.session.header().is_received() {
        true => Scene { raises: None, ..for_watcher(scene) },
        false if now.is_watching() => for_watcher(scene),
        false => scene,
    }
}

fn with_own<V: GameView, T>(now: &Situation, work: impl FnOnce(&V, &V::Game) -> T) -> Option<T> {
    let own = now.view.own.as_ref().and_then(|own| own.downcast_ref());
    Some(work(own.unwrap_or(&V::default()), now.session.referee().state()?))
}
