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

use crate::drawing::{Icon, Picture};
use crate::groups::DailySetup;
use crate::live::{LiveBots, Turn, TurnOf};
use crate::msg;
use crate::pages::GameBox;
use crate::play::bots::StartSimulator;
use crate::play::{GameInfo, Rulebook};

pub static GAME: GameInfo = GameInfo::of(&rules::PROFILE);
pub static RULEBOOK: Rulebook = Rulebook::of::<rules::Campaign>(&GAME);
pub const SIMULATOR: Option<StartSimulator> = None;
pub const LIVE_BOTS: Option<LiveBots> = None;
pub const TURN: TurnOf =
    |session| Turn::Of(session.referee().state().map(rules::Campaign::seats_in_battle).unwrap_or_default());
pub const DAILY_SETUP: Option<DailySetup> = None;

pub static BOX: GameBox = GameBox {
    game: &GAME,
    icon: sheet::icons::CANNON,
    cover: Picture::new("covers", "monster-lands"),
    minutes: Some(120),
    needs_box: true,
    pitch: msg!("monster-lands-pitch"),
    credit: msg!("monster-lands-credit"),
    links: &[
        (Icon::SWORD, msg!("monster-lands-battle"), "battle"),
        (Icon::STAR, msg!("monster-lands-score-pad"), "score"),
        (Icon::LIST, msg!("monster-lands-abilities"), "abilities"),
        (Icon::BOX, msg!("monster-lands-my-box"), "box"),
    ],
    has_lesson: false,
};
