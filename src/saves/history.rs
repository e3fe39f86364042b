//! Finished games, and each player's record in them.

use std::collections::BTreeMap;

use crate::play::{Edition, GameInfo, Mode, Session, are_derived_alike, digest};
use crate::rules::{Seat, Verdict, folded, told_apart};

#[derive(Clone)]
pub struct Finished {
    pub id: String,
    pub game: &'static GameInfo,
    pub edition: Edition,
    pub title: String,
    pub updated: Option<String>,
    /// No two are alike.
    pub names: Vec<String>,
    pub scores: Vec<i32>,
    /// A bot can be beaten, but has no record of its own.
    pub is_bot: Vec<bool>,
    pub is_assisted: Vec<bool>,
    pub verdict: Option<Verdict>,
    /// `None` for a game that was played on paper, and entered by its scores.
    pub origin: Option<String>,
    pub is_in_pencil: bool,
    pub digest_of_moves: u64,
    /// The seed that a live table told at its end.
    pub told_seed: Option<String>,
}

/// How one player has done at one game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub name: String,
    pub edition: Edition,
    pub wins: u32,
    /// The games that could be won, which leaves out solo ones.
    pub contests: u32,
    /// The oldest first.
    pub scores: Vec<i32>,
}

impl Record {
    pub fn best(&self) -> i32 {
        self.edition.ranking.best(&self.scores).unwrap_or_default()
    }
}

impl Finished {
    pub fn of(id: &str, session: &Session) -> Option<Self> {
        let header = session.header();
        let is_bot: Vec<_> = header.seats().iter().map(|sitter| sitter.occupant.bot().is_some()).collect();
        session.referee().is_over().then(|| Self {
            id: id.to_owned(),
            game: header.game,
            edition: header.edition(),
            title: header.title(),
            updated: header.notes.updated.clone(),
            names: told_apart(header.names(), &|place| is_bot[place]),
            scores: session.referee().scores(),
            is_assisted: Seat::all(is_bot.len()).map(|seat| header.is_seat_assisted(seat)).collect(),
            is_bot,
            verdict: session.referee().verdict(),
            origin: Some(header.origin_or(id)),
            is_in_pencil: header.mode == Mode::Pencil,
            digest_of_moves: digest(session.log().json()),
            told_seed: header.notes.live.as_ref().and(header.notes.seed.clone()),
        })
    }

    /// Copies from before games had origins are known by being in pencil, or by having the same moves.
    fn is_same_game_as(&self, other: &Self) -> bool {
        let (Some(ours), Some(theirs)) = (&self.origin, &other.origin) else { return false };
        let looks_copied = self.is_in_pencil || other.is_in_pencil || self.digest_of_moves == other.digest_of_moves;
        let is_related = ours == theirs || looks_copied && are_derived_alike(ours, theirs);
        self.game == other.game && is_related && !self.is_another_ending_of(other)
    }

    /// A table that was restored from a backup and played again has ended twice, on other dice.
    fn is_another_ending_of(&self, other: &Self) -> bool {
        let has_other_seed = self.told_seed.as_ref().zip(other.told_seed.as_ref()).is_some_and(|(one, two)| one != two);
        has_other_seed && self.is_in_pencil == other.is_in_pencil && self.digest_of_moves != other.digest_of_moves
    }

    pub fn is_on_paper(&self) -> bool {
        self.origin.is_none()
    }

    /// A paper game has its scores even if nobody said how it ended.
    pub fn has_scores(&self) -> bool {
        self.verdict != Some(Verdict::Unscored) || self.is_on_paper()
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
    pub fn is_contest(&self) -> bool {
        self.verdict.map_or(self.names.len() > 1, |verdict| verdict != Verdict::Unscored)
    }

    pub fn is_won_with(&self, score: i32) -> bool {
        match self.verdict {
            None => self.is_contest() && self.edition.ranking.best(&self.scores) == Some(score),
            Some(together) => together == Verdict::Won,
        }
    }
}

/// Each game once: as it was refereed rather than in pencil, and as it first ended. Both lists have the latest first.
pub fn without_copies(finished: Vec<Finished>) -> Vec<Finished> {
    let mut originals: Vec<Finished> = Vec::new();
    for played in finished.into_iter().rev() {
        match originals.iter_mut().find(|original| original.is_same_game_as(&played)) {
            Some(kept) if kept.is_in_pencil && !played.is_in_pencil => *kept = played,
            Some(_) => {}
            None => originals.push(played),
        }
    }
    originals.reverse();
    originals
}

/// The records in each edition of one game, in order of first appearance. `finished` has the latest first.
pub fn records(finished: &[Finished], game: &GameInfo) -> Vec<Record> {
    let (roster, mut records, mut positions) = (Roster::of(finished), Vec::new(), BTreeMap::new());
    for played in finished.iter().rev().filter(|played| played.game == game && played.has_scores()) {
        for (name, score, _) in played.seats().filter(|(.., is_bot)| !is_bot) {
            let position = *positions.entry((roster.number_of(name), &played.edition)).or_insert_with(|| {
                let edition = played.edition.clone();
                records.push(Record { name: name.to_owned(), edition, wins: 0, contests: 0, scores: Vec::new() });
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

/// A number for each name in some games. Each spelling is folded only once, since folding asks the browser.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Roster(BTreeMap<String, usize>);

impl Roster {
    /// People are numbered from 0 as they first sat down, and bots after them. `finished` has the latest first.
    pub fn of(finished: &[Finished]) -> Self {
        let seats = || finished.iter().rev().flat_map(Finished::seats);
        let (mut by_spelling, mut by_key) = (BTreeMap::new(), BTreeMap::new());
        for (name, ..) in seats().filter(|(.., is_bot)| !is_bot).chain(seats()) {
            if !by_spelling.contains_key(name) {
                let next = by_key.len();
                by_spelling.insert(name.to_owned(), *by_key.entry(folded(name)).or_insert(next));
            }
        }
        Self(by_spelling)
    }

    /// `None` for a spelling that none of the games has.
    pub fn number_of(&self, name: &str) -> Option<usize> {
        self.0.get(name).copied()
    }
}
