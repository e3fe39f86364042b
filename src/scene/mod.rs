//! The screen as a function of the game. None of it has a browser, so all of it runs natively too.
//!
//! A game implements [`GameView`]. Its `scene` turns a [`Situation`] into plain data, and its `tap` turns a target on
//! the sheet into [`Intent`]s. [`Staged`] keeps the [`View`] in step with the game, and [`frame`] adds the tabs and the
//! dock that every game has.

mod acting;
mod block;
mod corrections;
mod game_view;
mod intent;
mod parts;
mod situation;
mod staging;
mod summary;
mod view;

pub mod dialogs;
pub mod dice;
pub mod ending;
pub mod figures;
pub mod frame;
pub mod guide;
pub mod result_card;
pub mod room;
pub mod widgets;

pub use acting::Outlet;
pub use block::{Block, Content, pen_class};
pub use corrections::{Correction, Corrections};
pub use game_view::{GameView, Views};
pub use intent::Intent;
pub use parts::{Dialog, Finale, MenuEntry, Scene, SharedSheet, ShownSheet, Step, Tab};
pub use situation::{AtTable, Holder, Situation, Standpoint};
pub use staging::Staged;
pub use summary::{Mood, Summary};
pub use view::{Asked, BotsPace, Notice, Opaque, Pointer, Popup, Typed, View, WrongDie};
