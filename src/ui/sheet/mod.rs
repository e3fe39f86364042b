//! What the sheets are drawn with. A tap changes a hundred attributes, so these write straight into the page.

mod cell;
mod drawings;
mod mark;
mod paint;
mod redraw;
mod watched;
mod watcher;

pub use cell::{Cell, Explainer, Look};
pub use drawings::{Drawing, changing_icon, chip, die, icon, pen_class, reminder, roving};
pub use mark::{Ink, mark};
pub use watched::Watched;
pub use watcher::Watcher;
