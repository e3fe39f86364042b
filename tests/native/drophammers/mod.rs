//! Each rule and ruling of Dwarves and Drophammers, by name.

mod balance;
mod daily;
mod dice;
mod drafts;
mod honours;
mod journey;
mod looks;
mod monsters;
mod own_abilities;
mod pencil;
mod placing;
mod quests;
mod reactions;
mod shared_abilities;
mod undo;
mod whole_text;

use pipsheet::games::drophammers::rules::{Ability, Journey, PROFILE, Phase, QUEST, Refusal, SheetCell, Square};
use pipsheet::rules::pencil::{Cell, Marked, Marks, PencilMove};
use pipsheet::rules::{Chance, Events, Game, Keyword, Start};
use serde_json::{Value, json};

use crate::support::{seat, split};

struct Party(Journey);

/// A fight with these monsters, a rest, a quiet day and one last rat. Fixed damage needs no roll.
fn quest(monsters: &str) -> Value {
    let group = |text: &str| {
        let (name, count) = text.split_once(' ').unwrap_or((text, "1"));
        json!({ "monster": name, "count": count })
    };
    json!({
        "title": "Trial",
        "monsters": [
            { "name": "Post", "hp": 50, "damage": 0 },
            { "name": "Rat", "hp": 1, "damage": 0 },
            { "name": "Orc", "hp": 5, "damage": "d6" },
            { "name": "Brute", "hp": 50, "damage": "d6+9" },
            { "name": "Troll", "hp": 6, "damage": 0, "trait": "regenerate 1", "power": "troll" },
            { "name": "Ogre", "hp": 6, "damage": 0, "trait": "regenerate 2", "power": "ogre" },
            { "name": "Spider", "hp": 6, "damage": 3, "trait": "poison", "power": "spider" },
            { "name": "Giant", "hp": 6, "damage": "d6-3", "trait": "second head", "power": "giant" },
        ],
        "marks": [
            { "type": "fight", "monsters": split(monsters).into_iter().map(group).collect::<Vec<_>>() },
            { "type": "rest", "wandering": { "1": [{ "monster": "Rat", "count": "1 per player" }] } },
            { "type": "quiet" },
            { "type": "fight", "monsters": [{ "monster": "Rat" }] },
        ],
    })
}

/// A lone dwarf with three dice, and so no Lead Die, about to roll.
fn solo(monsters: &str, marks: &str) -> Party {
    party(1, monsters, &format!("1 set dice 3, {marks}"))
}

/// A party about to roll, with the Lead Die at seat 1.
fn party(seats: usize, monsters: &str, marks: &str) -> Party {
    setting_out(seats, quest(monsters), &[], marks)
}

/// `marks` are pencil moves, and names of abilities to unlock for everyone.
fn setting_out(seats: usize, quest: Value, house_rules: &[&str], marks: &str) -> Party {
    let mut start = Start::plain(&PROFILE, seats);
    start.setup.insert(QUEST.to_owned(), quest);
    start.house_rules = house_rules.iter().map(|rule| ((*rule).to_owned(), true)).collect();
    let journey = Journey::new(&start).unwrap();
    let mut sheets = journey.marks();
    for mark in split(marks) {
        if let Some(ability) = Ability::from_word(mark) {
            let line = ability.line(&sheets.columns());
            sheets.tribe = sheets.tribe.with(Square::tribe().filter(|square| line.has(*square)).collect());
            for dwarf in &mut sheets.dwarves {
                dwarf.chart = dwarf.chart.with(Square::own().filter(|square| line.has(*square)).collect());
            }
        } else {
            let Ok(PencilMove::Set(seat, cell, value)) = mark.parse() else { panic!("{mark} is no mark") };
            sheets.set(seat, cell, &value);
        }
    }
    Party(journey.with_marks(&sheets)).play(if seats == 1 { "march" } else { "1 lead, march" })
}

impl Party {
    fn attempt(&mut self, text: &str) -> Result<(), Refusal> {
        self.0.apply(&text.parse().unwrap(), &mut Events::ignored())
    }

    #[track_caller]
    fn play(mut self, moves: &str) -> Self {
        for mv in split(moves) {
            assert_eq!(self.attempt(mv), Ok(()), "{mv}");
        }
        self
    }

    #[track_caller]
    fn refuses(mut self, mv: &str, why: Refusal) -> Self {
        assert_eq!(self.attempt(mv), Err(why), "{mv}");
        self
    }

    /// Checks pencil cells, such as `1 hp 7, enemy.2 X`.
    #[track_caller]
    fn shows(self, marks: &str) -> Self {
        for mark in split(marks) {
            let (place, value) = mark.rsplit_once(' ').unwrap();
            let (number, cell) = place.split_once(' ').unwrap_or(("1", place));
            let found = self.0.marks().get(seat(number.parse().unwrap()), SheetCell::from_name(cell).unwrap());
            assert_eq!(found.to_string(), value, "{place}");
        }
        self
    }

    #[track_caller]
    fn reaches(self, phase: Phase) -> Self {
        assert_eq!(self.0.phase(), phase);
        self
    }

    #[track_caller]
    fn awaits(self, dice: usize) -> Self {
        assert_eq!(self.0.awaited(), Some(Chance::Dice(dice)));
        self
    }
}
