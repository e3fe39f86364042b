//! Kingdom Dice: its rules, words, bots and views, and the games on dice that several phones share.

pub mod bots;
pub mod paper;
pub mod rules;
pub mod shared_dice;
pub mod sheet;
#[cfg(target_arch = "wasm32")]
pub(crate) mod ui;
pub mod words;

use self::rules::Kingdom;
use self::shared_dice::{SharedDice, SharedDiceRules};
use crate::live::{LiveBots, bots_ask};
use crate::play::bots::{StartSimulator, simulator_of};
use crate::play::{GameInfo, Rulebook};
use crate::saves::StoredKind;

pub static GAME: GameInfo =
    GameInfo { profile: &rules::PROFILE, default_title: |notes| SharedDice::of(notes).map(|dice| dice.title()) };

pub static RULEBOOK: Rulebook = Rulebook::of::<Kingdom>(&GAME).with_session_rules(&SharedDiceRules);

pub const SIMULATOR: Option<StartSimulator> = Some(simulator_of::<Kingdom>);

pub const LIVE_BOTS: Option<LiveBots> = Some(bots_ask::<Kingdom>);
pub static STORED_KINDS: &[StoredKind] = &[];
