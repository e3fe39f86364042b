//! The table as a drawing: the map, the monsters, one dwarf's sheet and the Tribe Hammer. `layouts` arranges the regions
//! that the other files draw.

mod abilities;
mod aim;
mod boxes;
mod charts;
mod dwarf;
mod fight;
mod layouts;
mod map;
mod monsters;
mod paging;
mod party;
mod pictured_map;
mod pieces;
mod score;
mod spot;
mod stage;

pub mod icons;
pub mod pictures;

pub use fight::{page_with, spot_of};
pub use layouts::LAYOUTS;
pub use map::Map;
pub use pictured_map::PicturedMap;
pub use pieces::row_of_dice;
pub use score::breakdown;
pub use spot::Spot;

use super::rules::{DwarfSheet, Journey, Sheets};
use super::words;
use crate::drawing::{Area, Canvas, Target};
use crate::msg;
use crate::rules::Seat;
use crate::rules::pencil::Marked;
use crate::words::{Message, player_name, sentences};

#[derive(Clone, Debug)]
pub struct TableSheet {
    pub marks: Sheets,
    /// Whose player sheet is shown.
    pub seat: Seat,
    /// It is a friend's or a bot's.
    pub is_anothers: bool,
    /// One for each dwarf, and none on a blank sheet.
    pub names: Vec<String>,
    /// With no referee there are enemy boxes instead.
    pub game: Option<Journey>,
    pub offers: Vec<Spot>,
    /// How often the page of monsters has been turned.
    pub page: usize,
    pub notice: Option<String>,
}

impl TableSheet {
    pub fn of_marks(marks: Sheets, seat: Seat, names: Vec<String>) -> Self {
        Self { marks, seat, is_anothers: false, names, game: None, offers: Vec::new(), page: 0, notice: None }
    }

    pub fn refereed(game: &Journey, seat: Seat, players: &[String]) -> Self {
        // A square that dice only cover is crossed off when the round ends.
        let mut marks = game.marks();
        marks.tribe = game.tribe();
        marks.dwarves.iter_mut().zip(game.party()).for_each(|(sheet, (_, dwarf))| sheet.chart = dwarf.sheet.chart);
        let names = game.party().map(|(seat, _)| player_name(players, seat)).collect();
        let warnings = Some(words::warnings(game)).filter(|warnings| !warnings.is_empty());
        Self {
            game: Some(game.clone()),
            notice: warnings.map(|warnings| sentences(warnings).with_names(players).text()),
            ..Self::of_marks(marks, seat, names)
        }
    }

    pub fn dwarf(&self) -> &DwarfSheet {
        &self.marks.dwarves[self.seat.index()]
    }

    /// Its target, with a label that also tells of the dice on it and of an offer.
    fn target(&self, spot: Spot, area: Area, label: Message, rule: Message) -> Target {
        let pips: u32 = self.dice_on(spot).iter().map(|(_, pips)| u32::from(*pips)).sum();
        let is_offered = self.offers.contains(&spot);
        let label = if pips > 0 { msg!("drophammers-with-dice", label, pips) } else { label };
        let label = if is_offered { msg!("drophammers-available", label) } else { label };
        Target { is_offered, ..Target::new(spot.to_string(), area, label, rule) }
    }

    fn placed_dice(&self, canvas: &mut Canvas, spot: Spot, area: Area) {
        pieces::pile_of_dice(canvas.marks(), &self.dice_on(spot), area);
    }
}
