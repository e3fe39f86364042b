//! The sheets as named cells, for pencil mode.

use std::fmt::{self, Display};
use std::ops::RangeInclusive;
use std::sync::Arc;

use super::PROFILE;
use super::charts::{Ability, Filled, Square};
use super::dwarf::{DwarfSheet, LONGEST_HAMMER_NAME, MOST_DICE, Tally};
use super::journey::{Ending, Journey};
use super::quest::{LARGEST_FIGHT, MOST_HP, MOST_MARKS, Portrait, Power, Quest, USUAL_COLUMNS};
use super::setup::quest_of;
use crate::rules::pencil::{Cell, Marked, Marks, Takes, Value};
use crate::rules::{Keyword, Seat, Start, StartError, Verdict, digits, keywords};

/// The printed sheet has 15, which are split when there are more monsters.
pub const ENEMY_BOXES: usize = LARGEST_FIGHT;
const LARGEST_STAT: u16 = 9999;
/// What the numbers in [`SheetCell::Ending`] stand for, from 1.
pub const STATED_ENDINGS: [Ending; 4] = [Ending::Won, Ending::Completed, Ending::AllDead, Ending::GaveUp];

keywords! {
    /// A number on a player's sheet.
    Stat { Hp = "hp", MaxHp = "max-hp", Poison = "poison", Xp = "xp", Level = "level", Dice = "dice", Power = "power" }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SheetCell {
    Hammer,
    Portrait,
    Stat(Stat),
    Square(Square),
    /// An enemy box, from 0.
    Enemy(usize),
    /// How many marks of the map the party has reached.
    Day,
    /// How the players say that the quest ended. No sheet has a box for it.
    Ending,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sheets {
    /// Pencil mode needs none.
    pub quest: Option<Arc<Quest>>,
    pub dwarves: Vec<DwarfSheet>,
    pub tribe: Filled,
    /// A box at 0 is a slain monster.
    pub enemies: Vec<Option<Tally>>,
    pub day: usize,
    pub stated_ending: Option<Ending>,
}

impl SheetCell {
    pub fn all() -> impl Iterator<Item = Self> {
        let (stats, squares) = (Stat::all().map(Self::Stat), Square::all().map(Self::Square));
        [Self::Hammer, Self::Portrait, Self::Day, Self::Ending]
            .into_iter()
            .chain(stats)
            .chain(squares)
            .chain((0..ENEMY_BOXES).map(Self::Enemy))
    }
}

impl Cell for SheetCell {
    fn from_name(name: &str) -> Option<Self> {
        let name = name.to_ascii_lowercase();
        let enemy =
            || digits::<usize>(name.strip_prefix("enemy.")?)?.checked_sub(1).filter(|index| *index < ENEMY_BOXES);
        match name.as_str() {
            "hammer" => Some(Self::Hammer),
            "dwarf" => Some(Self::Portrait),
            "day" => Some(Self::Day),
            "ending" => Some(Self::Ending),
            _ => Stat::from_word(&name)
                .map(Self::Stat)
                .or(Square::from_name(&name).map(Self::Square))
                .or(enemy().map(Self::Enemy)),
        }
    }

    fn takes(self) -> Takes {
        match self {
            Self::Hammer => Takes::Text(LONGEST_HAMMER_NAME),
            Self::Portrait => Takes::UpTo(Portrait::ALL.len() as u16),
            Self::Stat(Stat::Dice) => Takes::UpTo(MOST_DICE as u16),
            Self::Stat(Stat::Power) => Takes::UpTo(Power::ALL.len() as u16),
            Self::Stat(_) => Takes::UpTo(LARGEST_STAT),
            Self::Square(_) => Takes::UpTo(1),
            Self::Enemy(_) => Takes::NumberOrCross(1..=MOST_HP),
            Self::Day => Takes::UpTo(MOST_MARKS as u16),
            Self::Ending => Takes::UpTo(STATED_ENDINGS.len() as u16),
        }
    }

    fn is_shared(self) -> bool {
        matches!(self, Self::Square(Square::Tribe(..)) | Self::Enemy(_) | Self::Day | Self::Ending)
    }

    fn leads_to_end(self) -> bool {
        self == Self::Ending
    }
}

impl Display for SheetCell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Hammer => f.write_str("hammer"),
            Self::Portrait => f.write_str("dwarf"),
            Self::Stat(stat) => write!(f, "{stat}"),
            Self::Square(square) => write!(f, "{square}"),
            Self::Enemy(index) => write!(f, "enemy.{}", index + 1),
            Self::Day => f.write_str("day"),
            Self::Ending => f.write_str("ending"),
        }
    }
}

