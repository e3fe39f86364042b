//! What a clan has said about its battle that is no move yet. It is kept in the save's draft.

use serde::{Deserialize, Serialize};

use super::companion::Companion;
use crate::games::monster_lands::rules::{
    Armament, Battle, Campaign, CampaignMove, CardId, ClanMove, Fault, Figure, Figures, Foe, FoeCard, Mercenary, Path,
};
use crate::play::Command;
use crate::rules::{Keyword, Seat};
use crate::scene::Intent;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Draft {
    /// The clan's seat, from 0, and how many battles it had started before this one.
    pub of: (usize, usize),
    pub is_open: bool,
    pub plan: Plan,
    /// The card that the foe was taken from, whatever is then done to its numbers.
    pub foe: Option<FoeCard>,
    /// The id of who fights, if they are on the clan's cards.
    pub mercenary: Option<u32>,
    /// The name and the id of one who is only in the box.
    pub name: String,
    pub card_id: Option<CardId>,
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

    /// The moves of the tap that starts the battle: who fights whom and for what, if any is known, and then `start`.
    pub fn moves(&self, game: &Campaign, seat: Seat, start: ClanMove) -> Vec<CampaignMove> {
        let (mercenary, mut rewards) =
            (self.mercenary.and_then(|id| game.roster(seat).position_of(id)), Figures::default());
        Figure::REWARDS.into_iter().for_each(|figure| rewards[figure] = self.plan.0.figures[figure]);
        let is_known = mercenary.is_some() || self.foe.is_some() || rewards != Figures::default();
        let send = is_known.then(|| ClanMove::Send { mercenary, foe: self.foe.clone(), rewards });
        send.into_iter().chain([start]).map(|mv| CampaignMove::Clan(seat, mv)).collect()
    }

    pub fn face(&mut self, foe: &Battle, card: Option<FoeCard>) {
        (self.plan.0, self.foe) = (self.plan.0.with_foe_of(foe), card);
    }

    /// Opens the form for the next Path of the same Land.
    pub fn open_against(&mut self, last: &Battle, card: Option<FoeCard>) {
        self.face(last, card);
        (self.plan.0.land_affinity, self.is_open) = (last.land_affinity, true);
    }

    /// A foe with no card has only its values to go by. With others it is another foe, whose rewards are not known.
    pub fn set_figure(&mut self, figure: Figure, number: i32) {
        let is_value = matches!(figure, Figure::Capture | Figure::Kill | Figure::Conquer);
        if is_value && self.foe.is_none() && self.plan.0.figures[figure] != number {
            self.plan.0 = self.plan.0.without_rewards();
        }
        self.plan.0.figures[figure] = number;
    }
}

impl OwnWeapon {
    /// The first of these that can fight with no more asked.
    pub fn first_ready<'a>(game: &Campaign, mut paths: impl Iterator<Item = &'a Path>) -> Option<Self> {
        paths.find(|path| game.lodge().tile(path.weapon.ability).is_some()).map(|path| Self::Path(path.id))
    }
}

impl Drafts {
    /// A clan with no draft, or with one that cannot be read, starts from `blank` with its first weapon that is out.
    pub fn read(&Companion { game, now, seat, ref my_box, .. }: &Companion, blank: Draft) -> Self {
        let stored = now.session.header().notes.draft.as_deref();
        let mut others: Vec<Draft> = stored.and_then(|text| serde_json::from_str(text).ok()).unwrap_or_default();
        let started = game.recent_battles().started_by(seat);
        let is_fighting = game.combat_under_way().is_some_and(|(fighter, _)| fighter == seat);
        let of = (seat.index(), started.saturating_sub((is_fighting || game.aftermath(seat).is_some()).into()));

        let weapon = OwnWeapon::first_ready(game, game.paths(seat).iter());
        let mut current = others.iter().find(|draft| draft.of == of).cloned().unwrap_or(Draft { of, weapon, ..blank });
        others.retain(|draft| draft.of.0 != seat.index());
        // A card may have been renamed since it was picked.
        current.foe = my_box.as_named_here(current.foe.as_ref());
        if let Some(kept) = current.card_id.and_then(|id| my_box.find::<Mercenary>(id)) {
            current.name.clone_from(&kept.name);
        }
        Self { current, others }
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
