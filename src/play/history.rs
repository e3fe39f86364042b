//! Finished games, and each player's record in them.

use super::catalog::GameEntry;
use super::header::Notes;
use super::session::Session;
use crate::rules::Verdict;

pub struct Finished {
    pub id: String,
    pub game: &'static GameEntry,
    pub title: String,
    pub updated: Option<String>,
    pub is_assisted: bool,
    pub names: Vec<String>,
    pub scores: Vec<i32>,
    /// A bot can be beaten, but has no record of its own.
    pub is_bot: Vec<bool>,
    pub verdict: Option<Verdict>,
}

/// How one player has done at one game.
#[derive(Debug, PartialEq, Eq)]
pub struct Record {
    pub name: String,
    pub wins: u32,
    /// The games that could be won, which leaves out solo ones.
    pub contests: u32,
    /// The oldest first.
    pub scores: Vec<i32>,
}

impl Finished {
    pub fn of(id: &str, session: &Session) -> Option<Self> {
        let header = session.header();
        session.referee().is_over().then(|| Self {
            id: id.to_owned(),
            game: header.game,
            title: header.title(),
            updated: header.notes.text(Notes::UPDATED),
            is_assisted: header.is_assisted(),
            names: header.names(),
            scores: session.referee().scores(),
            is_bot: session.bots().iter().map(Option::is_some).collect(),
            verdict: session.referee().verdict(),
        })
    }

    /// Whether it could be won. A player alone has no score to beat.
    fn is_contest(&self) -> bool {
        self.verdict.is_some() || self.names.len() > 1
    }

    fn is_won_with(&self, score: i32) -> bool {
        match self.verdict {
            None => self.is_contest() && self.scores.iter().all(|other| *other <= score),
            Some(together) => together == Verdict::Won,
        }
    }
}

/// The records in one game, in order of first appearance. `finished` has the latest first.
pub fn records(finished: &[Finished], game: &GameEntry) -> Vec<Record> {
    let mut records: Vec<Record> = Vec::new();
    for played in
        finished.iter().rev().filter(|played| played.game == game && played.verdict != Some(Verdict::Unscored))
    {
        let seats = played.names.iter().map(|name| name.trim()).zip(&played.scores).zip(&played.is_bot);
        for ((name, score), _) in seats.filter(|(_, is_bot)| !**is_bot) {
            let position =
                records.iter().position(|record| record.name.eq_ignore_ascii_case(name)).unwrap_or_else(|| {
                    records.push(Record { name: name.to_owned(), wins: 0, contests: 0, scores: Vec::new() });
                    records.len() - 1
                });
            let record = &mut records[position];
            record.wins += u32::from(played.is_won_with(*score));
            record.contests += u32::from(played.is_contest());
            record.scores.push(*score);
        }
    }
    records
}