impl Ending {
    /// The one that a number in [`SheetCell::Ending`] stands for.
    pub fn numbered(number: u16) -> Option<Self> {
        STATED_ENDINGS.get(usize::from(number).checked_sub(1)?).copied()
    }
}

impl DwarfSheet {
    pub fn stat(&self, stat: Stat) -> u32 {
        match stat {
            Stat::Hp => self.hp.now,
            Stat::MaxHp => self.max_hp,
            Stat::Poison => self.poison,
            Stat::Xp => self.xp,
            Stat::Level => self.level,
            Stat::Dice => self.dice,
            Stat::Power => self.power.map_or(0, |power| power.index() as u32 + 1),
        }
    }

    fn set_stat(&mut self, stat: Stat, number: u32) {
        match stat {
            Stat::Hp => {
                self.hp.now = number;
                self.hp.write_down();
            }
            Stat::MaxHp => self.max_hp = number,
            Stat::Poison => self.poison = number,
            Stat::Xp => self.xp = number,
            Stat::Level => self.level = number,
            Stat::Dice => self.dice = number,
            Stat::Power => self.power = Power::numbered(number),
        }
    }
}

impl Sheets {
    pub fn new(quest: Option<Arc<Quest>>, seats: usize) -> Self {
        Self {
            quest,
            dwarves: vec![DwarfSheet::default(); seats],
            tribe: Filled::default(),
            enemies: vec![None; ENEMY_BOXES],
            day: 0,
            stated_ending: None,
        }
    }

    pub fn columns(&self) -> [Ability; 4] {
        self.quest.as_ref().map_or(USUAL_COLUMNS, |quest| quest.columns)
    }

    /// The one that the player has picked. Otherwise it is one of the quest's, or any that nobody has.
    pub fn portrait(&self, seat: Seat) -> Portrait {
        let mut taken: Vec<_> = self.dwarves.iter().filter_map(|dwarf| dwarf.portrait).collect();
        let usual = self.quest.iter().flat_map(|quest| quest.dwarves.iter().copied()).chain(Portrait::all());
        let give_out = |(position, dwarf): (usize, &DwarfSheet)| {
            let mut free = usual.clone().skip(position).filter(|portrait| !taken.contains(portrait));
            let portrait = dwarf.portrait.or_else(|| free.next())?;
            taken.push(portrait);
            Some(portrait)
        };
        let portraits: Vec<_> = self.dwarves.iter().enumerate().map(give_out).collect();
        portraits[seat.index()].unwrap_or(Portrait::Redbeard)
    }

    /// How a quest that stops with these marks has ended.
    pub fn ending(&self) -> Ending {
        self.known_ending().unwrap_or(Ending::GaveUp)
    }

    /// What the players have said, or else what the marks show. With no map, only a full chart shows a finished quest.
    pub fn known_ending(&self) -> Option<Ending> {
        let is_chart_full = self.tribe.has_all(Square::tribe().collect());
        let is_map_walked = self.quest.as_ref().map_or(is_chart_full, |quest| self.day >= quest.marks.len());
        match (is_map_walked, is_chart_full) {
            _ if self.stated_ending.is_some() => self.stated_ending,
            _ if !self.dwarves.iter().any(DwarfSheet::is_alive) => Some(Ending::AllDead),
            (true, true) => Some(Ending::Won),
            (true, false) => Some(Ending::Completed),
            (false, _) => None,
        }
    }

    /// A cell's value. The seat does not matter for a shared one.
    pub fn get(&self, seat: Seat, cell: SheetCell) -> Value {
        let dwarf = &self.dwarves[seat.index()];
        let number = match cell {
            SheetCell::Hammer => return Value::Text(dwarf.hammer.clone()),
            SheetCell::Portrait => dwarf.portrait.map_or(0, |portrait| portrait.index() as u32 + 1),
            SheetCell::Stat(stat) => dwarf.stat(stat),
            SheetCell::Square(square) => dwarf.chart.with(self.tribe).has(square).into(),
            SheetCell::Enemy(index) => match self.enemies[index] {
                Some(Tally { now: 0, .. }) => return Value::Cross,
                hp => hp.map_or(0, |hp| hp.now),
            },
            SheetCell::Day => self.day as u32,
            SheetCell::Ending => {
                (1..).zip(STATED_ENDINGS).find(|(_, ending)| Some(*ending) == self.stated_ending).map_or(0, |(n, _)| n)
            }
        };
        Value::Number(number.min(LARGEST_STAT.into()) as u16)
    }
}

