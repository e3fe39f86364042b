//! The two functions that put a game on the screen.

use super::intent::Intent;
use super::parts::Scene;
use super::situation::Situation;
use crate::drawing::Target;
use crate::rules::Game;

/// One mode of a game on the screen. The type holds the game's own part of the view, such as dice that are picked up,
/// and [`Intent::show`] replaces it.
pub trait GameView: Default + Send + Sync + 'static {
    type Game: Game;

    fn scene(&self, game: &Self::Game, now: &Situation) -> Scene;

    /// What a tap on a sheet asks for. A button of the scene carries its intents with it.
    fn tap(&self, game: &Self::Game, now: &Situation, target: &Target) -> Vec<Intent>;
}

/// A [`GameView`] without its types, so that the page is compiled once for all games.
pub struct Views {
    /// `None` for a session of another game or mode.
    pub(super) scene: fn(&Situation) -> Option<Scene>,
    pub(super) tap: fn(&Situation, &Target) -> Option<Vec<Intent>>,
}

impl Views {
    pub const fn of<V: GameView>() -> Self {
        Self {
            scene: |now| with_own(now, |own: &V, game| own.scene(game, now)),
            tap: |now, target| with_own(now, |own: &V, game| own.tap(game, now, target)),
        }
    }

    /// While "?" is on, every target gives its rule.
    pub fn intents_at(&self, now: &Situation, target: &Target) -> Vec<Intent> {
        match now.view.is_explaining {
            true => vec![Intent::explain(target.rule.clone())],
            false => (self.tap)(now, target).unwrap_or_default(),
        }
    }
}

fn with_own<V: GameView, T>(now: &Situation, work: impl FnOnce(&V, &V::Game) -> T) -> Option<T> {
    let own = now.view.own.as_ref().and_then(|own| own.downcast_ref());
    Some(work(own.unwrap_or(&V::default()), now.session.referee().state()?))
}
