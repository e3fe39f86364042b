//! What the parts of a refereed game's view share: the game, what is in view, and the ways to play.

use leptos::prelude::*;

use super::battle::BattleDraft;
use super::dialogs::Question;
use crate::games::monster_lands::rules::{Battle, Campaign, CampaignMove, ClanMove, Foe};
use crate::play::Command;
use crate::rules::Seat;
use crate::ui::in_play::InPlay;
use crate::ui::library::LibraryHandle;

#[derive(Clone, Copy, PartialEq)]
pub enum Scene {
    Clans,
    BattleForm,
    Fight,
}

#[derive(Clone, Copy)]
pub struct Companion {
    pub play: InPlay,
    pub game: Memo<Campaign>,
    pub library: LibraryHandle,
    /// A battle by itself has no clans to go back to.
    pub is_lone_battle: bool,
    pub scene: Memo<Scene>,
    pub draft: BattleDraft,
    /// What the open dialog asks.
    pub question: RwSignal<Option<Question>>,
    is_form_open: RwSignal<bool>,
}

impl Companion {
    pub fn new(play: InPlay, game: Memo<Campaign>, is_lone_battle: bool) -> Self {
        let is_form_open = RwSignal::new(false);
        // At a live table, each keeps their own clan in view while a friend fights.
        let is_in_view = move |fighter: &Seat| play.remote().is_none() || *fighter == play.view.seat.get();
        let scene = Memo::new(move |_| match game.read().combat_under_way().map(|(seat, _)| seat).filter(is_in_view) {
            Some(_) => Scene::Fight,
            None if is_lone_battle || is_form_open.get() => Scene::BattleForm,
            None => Scene::Clans,
        });
        let last_battle = game.read_untracked().latest_combat().map(|(_, combat)| combat.battle);
        let draft = BattleDraft::new(last_battle.filter(|_| is_lone_battle).unwrap_or(Battle::against(Foe::Monster)));
        let (library, question) = (LibraryHandle::get(), RwSignal::default());
        Self { play, game, library, is_lone_battle, scene, draft, question, is_form_open }
    }

    /// The clan in view, without subscribing.
    pub fn seat(self) -> Seat {
        self.play.view.seat.get_untracked()
    }

    pub fn ask(self, question: Question) {
        self.question.set(Some(question));
    }

    pub fn close_dialog(self) {
        self.question.set(None);
    }

    /// Plays for the clan in view, and closes any dialog.
    pub fn tap(self, mv: ClanMove) {
        self.tap_all([CampaignMove::Clan(self.seat(), mv)]);
    }

    pub fn tap_all(self, moves: impl IntoIterator<Item = CampaignMove>) {
        self.play.send(Command::Tap(moves.into_iter().map(|mv| mv.to_string()).collect()));
        self.close_dialog();
    }

    /// Opens an empty form, armed with the clan's first weapon that is out.
    pub fn open_battle_form(self) {
        self.draft.reset(self.game.read_untracked().paths(self.seat()).first().map(|_| 0));
        self.is_form_open.set(true);
    }

    pub fn close_battle_form(self) {
        self.is_form_open.set(false);
    }
}
