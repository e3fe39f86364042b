//! What the parts of a refereed game's view share: the game, what is in view, and the ways to play.

use leptos::prelude::*;

use super::battle::Drafts;
use super::dialogs::Question;
use crate::browser::tab_memory;
use crate::games::monster_lands::rules::{Campaign, CampaignMove, ClanMove, Opening};
use crate::play::Command;
use crate::rules::Seat;
use crate::ui::in_play::InPlay;
use crate::ui::library::LibraryHandle;

/// What the clan in view has before it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Scene {
    Table,
    Sheet,
    BattleForm,
    Fight,
    Aftermath,
}

#[derive(Clone, Copy)]
pub struct Companion {
    pub play: InPlay,
    pub game: Memo<Campaign>,
    pub library: LibraryHandle,
    /// A battle by itself has no clans to go back to.
    pub is_lone_battle: bool,
    pub scene: Memo<Scene>,
    pub drafts: Drafts,
    /// What the clan in view can do from this screen.
    pub openings: Memo<Vec<Opening>>,
    /// What the open dialog asks.
    pub question: RwSignal<Option<Question>>,
    pub is_sheet_open: RwSignal<bool>,
}

impl Scene {
    pub fn is_of_battle(self) -> bool {
        !matches!(self, Self::Table | Self::Sheet)
    }
}

impl Companion {
    pub fn new(play: InPlay, game: Memo<Campaign>, is_lone_battle: bool) -> Self {
        let (drafts, is_sheet_open) = (Drafts::recall(play, game, is_lone_battle), recall_sheet(play));
        let openings = Memo::new(move |_| {
            let seat = play.view.seat.get();
            if play.is_played_here(seat) { game.read().openings(seat) } else { Vec::new() }
        });
        let scene = Memo::new(move |_| {
            let (game, seat) = (game.read(), play.view.seat.get());
            match game.combat_under_way() {
                Some((fighter, _)) if fighter == seat => Scene::Fight,
                _ if game.aftermath(seat).is_some() => Scene::Aftermath,
                _ if is_lone_battle || drafts.current.read().is_open && !play.is_review() => Scene::BattleForm,
                _ if is_sheet_open.get() => Scene::Sheet,
                _ => Scene::Table,
            }
        });
        let (library, question) = (LibraryHandle::get(), RwSignal::default());
        Self { play, game, library, is_lone_battle, scene, drafts, openings, question, is_sheet_open }
    }

    /// The clan in view, without subscribing.
    pub fn seat(self) -> Seat {
        self.play.view.seat.get_untracked()
    }

    /// Every dialog leads to a move, so none opens while "?" is on.
    pub fn ask(self, question: Question) {
        if !self.play.view.holds_back_play() {
            self.question.set(Some(question));
        }
    }

    pub fn close_dialog(self) {
        self.question.set(None);
    }

    /// Plays for the clan in view, and closes any dialog.
    pub fn tap(self, mv: ClanMove) {
        self.tap_all([CampaignMove::Clan(self.seat(), mv)]);
    }

    pub fn tap_all(self, moves: impl IntoIterator<Item = CampaignMove>) {
        self.send(moves);
        self.close_dialog();
    }

    /// Plays one tap's moves, and leaves any dialog open.
    pub fn send(self, moves: impl IntoIterator<Item = CampaignMove>) {
        self.play.send(Command::Tap(moves.into_iter().map(|mv| mv.to_string()).collect()));
    }
}

/// Whether a clan's sheet is open, as it was before a reload. A review's taps only explain, so it starts on one.
fn recall_sheet(play: InPlay) -> RwSignal<bool> {
    const OPEN_SHEET: &str = "open-clan-sheet";
    let was_open = tab_memory::recall(OPEN_SHEET) == Some((play.saved_id(), true));
    let is_open = RwSignal::new(was_open || play.is_review());
    Effect::watch(
        move || is_open.get(),
        move |is_open, _, _| tab_memory::remember(OPEN_SHEET, &(play.saved_id(), is_open)),
        false,
    );
    is_open
}
