use std::ops::RangeInclusive;

use serde_json::{Value, json};

use crate::rules::{Field, FieldError, Keyword, keywords};

pub const MOST_DICE: usize = 12;
pub const SIDES: RangeInclusive<u16> = 2..=20;
/// In characters.
pub const LONGEST_FACE: usize = 6;

keywords! {
    DieColour {
        White = "white", Black = "black", Red = "red", Orange = "orange", Yellow = "yellow", Green = "green",
        Blue = "blue", Purple = "purple", Pink = "pink", Grey = "grey",
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Die {
    pub sides: u8,
    pub colour: DieColour,
    /// One for each side. With none, they are numbered from 1.
    pub faces: Vec<String>,
}

impl Die {
    pub const ORDINARY: Self = Self { sides: 6, colour: DieColour::White, faces: Vec::new() };

    /// Sides count from 1.
    pub fn face(&self, side: u8) -> String {
        self.faces.get(usize::from(side).wrapping_sub(1)).cloned().unwrap_or_else(|| side.to_string())
    }

    pub fn has_pips(&self) -> bool {
        self.sides == Self::ORDINARY.sides && self.faces.is_empty()
    }

    pub(super) fn read(die: &Field) -> Result<Self, FieldError> {
        die.only(&["sides", "colour", "faces"])?;
        let sides = die.required("sides")?.count(SIDES)?;
        let face = |face: &Field| match face.as_whole_number() {
            Some(_) => face.number(-9_999..=99_999).map(|number| number.to_string()),
            None => face.text(1..=LONGEST_FACE),
        };
        let faces = die.optional("faces").map(|faces| faces.items(sides.into()..=sides.into())).transpose()?;
        Ok(Self {
            sides: sides as u8,
            colour: die.optional("colour").map_or(Ok(DieColour::White), |colour| colour.keyword())?,
            faces: faces.iter().flatten().map(face).collect::<Result<_, _>>()?,
        })
    }

    pub(super) fn to_json(&self) -> Value {
        let mut json = json!({ "sides": self.sides });
        if self.colour != DieColour::White {
            json["colour"] = self.colour.word().into();
        }
        if !self.faces.is_empty() {
            json["faces"] = self.faces.clone().into();
        }
        json
    }
}
