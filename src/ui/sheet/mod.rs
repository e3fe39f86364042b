//! A drawn sheet on the page: SVG that fills the room it has, under real buttons.

mod drawn;
mod layers;
mod placed;
mod targets;

pub use drawn::{DrawnSheet, SheetTap};
pub use placed::Placed;
