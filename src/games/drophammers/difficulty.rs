//! How hard a quest is, by how often the casual bot completes it.

use super::rules::quest::{LARGEST_PARTY, Quest};
use super::rules::{Journey, PROFILE, setup_for};
use crate::play::bots::{Level, Simulator, Tally, simulator_of};
use crate::rules::{Start, keywords};

/// For each game that is asked for. A very long quest gets fewer games rather than a longer wait.
const MOVES_PER_GAME: u64 = 1000;
/// Fixed, so that the figures change only when the quest does.
const SEED: u64 = 1;
const FULL: u64 = 100;

keywords! {
    Rating { Easy = "easy", Medium = "medium", Hard = "hard", Deadly = "deadly" }
}

impl Rating {
    /// `completed` is the share of games, over all party sizes.
    pub fn of(completed: f64) -> Self {
        match completed {
            0.85.. => Self::Easy,
            0.5.. => Self::Medium,
            0.2.. => Self::Hard,
            _ => Self::Deadly,
        }
    }

    /// That of one of our own quests, which the tests measure.
    pub fn known_for(quest: &Quest) -> Option<Self> {
        match quest.built_in.as_deref()? {
            "foothills" => Some(Self::Easy),
            "old-road" => Some(Self::Medium),
            "giants-gate" => Some(Self::Hard),
            _ => None,
        }
    }
}

/// The bot's games of a quest at each party size, played one at a time.
pub struct Trial {
    games_each: u64,
    /// By party size, from 1.
    parties: Vec<(Simulator, Tally)>,
}

impl Trial {
    pub fn of(quest: &Quest, games_each: u64) -> Option<Self> {
        let party = |seats| {
            let start = Start { setup: setup_for(quest), ..Start::plain(&PROFILE, seats) };
            Some((simulator_of::<Journey>(&start, &[Level::Casual]).ok()?, Tally::default()))
        };
        Some(Self { games_each, parties: (1..=LARGEST_PARTY).map(party).collect::<Option<_>>()? })
    }

    /// `None` once every party has played enough. A game is short: the bot gives up an endless one.
    pub fn play_game(&mut self) -> Option<()> {
        let (play, tally) = self.parties.iter_mut().find(|(_, tally)| percent_played(tally, self.games_each) < FULL)?;
        tally.add(&play(SEED, tally.games));
        Some(())
    }

    pub fn percent(&self) -> u64 {
        self.tallies().map(|tally| percent_played(tally, self.games_each)).sum::<u64>() / LARGEST_PARTY as u64
    }

    pub fn is_over(&self) -> bool {
        self.percent() == FULL
    }

    /// By party size, from 1.
    pub fn tallies(&self) -> impl Iterator<Item = &Tally> {
        self.parties.iter().map(|(_, tally)| tally)
    }

    pub fn rating(&self) -> Rating {
        Rating::of(self.tallies().filter_map(Tally::completion_rate).sum::<f64>() / LARGEST_PARTY as f64)
    }
}

fn percent_played(tally: &Tally, games: u64) -> u64 {
    (FULL * tally.games.max(tally.moves / MOVES_PER_GAME) / games).min(FULL)
}
