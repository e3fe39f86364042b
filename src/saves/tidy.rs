//! Writing a file that people may edit by hand.

use serde_json::Value;

use super::document::FileKind;
use crate::play::to_json;

impl FileKind {
    /// The file for these fields, with each small object on a line of its own.
    ///
    /// `order` is the one in which a person would write the fields. Any others follow in the order of the alphabet.
    pub fn write_tidily(&self, mut fields: Value, order: &[&str]) -> String {
        fields["format"] = self.format.into();
        fields["version"] = self.newest_version.into();
        tidy(&fields, &[&["format", "version"], order].concat(), "\n") + "\n"
    }
}

/// `newline` is a line break with the indent of the line on which the value starts.
fn tidy(json: &Value, order: &[&str], newline: &str) -> String {
    let deeper = format!("{newline}  ");
    let (open, close, padding, parts): (_, _, _, Vec<_>) = match json {
        Value::Array(items) => ('[', ']', "", items.iter().map(|item| tidy(item, order, &deeper)).collect()),
        Value::Object(fields) if !fields.is_empty() => {
            let others = fields.keys().map(String::as_str).filter(|name| !order.contains(name));
            let field = |name| Some(format!("\"{name}\": {}", tidy(fields.get(name)?, order, &deeper)));
            ('{', '}', " ", order.iter().copied().chain(others).filter_map(field).collect())
        }
        plain => return to_json(plain),
    };
    if json[0].is_object() || parts.iter().any(|part| part.contains('\n')) {
        format!("{open}{deeper}{}{newline}{close}", parts.join(&format!(",{deeper}")))
    } else {
        format!("{open}{padding}{}{padding}{close}", parts.join(", "))
    }
}
