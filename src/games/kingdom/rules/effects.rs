//! What a roll and a legal move do to a realm.

use super::layout::*;
use super::ledger::TrackProgress;
use super::moves::{Happening, Place, Refusal, SeatMove};
use super::realm::{ACTIONS_PER_ROUND, Dice, OpenHire, Realm, Stage};
use super::sheet::Entry;
use crate::rules::{Face, Keyword};

const STARTING_FOOD: u8 = 2;
const SUM_THAT_PICKS_A_BORDER: u8 = 7;
const LOWEST_SUM_FOR_SCOUTS: u8 = 9;

impl Realm {
    /// Starts a round and plays it as far as the seat's first choice.
    pub fn roll(&mut self, dice: Dice, tell: &mut impl FnMut(Happening)) {
        self.dice = dice;
        self.actions_left = ACTIONS_PER_ROUND;
        self.last_action = None;
        if dice.sum() == SUM_THAT_PICKS_A_BORDER {
            self.stage = Stage::PickingBorder;
        } else if let Some(border) = dice.attacks() {
            tell(Happening::Attacked(border));
            self.suffer_attack(border, tell);
        } else {
            self.produce(tell);
        }
        if self.is_owed_anything() {
            self.drop_what_has_no_place(tell);
        }
    }

    pub fn play(&mut self, mv: SeatMove, tell: &mut impl FnMut(Happening)) -> Result<(), Refusal> {
        self.check(mv).map(|()| self.play_legal(mv, tell))
    }

    #[inline(always)]
    pub(super) fn play_legal(&mut self, mv: SeatMove, tell: &mut impl FnMut(Happening)) {
        if mv != SeatMove::Done {
            self.pay_for(mv);
        }
        // Any move but a follow-up forfeits the open hire.
        let open_hire = self.open_hire.take();
        match (mv, open_hire) {
            (SeatMove::Start(row), _) => {
                self.mark(Place::Building(Building::Farm, row));
                self.sheet.rows[row].goods[Good::Food].produced = STARTING_FOOD;
                self.ledger.in_hand[Good::Food] = STARTING_FOOD;
                self.stage = Stage::Done;
            }
            (SeatMove::Attack(border), _) => self.suffer_attack(border, tell),
            (SeatMove::Raid(row), _) => {
                self.sheet.rows[row].lost = true;
                self.finish_raid(tell);
            }
            (SeatMove::Build(building, row, _), _) => self.mark(Place::Building(building, row)),
            (SeatMove::Defend, _) => self.owed[Reward::Defense] += if self.sheet.has(Tech::Walls) { 3 } else { 2 },
            (SeatMove::Research(tech), _) => self.mark(Place::Tech(tech)),
            (SeatMove::Hire(track), _) => self.hire(track, tell),
            (SeatMove::Leap | SeatMove::Extend, Some(OpenHire { track, .. })) => {
                self.write(track, Entry::Cross);
                self.open_hire = Some(OpenHire { track, may_leap: false, may_extend: mv == SeatMove::Leap });
            }
            (SeatMove::Home, Some(OpenHire { track, .. })) => self.call_home(track),
            (SeatMove::Leap | SeatMove::Extend | SeatMove::Home, None) => {}
            (SeatMove::Take(place), _) => {
                self.owed[place.reward()] -= 1;
                self.mark(place);
            }
            (SeatMove::Done, _) => self.stage = Stage::Done,
        }
        if self.is_owed_anything() {
            self.drop_what_has_no_place(tell);
        }
    }

    #[inline(always)]
    fn pay_for(&mut self, mv: SeatMove) {
        let price = self.price(mv);
        for good in [Good::Food, Good::Gem] {
            (0..price[good]).for_each(|_| self.sheet.spend(good));
            self.ledger.in_hand[good] -= price[good];
        }
        if let Some(action) = mv.action() {
            self.actions_left -= 1;
            self.last_action = Some(action);
        }
    }

    fn mark(&mut self, place: Place) {
        match place {
            Place::Good(good, row) => self.gain(good, row, 1),
            Place::Building(building, row) => self.sheet.rows[row].built[building] = true,
            Place::Defense(border) => self.sheet.borders[border].defenses += 1,
            Place::Tech(tech) => {
                self.sheet.techs[tech] += 1;
                self.ledger.techs_owned += 1;
            }
        }
    }

    fn gain(&mut self, good: Good, row: Face, count: u8) {
        self.sheet.rows[row].goods[good].produced += count;
        self.ledger.in_hand[good] += count;
    }

    fn suffer_attack(&mut self, border: Border, tell: &mut impl FnMut(Happening)) {
        self.sheet.borders[border].attacks += 1;
        if self.sheet.borders[border].shortfall() < RAID_MARGIN {
            return self.produce(tell);
        }
        tell(Happening::Raided(border));
        self.stage = Stage::Raided(border);
        if self.sheet.rows.values().all(|row| row.lost) {
            self.finish_raid(tell);
        }
    }

    fn finish_raid(&mut self, tell: &mut impl FnMut(Happening)) {
        if let Stage::Raided(border) = self.stage {
            self.mark(Place::Defense(border));
        }
        self.produce(tell);
    }

    fn produce(&mut self, tell: &mut impl FnMut(Happening)) {
        let mut made = ByGood::default();
        for face in self.dice.0 {
            for building in [Building::Farm, Building::Mine] {
                let (row, good) = (&self.sheet.rows[face], building.makes());
                let output = u8::from(row.built[building] & !row.lost & !self.sheet.is_full(good, face));
                self.gain(good, face, output);
                made[good] += output;
            }
        }
        tell(Happening::Produced(made));
        for (tech, good, reward) in
            [(Tech::DoubleGem, Good::Gem, Reward::Gem), (Tech::DoubleFood, Good::Food, Reward::Food)]
        {
            if self.dice.is_double() && self.sheet.has(tech) {
                self.owed[reward] += 1;
                tell(Happening::DoublesPay(good));
            }
        }
        self.stage = Stage::Acting;
    }

    fn hire(&mut self, track: Track, tell: &mut impl FnMut(Happening)) {
        self.write(track, Entry::Number(self.dice.sum()));
        let scouting = self.sheet.has(Tech::Scouts) && self.dice.sum() >= LOWEST_SUM_FOR_SCOUTS;
        let mut may_leap = false;
        match self.sheet.next_space(track).filter(|_| scouting) {
            Some((_, space)) if space.gate && !self.house_rules.free_x_gates => may_leap = true,
            Some(_) => {
                self.write(track, Entry::Cross);
                tell(Happening::ScoutsAdvance(track));
            }
            None => {}
        }
        self.open_hire = Some(OpenHire { track, may_leap, may_extend: true });
    }

    fn write(&mut self, track: Track, entry: Entry) {
        if let Some((position, _)) = self.sheet.next_space(track) {
            self.sheet.adventures[track].entries[position] = Some(entry);
            self.ledger.tracks[track] = TrackProgress::of(&self.sheet, track);
        }
    }

    fn call_home(&mut self, track: Track) {
        self.sheet.adventures[track].home = true;
        for space in self.sheet.filled_spaces(track) {
            self.owed[space.reward] += 1;
        }
    }

    fn drop_what_has_no_place(&mut self, tell: &mut impl FnMut(Happening)) {
        for reward in Reward::all() {
            if self.owed[reward] > 0 && self.free_places(reward).next().is_none() {
                tell(Happening::NoPlaceFor(reward, std::mem::take(&mut self.owed[reward])));
            }
        }
    }
}
