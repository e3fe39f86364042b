//! Dwarves and Drophammers, by Robert Lausevic.

pub mod bots;
pub mod daily;
pub mod difficulty;
pub mod draft;
pub mod honours;
pub mod paper;
pub mod quest_files;
pub mod rules;
pub mod scene;
pub mod sheet;
#[cfg(target_arch = "wasm32")]
pub(crate) mod ui;
pub mod words;

use crate::drawing::{Icon, Picture};
use crate::groups::DailySetup;
use crate::live::{LiveBots, TurnOf, bots_ask, turn_by_legal_moves};
use crate::msg;
use crate::pages::GameBox;
use crate::play::bots::{StartSimulator, simulator_of};
use crate::play::{GameInfo, Rulebook};
use crate::saves::StoredKind;
use rules::Journey;

pub static GAME: GameInfo =
    GameInfo { daily_name: Some(&msg!("drophammers-daily-quest")), ..GameInfo::of(&rules::PROFILE) };
pub static RULEBOOK: Rulebook = Rulebook::of::<Journey>(&GAME);
pub const SIMULATOR: Option<StartSimulator> = Some(simulator_of::<Journey>);
pub const LIVE_BOTS: Option<LiveBots> = Some(bots_ask::<Journey>);
pub const TURN: TurnOf = turn_by_legal_moves;
pub const DAILY_SETUP: Option<DailySetup> = Some(daily::setup_on);
pub static STORED_KINDS: &[StoredKind] = &[quest_files::STORED_QUESTS];

/// The first step of the address of the quests and their editor.
const QUESTS: &str = "quests";

pub static BOX: GameBox = GameBox {
    game: &GAME,
    icon: sheet::icons::HAMMER,
    cover: Picture::new("covers", "drophammers"),
    minutes: Some(45),
    needs_box: false,
    pitch: msg!("drophammers-pitch"),
    credit: msg!("drophammers-credit"),
    links: &[(Icon::FLAG, msg!("drophammers-quests"), QUESTS)],
    has_lesson: true,
};
