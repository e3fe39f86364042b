//! What the end of a game says beside the scores: why it ended, whether it was a win, and how a solo score stands.

use std::collections::BTreeSet;

use super::parts::Scene;
use super::situation::Situation;
use crate::drawing::Picture;
use crate::msg;
use crate::play::{Header, Session};
use crate::rules::{Ranking, Seat, Verdict, folded};
use crate::saves::shared_dice::Outcome;
use crate::saves::{Library, Listed};
use crate::words::Message;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mood {
    Victory,
    Defeat,
    #[default]
    Finish,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Summary {
    pub mood: Mood,
    pub why: String,
    pub title: Option<String>,
    /// Among the player's own solo games.
    pub place: Option<String>,
}

impl Mood {
    pub const fn picture(self) -> Picture {
        match self {
            Self::Victory => Picture::VICTORY,
            Self::Defeat => Picture::DEFEAT,
            Self::Finish => Picture::FINISH,
        }
    }
}

impl Summary {
    pub fn of(now: &Situation, scene: &Scene, outcome: &Outcome) -> Self {
        let (session, finale) = (now.session, &scene.finale);
        let solo_score = <[i32; 1]>::try_from(session.referee().scores()).ok().map(|[score]| score);
        let is_scored = session.referee().verdict() != Some(Verdict::Unscored);
        let own = solo_score.filter(|_| is_scored && !session.has_bots() && is_ranked(session.header()));
        let own = own.map(|score| (score, other_scores(session, now.library, finale.course_of)));
        let ranking = session.header().ranking();
        let is_new_best = own.as_ref().is_some_and(|(score, others)| {
            ranking.best(others).is_some_and(|best| ranking.worth(*score) > ranking.worth(best))
        });
        let is_winner_here = |best: i32| {
            let is_here = |seat: Seat| now.is_played_here(seat) || now.only_looks() || now.is_review();
            outcome.rows.iter().any(|row| row.placing.total == best && row.sheet.is_none() && is_here(row.placing.seat))
        };
        let mood = match (session.referee().verdict(), outcome.best) {
            (Some(Verdict::Won), _) => Mood::Victory,
            (Some(Verdict::Lost), _) => Mood::Defeat,
            (None, Some(best)) if is_winner_here(best) => Mood::Victory,
            (None | Some(Verdict::Completed), None) if is_new_best => Mood::Victory,
            _ => Mood::Finish,
        };
        Self {
            mood,
            why: finale.why.clone().unwrap_or_else(|| scene.prompt.clone()).with_names(&now.players()).text(),
            title: solo_score.and_then(finale.title_for).map(String::from),
            place: own.map(|(score, others)| place_among(score, &others, ranking).text()),
        }
    }
}

fn is_ranked(header: &Header) -> bool {
    !header.is_received() && !header.is_assisted() && header.notes.guided != Some(true)
}

/// This player's in their other finished solo games on the same course, each game once.
fn other_scores(session: &Session, library: &Library, course_of: fn(&Header) -> String) -> Vec<i32> {
    let own = session.header();
    let likeness = |header: &Header| (header.start.seats, folded(&header.given_names().concat()), course_of(header));
    let (wanted, mut origins) = (likeness(own), BTreeSet::from([own.origin()]));
    let score_of = |Listed { header, .. }: Listed| {
        let header = header.ok().filter(|header| is_ranked(header) && likeness(header) == wanted)?;
        let score = header.notes.standing.as_ref().filter(|standing| standing.over)?.scores.first().copied();
        score.filter(|_| origins.insert(header.origin()))
    };
    let finished = library.games_that(|game| own.game.is_called(&game.game) && !game.is_under_way && !game.is_received);
    finished.into_iter().rev().filter_map(score_of).collect()
}

fn place_among(score: i32, others: &[i32], ranking: Ranking) -> Message {
    let beats = |one: i32, other: i32| ranking.worth(one) > ranking.worth(other);
    let (place, count) = (others.iter().filter(|other| beats(**other, score)).count() + 1, others.len() + 1);
    match ranking.best(others) {
        None => msg!("solo-first"),
        Some(best) if beats(score, best) => msg!("solo-best", count),
        Some(best) => msg!("solo-place", place, count, best),
    }
}
