//! What each clan has said about its battle that is no move. It outlasts other pages, a reload, and an Undo of Fight.

use leptos::prelude::*;
use serde::{Deserialize, Serialize};

use crate::browser::tab_memory;
use crate::games::monster_lands::rules::{Armament, Battle, Campaign, CampaignMove, ClanMove, Foe, Goal};
use crate::rules::{Keyword, Seat};
use crate::ui::in_play::InPlay;

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Draft {
    /// How many battles the clan had started before this one, which is how a draft knows its own.
    pub battles_before: usize,
    pub is_open: bool,
    pub plan: Plan,
    /// Who fights, if a known mercenary was picked, and their place in the roster if they are in it.
    pub mercenary: String,
    pub roster_position: Option<usize>,
    /// The word of the outcome that the player has asked to play for.
    goal: String,
    /// Answers after the battle. Until they are given, the usual ones hold.
    pub is_mercenary_lost: Option<bool>,
    pub keeps_weapon: Option<bool>,
}

/// The battle, whose rewards wait here until it is won.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(from = "String", into = "String")]
pub struct Plan {
    pub battle: Battle,
    pub armament: Option<Armament>,
}

#[derive(Clone, Copy)]
pub struct Drafts {
    /// That of the clan in view.
    pub current: Memo<Draft>,
    by_seat: RwSignal<Vec<Draft>>,
    play: InPlay,
    game: Memo<Campaign>,
}

impl Default for Plan {
    fn default() -> Self {
        Self { battle: Battle::against(Foe::Monster), armament: None }
    }
}

impl From<Plan> for String {
    fn from(plan: Plan) -> Self {
        CampaignMove::Clan(Seat::FIRST, ClanMove::Battle(plan.battle, plan.armament)).to_string()
    }
}

impl From<String> for Plan {
    fn from(notation: String) -> Self {
        match notation.parse() {
            Ok(CampaignMove::Clan(_, ClanMove::Battle(battle, armament))) => Self { battle, armament },
            _ => Self::default(),
        }
    }
}

impl Draft {
    pub fn goal(&self) -> Option<Goal> {
        Goal::from_word(&self.goal)
    }

    pub fn play_for(&mut self, goal: Goal) {
        self.goal = goal.to_string();
    }
}

impl Drafts {
    /// A battle by itself starts as the last one did.
    pub fn recall(play: InPlay, game: Memo<Campaign>, is_lone_battle: bool) -> Self {
        let mut drafts: Vec<Draft> = tab_memory::recall(&memory_name(play)).unwrap_or_default();
        drafts.resize(game.read_untracked().sheets().clans.len(), Draft::default());
        let by_seat = RwSignal::new(drafts);
        let current = Memo::new(move |_| {
            let (game, seat) = (game.read(), play.view.seat.get());
            let started = game.battles().iter().filter(|(fighter, _)| *fighter == seat).count();
            let is_fighting = game.combat_under_way().is_some_and(|(fighter, _)| fighter == seat);
            let battles_before = started.saturating_sub((is_fighting || game.aftermath(seat).is_some()).into());
            let kept = by_seat.read().get(seat.index()).filter(|draft| draft.battles_before == battles_before).cloned();
            kept.filter(|draft| *draft != Draft::default()).unwrap_or_else(|| {
                let last = game.battles().last().filter(|_| is_lone_battle);
                let plan = last.map_or(Plan::default(), |&(_, battle)| Plan { battle, armament: None });
                Draft { battles_before, plan, ..Draft::default() }
            })
        });
        Self { current, by_seat, play, game }
    }

    pub fn change(self, change: impl FnOnce(&mut Draft)) {
        let mut draft = self.current.get_untracked();
        change(&mut draft);
        self.by_seat.write()[self.play.view.seat.get_untracked().index()] = draft;
        tab_memory::remember(&memory_name(self.play), &*self.by_seat.read_untracked());
    }

    pub fn battle(self) -> Battle {
        self.current.read().plan.battle
    }

    pub fn change_battle(self, change: impl FnOnce(&mut Battle)) {
        self.change(|draft| change(&mut draft.plan.battle));
    }

    /// An empty form is armed with the clan's first weapon that is out.
    pub fn open(self) {
        let has_path = !self.game.read_untracked().paths(self.play.view.seat.get_untracked()).is_empty();
        self.change(|draft| {
            draft.is_open = true;
            if has_path && draft.plan == Plan::default() {
                draft.plan.armament = Some(Armament::Path(0));
            }
        });
    }

    /// The next Path of the same Land, whichever clan fought last.
    pub fn open_against_last_foe(self) {
        let Some(&(_, last)) = self.game.read_untracked().battles().last() else { return };
        self.open_against(&last);
    }

    pub fn open_against(self, last: &Battle) {
        self.open();
        self.change_battle(|battle| *battle = Battle { land_affinity: last.land_affinity, ..battle.with_foe_of(last) });
    }
}

fn memory_name(play: InPlay) -> String {
    format!("battle-drafts:{}", play.saved_id().unwrap_or_default())
}
