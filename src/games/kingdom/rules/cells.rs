//! The sheet as named cells, for pencil mode.

use std::fmt::{self, Display};
use std::ops::RangeInclusive;

use super::PROFILE;
use super::layout::*;
use super::sheet::{Entry, Sheet};
use crate::rules::pencil::{Cell, Marks, Takes, Value};
use crate::rules::{Face, Keyword, Seat, Start, StartError, digits};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SheetCell {
    Built(Building, Face),
    Lost(Face),
    Produced(Good, Face),
    Spent(Good, Face),
    CoffersSpent,
    Attacks(Border),
    Defenses(Border),
    Tech(Tech),
    /// A track and a position in it, from 0.
    Space(Track, usize),
    Home(Track),
}

/// Every seat's sheet.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sheets(pub Vec<Sheet>);

impl SheetCell {
    pub fn all() -> Vec<Self> {
        let mut cells = vec![Self::CoffersSpent];
        for row in Face::all() {
            cells.push(Self::Lost(row));
            for building in Building::all() {
                let good = building.makes();
                cells.extend([Self::Built(building, row), Self::Produced(good, row), Self::Spent(good, row)]);
            }
        }
        cells.extend(Border::all().flat_map(|border| [Self::Attacks(border), Self::Defenses(border)]));
        cells.extend(Tech::all().map(Self::Tech));
        for track in Track::all() {
            cells.extend((0..track.spaces().len()).map(|position| Self::Space(track, position)));
            cells.push(Self::Home(track));
        }
        cells
    }
}

impl Cell for SheetCell {
    fn from_name(name: &str) -> Option<Self> {
        let name = name.to_ascii_lowercase();
        let Some((kind, key)) = name.split_once('.') else {
            return (name == "coffers-spent").then_some(Self::CoffersSpent);
        };
        let row = Face::from_word(key);
        Some(match kind {
            "farm" => Self::Built(Building::Farm, row?),
            "mine" => Self::Built(Building::Mine, row?),
            "lost" => Self::Lost(row?),
            "food" => Self::Produced(Good::Food, row?),
            "gems" => Self::Produced(Good::Gem, row?),
            "food-spent" => Self::Spent(Good::Food, row?),
            "gems-spent" => Self::Spent(Good::Gem, row?),
            "attacks" => Self::Attacks(Border::from_word(key)?),
            "defenses" => Self::Defenses(Border::from_word(key)?),
            "tech" => Self::Tech(Tech::from_word(key)?),
            "home" => Self::Home(Track::from_word(key)?),
            "adventure" => {
                let (track, number) = key.split_once('.')?;
                let (track, position) = (Track::from_word(track)?, digits::<usize>(number)?.checked_sub(1)?);
                track.spaces().get(position).map(|_| Self::Space(track, position))?
            }
            _ => return None,
        })
    }

    fn takes(self) -> Takes {
        let most = match self {
            Self::Built(..) | Self::Lost(_) | Self::Home(_) => 1,
            Self::Produced(good, row) | Self::Spent(good, row) => good.spaces(row),
            Self::CoffersSpent => COFFERS,
            Self::Attacks(_) | Self::Defenses(_) => BORDER_LENGTH,
            Self::Tech(tech) => tech.steps(),
            Self::Space(..) => return Takes::NumberOrCross(2..=12),
        };
        Takes::UpTo(most.into())
    }
}

impl Display for SheetCell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let plural = |good: &Good| if *good == Good::Gem { "gems" } else { "food" };
        match self {
            Self::Built(building, row) => write!(f, "{building}.{row}"),
            Self::Lost(row) => write!(f, "lost.{row}"),
            Self::Produced(good, row) => write!(f, "{}.{row}", plural(good)),
            Self::Spent(good, row) => write!(f, "{}-spent.{row}", plural(good)),
            Self::CoffersSpent => f.write_str("coffers-spent"),
            Self::Attacks(border) => write!(f, "attacks.{border}"),
            Self::Defenses(border) => write!(f, "defenses.{border}"),
            Self::Tech(tech) => write!(f, "tech.{tech}"),
            Self::Space(track, position) => write!(f, "adventure.{track}.{}", position + 1),
            Self::Home(track) => write!(f, "home.{track}"),
        }
    }
}

impl Sheet {
    pub fn get(&self, cell: SheetCell) -> Value {
        let count = match cell {
            SheetCell::Built(building, row) => self.rows[row].built[building].into(),
            SheetCell::Lost(row) => self.rows[row].lost.into(),
            SheetCell::Produced(good, row) => self.rows[row].goods[good].produced,
            SheetCell::Spent(good, row) => self.rows[row].goods[good].spent,
            SheetCell::CoffersSpent => self.coffers_spent,
            SheetCell::Attacks(border) => self.borders[border].attacks,
            SheetCell::Defenses(border) => self.borders[border].defenses,
            SheetCell::Tech(tech) => self.techs[tech],
            SheetCell::Home(track) => self.adventures[track].home.into(),
            SheetCell::Space(track, position) => match self.adventures[track].entries[position] {
                Some(Entry::Number(number)) => number,
                Some(Entry::Cross) => return Value::Cross,
                None => 0,
            },
        };
        Value::Number(count.into())
    }

    fn set(&mut self, cell: SheetCell, value: &Value) {
        let count = u8::try_from(value.number()).unwrap_or(u8::MAX);
        match cell {
            SheetCell::Built(building, row) => self.rows[row].built[building] = count > 0,
            SheetCell::Lost(row) => self.rows[row].lost = count > 0,
            SheetCell::Produced(good, row) => self.rows[row].goods[good].produced = count,
            SheetCell::Spent(good, row) => self.rows[row].goods[good].spent = count,
            SheetCell::CoffersSpent => self.coffers_spent = count,
            SheetCell::Attacks(border) => self.borders[border].attacks = count,
            SheetCell::Defenses(border) => self.borders[border].defenses = count,
            SheetCell::Tech(tech) => self.techs[tech] = count,
            SheetCell::Home(track) => self.adventures[track].home = count > 0,
            SheetCell::Space(track, position) => {
                let number = (count > 0).then_some(Entry::Number(count));
                self.adventures[track].entries[position] =
                    if *value == Value::Cross { Some(Entry::Cross) } else { number };
            }
        }
    }

    /// The cells whose values differ from those on `earlier`.
    pub fn changes_since(&self, earlier: &Self) -> impl Iterator<Item = (SheetCell, Value)> {
        SheetCell::all().into_iter().map(|cell| (cell, self.get(cell))).filter(|(cell, now)| *now != earlier.get(*cell))
    }
}

impl Marks for Sheets {
    type Cell = SheetCell;

    const DICE: RangeInclusive<usize> = 2..=2;
    const USUAL_ROLL: Option<usize> = Some(2);

    fn blank(start: &Start) -> Result<Self, StartError> {
        start.check(&PROFILE)?;
        Ok(Self(vec![Sheet::default(); start.seats]))
    }

    fn set(&mut self, seat: Option<Seat>, cell: SheetCell, value: &Value) {
        if let Some(sheet) = seat.and_then(|seat| self.0.get_mut(seat.index())) {
            sheet.set(cell, value);
        }
    }

    fn written(&self) -> Vec<(Option<Seat>, SheetCell, Value)> {
        let blank = Sheet::default();
        Seat::all(self.0.len())
            .zip(&self.0)
            .flat_map(|(seat, sheet)| sheet.changes_since(&blank).map(move |(cell, value)| (Some(seat), cell, value)))
            .collect()
    }

    fn scores(&self) -> Vec<i32> {
        self.0.iter().map(Sheet::score).collect()
    }
}
