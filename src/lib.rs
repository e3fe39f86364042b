//! Tabletop dice games on sheets that you tap.
//!
//! The stable API is [`SavedGame`] and [`Error`]: read a save, play a move in notation, and ask for scores and legal
//! moves. The modules are public only for the binary and the tests. They are not offered, and change without notice.
//!
//! ```
//! let save = r#"{ "format": "pipsheet", "version": 1, "game": "kingdom-dice", "mode": "rules",
//!                 "players": ["Ada"], "moves": ["1 start 3", "roll 3 5"] }"#;
//! let mut game = pipsheet::SavedGame::read(save.as_bytes())?;
//!
//! assert!(game.legal().contains(&"1 research prestige".to_owned()));
//! game.play("1 research prestige")?;
//! assert_eq!(game.scores(), [2]);
//!
//! let refusal = game.play("1 farm 6").unwrap_err();
//! assert_eq!(refusal.to_string(), "Neither die shows 6, so you cannot build in that row.");
//! # Ok::<(), pipsheet::Error>(())
//! ```

mod api;

pub use api::{Error, SavedGame};

// Each layer uses only those before it: see docs/architecture.md.
#[doc(hidden)]
pub mod rules;

#[doc(hidden)]
pub mod scanning;

#[doc(hidden)]
pub mod words;

#[doc(hidden)]
pub mod drawing;

#[doc(hidden)]
pub mod play;

#[doc(hidden)]
pub mod saves;

#[doc(hidden)]
pub mod paper;

#[doc(hidden)]
pub mod live;

#[doc(hidden)]
pub mod sync;

#[doc(hidden)]
pub mod groups;

#[doc(hidden)]
pub mod scene;

#[doc(hidden)]
pub mod pages;

#[cfg(target_arch = "wasm32")]
mod browser;

#[cfg(target_arch = "wasm32")]
mod ui;

#[doc(hidden)]
pub mod games;

#[cfg(all(feature = "program", target_arch = "wasm32"))]
#[doc(hidden)]
pub mod app;

#[cfg(all(feature = "server", not(target_arch = "wasm32")))]
#[doc(hidden)]
pub mod server;

#[cfg(all(feature = "server", not(target_arch = "wasm32")))]
#[doc(hidden)]
pub mod cli;
