//! Whether a seat may play a move. Nothing here changes the realm.

use super::layout::*;
use super::moves::{Place, Refusal, SeatMove};
use super::realm::{OpenHire, Realm, Stage};
use crate::rules::require;

impl Realm {
    pub fn check(&self, mv: SeatMove) -> Result<(), Refusal> {
        match (self.stage, mv) {
            (Stage::Starting, SeatMove::Start(_)) | (Stage::PickingBorder, SeatMove::Attack(_)) => Ok(()),
            (Stage::Starting, _) => Err(Refusal::MustStart),
            (_, SeatMove::Start(_)) => Err(Refusal::AlreadyStarted),
            (Stage::PickingBorder, _) => Err(Refusal::MustPickBorder),
            (Stage::Raided(_), SeatMove::Raid(row)) => require(!self.sheet.rows[row].lost, Refusal::AlreadyLost(row)),
            (Stage::Raided(_), _) => Err(Refusal::MustLoseDie),
            (Stage::Done, _) => Err(Refusal::WaitingForRoll),
            (Stage::Acting, SeatMove::Take(place)) => {
                require(self.owed[place.reward()] > 0, Refusal::NotOwed(place.reward()))?;
                self.check_room(place)
            }
            (Stage::Acting, _) if self.is_owed_anything() => Err(Refusal::MustPlaceOwed),
            (Stage::Acting, _) => {
                self.check_action_count(mv)?;
                self.check_target(mv)?;
                self.check_price(mv)
            }
        }
    }

    #[inline(always)]
    pub fn check_room(&self, place: Place) -> Result<(), Refusal> {
        let sheet = &self.sheet;
        match place {
            Place::Good(good, row) => require(!sheet.is_full(good, row), Refusal::TrackFull(good, row)),
            Place::Building(kind, row) => require(!sheet.rows[row].built[kind], Refusal::AlreadyBuilt(kind, row)),
            Place::Defense(border) => {
                require(sheet.borders[border].defenses < BORDER_LENGTH, Refusal::BorderDefended(border))
            }
            Place::Tech(tech) => require(sheet.techs[tech] < tech.steps(), Refusal::AlreadyOwned(tech)),
        }
    }

    fn check_action_count(&self, mv: SeatMove) -> Result<(), Refusal> {
        let Some(action) = mv.action() else { return Ok(()) };
        require(self.actions_left > 0, Refusal::NoActionsLeft)?;
        require(self.barred_action() != Some(action), Refusal::ActionRepeated)
    }

    fn check_target(&self, mv: SeatMove) -> Result<(), Refusal> {
        match mv {
            SeatMove::Attack(_) => Err(Refusal::NoAttackToPick),
            SeatMove::Raid(_) => Err(Refusal::NoRaid),
            SeatMove::Build(building, row, payment) => {
                self.check_room(Place::Building(building, row))?;
                require(self.dice.shows(row), Refusal::NotRolled(row))?;
                require(payment == Good::Food || self.sheet.has(Tech::Trade), Refusal::NeedsTrade)
            }
            SeatMove::Defend => {
                require(self.free_places(Reward::Defense).next().is_some(), Refusal::AllBordersDefended)
            }
            SeatMove::Research(tech) => self.check_room(Place::Tech(tech)),
            SeatMove::Hire(track) => {
                let (sum, highest) = (self.dice.sum(), self.ledger.tracks[track].highest);
                require(!self.sheet.adventures[track].home, Refusal::AdventureClosed(track))?;
                self.check_next_space(track)?;
                require(sum > highest, Refusal::SumTooLow { sum, highest })
            }
            SeatMove::Leap => require(self.just_hired()?.may_leap, Refusal::NoLeap),
            SeatMove::Extend => {
                let hire = self.just_hired()?;
                require(hire.may_extend, Refusal::AlreadyExtended)?;
                self.check_next_space(hire.track)
            }
            SeatMove::Home => self.just_hired().map(drop),
            SeatMove::Start(_) | SeatMove::Take(_) | SeatMove::Done => Ok(()),
        }
    }

    fn check_price(&self, mv: SeatMove) -> Result<(), Refusal> {
        let price = self.price(mv);
        let check = |good| {
            let (cost, in_hand) = (price[good], self.ledger.in_hand[good]);
            require(cost <= in_hand, Refusal::CannotAfford { mv, good, cost, in_hand })
        };
        check(Good::Food).and_then(|()| check(Good::Gem))
    }

    fn check_next_space(&self, track: Track) -> Result<(), Refusal> {
        require(!self.ledger.tracks[track].is_full, Refusal::AdventureFull(track))
    }

    fn just_hired(&self) -> Result<OpenHire, Refusal> {
        self.open_hire.ok_or(Refusal::NotAfterHire)
    }
}
