//! The pieces that pages and sheets are made of.

pub mod blocks;

mod buttons;
mod cell;
mod dialog;
mod fields;
mod files;
mod icon;
mod labels;
mod mark;
mod numbers;
mod paint;
mod prompts;
mod redraw;
mod roving;
mod watched;
mod watcher;

pub use buttons::{button, icon_button, link_button, repeating, toggle};
pub use cell::{Cell, Look};
pub use dialog::dialog;
pub use fields::{Binding, Control, bound_field, checkbox, choice, text_field};
pub use files::{file_button, file_refusal};
pub use icon::{Drawing, changing_icon, die, icon};
pub use labels::{chip, reminder};
pub use mark::{Ink, mark};
pub use numbers::{number_field, text_of, typed_number};
pub use prompts::{amount_dialog, form, number_dialog, text_dialog};
pub use roving::{mend_tab_stop, roving};
pub use watched::Watched;
pub use watcher::Watcher;
