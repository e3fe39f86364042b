//! Listing a seat's legal moves. Asking `check` about every move would be far slower; tests hold the two equal.

use super::layout::*;
use super::moves::{Place, SeatMove};
use super::realm::{Realm, Stage};
use crate::rules::{Face, Keyword};

/// More than every place of every reward, which is the longest list.
const CAPACITY: usize = 64;

/// It lives on the stack and is used again, since simulations list moves by the million.
pub(super) struct MoveList {
    moves: [SeatMove; CAPACITY],
    count: usize,
}

impl MoveList {
    pub fn new() -> Self {
        Self { moves: [SeatMove::Done; CAPACITY], count: 0 }
    }

    /// It has no branch, because a processor cannot predict what a player may do.
    fn add_if(&mut self, holds: bool, mv: SeatMove) {
        self.moves[self.count % CAPACITY] = mv;
        self.count += usize::from(holds);
    }

    fn add(&mut self, mv: SeatMove) {
        self.add_if(true, mv);
    }
}

impl Realm {
    pub fn legal(&self) -> Vec<SeatMove> {
        self.list_legal(&mut MoveList::new()).to_vec()
    }

    #[inline(always)]
    pub(super) fn list_legal<'a>(&self, list: &'a mut MoveList) -> &'a [SeatMove] {
        list.count = 0;
        match self.stage {
            Stage::Starting => Face::all().for_each(|row| list.add(SeatMove::Start(row))),
            Stage::PickingBorder => Border::all().for_each(|border| list.add(SeatMove::Attack(border))),
            Stage::Raided(_) => {
                Face::all().for_each(|row| list.add_if(!self.sheet.rows[row].lost, SeatMove::Raid(row)))
            }
            Stage::Acting if self.is_owed_anything() => {
                for (reward, _) in self.owed() {
                    Place::all_for(reward)
                        .for_each(|place| list.add_if(self.check_room(place).is_ok(), SeatMove::Take(place)));
                }
            }
            Stage::Acting => {
                if self.actions_left > 0 {
                    self.list_actions(list);
                }
                if let Some(hire) = self.open_hire {
                    let has_room = !self.ledger.tracks[hire.track].is_full;
                    self.offer(list, hire.may_leap, SeatMove::Leap);
                    self.offer(list, hire.may_extend & has_room, SeatMove::Extend);
                    list.add(SeatMove::Home);
                }
                list.add(SeatMove::Done);
            }
            Stage::Done => {}
        }
        &list.moves[..list.count]
    }

    fn list_actions(&self, list: &mut MoveList) {
        let sheet = &self.sheet;
        for building in [Building::Farm, Building::Mine] {
            self.list_builds(list, building, Good::Food);
            if sheet.has(Tech::Trade) {
                self.list_builds(list, building, Good::Gem);
            }
        }
        if self.can_afford(SeatMove::Research(Tech::Prestige)) {
            Tech::all().for_each(|tech| list.add_if(sheet.techs[tech] < tech.steps(), SeatMove::Research(tech)));
        }
        if self.can_afford(SeatMove::Defend) {
            list.add_if(sheet.borders.values().any(|border| border.defenses < BORDER_LENGTH), SeatMove::Defend);
        }
        for track in [Track::A, Track::B, Track::C, Track::D] {
            let progress = self.ledger.tracks[track];
            let is_open = !sheet.adventures[track].home & !progress.is_full;
            self.offer(list, is_open & (self.dice.sum() > progress.highest), SeatMove::Hire(track));
        }
        if let Some(barred) = self.barred_action() {
            for position in 0..std::mem::take(&mut list.count) {
                list.add_if(list.moves[position].action() != Some(barred), list.moves[position]);
            }
        }
    }

    #[inline(always)]
    fn list_builds(&self, list: &mut MoveList, building: Building, payment: Good) {
        let [first, second] = self.dice.0;
        let is_free = |row| !self.sheet.rows[row].built[building];
        if self.can_afford(SeatMove::Build(building, first, payment)) {
            list.add_if(is_free(first), SeatMove::Build(building, first, payment));
            list.add_if(is_free(second) & (second != first), SeatMove::Build(building, second, payment));
        }
    }

    #[inline(always)]
    fn offer(&self, list: &mut MoveList, is_open: bool, mv: SeatMove) {
        list.add_if(is_open & self.can_afford(mv), mv);
    }

    #[inline(always)]
    fn can_afford(&self, mv: SeatMove) -> bool {
        let price = self.price(mv);
        (price[Good::Food] <= self.ledger.in_hand[Good::Food]) & (price[Good::Gem] <= self.ledger.in_hand[Good::Gem])
    }
}
