//! A clan's sheet as a drawing. `layouts` arranges the regions that the other files draw.

mod cells;
mod layouts;
mod overview;
mod regions;
mod score;

pub mod icons;
pub mod pictures;

pub use cells::Tap;
pub use layouts::LAYOUTS;
pub use overview::{OVERVIEW_LAYOUTS, Overview};
pub use score::{SCORE_PARTS, breakdown};

use super::rules::Sheets;
use crate::rules::Seat;

#[derive(Clone, Debug)]
pub struct ClanSheet {
    pub marks: Sheets,
    pub seat: Seat,
    /// `None` on a blank sheet, where even a 0 would be in the way of the pen.
    pub name: Option<String>,
    /// With a referee, the stored weapon is only shown here.
    pub is_refereed: bool,
    /// Nobody at this screen can change it, so its numbers have no minus and plus.
    pub is_read_only: bool,
    pub notice: Option<String>,
}
