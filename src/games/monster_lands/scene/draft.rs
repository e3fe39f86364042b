//! What a clan has said about its battle that is no move yet. It is kept in the save's draft.

use serde::{Deserialize, Serialize};

use crate::games::monster_lands::rules::{
    Armament, Battle, Campaign, CampaignMove, ClanMove, Fault, Figure, Figures, Foe,
};
use crate::play::{Command, Session};
use crate::rules::{Keyword, Seat};
use crate::scene::Intent;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Draft {
    /// The clan's seat, from 0, and how many battles it had started before this one.
    pub of: (usize, usize),
    pub is_open: bool,
    pub plan: Plan,
    /// The id of who fights, if they are on the clan's cards.
    pub mercenary: Option<u32>,
    /// The name of one who is only in the box.
    pub name: String,
    pub weapon: Option<OwnWeapon>,
    /// For a battle that is rolled by hand.
    pub has_defended: bool,
    pub has_held_fire: bool,
    /// The word of the outcome that the player has asked to play for.
    pub goal: String,
    pub answers: Answers,
}

/// The battle as far as it has been described, with the rewards on its card.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Plan(pub Battle);

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum OwnWeapon {
    /// By its id.
    Path(u32),
    /// While the store holds the tile of this index.
    Stored(usize),
}

/// What the clan has said after the battle. Until it has, the usual answers hold.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Answers {
    /// The word of the outcome that they are about, which an Undo can change.
    pub outcome: String,
    /// In the order of [`Figure::REWARDS`].
    pub rewards: [Option<u8>; 4],
    pub is_mercenary_lost: Option<bool>,
    pub keeps_weapon: Option<bool>,
    /// The id that a stranger was given, on being kept.
    pub hired: Option<u32>,
}

/// The draft of the clan in view, and those that the save has for others.
pub struct Drafts {
    pub current: Draft,
    others: Vec<Draft>,
}

impl Default for Plan {
    fn default() -> Self {
        Self(Battle::against(Foe::Monster))
    }
}

impl From<Plan> for String {
    fn from(Plan(battle): Plan) -> Self {
        CampaignMove::Clan(Seat::FIRST, ClanMove::Battle(battle, None)).to_string()
    }
}

impl TryFrom<String> for Plan {
    type Error = String;

    fn try_from(notation: String) -> Result<Self, String> {
        match notation.parse() {
            Ok(CampaignMove::Clan(_, ClanMove::Battle(battle, _))) if Fault::in_ranges(&battle.figures).is_none() => {
                Ok(Self(battle))
            }
            _ => Err(notation),
        }
    }
}

impl Draft {
    /// Where its weapon is now. One that has gone is out of the battle.
    pub fn armament(&self, game: &Campaign, seat: Seat) -> Option<Armament> {
        match self.weapon? {
            OwnWeapon::Path(id) => game.path_position(seat, id).map(Armament::Path),
            OwnWeapon::Stored(tile) => {
                (game.weapon_at(seat, Armament::Stored).ok()?.ability.index() == tile).then_some(Armament::Stored)
            }
        }
    }

    /// The moves of the tap that starts the battle: who fights and for what, if either is known, and then `start`.
    pub fn moves(&self, game: &Campaign, seat: Seat, start: ClanMove) -> Vec<CampaignMove> {
        let (mercenary, mut rewards) =
            (self.mercenary.and_then(|id| game.roster(seat).position_of(id)), Figures::default());
        Figure::REWARDS.into_iter().for_each(|figure| rewards[figure] = self.plan.0.figures[figure]);
        let send =
            (mercenary.is_some() || rewards != Figures::default()).then_some(ClanMove::Send { mercenary, rewards });
        send.into_iter().chain([start]).map(|mv| CampaignMove::Clan(seat, mv)).collect()
    }

    /// Opens the form for the next Path of the same Land.
    pub fn open_against(&mut self, last: &Battle) {
        self.plan.0 = Battle { land_affinity: last.land_affinity, ..self.plan.0.with_foe_of(last) };
        self.is_open = true;
    }
}

impl Drafts {
    /// A clan with no draft, or with one that cannot be read, starts from `blank` with its first weapon that is out.
    pub fn read(session: &Session, game: &Campaign, seat: Seat, blank: Plan) -> Self {
        let stored = session.header().notes.draft.as_deref();
        let mut others: Vec<Draft> = stored.and_then(|text| serde_json::from_str(text).ok()).unwrap_or_default();
        let started = game.battles().iter().filter(|(fighter, _)| *fighter == seat).count();
        let is_fighting = game.combat_under_way().is_some_and(|(fighter, _)| fighter == seat);
        let of = (seat.index(), started.saturating_sub((is_fighting || game.aftermath(seat).is_some()).into()));

        let weapon = game.paths(seat).first().map(|path| OwnWeapon::Path(path.id));
        let kept = others.iter().find(|draft| draft.of == of).cloned();
        others.retain(|draft| draft.of.0 != seat.index());
        Self { current: kept.unwrap_or(Draft { of, plan: blank, weapon, ..Draft::default() }), others }
    }

    pub fn with(&self, change: &dyn Fn(&mut Draft)) -> Draft {
        let mut draft = self.current.clone();
        change(&mut draft);
        draft
    }

    pub fn keep(&self, draft: &Draft) -> Intent {
        let all: Vec<_> = self.others.iter().chain([draft]).collect();
        Intent::Send(Command::KeepDraft(serde_json::to_string(&all).ok()))
    }

    /// What it takes to change the draft of the clan in view.
    pub fn change(&self, change: &dyn Fn(&mut Draft)) -> Intent {
        self.keep(&self.with(change))
    }
}
