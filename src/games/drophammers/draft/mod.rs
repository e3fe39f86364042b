//! A quest as it is typed, right or wrong.
//!
//! A draft has the shape of a quest's JSON and is addressed by JSON pointers. Every value is the text in its control,
//! and a group refers to its monster by an `id` that survives renaming.

mod party;
mod refused;
mod spelling;

pub use spelling::{in_file, on_screen};

use serde_json::{Value, json};

use self::refused::KEPT;
use self::spelling::PER_PLAYER;
use crate::games::drophammers::rules::quest::{ByParty, Day, Group, Quest};
use crate::games::drophammers::words::by_party;
use crate::msg;
use crate::rules::{Face, Field, FieldError, Keyword, Problem};
use crate::words::{Message, problem};

/// Each problem found costs a reading of the whole quest.
const MOST_PROBLEMS: usize = 24;

#[derive(Clone)]
pub struct Draft(Value);

#[derive(Default)]
pub struct Checked {
    /// The quest with a stand-in for each bad value, so that it can still be drawn.
    pub sketch: Option<Quest>,
    /// Each bad value's pointer, and a sentence about it.
    pub problems: Vec<(String, Message)>,
}

impl Draft {
    pub fn of(quest: &Quest) -> Self {
        let mut draft = Self(quest.to_json());
        for (index, monster) in quest.monsters.iter().enumerate() {
            draft.set(&format!("/monsters/{index}/id"), index.to_string().into());
            draft.set(&format!("/monsters/{index}/hp"), numbers_text(monster.hp).into());
        }
        let group = |group: &Group| new_group(&group.monster.to_string(), &numbers_text(group.count));
        for (index, mark) in quest.marks.iter().enumerate() {
            let mut set = |list: &str, groups: &[Group]| {
                draft.set(&format!("/marks/{index}/{list}"), groups.iter().map(group).collect());
            };
            match &mark.day {
                Day::Quiet => {}
                Day::Fight(groups) => set("monsters", groups),
                Day::Rest(table) => table.iter().for_each(|(face, groups)| set(&format!("wandering/{face}"), groups)),
            }
        }
        draft
    }

    pub fn from_stored(text: &str) -> Option<Self> {
        serde_json::from_str(text).ok().filter(Value::is_object).map(Self)
    }

    pub fn to_stored(&self) -> String {
        self.0.to_string()
    }

    pub fn text(&self, pointer: &str) -> &str {
        self.0.pointer(pointer).and_then(Value::as_str).unwrap_or_default()
    }

    pub fn count(&self, list: &str) -> usize {
        self.0.pointer(list).and_then(Value::as_array).map_or(0, Vec::len)
    }

    pub fn set(&mut self, pointer: &str, value: Value) {
        if let Some(old) = self.0.pointer_mut(pointer) {
            *old = value;
        } else if let Some((parent, name)) = pointer.rsplit_once('/')
            && let Some(Value::Object(fields)) = self.0.pointer_mut(parent)
        {
            fields.insert(name.to_owned(), value);
        }
    }

    /// Inserts at the end if the position is past it.
    pub fn insert(&mut self, list: &str, position: usize, item: Value) {
        if let Some(Value::Array(items)) = self.0.pointer_mut(list) {
            items.insert(position.min(items.len()), item);
        }
    }

    pub fn remove(&mut self, list: &str, position: usize) -> Option<Value> {
        let items = self.0.pointer_mut(list)?.as_array_mut()?;
        (position < items.len()).then(|| items.remove(position))
    }

    /// Each monster's id and name.
    pub fn monsters(&self) -> Vec<(String, String)> {
        let text = |index, name| self.text(&format!("/monsters/{index}/{name}")).to_owned();
        (0..self.count("/monsters")).map(|index| (text(index, "id"), text(index, "name"))).collect()
    }

    /// The numbers, from 1, of the marks at which a monster is met.
    pub fn marks_with(&self, monster_id: &str) -> Vec<usize> {
        let has_monster = |list: String| {
            (0..self.count(&list)).any(|group| self.text(&format!("{list}/{group}/monster")) == monster_id)
        };
        let is_met = |mark: &usize| {
            has_monster(format!("/marks/{mark}/monsters"))
                || Face::all().any(|face| has_monster(format!("/marks/{mark}/wandering/{face}")))
        };
        (0..self.count("/marks")).filter(is_met).map(|mark| mark + 1).collect()
    }

