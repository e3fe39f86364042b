//! A drawn sheet on the page: SVG that fills the room it has, under real buttons.

mod drawn;
mod large;
mod layers;
mod targets;
mod view;

pub use drawn::{FixedSheet, SharedSheet};
pub use view::SheetView;
