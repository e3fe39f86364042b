//! The one reader of JSON fields, for every format. Each error names its field.

use std::cell::OnceCell;
use std::collections::BTreeMap;
use std::fmt;
use std::ops::RangeInclusive;

use serde::Deserialize;
use serde::de::{DeserializeOwned, Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;

use super::keyword::{Keyword, keywords};

/// A value and the path to it, such as `monsters[2].hp`. Lists count from 1.
///
/// The value stays text until it is asked for, so a save's moves cost little to pass over, and unknown fields can be
/// written back exactly.
pub struct Field<'a> {
    path: String,
    json: &'a str,
    members: OnceCell<Option<Members<'a>>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FieldError {
    pub path: String,
    pub problem: Problem,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Problem {
    Missing,
    /// Its object has only these fields.
    Unknown(&'static [&'static str]),
    NotA(Shape),
    ListLength(RangeInclusive<usize>),
    Text(RangeInclusive<usize>),
    Number(RangeInclusive<i32>),
    NotOneOf(Vec<String>),
    /// It does not follow the pattern of these examples.
    NotLike(&'static [&'static str]),
    /// The same, where the pattern has a number in this range.
    NotLikeInRange(&'static [&'static str], RangeInclusive<i32>),
    /// Its object has two fields of this name.
    Twice,
    /// It has the value of an earlier one.
    Repeated,
    TooMany(usize),
}

keywords! {
    Shape {
        Object = "object", List = "list", Text = "text", Texts = "texts", WholeNumber = "whole-number",
        Switches = "switches",
    }
}

impl<'a> Field<'a> {
    /// `json` is valid JSON. Anything else reads as a value of the wrong shape.
    pub fn new(path: String, json: &'a str) -> Self {
        Self { path, json: json.trim(), members: OnceCell::new() }
    }

    /// A whole file, which must be an object.
    pub fn parse(json: &'a str) -> Result<Self, serde_json::Error> {
        Ok(Self { members: Some(serde_json::from_str(json)?).into(), ..Self::new(String::new(), json) })
    }

