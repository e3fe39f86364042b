//! The moves, what they can cause, and why they can be refused.

use super::layout::*;
use super::realm::Dice;
use crate::rules::{Concern, Face, Keyword, Move, Role, Seat};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KingdomMove {
    Roll(Dice),
    /// Someone on another device ended the game.
    End,
    Seat(Seat, SeatMove),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SeatMove {
    Start(Face),
    Attack(Border),
    Raid(Face),
    /// With the good that pays for it. Gems need [`Tech::Trade`].
    Build(Building, Face, Good),
    Defend,
    Research(Tech),
    Hire(Track),
    /// Pays the gate for the scouts' X.
    Leap,
    /// Buys an X.
    Extend,
    Home,
    Take(Place),
    Done,
}

/// Where something owed goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Good(Good, Face),
    Building(Building, Face),
    Defense(Border),
    Tech(Tech),
}

/// The five actions, as the house rule `distinct-actions` tells them apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Action {
    Build(Building),
    Defend,
    Research,
    Hire,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Event {
    pub seat: Seat,
    pub happening: Happening,
}

/// What the rules mark on a sheet without being asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Happening {
    Attacked(Border),
    Raided(Border),
    Produced(ByGood<u8>),
    DoublesPay(Good),
    ScoutsAdvance(Track),
    NoPlaceFor(Reward, u8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    GameOver,
    NoSuchSeat(Seat),
    AlreadyEnded,
    /// The roll has to wait for this seat.
    StillPlaying(Seat),
    MustStart,
    MustPickBorder,
    MustLoseDie,
    MustPlaceOwed,
    WaitingForRoll,
    AlreadyStarted,
    NoAttackToPick,
    NoRaid,
    AlreadyLost(Face),
    NoActionsLeft,
    ActionRepeated,
    NotRolled(Face),
    AlreadyBuilt(Building, Face),
    NeedsTrade,
    CannotAfford {
        mv: SeatMove,
        good: Good,
        cost: u8,
        in_hand: u8,
    },
    AllBordersDefended,
    BorderDefended(Border),
    AlreadyOwned(Tech),
    AdventureClosed(Track),
    AdventureFull(Track),
    SumTooLow {
        sum: u8,
        highest: u8,
    },
    NotAfterHire,
    NoLeap,
    AlreadyExtended,
    NotOwed(Reward),
    TrackFull(Good, Face),
}

impl SeatMove {
    pub fn action(self) -> Option<Action> {
        match self {
            Self::Build(building, ..) => Some(Action::Build(building)),
            Self::Defend => Some(Action::Defend),
            Self::Research(_) => Some(Action::Research),
            Self::Hire(_) => Some(Action::Hire),
            _ => None,
        }
    }
}

impl Place {
    pub fn reward(self) -> Reward {
        match self {
            Self::Good(Good::Food, _) => Reward::Food,
            Self::Good(Good::Gem, _) => Reward::Gem,
            Self::Building(Building::Farm, _) => Reward::Farm,
            Self::Building(Building::Mine, _) => Reward::Mine,
            Self::Defense(_) => Reward::Defense,
            Self::Tech(_) => Reward::Tech,
        }
    }

    /// Every place for a kind of reward, free or not.
    pub fn all_for(reward: Reward) -> impl Iterator<Item = Self> {
        (0..).map_while(move |position: usize| {
            let row = Face::ALL.get(position).copied();
            Some(match reward {
                Reward::Food => Self::Good(Good::Food, row?),
                Reward::Gem => Self::Good(Good::Gem, row?),
                Reward::Farm => Self::Building(Building::Farm, row?),
                Reward::Mine => Self::Building(Building::Mine, row?),
                Reward::Defense => Self::Defense(*Border::ALL.get(position)?),
                Reward::Tech => Self::Tech(*Tech::ALL.get(position)?),
            })
        })
    }
}

impl Move for KingdomMove {
    fn role(&self) -> Role {
        match self {
            Self::Roll(dice) => Role::Chance(dice.0.len()),
            Self::End => Role::Table,
            Self::Seat(seat, _) => Role::Seat(*seat),
        }
    }

    /// One tap on a border pays for defenses and places the first.
    fn leads_on(&self) -> bool {
        matches!(self, Self::Seat(_, SeatMove::Defend))
    }

    fn faces(&self) -> &[Face] {
        if let Self::Roll(dice) = self { &dice.0 } else { &[] }
    }

    fn concern(&self) -> Concern {
        if *self == Self::End { Concern::EndsGame } else { Concern::Usual }
    }
}
