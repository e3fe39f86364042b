//! Everything that a player reads or hears: messages, and the catalogues in `locales/` that give them their words.
//!
//! Code names a message and its arguments. The sentence, with its plurals and its order, is the catalogue's.
//!
//! ```
//! use pipsheet::{msg, t};
//!
//! let message = msg!("no-such-seat", seat = 9);
//! assert_eq!(message.to_string(), "There is no seat 9 in this game.");
//! assert_eq!(t!("rolled", faces = pipsheet::words::and([2, 3, 5])), "Rolled 2, 3 and 5.");
//! ```

mod catalogue;
mod errors;
mod figures;
mod language;
mod message;
mod narration;
mod pencil;
mod players;
mod pseudo;
mod rules_pages;

pub use catalogue::{add_catalogue, use_pseudo_language};
pub use errors::{field_error, notation_error, problem, start_error};
pub use figures::{date, decimal};
pub use language::Language;
pub use message::{Arg, Message, and, or, sentences};
pub use narration::{LogLine, Narrated};
pub use pencil::NamedCell;
pub use players::{isolated, player_name, printable, quoted, winners};
pub use rules_pages::{rules_html, rules_sample};
