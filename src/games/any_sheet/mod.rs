//! Any sheet that a player owns, as a game with no rules: a picture, the spaces on it, and some dice.

pub mod editing;
pub mod paper;
pub mod rules;
pub mod scene;
pub mod sheet;
pub mod sheet_files;
pub mod words;

#[cfg(target_arch = "wasm32")]
pub(crate) mod ui;

use crate::drawing::{Icon, Picture};
use crate::groups::DailySetup;
use crate::live::{LiveBots, Turn, TurnOf};
use crate::msg;
use crate::pages::GameBox;
use crate::play::bots::StartSimulator;
use crate::play::{Edition, GameInfo, Homemade, Rulebook, to_json};
use crate::rules::{Keyword, Ranking, Setup};
use crate::saves::StoredKind;

pub static GAME: GameInfo =
    GameInfo { has_table_codes: true, homemade: Some(&HOMEMADE), ..GameInfo::of(&rules::PROFILE) };
pub static RULEBOOK: Rulebook = Rulebook::without_rules::<rules::FreePlay>(&GAME);
pub const SIMULATOR: Option<StartSimulator> = None;
pub const LIVE_BOTS: Option<LiveBots> = None;
pub const TURN: TurnOf = |session| match session.referee().state().and_then(rules::FreePlay::awaited_seats) {
    Some(seats) => Turn::Of(seats),
    None => Turn::Anyones,
};
pub const DAILY_SETUP: Option<DailySetup> = None;
pub const STORED_KINDS: &[StoredKind] = &[sheet_files::STORED_SHEETS];

pub static BOX: GameBox = GameBox {
    game: &GAME,
    icon: Icon::PENCIL,
    cover: Picture::new("covers", "any-sheet"),
    minutes: None,
    needs_box: false,
    pitch: msg!("any-sheet-pitch"),
    credit: msg!("any-sheet-credit"),
    links: &[],
    has_lesson: false,
};

/// These come with the app, so they pick at the set-up without the code that reads a sheet.
static HOMEMADE: Homemade = Homemade { name: &msg!("any-sheet"), number_in_codes: 1, edition_of, dice_of };

fn edition_of(setup: &Setup) -> Option<Edition> {
    let sheet = setup.get(rules::SHEET)?;
    let ranking = sheet.get("winner").and_then(|word| Ranking::from_word(word.as_str()?.trim()));
    Some(Edition { title: sheet.get("title")?.as_str()?.trim().to_owned(), ranking: ranking.unwrap_or(Ranking::High) })
}

/// Friends who have each photographed their own pad have other pictures, and may have chosen other colours.
fn dice_of(setup: &Setup) -> String {
    let dice = setup.get(rules::SHEET).and_then(|sheet| sheet.get("dice")?.as_array());
    let sides = |die: &serde_json::Value| die.get("sides")?.as_u64();
    to_json(&Vec::from_iter(dice.into_iter().flatten().map(sides)))
}
