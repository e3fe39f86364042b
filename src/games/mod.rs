//! The one list of games. Nothing above this folder names one.

pub mod any_sheet;
pub mod drophammers;
pub mod kingdom;
pub mod monster_lands;

use crate::groups::DailySetup;
use crate::live::{LiveBots, TurnOf};
use crate::pages::GameBox;
use crate::paper::Kit;
use crate::play::bots::StartSimulator;
use crate::play::{GameInfo, Rulebook};
use crate::saves::paper_games::PAPER_GAMES;
use crate::saves::{Contents, StoredKind};

/// Each part of a game has a list of its own, so that the page links only the parts that it uses.
macro_rules! games {
    ($($game:ident),+) => {
        pub static GAMES: &[&GameInfo] = &[$(&$game::GAME),+];
        pub static BOXES: &[&GameBox] = &[$(&$game::BOX),+];
        /// The part of the wasm that plays a game has the name of its folder.
        pub static FOLDERS: &[&str] = &[$(stringify!($game)),+];
        pub static RULEBOOKS: &[&Rulebook] = &[$(&$game::RULEBOOK),+];
        pub static KITS: &[&Kit] = &[$(&$game::paper::KIT),+];
        pub static SIMULATORS: &[Option<StartSimulator>] = &[$($game::SIMULATOR),+];
        pub static LIVE_BOTS: &[Option<LiveBots>] = &[$($game::LIVE_BOTS),+];
        pub static TURNS: &[TurnOf] = &[$($game::TURN),+];
        pub static DAILY_SETUPS: &[Option<DailySetup>] = &[$($game::DAILY_SETUP),+];
        static STORED_KINDS: &[&[StoredKind]] = &[$($game::STORED_KINDS),+];
        #[cfg(target_arch = "wasm32")]
        pub static HOME_CARDS: &[&crate::ui::screens::HomeCard] = &[$(&$game::ui::HOME_CARD),+];
    };
}

// In the order of the home page.
games!(kingdom, drophammers, monster_lands, any_sheet);

/// A game's entry in one of those lists.
pub fn entry_of<T: Copy>(list: &[T], game: &GameInfo) -> T {
    list[GAMES.iter().position(|known| *known == game).unwrap_or_default()]
}

/// What all the games store. The page fetches each game's share instead.
pub fn contents() -> Contents {
    Contents {
        rulebooks: RULEBOOKS.to_vec(),
        kinds: STORED_KINDS.iter().copied().flatten().chain([&PAPER_GAMES]).collect(),
    }
}
