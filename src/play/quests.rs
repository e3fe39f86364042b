//! Quest files, and the quests on the shelf: one key each, holding the file.

use serde_json::Value;
use serde_json::value::RawValue;

use super::document::{Fields, FileKind, ReadError};
use super::shelf::Shelf;
use crate::rules::Field;
use crate::rules::drophammers::quest::Quest;
use crate::words::field_error;

pub static QUEST_FILE: FileKind =
    FileKind { format: "pipsheet-quest", noun: "quest", newest_version: 1, most_mebibytes: 1 };

const QUEST_PREFIX: &str = "pipsheet:quest:";

/// The order in which a person would write the fields. The faces of a wandering table are in order already.
const FIELD_ORDER: &str =
    "format version title story columns type name icon hp damage trait power monsters marks wandering monster count";

pub fn quest_key(id: &str) -> String {
    format!("{QUEST_PREFIX}{id}")
}

pub fn read_quest(file: &[u8]) -> Result<Quest, ReadError> {
    let text = QUEST_FILE.decode(file)?;
    QUEST_FILE.open(&text)?;
    let json: Value = serde_json::from_str(&text).map_err(|error| ReadError::NotJson(error.to_string()))?;
    refuse_repeats(text.trim_start(), "")?;
    Quest::read(&Field::new(String::new(), &json)).map_err(|error| ReadError::Start(field_error(&error)))
}

/// A `Value` keeps only the last of two fields with one name, which would hide a slip in a hand-written file.
fn refuse_repeats(json: &str, path: &str) -> Result<(), ReadError> {
    let path_to = |name: &str| if path.is_empty() { name.to_owned() } else { format!("{path}.{name}") };
    if json.starts_with('[') {
        for (index, item) in serde_json::from_str::<Vec<&RawValue>>(json).unwrap_or_default().iter().enumerate() {
            refuse_repeats(item.get(), &format!("{path}[{}]", index + 1))?;
        }
    } else if json.starts_with('{') {
        let fields = Fields::parse(json).map_err(|error| match error {
            ReadError::RepeatedField(name) => ReadError::RepeatedField(path_to(&name)),
            other => other,
        })?;
        for (name, value) in fields.rest() {
            refuse_repeats(value, &path_to(&name))?;
        }
    }
    Ok(())
}

/// A quest's file, with each monster and each group on a line of its own.
pub fn write_quest(quest: &Quest) -> String {
    let mut json = quest.to_json();
    json["format"] = QUEST_FILE.format.into();
    json["version"] = QUEST_FILE.newest_version.into();
    tidy(&json, "\n") + "\n"
}

/// `newline` is a line break with the indent of the line on which the value starts.
fn tidy(json: &Value, newline: &str) -> String {
    let deeper = format!("{newline}  ");
    let (open, close, padding, parts): (_, _, _, Vec<_>) = match json {
        Value::Array(items) => ('[', ']', "", items.iter().map(|item| tidy(item, &deeper)).collect()),
        Value::Object(fields) if !fields.is_empty() => {
            let names = FIELD_ORDER.split(' ');
            let others = fields.keys().map(String::as_str).filter(|name| !names.clone().any(|known| known == *name));
            let field = |name| Some(format!("\"{name}\": {}", tidy(fields.get(name)?, &deeper)));
            ('{', '}', " ", names.clone().chain(others).filter_map(field).collect())
        }
        plain => return serde_json::to_string(plain).unwrap_or_default(),
    };
    if json[0].is_object() || parts.iter().any(|part| part.contains('\n')) {
        format!("{open}{deeper}{}{newline}{close}", parts.join(&format!(",{deeper}")))
    } else {
        format!("{open}{padding}{}{padding}{close}", parts.join(", "))
    }
}

impl Shelf {
    /// The ids of the stored quests, readable or not.
    pub fn quest_ids(&self) -> Vec<String> {
        self.keys().iter().filter_map(|key| key.strip_prefix(QUEST_PREFIX)).map(str::to_owned).collect()
    }

    pub fn quest(&self, id: &str) -> Option<Result<Quest, ReadError>> {
        self.read(&quest_key(id)).map(|text| read_quest(text.as_bytes()))
    }

    /// Stores a quest beside the others and returns its id, which starts with `wanted_id`.
    pub fn add_quest(&mut self, quest: &Quest, wanted_id: &str) -> String {
        let mut id = wanted_id.to_owned();
        while self.read(&quest_key(&id)).is_some() {
            id.push('x');
        }
        self.write(&quest_key(&id), &write_quest(quest));
        id
    }
}
