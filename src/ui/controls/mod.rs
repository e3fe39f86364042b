//! Buttons, fields and dialogs, which know nothing of games.

mod buttons;
mod choices;
mod dialog;
mod fields;
mod layout;
mod prompts;

pub mod roving;

pub use buttons::{Button, IconButton, IconLink, LinkButton, Toggle, Tool, Tools};
pub use choices::{Checkbox, Choice, EitherChoice, ModeChoice};
pub use dialog::Dialog;
pub use fields::{Control, Field, NameField, NumberField, setter, text_of, typed_number};
pub use layout::{Alert, ItemRow, Refusal, Section};
pub use prompts::{Form, TextDialog};
