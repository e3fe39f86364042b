//! What players tend to notice too late.

use super::game::Kingdom;
use super::layout::*;
use super::moves::SeatMove;
use super::realm::{ACTIONS_PER_ROUND, Realm, Stage};
use crate::rules::{Face, Keyword, Seat};

const HIGHEST_SUM: u8 = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Warning {
    /// No later hire is possible on the track, so its rewards are lost unless it comes home now.
    LastChanceHome(Track),
    RaidNear(Border),
    /// One more attack on the border ends the game.
    EndNear(Border),
    OneMineLeft,
    ActionsUnused(u8),
}

impl Realm {
    /// The warnings that hold now, the most pressing first.
    pub fn warnings(&self) -> Vec<Warning> {
        let is_dead_end = |track: &Track| {
            self.sheet.adventures[*track].highest() == HIGHEST_SUM || self.sheet.next_space(*track).is_none()
        };
        let is_nearly_raided = |border: &Border| {
            let marks = self.sheet.borders[*border];
            marks.shortfall() + 1 == RAID_MARGIN && marks.attacks < BORDER_LENGTH
        };
        let can_act = self.stage == Stage::Acting && self.legal().into_iter().any(|mv| SeatMove::action(mv).is_some());

        let last_chance = self.open_track().filter(is_dead_end).map(Warning::LastChanceHome);
        let raids = Border::all().filter(is_nearly_raided).map(Warning::RaidNear);
        let ends = Border::all()
            .filter(|border| self.sheet.borders[*border].attacks + 1 == BORDER_LENGTH)
            .map(Warning::EndNear);
        let mines = (self.sheet.mines() + 1 == Face::ALL.len()).then_some(Warning::OneMineLeft);
        // With no action taken yet, the prompt already says so.
        let unused =
            (can_act && self.actions_left < ACTIONS_PER_ROUND).then_some(Warning::ActionsUnused(self.actions_left));
        last_chance.into_iter().chain(ends).chain(raids).chain(mines).chain(unused).collect()
    }
}

impl Kingdom {
    /// A seat's warnings. In the last round, only those about that round still matter.
    pub fn warnings(&self, seat: Seat) -> Vec<Warning> {
        let mut warnings = self.realm(seat).map(Realm::warnings).unwrap_or_default();
        if self.is_last_round() {
            warnings.retain(|warning| matches!(warning, Warning::LastChanceHome(_) | Warning::ActionsUnused(_)));
        }
        warnings
    }

    /// The seats that one more attack or mine would make end the game.
    pub fn nearly_ending(&self) -> impl Iterator<Item = Seat> {
        let is_near = |realm: &Realm| {
            realm.sheet.mines() + 1 == Face::ALL.len()
                || realm.sheet.borders.values().any(|border| border.attacks + 1 == BORDER_LENGTH)
        };
        self.realms().filter(move |(_, realm)| is_near(realm)).map(|(seat, _)| seat)
    }
}
