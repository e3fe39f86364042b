//! Which of our files a text is, before any reader for it has been fetched.

use crate::rules::Field;

/// What every one of our formats' names starts with.
const OURS: &str = "pipsheet";
const FIELD: &str = "format";

/// Its `format` in lower case, if that is one of ours. It is found in a damaged file too, whose reader then says why.
pub fn format_named_in(text: &str) -> Option<String> {
    let name = match Field::parse(text) {
        Ok(file) => file.optional(FIELD)?.as_text()?.trim().to_ascii_lowercase(),
        Err(_) => text.to_ascii_lowercase().split(FIELD).skip(1).find_map(value_at_start)?.to_owned(),
    };
    name.starts_with(OURS).then_some(name)
}

/// Quotes may be of any kind. An escaped one is inside an item of a backup, and so ends the search.
fn value_at_start(after_field: &str) -> Option<&str> {
    let value = after_field.trim_start_matches(|sign: char| !sign.is_alphanumeric() && sign != '\\');
    value.split(|sign: char| !sign.is_ascii_alphanumeric() && sign != '-').next().filter(|name| name.starts_with(OURS))
}
