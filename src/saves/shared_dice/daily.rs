//! A player's daily games: which days have been played, the streak, and how a score rates.

use crate::play::{GameInfo, Header, Mode};
use crate::rules::Verdict;
use crate::saves::library::{Library, Listed};

/// The shares of the expert's score, in percent, that earn one, two and three stars.
const STARS_AT: [i32; 3] = [40, 65, 90];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Day {
    /// Of the stored game that stands for it.
    pub id: String,
    pub date: String,
    /// `None` until it is finished.
    pub score: Option<i32>,
    pub is_late: bool,
    pub mode: Mode,
    /// It may be a best: it had no help, and is no copy in pencil, which can be rewritten with the dice known.
    pub is_fair: bool,
}

/// Each day once, and friends' games left out. A finished game stands for its day before any other copy, a refereed
/// one before one in pencil, and then the one that ended first.
pub fn days_played(library: &Library, of: &GameInfo) -> Vec<Day> {
    let games = library.games_where(super::has_shared_dice, |header| {
        header.game == of && header.daily().is_some() && !header.is_received()
    });
    let headers = || games.iter().filter_map(|game| game.header.as_ref().ok());
    // A copy from before they had `pencil_from` is known by the refereed game beside it.
    let is_copy = |header: &Header| {
        let is_original = |other: &Header| other.mode == Mode::Rules && other.daily() == header.daily();
        header.mode == Mode::Pencil && (header.notes.pencil_from.is_some() || headers().any(is_original))
    };
    let day = |stored: &Listed| {
        let header = stored.header.as_ref().ok()?;
        let standing = header.notes.standing.as_ref().filter(|standing| standing.over);
        Some(Day {
            id: stored.id.clone(),
            date: header.daily()?.to_owned(),
            score: standing.and_then(|standing| standing.scores.first().copied()),
            is_late: header.notes.late.is_some(),
            mode: header.mode,
            is_fair: !header.is_assisted() && !is_copy(header),
        })
    };
    let mut days: Vec<_> = games.iter().rev().filter_map(day).collect();
    days.sort_by_key(|day| (day.date.clone(), day.score.is_none(), day.mode == Mode::Pencil));
    days.dedup_by(|later, first| later.date == first.date);
    days
}

pub fn best(days: &[Day]) -> Option<i32> {
    days.iter().filter(|day| day.is_fair).filter_map(|day| day.score).max()
}

/// How many days in a row have a finished game that was begun on its day. Today may still be to come.
pub fn streak(days: &[Day], today: &str, day_before: impl Fn(&str) -> Option<String>) -> usize {
    let counts = |date: &String| days.iter().any(|day| day.date == *date && day.score.is_some() && !day.is_late);
    let earlier = std::iter::successors(day_before(today), |date| day_before(date)).take_while(counts).count();
    earlier + usize::from(counts(&today.to_owned()))
}

/// Whether that day's score was fair, and is above that of every other day that was.
pub fn is_best(days: &[Day], date: &str) -> bool {
    let fair = || days.iter().filter(|day| day.is_fair).filter_map(|day| Some((day.date == date, day.score?)));
    let [own, other] = [true, false].map(|is_own| fair().filter(|day| day.0 == is_own).map(|(_, score)| score).max());
    own.zip(other).is_some_and(|(own, other)| own > other)
}

/// A game that was lost earns none, whatever its score.
pub fn stars(score: i32, experts: i32, verdict: Option<Verdict>) -> usize {
    STARS_AT.iter().filter(|share| verdict != Some(Verdict::Lost) && 100 * score >= *share * experts).count()
}
