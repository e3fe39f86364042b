//! What a game hands to the app. Each piece is fetched when it is first needed.

use leptos::prelude::{AnyView, IntoAny, RwSignal};

use super::guide::Lesson;
use super::in_play::{InPlay, SheetView};
use super::language::with_words;
use super::lazy::{Fetch, Fetched};
use super::review::Replay;
use super::route::Route;
use super::shared_dice::ExpertsScore;
use crate::pages::GameBox;
use crate::paper::Kit;
use crate::play::{Breakdown, GameInfo, Mode, Rulebook, Session};
use crate::rules::Setup;
use crate::saves::StoredKind;
use crate::scene::Views;
use crate::words::Message;

/// The game's box on the home page, and the way to all the rest. It comes with the app.
pub struct HomeCard {
    pub game_box: &'static GameBox,
    /// The format of each kind of file that is the game's own, and the page that imports it.
    pub files: &'static [(&'static str, PageRoute)],
    pub fetch_screens: Fetch<&'static Screens>,
    pub fetch_extras: Fetch<&'static Extras>,
    pub fetch_kit: Fetch<&'static Kit>,
    /// The names of the catalogues that only its extras need.
    pub extra_words: &'static [&'static str],
}

type PageRoute = fn() -> Route;

/// All that it takes to play a game, and the way to what only some screens need.
pub struct Screens {
    pub rulebook: &'static Rulebook,
    pub refereed: Views,
    pub pencil: Views,
    /// In place of the sheet that fits itself to its room.
    pub sheet_view: Option<SheetView>,
    /// They take the place of `refereed` at a live table, with things to do out of turn.
    pub fetch_table_views: Option<Fetch<&'static Views>>,
    pub fetch_setup: Option<Fetch<SetupFields>>,
    /// Without it, every daily game has the usual set-up.
    pub fetch_daily_setup: Option<Fetch<DailySetup>>,
    /// The options that are the game's own.
    pub variants: &'static [GameOption],
    pub house_rules: &'static [GameOption],
    pub lesson: Option<&'static Lesson>,
    pub fetch_bots: Option<Fetch<&'static BotScreens>>,
    /// `cues::follow` for this game.
    pub fetch_cues: Option<Fetch<FollowCues>>,
    /// It rates a daily game.
    pub fetch_experts_score: Option<Fetch<ExpertsScore>>,
    /// Where the points of any of its sessions come from.
    pub breakdown: fn(&Session) -> Option<Breakdown>,
}

/// Fields that choose the set-up, for a new game or for blank sheets.
pub type SetupFields = fn(RwSignal<Setup>) -> AnyView;
/// What a date's daily game is played with.
#[derive(Clone, Copy)]
pub struct DailySetup {
    pub setup_on: fn(&str) -> Setup,
    pub card_on: fn(&str) -> AnyView,
}
pub type FollowCues = fn(InPlay) -> AnyView;

pub struct GameOption {
    /// Its key in a save's `options`.
    pub id: &'static str,
    pub name: Message,
    pub effect: Message,
}

/// What only some evenings need.
pub struct Extras {
    /// The game's own pages, at `#/GAME/STEP/...`.
    pub page: fn(&[String]) -> Option<AnyView>,
    pub stored_kinds: &'static [StoredKind],
}

pub struct BotScreens {
    /// `bots::run_bots` for this game.
    pub run: fn(InPlay) -> AnyView,
    /// The findings of a review.
    pub review: fn(Replay) -> AnyView,
}

impl Screens {
    /// Those of a game that has nothing more, for others to add to.
    pub const fn plain(rulebook: &'static Rulebook, refereed: Views, pencil: Views) -> Self {
        Self {
            rulebook,
            refereed,
            pencil,
            sheet_view: None,
            fetch_table_views: None,
            fetch_setup: None,
            fetch_daily_setup: None,
            variants: &[],
            house_rules: &[],
            lesson: None,
            fetch_bots: None,
            fetch_cues: None,
            fetch_experts_score: None,
            breakdown: |_| None,
        }
    }

    pub async fn setup_fields(&self) -> Fetched<SetupFields> {
        match self.fetch_setup {
            Some(fetch) => fetch().await,
            None => Ok(|_| ().into_any()),
        }
    }

    pub fn views_of(&'static self, session: &Session) -> &'static Views {
        match session.header().mode {
            Mode::Rules => &self.refereed,
            Mode::Pencil => &self.pencil,
        }
    }
}

impl HomeCard {
    pub fn id(&self) -> &'static str {
        self.game_box.id()
    }

    pub fn game(&self) -> &'static GameInfo {
        self.game_box.game
    }

    /// The game's messages come with them.
    pub async fn screens(&self) -> Fetched<&'static Screens> {
        with_words(&self.game_box.catalogues(), (self.fetch_screens)()).await
    }

    pub async fn kit(&self) -> Fetched<&'static Kit> {
        self.screens().await?;
        with_words(&["paper", &format!("{}-paper", self.id())], (self.fetch_kit)()).await
    }

    pub async fn extras(&self) -> Fetched<&'static Extras> {
        self.screens().await?;
        with_words(self.extra_words, (self.fetch_extras)()).await
    }
}
