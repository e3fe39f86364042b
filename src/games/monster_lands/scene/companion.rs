//! What every part of a refereed game's scene is worked out from.

use std::rc::Rc;

use super::stored_box;
use crate::games::monster_lands::my_box::MyBox;
use crate::games::monster_lands::rules::{Ability, Campaign, CampaignMove, Clan, ClanMove, FoeCard, Opening};
use crate::rules::Seat;
use crate::scene::{Intent, Situation};

pub struct Companion<'a> {
    pub game: &'a Campaign,
    pub now: &'a Situation<'a>,
    /// The clan in view.
    pub seat: Seat,
    pub clan: Clan,
    /// What that clan can do from this screen.
    pub openings: Vec<Opening>,
    pub my_box: Rc<MyBox>,
}

impl<'a> Companion<'a> {
    pub fn new(game: &'a Campaign, now: &'a Situation<'a>) -> Self {
        let seat = now.seat();
        let clan = game.sheets().clans.get(seat.index()).copied().unwrap_or_default();
        let openings = if now.is_played_here(seat) { game.openings(seat) } else { Vec::new() };
        Self { game, now, seat, clan, openings, my_box: stored_box::contents(now.library) }
    }

    pub fn can(&self, opening: Opening) -> bool {
        self.openings.contains(&opening)
    }

    pub fn own(&self, mv: ClanMove) -> CampaignMove {
        CampaignMove::Clan(self.seat, mv)
    }

    /// The card that the clan's latest battle is against, if that is known.
    pub fn latest_foe(&self) -> Option<FoeCard> {
        self.my_box.as_named_here(self.game.errand(self.seat).foe.as_ref())
    }

    /// The move that gives the game a tile which only the box has.
    pub fn tile_from_box(&self, weapon: Ability) -> Option<CampaignMove> {
        let kept = self.game.lodge().tile(weapon).is_none().then(|| self.my_box.kept_tile(weapon))?;
        Some(CampaignMove::Tile(weapon, kept.for_sale()?, kept.name))
    }

    /// Closes the dialog, and plays for the clan in view.
    pub fn answer(&self, mv: ClanMove) -> Vec<Intent> {
        vec![Intent::Close, Intent::play([self.own(mv)])]
    }
}