impl Marks for Sheets {
    type Cell = SheetCell;

    const DICE: RangeInclusive<usize> = 1..=600;

    fn blank(start: &Start) -> Result<Self, StartError> {
        start.check(&PROFILE)?;
        Ok(Self::new(quest_of(start)?.map(Arc::new), start.seats))
    }

    fn set(&mut self, seat: Option<Seat>, cell: SheetCell, value: &Value) {
        let (dwarf, number) = (&mut self.dwarves[seat.unwrap_or(Seat::FIRST).index()], u32::from(value.number()));
        match (cell, value) {
            (SheetCell::Hammer, Value::Text(name)) => dwarf.hammer.clone_from(name),
            (SheetCell::Hammer, _) => {}
            (SheetCell::Portrait, _) => dwarf.portrait = Portrait::numbered(value.number()),
            (SheetCell::Stat(stat), _) => dwarf.set_stat(stat, number),
            (SheetCell::Square(square @ Square::Own(..)), _) => dwarf.chart.set(square, number > 0),
            (SheetCell::Square(square), _) => self.tribe.set(square, number > 0),
            (SheetCell::Enemy(index), Value::Number(0)) => self.enemies[index] = None,
            (SheetCell::Enemy(index), _) => {
                let hp = self.enemies[index].get_or_insert(Tally::new(number));
                hp.now = number;
                hp.write_down();
            }
            (SheetCell::Day, _) => self.day = number as usize,
            (SheetCell::Ending, _) => self.stated_ending = Ending::numbered(value.number()),
        }
    }

    fn written(&self) -> Vec<(Option<Seat>, SheetCell, Value)> {
        let blank = Self::new(None, 1);
        let places = Seat::all(self.dwarves.len()).flat_map(|seat| SheetCell::all().map(move |cell| (seat, cell)));
        places
            .filter(|(seat, cell)| {
                (*seat == Seat::FIRST || !cell.is_shared()) && self.get(*seat, *cell) != blank.get(Seat::FIRST, *cell)
            })
            .map(|(seat, cell)| ((!cell.is_shared()).then_some(seat), cell, self.get(seat, cell)))
            .collect()
    }

    fn scores(&self) -> Vec<i32> {
        self.dwarves.iter().map(|dwarf| dwarf.score().iter().sum()).collect()
    }

    fn verdict(&self) -> Option<Verdict> {
        Some(self.ending().verdict())
    }
}

impl Marked for Journey {
    type Marks = Sheets;

    /// The marks as they would be written now, so squares that dice cover count as filled.
    fn marks(&self) -> Sheets {
        let mut sheets = Sheets::new(Some(Arc::clone(&self.quest)), 0);
        sheets.day = self.day;
        sheets.tribe = Square::tribe().filter(|square| self.is_taken(Seat::FIRST, *square)).collect();
        for (seat, dwarf) in self.party() {
            let chart = Square::own().filter(|square| self.is_taken(seat, *square)).collect();
            sheets.dwarves.push(DwarfSheet { chart, ..dwarf.sheet.clone() });
        }
        // The slain keep their boxes only while there are enough for all.
        let shown = self.fight.foes.iter().filter(|foe| foe.is_alive() || self.fight.foes.len() <= ENEMY_BOXES);
        sheets.enemies.iter_mut().zip(shown).for_each(|(enemy, foe)| *enemy = Some(foe.hp));
        sheets
    }

    /// This round's kills give their XP at once.
    fn settled_marks(&self) -> Sheets {
        let mut sheets = self.marks();
        for (sheet, _) in sheets.dwarves.iter_mut().zip(&self.dwarves).filter(|(_, dwarf)| dwarf.hand.is_in_fight) {
            sheet.gain_xp(self.fight.xp_won);
        }
        sheets
    }
}
