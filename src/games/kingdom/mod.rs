//! Kingdom Dice: its rules, words, bots and views.

pub mod bots;
pub mod paper;
pub mod rules;
pub mod scene;
pub mod sheet;
#[cfg(target_arch = "wasm32")]
pub(crate) mod ui;
pub mod words;

use self::rules::Kingdom;
use crate::drawing::{Icon, Picture};
use crate::groups::DailySetup;
use crate::live::{LiveBots, TurnOf, bots_ask, turn_by_legal_moves};
use crate::msg;
use crate::pages::GameBox;
use crate::play::bots::{StartSimulator, simulator_of};
use crate::play::{GameInfo, LastRound, Rulebook};
use crate::saves::StoredKind;

pub static GAME: GameInfo =
    GameInfo { has_table_codes: true, daily_name: Some(&msg!("daily-game")), ..GameInfo::of(&rules::PROFILE) };

pub static RULEBOOK: Rulebook = Rulebook::of::<Kingdom>(&GAME).with_last_round(LastRound {
    call: "end",
    is_reached: |referee| referee.state().is_some_and(Kingdom::is_last_round),
});

pub const SIMULATOR: Option<StartSimulator> = Some(simulator_of::<Kingdom>);

pub const LIVE_BOTS: Option<LiveBots> = Some(bots_ask::<Kingdom>);
pub const TURN: TurnOf = turn_by_legal_moves;
pub const DAILY_SETUP: Option<DailySetup> = None;
pub static STORED_KINDS: &[StoredKind] = &[];

pub static BOX: GameBox = GameBox {
    game: &GAME,
    icon: Icon::CROWN,
    cover: Picture::new("covers", "kingdom-dice"),
    minutes: Some(15),
    needs_box: false,
    pitch: msg!("kingdom-pitch"),
    credit: msg!("kingdom-credit"),
    links: &[],
    has_lesson: true,
};
