//! One seat's side of the game. Seats never affect each other within a round, so a realm plays by itself.

use super::layout::*;
use super::ledger::Ledger;
use super::moves::{Action, Place, SeatMove};
use super::sheet::Sheet;
use crate::rules::{Face, Keyword};

pub const ACTIONS_PER_ROUND: u8 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Dice(pub [Face; 2]);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct HouseRules {
    pub distinct_actions: bool,
    pub free_x_gates: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Stage {
    Starting,
    PickingBorder,
    Raided(Border),
    Acting,
    Done,
}

/// A hire that the seat can still follow with an X or a call home.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct OpenHire {
    pub track: Track,
    pub may_leap: bool,
    pub may_extend: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Realm {
    pub(super) sheet: Sheet,
    pub(super) ledger: Ledger,
    pub(super) house_rules: HouseRules,
    pub(super) stage: Stage,
    /// This round's roll. Nothing reads it before the first.
    pub(super) dice: Dice,
    pub(super) actions_left: u8,
    pub(super) last_action: Option<Action>,
    pub(super) open_hire: Option<OpenHire>,
    pub(super) owed: ByReward<u8>,
}

impl Dice {
    /// The 21 rolls that differ, each with how many of the 36 throws give it.
    pub fn all() -> impl Iterator<Item = (Self, u8)> {
        let rolls =
            Face::all().flat_map(|low| Face::all().filter(move |high| *high >= low).map(move |high| Self([low, high])));
        rolls.map(|dice| (dice, if dice.is_double() { 1 } else { 2 }))
    }

    /// The border that an even sum attacks.
    pub fn attacks(self) -> Option<Border> {
        Border::all().find(|border| border.attacked_on().contains(&self.sum()))
    }

    pub fn sum(self) -> u8 {
        self.0[0].pips() + self.0[1].pips()
    }

    pub fn is_double(self) -> bool {
        self.0[0] == self.0[1]
    }

    pub fn shows(self, face: Face) -> bool {
        self.0[0] == face || self.0[1] == face
    }
}

impl HouseRules {
    pub const DISTINCT_ACTIONS: &str = "distinct-actions";
    pub const FREE_X_GATES: &str = "free-x-gates";
}

impl Realm {
    pub fn new(house_rules: HouseRules) -> Self {
        Self {
            sheet: Sheet::default(),
            ledger: Ledger::of(&Sheet::default()),
            house_rules,
            stage: Stage::Starting,
            dice: Dice([Face::One; 2]),
            actions_left: 0,
            last_action: None,
            open_hire: None,
            owed: ByReward::default(),
        }
    }

    /// A realm with these marks, waiting for a roll. Tests set up positions with it.
    pub fn between_rounds(sheet: Sheet, house_rules: HouseRules) -> Self {
        Self { sheet, ledger: Ledger::of(&sheet), stage: Stage::Done, ..Self::new(house_rules) }
    }

    pub fn sheet(&self) -> &Sheet {
        &self.sheet
    }

    pub fn stage(&self) -> Stage {
        self.stage
    }

    pub fn dice(&self) -> Dice {
        self.dice
    }

    pub fn actions_left(&self) -> u8 {
        self.actions_left
    }

    pub fn house_rules(&self) -> HouseRules {
        self.house_rules
    }

    /// The action that the house rule `distinct-actions` now forbids.
    pub fn barred_action(&self) -> Option<Action> {
        self.last_action.filter(|_| self.house_rules.distinct_actions)
    }

    pub fn open_hire(&self) -> Option<OpenHire> {
        self.open_hire
    }

    /// The track just hired on, while an X or a call home may still follow.
    pub fn open_track(&self) -> Option<Track> {
        self.open_hire.map(|hire| hire.track)
    }

    pub fn owed(&self) -> impl Iterator<Item = (Reward, u8)> {
        self.owed.iter().map(|(reward, count)| (reward, *count)).filter(|(_, count)| *count > 0)
    }

    pub fn owed_of(&self, reward: Reward) -> u8 {
        self.owed[reward]
    }

    pub fn is_owed_anything(&self) -> bool {
        self.owed != ByReward::default()
    }

    /// What a move costs on the sheet as it stands.
    #[inline(always)]
    pub fn price(&self, mv: SeatMove) -> ByGood<u8> {
        let gate = |track| self.ledger.tracks[track].gate_cost;
        let x_gate = || self.open_track().filter(|_| !self.house_rules.free_x_gates).map_or(0, gate);
        let (food, gems) = match mv {
            SeatMove::Build(Building::Farm, _, Good::Food) => (1, 0),
            SeatMove::Build(Building::Mine, _, Good::Food) => (3, 0),
            SeatMove::Build(_, _, Good::Gem) | SeatMove::Defend => (0, 2),
            SeatMove::Research(_) => (0, 1 + self.ledger.techs_owned),
            SeatMove::Hire(track) => (0, gate(track)),
            SeatMove::Leap => (0, x_gate()),
            SeatMove::Extend => (1, x_gate()),
            _ => (0, 0),
        };
        ByGood::new([food, gems])
    }

    /// A move with no alternative: the last die in a raid, or the only place left for something owed.
    pub fn forced(&self) -> Option<SeatMove> {
        fn only<T>(mut options: impl Iterator<Item = T>) -> Option<T> {
            options.next().filter(|_| options.next().is_none())
        }
        match self.stage {
            Stage::Raided(_) => only(Face::all().filter(|row| !self.sheet.rows[*row].lost)).map(SeatMove::Raid),
            _ => self.owed().find_map(|(reward, _)| only(self.free_places(reward))).map(SeatMove::Take),
        }
    }

    pub(super) fn free_places(&self, reward: Reward) -> impl Iterator<Item = Place> {
        Place::all_for(reward).filter(|place| self.check_room(*place).is_ok())
    }
}
