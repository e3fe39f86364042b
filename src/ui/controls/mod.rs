//! Buttons, fields and dialogs, which know nothing of games.

mod amount_pad;
mod buttons;
mod choices;
mod dialog;
mod fields;
mod layout;
mod prompts;
mod roving;

pub use amount_pad::AmountDialog;
pub use buttons::{Button, IconButton, LinkButton, Toggle};
pub use choices::{Checkbox, Choice, ModeChoice};
pub use dialog::Dialog;
pub use fields::{Control, Field, NameField, NumberField, text_of, typed_number};
pub use layout::{Alert, ItemRow, Refusal, Section};
pub use prompts::{Form, TextDialog};
pub use roving::{Roving, mend_tab_stops};
