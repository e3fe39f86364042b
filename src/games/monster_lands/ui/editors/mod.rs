//! Dialogs that change one thing in "my box", when their button is pressed and not before.

mod card;
mod keeping;
mod mercenary;
mod numbers;
mod settings;

pub use card::CardEditor;
pub use mercenary::{MercenaryEditor, MercenaryForm};
pub use numbers::{NumberFields, TypedNumbers};
pub use settings::{KitEditor, RatesEditor, TileEditor};
