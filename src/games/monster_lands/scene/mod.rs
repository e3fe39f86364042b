//! Monster Lands on the screen: with a referee, as a battle by itself, and in pencil.

mod battle;
mod clan_sheet;
mod companion;
mod details;
mod dialogs;
mod draft;
mod memo;
mod pencil;
mod pieces;
mod question;
mod rates;
mod refereed;
mod strip;
mod table;

pub mod editors;
pub mod stored_box;

pub use details::Details;
pub use pencil::InPencil;
pub use refereed::{LoneBattle, Refereed};
