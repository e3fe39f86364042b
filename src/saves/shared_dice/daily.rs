//! A player's daily games: which days have been played, the streak, and how a score rates.

use crate::play::{GameInfo, SharedDice};
use crate::saves::library::{Library, Listed};

/// The shares of the expert's score, in percent, that earn one, two and three stars.
const STARS_AT: [i32; 3] = [40, 65, 90];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Day {
    pub date: String,
    /// `None` until it is finished.
    pub score: Option<i32>,
    pub is_late: bool,
    pub is_assisted: bool,
}

/// A finished game stands for its day before any other copy. Friends' games are left out.
pub fn days_played(library: &Library, of: &GameInfo) -> Vec<Day> {
    let day = |game: &Listed| {
        let header =
            game.header.as_ref().ok().filter(|header| header.game == of && header.notes.from_link.is_none())?;
        let SharedDice::Daily(date) = header.shared_dice()? else { return None };
        let score =
            game.standing().filter(|standing| standing.over).and_then(|standing| standing.scores.first().copied());
        Some(Day { date, score, is_late: header.notes.late.is_some(), is_assisted: header.is_assisted() })
    };
    let mut days: Vec<_> = library.games().iter().filter_map(day).collect();
    days.sort_by(|one, other| (&one.date, one.score.is_none()).cmp(&(&other.date, other.score.is_none())));
    days.dedup_by(|later, first| later.date == first.date);
    days
}

/// How many days in a row have a finished game that was begun on its day. Today may still be to come.
pub fn streak(days: &[Day], today: &str, day_before: impl Fn(&str) -> Option<String>) -> usize {
    let counts = |date: &String| days.iter().any(|day| day.date == *date && day.score.is_some() && !day.is_late);
    let earlier = std::iter::successors(day_before(today), |date| day_before(date)).take_while(counts).count();
    earlier + usize::from(counts(&today.to_owned()))
}

/// Whether that day's score, reached unassisted, is above that of every other day that was.
pub fn is_best(days: &[Day], date: &str) -> bool {
    let fair = || days.iter().filter(|day| !day.is_assisted).filter_map(|day| Some((day.date == date, day.score?)));
    let [own, other] = [true, false].map(|is_own| fair().filter(|day| day.0 == is_own).map(|(_, score)| score).max());
    own.zip(other).is_some_and(|(own, other)| own > other)
}

pub fn stars(score: i32, experts: i32) -> usize {
    STARS_AT.iter().filter(|share| 100 * score >= *share * experts).count()
}
