//! A companion for Monster Lands: Heavy Weapons and 5th Player. It knows too little of the base game to have bots.

pub mod my_box;
pub mod paper;
pub mod rules;
pub mod scene;
pub mod score_pad;
pub mod sheet;
pub mod stored;
pub mod words;

#[cfg(target_arch = "wasm32")]
pub(crate) mod ui;

pub use stored::STORED_KINDS;

use crate::live::LiveBots;
use crate::play::bots::StartSimulator;
use crate::play::{GameInfo, Rulebook};

pub static GAME: GameInfo = GameInfo::of(&rules::PROFILE);
pub static RULEBOOK: Rulebook = Rulebook::of::<rules::Campaign>(&GAME);
pub const SIMULATOR: Option<StartSimulator> = None;
pub const LIVE_BOTS: Option<LiveBots> = None;
