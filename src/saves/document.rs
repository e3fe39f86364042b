//! The outer layer of every file that Pipsheet reads: size, encoding, nesting, format name and version.

use super::read_error::{FileNoun, ReadError};
use super::text::FileText;
use crate::rules::{Field, FieldError, Problem, Shape};

const DEEPEST_NESTING: usize = 128;
const MEBIBYTE: usize = 1 << 20;

pub struct FileKind {
    /// What its `format` field says.
    pub format: &'static str,
    pub noun: FileNoun,
    pub newest_version: u32,
    pub most_mebibytes: usize,
    /// What the pictures in a file may add to that.
    pub picture_mebibytes: usize,
}

impl FileKind {
    pub const fn most_bytes(&self) -> usize {
        self.most_mebibytes * MEBIBYTE
    }

    /// The longest file that can decode to within the limit: UTF-16 with a byte-order mark.
    pub const fn most_bytes_on_disk(&self) -> usize {
        self.most_bytes_without_pictures() + 2 * self.picture_mebibytes * MEBIBYTE
    }

    /// The same for a file that has no pictures in it.
    pub const fn most_bytes_without_pictures(&self) -> usize {
        2 * self.most_bytes() + 2
    }

    /// A file's text, unless there is too much of it or some would be garbled.
    pub fn text_of<'a>(&self, file: &'a FileText) -> Result<&'a str, ReadError> {
        self.check_size(&file.text).and_then(|()| file.intact())
    }

    /// The file's top-level object, once its size, depth, format and version have passed.
    pub fn open<'a>(&self, text: &'a str) -> Result<Field<'a>, ReadError> {
        self.check_size(text)?;
        match text.trim_start().chars().next() {
            None => return Err(ReadError::Empty),
            Some('{' | '[') if is_too_deep(text) => return Err(ReadError::TooDeep { levels: DEEPEST_NESTING }),
            Some('{') => {}
            // It is ours, with something in front such as a comment, and the parser will point at that.
            Some(first) if first != '[' && text.contains(&format!("\"{}\"", self.format)) => {}
            Some(_) => return Err(self.foreign()),
        }
        let file = Field::parse(text).map_err(|error| ReadError::of_json(text, &error))?;
        file.members()?;
        let format = file.optional("format").and_then(|format| format.as_text());
        if !format.is_some_and(|format| format.trim().eq_ignore_ascii_case(self.format)) {
            return Err(self.foreign());
        }
        match version_number(&file.required("version")?)? {
            found if (1..=self.newest_version).contains(&found) => Ok(file),
            found => Err(ReadError::UnknownVersion { noun: self.noun, found, newest: self.newest_version }),
        }
    }

    pub fn too_large(&self) -> ReadError {
        ReadError::TooLarge { noun: self.noun, mebibytes: self.most_mebibytes }
    }

    pub fn foreign(&self) -> ReadError {
        ReadError::Foreign { noun: self.noun, format: self.format }
    }

    pub(super) fn check_size(&self, text: &str) -> Result<(), ReadError> {
        if text.len() > self.most_bytes() { Err(self.too_large()) } else { Ok(()) }
    }
}

pub(super) fn version_number(field: &Field) -> Result<u32, FieldError> {
    let number = field.as_whole_number().and_then(|number| number.try_into().ok());
    number.ok_or_else(|| field.error(Problem::NotA(Shape::WholeNumber)))
}

/// The parser skips unknown fields at any depth, so the limit is checked here.
fn is_too_deep(json: &str) -> bool {
    let (mut depth, mut in_string, mut escaped) = (0_usize, false, false);
    json.bytes().any(|byte| {
        match byte {
            _ if escaped => escaped = false,
            b'\\' if in_string => escaped = true,
            b'"' => in_string = !in_string,
            b'[' | b'{' if !in_string => depth += 1,
            b']' | b'}' if !in_string => depth = depth.saturating_sub(1),
            _ => {}
        }
        depth > DEEPEST_NESTING
    })
}
