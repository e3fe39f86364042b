//! The people of a group: their records, their places, and how they have done against each other.

use std::cmp::{Ordering, Reverse};
use std::collections::BTreeMap;

use super::history::{Finished, Record, Roster, records};
use crate::play::GameInfo;

#[derive(Clone, PartialEq)]
pub struct Person {
    pub name: String,
    /// In the standings, from 1. Those who have done equally well share one.
    pub place: usize,
    pub records: Vec<(&'static GameInfo, Record)>,
    /// The opponent met most often is first.
    pub rivalries: Vec<Rivalry>,
}

/// Over the games that two have played against each other, whoever else was there.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Rivalry {
    pub opponent: String,
    /// A bot is never the person whose name it has.
    pub is_bot: bool,
    pub ahead: u32,
    pub level: u32,
    pub behind: u32,
}

impl Person {
    pub fn games(&self) -> usize {
        self.records.iter().map(|(_, record)| record.scores.len()).sum()
    }

    pub fn wins(&self) -> u32 {
        self.records.iter().map(|(_, record)| record.wins).sum()
    }

    /// The games that could be won.
    pub fn contests(&self) -> u32 {
        self.records.iter().map(|(_, record)| record.contests).sum()
    }

    /// To the nearest percent. `None` for someone who has only played alone.
    pub fn win_share(&self) -> Option<u32> {
        (100 * self.wins() + self.contests() / 2).checked_div(self.contests())
    }

    fn rank(&self) -> (Reverse<u32>, u32) {
        rank(self.wins(), self.contests())
    }
}

/// More wins come first, and then the same wins in fewer tries. Everyone without a win is level.
pub fn rank(wins: u32, contests: u32) -> (Reverse<u32>, u32) {
    (Reverse(wins), if wins > 0 { contests } else { 0 })
}

/// By their places, and within one place whoever has played most is first. `finished` has the latest first.
pub fn people(finished: &[Finished], games: &[&'static GameInfo]) -> Vec<Person> {
    let roster = Roster::of(finished);
    let mut people = BTreeMap::new();
    for game in games {
        for record in records(finished, game) {
            let newcomer =
                || Person { name: record.name.clone(), place: 0, records: Vec::new(), rivalries: Vec::new() };
            people.entry(roster.number_of(&record.name)).or_insert_with(newcomer).records.push((*game, record));
        }
    }
    for ((number, ..), rivalry) in rivalries(finished, &roster) {
        if let Some(person) = people.get_mut(&number) {
            person.rivalries.push(rivalry);
        }
    }
    in_their_places(people.into_values().collect())
}

fn in_their_places(mut people: Vec<Person>) -> Vec<Person> {
    people.sort_by_key(|person| (person.rank(), Reverse(person.games())));
    let mut place = 1;
    for level in people.chunk_by_mut(|one, next| one.rank() == next.rank()) {
        level.iter_mut().for_each(|person| person.place = place);
        place += level.len();
    }
    people
}

/// A person's number, an opponent's, and whether that is a bot.
type Pair = (Option<usize>, Option<usize>, bool);

/// Those who have met most often are first, and then those who met last.
fn rivalries(finished: &[Finished], roster: &Roster) -> Vec<(Pair, Rivalry)> {
    let (mut all, mut positions) = (Vec::new(), BTreeMap::new());
    for played in finished.iter().filter(|played| played.verdict.is_none()) {
        for (place, (name, own, _)) in played.seats().enumerate().filter(|(_, (.., is_bot))| !is_bot) {
            for (_, (opponent, theirs, is_bot)) in played.seats().enumerate().filter(|(other, _)| *other != place) {
                let pair = (roster.number_of(name), roster.number_of(opponent), is_bot);
                let position = *positions.entry(pair).or_insert_with(|| {
                    all.push((pair, Rivalry { opponent: opponent.to_owned(), is_bot, ..Rivalry::default() }));
                    all.len() - 1
                });
                let [own, theirs] = [own, theirs].map(|score| played.edition.ranking.worth(score));
                all[position].1.count(own.cmp(&theirs));
            }
        }
    }
    all.sort_by_key(|(_, rivalry)| Reverse(rivalry.ahead + rivalry.level + rivalry.behind));
    all
}

impl Rivalry {
    fn count(&mut self, outcome: Ordering) {
        *match outcome {
            Ordering::Greater => &mut self.ahead,
            Ordering::Equal => &mut self.level,
            Ordering::Less => &mut self.behind,
        } += 1;
    }
}
