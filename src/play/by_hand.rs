//! Files that people write by hand, such as quests: strict about slips, and tidy when written back.

use serde_json::Value;
use serde_json::value::RawValue;

use super::document::{BYTE_ORDER_MARK, Fields, FileKind, ReadError};
use crate::rules::{Field, FieldError};
use crate::words::field_error;

/// The order in which a person would write the fields. Any others follow in the order of the alphabet.
const FIELD_ORDER: &str = "format version title story columns type name icon hp damage trait power monsters marks wandering monster count tiles";

impl FileKind {
    pub(super) fn read_by_hand<T>(
        &'static self,
        text: &str,
        read: fn(&Field) -> Result<T, FieldError>,
    ) -> Result<T, ReadError> {
        read(&Field::new(String::new(), &self.parse_strictly(text)?))
            .map_err(|error| ReadError::Start(field_error(&error)))
    }

    /// The file for these fields, with each small object on a line of its own.
    pub(super) fn write_for_hand(&self, mut fields: Value) -> String {
        fields["format"] = self.format.into();
        fields["version"] = self.newest_version.into();
        tidy(&fields, "\n") + "\n"
    }

    fn parse_strictly(&'static self, text: &str) -> Result<Value, ReadError> {
        self.open(text)?;
        let text = text.trim_start_matches(BYTE_ORDER_MARK);
        let json = serde_json::from_str(text).map_err(|error| ReadError::of_json(text, &error))?;
        refuse_repeats(text.trim_start(), "").map(|()| json)
    }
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
