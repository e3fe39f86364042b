//! Names that are one person's. No game is changed by a merge, so it can be taken back.

use super::history::Finished;
use super::library::{Library, preference_key};
use super::sides::Sides;
use crate::msg;
use crate::play::to_json;
use crate::rules::{Seat, folded, require};
use crate::words::{Message, isolated, player_name};

pub const PREFERENCE: &str = "same-names";

/// An unnamed seat is stored as "Player 2". Earlier releases stored what they showed, in any of their languages.
const WORDS_FOR_A_SEAT: [&str; 4] = ["Player", "Spieler", "Joueur", "Jugador"];

/// Each name that counts as another, and that other, which itself counts as nobody else.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SameNames(Vec<(String, String)>);

impl SameNames {
    pub fn read(text: &str) -> Option<Self> {
        let mut names = Self::default();
        names.fill_from(&Self(serde_json::from_str(text).ok()?));
        Some(names)
    }

    pub fn write(&self) -> String {
        to_json(&self.0)
    }

    /// # Errors
    /// If they are one already, or have played in one of these games together.
    pub fn merge(&mut self, name: &str, into: &str, finished: &[Finished]) -> Result<(), Message> {
        require(!self.are_one(name, into), msg!("merge-same-name"))?;
        let has =
            |played: &Finished, wanted| played.seats().any(|(own, _, is_bot)| !is_bot && self.are_one(own, wanted));
        let have_met = finished.iter().any(|played| has(played, name) && has(played, into));
        require(!have_met, msg!("merge-have-met", name = isolated(name), person = isolated(into)))?;
        self.link(name, into);
        Ok(())
    }

    pub fn separate(&mut self, name: &str) {
        let key = folded(&as_stored(name));
        self.0.retain(|(other, _)| folded(other) != key);
    }

    /// Adds the other's merges, but for names that count as someone here. Says whether it took every one.
    pub fn fill_from(&mut self, other: &Self) -> bool {
        for (name, person) in &other.0 {
            if !self.has_merged(name) && !self.are_one(name, person) {
                self.link(name, person);
            }
        }
        other.0.iter().all(|(name, person)| self.are_one(name, person))
    }

    /// Their text, with what ours has merged and separated since the base.
    pub fn merged(texts: &Sides<&str>) -> Option<String> {
        let Sides { base, mut ours, mut theirs } = texts.read(|text| Self::read(text))?;
        let base = base.unwrap_or_default().0;
        theirs.0.retain(|pair| ours.0.contains(pair) || !base.contains(pair));
        ours.0.retain(|pair| !base.contains(pair));
        theirs.fill_from(&ours);
        Some(theirs.write())
    }

    /// Each merged name and its person, as they are shown.
    pub fn pairs(&self) -> impl Iterator<Item = (String, String)> {
        self.0.iter().map(|(name, person)| (as_shown(name), as_shown(person)))
    }

    /// A bot keeps its name. So do two who count as one and yet sat in this game together.
    pub fn applied_to(&self, played: &Finished) -> Finished {
        let people: Vec<_> =
            played.seats().map(|(name, _, is_bot)| (!is_bot).then(|| self.person_called(name))).collect();
        let keys: Vec<_> = people.iter().flatten().map(|person| folded(person)).collect();
        let sits_once = |person: &&String| {
            let key = folded(person);
            keys.iter().filter(|other| **other == key).count() == 1
        };
        let name = |((own, ..), person): ((&str, _, _), &Option<String>)| {
            person.as_ref().filter(sits_once).map_or_else(|| own.to_owned(), |person| as_shown(person))
        };
        Finished { names: played.seats().zip(&people).map(name).collect(), ..played.clone() }
    }

    /// Whether the name counts as someone else.
    pub(super) fn has_merged(&self, name: &str) -> bool {
        self.person_called(name) != as_stored(name)
    }

    fn link(&mut self, name: &str, into: &str) {
        let (name, into) = (as_stored(name), self.person_called(into));
        self.separate(&name);
        let followers = self.0.iter_mut().filter(|(_, person)| folded(person) == folded(&name));
        followers.for_each(|(_, person)| person.clone_from(&into));
        self.0.push((name, into));
    }

    fn are_one(&self, one: &str, other: &str) -> bool {
        folded(&self.person_called(one)) == folded(&self.person_called(other))
    }

    fn person_called(&self, name: &str) -> String {
        let name = as_stored(name);
        let key = folded(&name);
        self.0.iter().find(|(other, _)| folded(other) == key).map_or(name, |(_, person)| person.clone())
    }
}

impl Library {
    pub fn same_names(&self) -> SameNames {
        self.read(&preference_key(PREFERENCE)).and_then(|text| SameNames::read(&text)).unwrap_or_default()
    }

    pub fn store_same_names(&mut self, names: &SameNames) {
        self.write(&preference_key(PREFERENCE), &names.write());
    }
}

/// The seat that a name such as "Player 2" stands for.
fn unnamed_seat(name: &str) -> Option<Seat> {
    let seat = Seat::from_number(name.chars().filter(char::is_ascii_digit).collect::<String>().parse().ok()?)?;
    let mut labels = WORDS_FOR_A_SEAT.iter().map(|word| format!("{word} {seat}")).chain([player_name(&[], seat)]);
    labels.any(|label| folded(&label) == folded(name)).then_some(seat)
}

fn as_stored(name: &str) -> String {
    unnamed_seat(name).map_or_else(|| name.to_owned(), |seat| format!("{} {seat}", WORDS_FOR_A_SEAT[0]))
}

fn as_shown(name: &str) -> String {
    unnamed_seat(name).map_or_else(|| name.to_owned(), |seat| player_name(&[], seat))
}
