//! A player's best score and medal in each quest, read from the stored games.

use std::sync::Arc;

use super::rules::quest::Quest;
use super::rules::{Journey, Square};
use super::{GAME, RULEBOOK};
use crate::rules::{Game, Seat, Verdict, keywords};
use crate::saves::Library;

keywords! {
    Medal {
        /// The map is finished.
        Bronze = "bronze",
        /// The shared chart is full too.
        Silver = "silver",
        /// So is every dwarf's own.
        Gold = "gold",
    }
}

/// The two may come from different games.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Best {
    pub score: i32,
    pub medal: Option<Medal>,
}

#[derive(Clone, Default)]
pub struct Honours(Vec<(Arc<Quest>, Best)>);

impl Medal {
    pub fn of(journey: &Journey) -> Option<Self> {
        let are_all_full = journey.party().all(|(_, dwarf)| dwarf.sheet.chart.has_all(Square::own().collect()));
        match journey.verdict()? {
            Verdict::Won if are_all_full => Some(Self::Gold),
            Verdict::Won => Some(Self::Silver),
            Verdict::Completed => Some(Self::Bronze),
            Verdict::Lost | Verdict::Unscored => None,
        }
    }
}

impl Honours {
    /// The ids of the games that may count. Each takes a replay, so they are added one at a time.
    pub fn games_to_read(library: &Library) -> Vec<String> {
        let glances = library.glances().into_iter();
        let own = glances.filter(|glance| GAME.is_called(&glance.game) && !glance.is_received && !glance.is_under_way);
        own.map(|glance| glance.id).collect()
    }

    pub fn add(&mut self, library: &Library, id: &str) {
        let Some((quest, result)) = result_of(library, id) else { return };
        match self.0.iter_mut().find(|(known, _)| known.plays_like(&quest)) {
            Some((_, best)) => {
                *best = Best { score: best.score.max(result.score), medal: best.medal.max(result.medal) }
            }
            None => self.0.push((quest, result)),
        }
    }

    pub fn best_in(&self, quest: &Quest) -> Option<Best> {
        self.0.iter().find(|(known, _)| known.plays_like(quest)).map(|(_, best)| *best)
    }
}

/// `None` unless a person has finished it, with a referee and no help.
fn result_of(library: &Library, id: &str) -> Option<(Arc<Quest>, Best)> {
    let session = library.open_game(id, &[&RULEBOOK])?.ok().filter(|session| !session.header().is_assisted())?;
    let journey = session.referee().state::<Journey>().filter(|journey| journey.is_over())?;
    let scores = Seat::all(journey.party_size()).zip(journey.scores());
    let score = scores.filter(|(seat, _)| !session.is_bot(*seat)).map(|(_, score)| score).max()?;
    Some((Arc::clone(journey.quest()), Best { score, medal: Medal::of(journey) }))
}
