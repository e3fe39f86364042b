//! The people of a group: their records, how they have done against each other, and names that are one person's.

use std::cmp::{Ordering, Reverse};

use serde::{Deserialize, Serialize};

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
    pub ahead: u32,
    pub level: u32,
    pub behind: u32,
}

/// Each name that counts as another, and that other. No game is changed, so a merge can be taken back.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct SameNames(pub Vec<(String, String)>);

impl SameNames {
    pub fn merge(&mut self, name: &str, into: &str) {
        let into = self.person_called(into).to_owned();
        if folded(name) != folded(&into) {
            self.separate(name);
            let followers = self.0.iter_mut().filter(|(_, person)| folded(person) == folded(name));
            followers.for_each(|(_, person)| person.clone_from(&into));
            self.0.push((name.to_owned(), into));
        }
    }

    pub fn separate(&mut self, name: &str) {
        self.0.retain(|(other, _)| folded(other) != folded(name));
    }

    /// A bot keeps its name.
    pub fn applied_to(&self, played: &Finished) -> Finished {
        let name = |(name, _, is_bot)| if is_bot { name } else { self.person_called(name) }.to_owned();
        Finished { names: played.seats().map(name).collect(), ..played.clone() }
    }

    fn person_called<'a>(&'a self, name: &'a str) -> &'a str {
        self.0.iter().find(|(other, _)| folded(other) == folded(name)).map_or(name, |(_, person)| person)
    }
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
        let seats: Vec<_> = played.seats().map(|(name, score, is_bot)| (folded(name), name, score, is_bot)).collect();
        for (key, _, own, _) in seats.iter().filter(|(.., is_bot)| !is_bot) {
            let Some((_, person)) = people.iter_mut().find(|(known, _)| known == key) else { continue };
            for (_, opponent, theirs, _) in seats.iter().filter(|(other, ..)| other != key) {
                count(&mut person.rivalries, opponent, own.cmp(theirs));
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

fn count(rivalries: &mut Vec<Rivalry>, opponent: &str, outcome: Ordering) {
    let is_theirs = |rivalry: &Rivalry| rivalry.opponent == opponent || folded(&rivalry.opponent) == folded(opponent);
    let position = rivalries.iter().position(is_theirs).unwrap_or_else(|| {
        rivalries.push(Rivalry { opponent: opponent.to_owned(), ..Rivalry::default() });
        rivalries.len() - 1
    });
    let rivalry = &mut rivalries[position];
    *match outcome {
        Ordering::Greater => &mut rivalry.ahead,
        Ordering::Equal => &mut rivalry.level,
        Ordering::Less => &mut rivalry.behind,
    } += 1;
}
