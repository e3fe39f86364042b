//! The marks on one player's sheet. They can hold what the rules cannot reach, such as gaps in a track.

use super::layout::*;
use crate::rules::{ByFace, Face, Keyword};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Sheet {
    pub rows: ByFace<Row>,
    pub coffers_spent: u8,
    pub borders: ByBorder<Defenses>,
    /// The steps owned of each technology.
    pub techs: ByTech<u8>,
    pub adventures: ByTrack<Adventure>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Row {
    pub goods: ByGood<Stock>,
    pub built: ByBuilding<bool>,
    /// The production die is crossed off.
    pub lost: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Stock {
    pub produced: u8,
    pub spent: u8,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Defenses {
    pub attacks: u8,
    pub defenses: u8,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Adventure {
    pub entries: [Option<Entry>; LONGEST_TRACK],
    pub home: bool,
}

/// What fills an adventure space.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Entry {
    Number(u8),
    Cross,
}

impl Sheet {
    /// Goods produced and not yet spent.
    pub fn in_hand(&self, good: Good) -> u8 {
        let (mut produced, mut spent) = match good {
            Good::Food => (0, 0),
            Good::Gem => (COFFERS, self.coffers_spent),
        };
        for row in self.rows.values() {
            produced += row.goods[good].produced;
            spent += row.goods[good].spent;
        }
        produced.saturating_sub(spent)
    }

    /// Spends one good in hand: from the coffers first, then from the lowest row.
    pub fn spend(&mut self, good: Good) {
        let has_some = |row: &Face| self.rows[*row].goods[good].spent < self.rows[*row].goods[good].produced;
        if good == Good::Gem && self.coffers_spent < COFFERS {
            self.coffers_spent += 1;
        } else if let Some(row) = Face::all().find(has_some) {
            self.rows[row].goods[good].spent += 1;
        }
    }

    pub fn is_full(&self, good: Good, row: Face) -> bool {
        self.rows[row].goods[good].produced >= good.spaces(row)
    }

    pub fn has(&self, tech: Tech) -> bool {
        self.techs[tech] > 0
    }

    pub fn techs_owned(&self) -> u8 {
        self.techs.values().sum()
    }

    pub fn mines(&self) -> usize {
        self.rows.values().filter(|row| row.built[Building::Mine]).count()
    }

    /// The position and print of a track's first empty space.
    pub fn next_space(&self, track: Track) -> Option<(usize, Space)> {
        let position = self.adventures[track].entries.iter().position(Option::is_none)?;
        Some((position, *track.spaces().get(position)?))
    }

    pub fn filled_spaces(&self, track: Track) -> impl Iterator<Item = &'static Space> + use<> {
        track.spaces().iter().zip(self.adventures[track].entries).filter_map(|(space, entry)| entry.and(Some(space)))
    }

    /// Whether these marks make the round the last.
    pub fn ends_the_game(&self) -> bool {
        self.mines() == Face::ALL.len() || self.borders.values().any(|border| border.attacks >= BORDER_LENGTH)
    }
}

impl Defenses {
    /// By how many the attacks outnumber the defenses.
    pub fn shortfall(self) -> u8 {
        self.attacks.saturating_sub(self.defenses)
    }
}

impl Adventure {
    /// The highest number written, or 0.
    pub fn highest(&self) -> u8 {
        let number = |entry: &Option<Entry>| if let Some(Entry::Number(number)) = entry { *number } else { 0 };
        self.entries.iter().map(number).max().unwrap_or(0)
    }
}