    /// The reader stops at the first bad value, so each is replaced in turn to find the next.
    pub fn check(&self) -> Checked {
        let (mut mended, mut checked) = (self.clone(), Checked::default());
        while checked.problems.len() < MOST_PROBLEMS {
            let error = match mended.read() {
                Ok(quest) => return Checked { sketch: Some(quest), ..checked },
                Err(error) => error,
            };
            let pointer = mended.pointer_to(&error.path);
            if checked.problems.iter().any(|(known, _)| *known == pointer) {
                break;
            }
            mended.mend(&pointer, checked.problems.len());
            checked.problems.push((pointer.clone(), sentence(&pointer, &error)));
        }
        checked
    }

    fn read(&self) -> Result<Quest, FieldError> {
        Quest::read(&Field::new(String::new(), &file_json("", &self.0, &self.monsters()).to_string()))
    }

    fn mend(&mut self, pointer: &str, serial: usize) {
        let stand_in = match last_step(pointer) {
            "title" | "story" | "name" => "?".repeat(serial + 1).into(),
            "icon" | "backdrop" => "".into(),
            "count" => "0".into(),
            "monster" => self.text("/monsters/0/id").into(),
            _ if self.count(pointer) > 0 => vec![new_group(self.text("/monsters/0/id"), "0")].into(),
            _ => "1".into(),
        };
        self.set(pointer, stand_in);
    }

    /// Turns `monsters[2].hp[3]` into `/monsters/1/hp`, since four numbers share one control.
    fn pointer_to(&self, path: &str) -> String {
        let mut pointer = String::new();
        for step in path.split(['.', '[']) {
            if self.0.pointer(&pointer).is_some_and(Value::is_string) {
                break;
            }
            pointer = match step.strip_suffix(']').and_then(|number| number.parse::<usize>().ok()) {
                Some(number) => format!("{pointer}/{}", number.saturating_sub(1)),
                None => format!("{pointer}/{step}"),
            };
        }
        pointer
    }
}

pub fn new_group(monster_id: &str, count: &str) -> Value {
    json!({ "monster": monster_id, "count": count })
}

fn last_step(pointer: &str) -> &str {
    pointer.rsplit('/').next().unwrap_or_default()
}

/// As a quest file has them, which is the same in every language.
fn numbers_text(numbers: ByParty) -> String {
    match numbers.is_per_player() && !numbers.is_fixed() {
        true => format!("{}{PER_PLAYER}", numbers.at(1)),
        false => by_party(numbers),
    }
}

/// The value of the field `name` as a quest file has it.
fn file_json(name: &str, value: &Value, monsters: &[(String, String)]) -> Value {
    match (name, value) {
        (_, Value::Array(items)) => items.iter().map(|item| file_json("", item, monsters)).collect(),
        (_, Value::Object(fields)) => {
            let kept = fields.iter().filter(|(name, _)| *name != "id" && !name.ends_with(KEPT));
            kept.map(|(name, value)| (name.clone(), file_json(name, value, monsters))).collect()
        }
        ("monster", Value::String(wanted)) => {
            monsters.iter().find(|(id, _)| id == wanted).map_or("", |(_, name)| name).into()
        }
        _ => value.clone(),
    }
}

fn sentence(pointer: &str, error: &FieldError) -> Message {
    let name = last_step(pointer);
    let subject = match name {
        "monster" => return msg!("drophammers-monster-was-removed"),
        "title" => msg!("drophammers-title"),
        "story" => msg!("drophammers-story"),
        "name" => msg!("name"),
        "icon" => msg!("drophammers-picture"),
        "backdrop" => msg!("drophammers-backdrop"),
        "hp" => msg!("drophammers-hp"),
        "damage" => msg!("drophammers-damage"),
        "count" => msg!("drophammers-count"),
        "marks" => msg!("drophammers-the-path"),
        _ => msg!("drophammers-the-number-of-monsters"),
    };
    match (&error.problem, name) {
        (Problem::ListLength(_), "hp" | "count") => msg!("drophammers-one-or-four-numbers", subject),
        (other, _) => problem(subject, other),
    }
}
