//! The people of a group: their records, and how they have done against each other.

use std::cmp::{Ordering, Reverse};

use super::history::{Finished, Record, records};
use crate::play::GameInfo;
use crate::rules::folded;

pub struct Person {
    pub name: String,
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
}

/// Whoever has played most is first. `finished` has the latest first.
pub fn people(finished: &[Finished], games: &[&'static GameInfo]) -> Vec<Person> {
    let mut people = Vec::<(String, Person)>::new();
    for (game, record) in
        games.iter().flat_map(|game| records(finished, game).into_iter().map(move |record| (*game, record)))
    {
        let key = folded(&record.name);
        match people.iter_mut().find(|(known, _)| *known == key) {
            Some((_, person)) => person.records.push((game, record)),
            None => people.push((
                key,
                Person { name: record.name.clone(), records: vec![(game, record)], rivalries: Vec::new() },
            )),
        }
    }
    for played in finished.iter().filter(|played| played.verdict.is_none()) {
        for (place, (name, own, _)) in played.seats().enumerate().filter(|(_, (.., is_bot))| !is_bot) {
            let key = folded(name);
            let Some((_, person)) = people.iter_mut().find(|(known, _)| *known == key) else { continue };
            for (_, (opponent, theirs, is_bot)) in played.seats().enumerate().filter(|(other, _)| *other != place) {
                count(&mut person.rivalries, opponent, is_bot, own.cmp(&theirs));
            }
        }
    }
    let mut people: Vec<_> = people.into_iter().map(|(_, person)| person).collect();
    people
        .iter_mut()
        .for_each(|person| person.rivalries.sort_by_key(|each| Reverse(each.ahead + each.level + each.behind)));
    people.sort_by_key(|person| Reverse(person.games()));
    people
}

fn count(rivalries: &mut Vec<Rivalry>, opponent: &str, is_bot: bool, outcome: Ordering) {
    let is_theirs = |rivalry: &Rivalry| {
        rivalry.is_bot == is_bot && (rivalry.opponent == opponent || folded(&rivalry.opponent) == folded(opponent))
    };
    let position = rivalries.iter().position(is_theirs).unwrap_or_else(|| {
        rivalries.push(Rivalry { opponent: opponent.to_owned(), is_bot, ..Rivalry::default() });
        rivalries.len() - 1
    });
    let rivalry = &mut rivalries[position];
    *match outcome {
        Ordering::Greater => &mut rivalry.ahead,
        Ordering::Equal => &mut rivalry.level,
        Ordering::Less => &mut rivalry.behind,
    } += 1;
}
