//! Finished games, and each player's record in them.

use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash, Hasher};

use crate::play::{GameInfo, Mode, Session};
use crate::rules::{Verdict, folded};

#[derive(Clone)]
pub struct Finished {
    pub id: String,
    pub game: &'static GameInfo,
    pub title: String,
    pub updated: Option<String>,
    pub is_assisted: bool,
    pub names: Vec<String>,
    pub scores: Vec<i32>,
    /// A bot can be beaten, but has no record of its own.
    pub is_bot: Vec<bool>,
    pub verdict: Option<Verdict>,
    /// `None` for a game that was played on paper, and entered by its scores.
    pub origin: Option<Origin>,
}

/// What tells a copy of a game from another game.
#[derive(Clone)]
pub struct Origin {
    seed: Option<String>,
    created: Option<String>,
    players: Vec<String>,
    mode: Mode,
    hash_of_moves: u64,
}

/// How one player has done at one game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub name: String,
    pub wins: u32,
    /// The games that could be won, which leaves out solo ones.
    pub contests: u32,
    /// The oldest first.
    pub scores: Vec<i32>,
}

impl Origin {
    fn of(session: &Session) -> Self {
        let (header, mut hasher) = (session.header(), DefaultHasher::new());
        session.log_json().hash(&mut hasher);
        let (seed, created) = (header.notes.dice_source().cloned(), header.notes.created.clone());
        Self {
            seed,
            created,
            players: header.first_players().to_vec(),
            mode: header.mode,
            hash_of_moves: hasher.finish(),
        }
    }
}

impl Finished {
    pub fn of(id: &str, session: &Session) -> Option<Self> {
        let header = session.header();
        session.referee().is_over().then(|| Self {
            id: id.to_owned(),
            game: header.game,
            title: header.title(),
            updated: header.notes.updated.clone(),
            is_assisted: header.is_assisted(),
            names: header.names(),
            scores: session.referee().scores(),
            is_bot: header.bots_seated().iter().map(Option::is_some).collect(),
            verdict: session.referee().verdict(),
            origin: Some(Origin::of(session)),
        })
    }

    /// Games that share their dice and players are one, unless both are refereed and were begun and played apart, as
    /// two guided games are.
    fn is_same_game_as(&self, other: &Self) -> bool {
        let (Some(ours), Some(theirs)) = (&self.origin, &other.origin) else { return false };
        let is_copy = [ours.mode, theirs.mode].contains(&Mode::Pencil)
            || ours.created.is_some() && ours.created == theirs.created
            || ours.hash_of_moves == theirs.hash_of_moves;
        is_copy
            && ours.seed.is_some()
            && ours.seed == theirs.seed
            && self.game == other.game
            && ours.players == theirs.players
    }

    fn is_in_pencil(&self) -> bool {
        self.origin.as_ref().is_some_and(|origin| origin.mode == Mode::Pencil)
    }

    /// Each seat's name and score, and whether it had a bot.
    pub fn seats(&self) -> impl Iterator<Item = (&str, i32, bool)> + Clone {
        self.names
            .iter()
            .zip(&self.scores)
            .zip(&self.is_bot)
            .map(|((name, score), is_bot)| (name.trim(), *score, *is_bot))
    }

    /// Whether it could be won. A player alone has no score to beat.
    fn is_contest(&self) -> bool {
        self.verdict.is_some() || self.names.len() > 1
    }

    pub fn is_won_with(&self, score: i32) -> bool {
        match self.verdict {
            None => self.is_contest() && self.scores.iter().all(|other| *other <= score),
            Some(together) => together == Verdict::Won,
        }
    }
}

/// Each game once: as it was refereed rather than in pencil, and as it first ended. Both lists have the latest first.
pub fn without_copies(finished: Vec<Finished>) -> Vec<Finished> {
    let mut originals: Vec<Finished> = Vec::new();
    for played in finished.into_iter().rev() {
        match originals.iter_mut().find(|original| original.is_same_game_as(&played)) {
            Some(kept) if kept.is_in_pencil() && !played.is_in_pencil() => *kept = played,
            Some(_) => {}
            None => originals.push(played),
        }
    }
    originals.reverse();
    originals
}

/// The records in one game, in order of first appearance. `finished` has the latest first.
pub fn records(finished: &[Finished], game: &GameInfo) -> Vec<Record> {
    let (mut records, mut positions) = (Vec::new(), BTreeMap::new());
    for played in
        finished.iter().rev().filter(|played| played.game == game && played.verdict != Some(Verdict::Unscored))
    {
        for (name, score, _) in played.seats().filter(|(.., is_bot)| !is_bot) {
            let position = *positions.entry(folded(name)).or_insert_with(|| {
                records.push(Record { name: name.to_owned(), wins: 0, contests: 0, scores: Vec::new() });
                records.len() - 1
            });
            let record = &mut records[position];
            record.wins += u32::from(played.is_won_with(score));
            record.contests += u32::from(played.is_contest());
            record.scores.push(score);
        }
    }
    records
}