    /// The same place in the file, read as another value.
    pub fn with_json<'b>(&self, json: &'b str) -> Field<'b> {
        Field::new(self.path.clone(), json)
    }

    pub fn json(&self) -> &'a str {
        self.json
    }

    pub fn error(&self, problem: Problem) -> FieldError {
        FieldError { path: self.path.clone(), problem }
    }

    /// An object's fields, each as it was written. It refuses two of one name, where a map would drop the first.
    pub fn members(&self) -> Result<BTreeMap<&str, &'a str>, FieldError> {
        let mut members = BTreeMap::new();
        for (name, value) in self.pairs().ok_or_else(|| self.error(Problem::NotA(Shape::Object)))? {
            if members.insert(name.as_str(), value.get()).is_some() {
                return Err(self.error_at(name, Problem::Twice));
            }
        }
        Ok(members)
    }

    /// Checks for an object with no other fields, so that a misspelt one is not silently ignored.
    pub fn only(&self, known: &'static [&'static str]) -> Result<(), FieldError> {
        let mut seen = Vec::new();
        for name in self.members()?.into_keys() {
            match known.iter().position(|known| is_same_word(known, name)) {
                None => return Err(self.error_at(name, Problem::Unknown(known))),
                Some(position) if seen.contains(&position) => return Err(self.error_at(name, Problem::Repeated)),
                Some(position) => seen.push(position),
            }
        }
        Ok(())
    }

    /// A field of this object, in any letter case or spacing. Null counts as absent.
    pub fn optional(&self, name: &str) -> Option<Self> {
        self.exactly(name).or_else(|| self.find(name, is_same_word))
    }

    /// The same, but only as it is spelt: a format that keeps unknown fields must not take one for its own.
    pub fn exactly(&self, name: &str) -> Option<Self> {
        self.find(name, |key, name| key == name)
    }

    pub fn required(&self, name: &str) -> Result<Self, FieldError> {
        self.optional(name).ok_or_else(|| self.error_at(name, Problem::Missing))
    }

    pub fn is_list(&self) -> bool {
        self.json.starts_with('[')
    }

    pub fn items(&self, length: RangeInclusive<usize>) -> Result<Vec<Self>, FieldError> {
        let items =
            serde_json::from_str::<Vec<&RawValue>>(self.json).ok().filter(|items| length.contains(&items.len()));
        let item =
            |(index, value): (usize, &'a RawValue)| Self::new(format!("{}[{}]", self.path, index + 1), value.get());
        Ok(items.ok_or_else(|| self.error(Problem::ListLength(length)))?.into_iter().enumerate().map(item).collect())
    }

    /// The value as serde reads it. `shape` describes it for the error.
    pub fn read<T: DeserializeOwned>(&self, shape: Shape) -> Result<T, FieldError> {
        serde_json::from_str(self.json).map_err(|_| self.error(Problem::NotA(shape)))
    }

    pub fn as_text(&self) -> Option<String> {
        serde_json::from_str(self.json).ok()
    }

    /// Text without its outer spaces, whose length is counted in code points.
    pub fn text(&self, length: RangeInclusive<usize>) -> Result<String, FieldError> {
        let text = self.as_text().map(|text| text.trim().to_owned());
        text.filter(|text| length.contains(&text.chars().count())).ok_or_else(|| self.error(Problem::Text(length)))
    }

    /// A number that may be written as `3` or `3.0`.
    pub fn as_whole_number(&self) -> Option<i64> {
        serde_json::from_str::<f64>(self.json).ok().filter(|number| number.fract() == 0.0).map(|number| number as i64)
    }

    /// A whole number, which may also be written as `"3"`.
    pub fn number(&self, range: RangeInclusive<i32>) -> Result<i32, FieldError> {
        let number = self.as_whole_number().or_else(|| self.as_text()?.trim().parse().ok());
        let number = number.and_then(|number| number.try_into().ok()).filter(|number| range.contains(number));
        number.ok_or_else(|| self.error(Problem::Number(range)))
    }

    pub fn count(&self, range: RangeInclusive<u16>) -> Result<u16, FieldError> {
        self.number((*range.start()).into()..=(*range.end()).into()).map(|number| number as u16)
    }

    pub fn keyword<K: Keyword>(&self) -> Result<K, FieldError> {
        let found = self.as_text().and_then(|text| K::all().find(|member| is_same_word(member.word(), &text)));
        found.ok_or_else(|| self.error(Problem::NotOneOf(K::all().map(|member| member.word().to_owned()).collect())))
    }

    /// The text in lower case with no spaces, for matching against a pattern.
    pub fn squeezed(&self) -> Option<String> {
        let text = self.as_text().or_else(|| self.json.parse::<i64>().ok().map(|number| number.to_string()))?;
        Some(text.chars().filter(|letter| !letter.is_whitespace()).map(|letter| letter.to_ascii_lowercase()).collect())
    }

    pub fn error_at(&self, name: &str, problem: Problem) -> FieldError {
        FieldError { path: self.path_to(name), problem }
    }

    fn pairs(&self) -> Option<&[(String, &'a RawValue)]> {
        self.members.get_or_init(|| serde_json::from_str(self.json).ok()).as_ref().map(|members| &members.0[..])
    }

    fn find(&self, name: &str, matches: fn(&str, &str) -> bool) -> Option<Self> {
        let (_, value) = self.pairs()?.iter().find(|(key, value)| matches(key, name) && value.get() != "null")?;
        Some(Self::new(self.path_to(name), value.get()))
    }

    fn path_to(&self, name: &str) -> String {
        if self.path.is_empty() { name.to_owned() } else { format!("{}.{name}", self.path) }
    }
}

/// Whether two of our words differ only in letter case, spaces, hyphens and underscores.
fn is_same_word(one: &str, other: &str) -> bool {
    fn letters(word: &str) -> impl Iterator<Item = char> {
        word.chars()
            .filter(|letter| !letter.is_whitespace() && !"-_".contains(*letter))
            .map(|letter| letter.to_ascii_lowercase())
    }
    letters(one).eq(letters(other))
}

/// An object's fields in order, repeats included.
struct Members<'a>(Vec<(String, &'a RawValue)>);

impl<'de> Deserialize<'de> for Members<'de> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Members(Vec::new()))
    }
}

impl<'de> Visitor<'de> for Members<'de> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some(pair) = map.next_entry()? {
            self.0.push(pair);
        }
        Ok(self)
    }
}
