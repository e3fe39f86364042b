//! Reading JSON that people write by hand. Every error names its field, and spelling is forgiven where it can be.

use std::ops::RangeInclusive;

use serde_json::Value;

use super::Keyword;

/// A value and the path to it, such as `monsters[2].hp`. Lists count from 1.
pub struct Field<'a> {
    path: String,
    pub value: &'a Value,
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
    NotObject,
    ListLength(RangeInclusive<usize>),
    Text(RangeInclusive<usize>),
    Number(RangeInclusive<i32>),
    NotOneOf(Vec<String>),
    /// It does not follow the pattern of these examples.
    NotLike(&'static [&'static str]),
    Repeated,
    TooMany(usize),
}

impl<'a> Field<'a> {
    pub fn new(path: String, value: &'a Value) -> Self {
        Self { path, value }
    }

    /// The same place in the file, read as another value.
    pub fn with_value<'b>(&self, value: &'b Value) -> Field<'b> {
        Field::new(self.path.clone(), value)
    }

    pub fn error(&self, problem: Problem) -> FieldError {
        FieldError { path: self.path.clone(), problem }
    }

    /// Checks for an object with no other fields, so that a misspelt one is not silently ignored.
    pub fn only(&self, known: &'static [&'static str]) -> Result<(), FieldError> {
        let mut seen = Vec::new();
        for name in self.value.as_object().ok_or_else(|| self.error(Problem::NotObject))?.keys() {
            let position = known.iter().position(|known| is_same_word(known, name));
            let problem = if position.is_none() { Problem::Unknown(known) } else { Problem::Repeated };
            if position.is_none() || seen.contains(&position) {
                return Err(FieldError { path: self.path_to(name), problem });
            }
            seen.push(position);
        }
        Ok(())
    }

    /// A field of this object. Null counts as absent.
    pub fn optional(&self, name: &str) -> Option<Self> {
        let (_, value) =
            self.value.as_object()?.iter().find(|(key, value)| is_same_word(key, name) && !value.is_null())?;
        Some(Self::new(self.path_to(name), value))
    }

    pub fn required(&self, name: &str) -> Result<Self, FieldError> {
        self.optional(name).ok_or_else(|| FieldError { path: self.path_to(name), problem: Problem::Missing })
    }

    pub fn items(&self, length: RangeInclusive<usize>) -> Result<Vec<Self>, FieldError> {
        let items = self.value.as_array().filter(|items| length.contains(&items.len()));
        let item = |(index, value)| Self::new(format!("{}[{}]", self.path, index + 1), value);
        Ok(items.ok_or_else(|| self.error(Problem::ListLength(length)))?.iter().enumerate().map(item).collect())
    }

    /// Text without its outer spaces, whose length is counted in code points.
    pub fn text(&self, length: RangeInclusive<usize>) -> Result<String, FieldError> {
        let text = self.value.as_str().map(str::trim).filter(|text| length.contains(&text.chars().count()));
        text.map(str::to_owned).ok_or_else(|| self.error(Problem::Text(length)))
    }

    /// A whole number, which may be written as `3`, `3.0` or `"3"`.
    pub fn number(&self, range: RangeInclusive<i32>) -> Result<i32, FieldError> {
        let whole = |number: f64| (f64::from(number as i32) == number).then_some(number as i32);
        let number = self.value.as_f64().and_then(whole).or_else(|| self.value.as_str()?.trim().parse().ok());
        number.filter(|number| range.contains(number)).ok_or_else(|| self.error(Problem::Number(range)))
    }

    pub fn count(&self, range: RangeInclusive<u16>) -> Result<u16, FieldError> {
        self.number((*range.start()).into()..=(*range.end()).into()).map(|number| number as u16)
    }

    pub fn keyword<K: Keyword>(&self) -> Result<K, FieldError> {
        let found = self.value.as_str().and_then(|text| K::all().find(|member| is_same_word(member.word(), text)));
        found.ok_or_else(|| self.error(Problem::NotOneOf(K::all().map(|member| member.word().to_owned()).collect())))
    }

    /// The text in lower case with no spaces, for matching against a pattern.
    pub fn squeezed(&self) -> Option<String> {
        let text =
            self.value.as_str().map(str::to_owned).or_else(|| self.value.as_i64().map(|number| number.to_string()))?;
        Some(text.chars().filter(|letter| !letter.is_whitespace()).map(|letter| letter.to_ascii_lowercase()).collect())
    }

    fn path_to(&self, name: &str) -> String {
        if self.path.is_empty() { name.to_owned() } else { format!("{}.{name}", self.path) }
    }
}

/// Whether two words differ only in letter case, spaces, hyphens and underscores.
pub fn is_same_word(one: &str, other: &str) -> bool {
    fn letters(word: &str) -> impl Iterator<Item = char> {
        word.chars()
            .filter(|letter| !letter.is_whitespace() && !"-_".contains(*letter))
            .map(|letter| letter.to_ascii_lowercase())
    }
    letters(one).eq(letters(other))
}

/// Collecting into a map would sort first, and that sort adds 4 KB to the page's download.
pub fn json_object(fields: impl Iterator<Item = (String, Value)>) -> Value {
    let mut object = serde_json::Map::new();
    object.extend(fields);
    object.into()
}
