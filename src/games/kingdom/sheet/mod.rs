//! One realm's sheet as a drawing. `layouts` arranges the regions that the other files draw.

mod adventures;
mod borders;
mod head;
mod layouts;
mod magnified;
mod production;
mod targets;
mod techs;

pub mod icons;
pub mod pictures;
pub mod taps;

pub use head::{SCORE_PARTS, breakdown};
pub use layouts::LAYOUTS;
pub use magnified::Magnified;
pub use techs::REFERENCE;

use self::taps::Offer;
use super::rules::{Border, Dice, Kingdom, Sheet, SheetCell, Stage, Warning};
use super::words;
use crate::rules::{Game, Seat};
use crate::words::{player_name, sentences};

#[derive(Clone, Debug, Default)]
pub struct RealmSheet {
    pub marks: Sheet,
    /// `None` on a blank sheet, whose score is left empty too.
    pub ruler: Option<String>,
    /// Each space that is large enough is a target of its own.
    pub is_pencil: bool,
    /// Nothing is tapped, and every space is left clear to be written in.
    pub is_printed: bool,
    /// The border whose raid is yet to take its die.
    pub raided: Option<Border>,
    /// The roll in play, whose rows and border stand out.
    pub dice: Option<Dice>,
    pub offers: Vec<Offer>,
    /// Each is drawn where it applies.
    pub warnings: Vec<Warning>,
    /// The warnings that have no one place, such as the last round's.
    pub notice: Option<String>,
}

impl RealmSheet {
    /// `is_open` is whether the person at the screen may play for the seat.
    pub fn refereed(game: &Kingdom, seat: Seat, players: &[String], is_open: bool) -> Self {
        let Some(realm) = game.realm(seat) else { return Self::default() };
        let cells = SheetCell::all().into_iter().filter(|_| is_open);
        let notices = words::notices(game, seat);
        Self {
            marks: *realm.sheet(),
            ruler: Some(player_name(players, seat)),
            is_pencil: false,
            is_printed: false,
            raided: if let Stage::Raided(border) = realm.stage() { Some(border) } else { None },
            dice: (!matches!(realm.stage(), Stage::Starting | Stage::Done)).then(|| realm.dice()),
            offers: cells.filter_map(|cell| taps::offers_at(realm, cell).next()).collect(),
            warnings: if game.is_over() { Vec::new() } else { game.warnings(seat) },
            notice: (!notices.is_empty()).then(|| sentences(notices).with_names(players).text()),
        }
    }

    fn offer(&self, cell: SheetCell) -> Option<Offer> {
        self.offers.iter().find(|offer| offer.cell == cell).copied()
    }

    /// Whether a counted cell has this many marks or more.
    fn reaches(&self, cell: SheetCell, number: u8) -> bool {
        self.marks.get(cell).number() >= number.into()
    }
}
