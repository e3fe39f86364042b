//! The moves, what they can cause, and why they can be refused.

use super::abilities::{Ability, Tile};
use super::battle::{Affinity, Battle, DieKind, Fault, Figures, Goal};
use super::cards::FoeCard;
use super::clan::{Place, SheetCell, Stat};
use super::roster::RosterMove;
use crate::rules::{Concern, Face, Move, Role, Seat, keywords};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum CampaignMove {
    Roll(Vec<Face>),
    /// The tile that comes out of the bag.
    Draw(Ability),
    /// Enters a tile's printed numbers, and its name unless that is empty.
    Tile(Ability, Tile, String),
    /// Corrects how many of a tile the bag holds.
    Bag(Ability, u8),
    /// A plain adjustment, which is always allowed.
    Set(Option<Seat>, SheetCell, u16),
    /// Ends the round.
    Next,
    Clan(Seat, ClanMove),
    /// Like an adjustment, it is always allowed.
    Roster(Seat, RosterMove),
    /// Says which card the clan's latest battle was against.
    Foe(Seat, FoeCard),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ClanMove {
    Buy(Purchase),
    /// Sends the stored weapon out with a mercenary.
    Deploy(Place),
    /// Brings a Path's weapon home, in place of the stored one if `replacing`. Paths count from 0.
    Return {
        path: usize,
        replacing: bool,
    },
    /// Discards a Path's weapon.
    Scrap(usize),
    /// The Second Gate. The number is the price paid, or at the Alchemist how many of the two are potions.
    Gate(Building, u16),
    Settle {
        land: Affinity,
        mercenary: Affinity,
    },
    /// T5, L1 or L3.
    Use(Ability),
    /// Gives up this many points of trophies.
    Sell(u16),
    /// Says which of the clan's mercenaries, from 0, fights its next battle, against which card, and what that pays.
    Send {
        mercenary: Option<usize>,
        foe: Option<FoeCard>,
        rewards: Figures,
    },
    /// Starts a battle, with one of the clan's weapons if one is given.
    Battle(Battle, Option<Armament>),
    Step(Step),
    /// A whole battle that was rolled by hand.
    Declare(Outcome, Battle, Option<Armament>),
    /// Settles the clan's last battle: takes what it pays, or loses the mercenary.
    Collect {
        rewards: Figures,
        has_fallen: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Armament {
    /// Paths count from 0.
    Path(usize),
    /// It goes out to a Land as the battle starts.
    Stored,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    /// `None` for a loss.
    pub goal: Option<Goal>,
    /// How the weapon was activated.
    pub defended: bool,
    pub fired: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Purchase {
    /// The total of the Persuasion dice.
    pub discount: u16,
    pub with_t7: bool,
    pub by_l2: bool,
    pub by_gate: bool,
    /// The stored weapon is discarded to make room.
    pub replacing: bool,
}

/// A move within a battle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Defend,
    FightOn,
    Fall,
    Throw(DieKind, usize),
    Fire,
    Reroll(DieKind, Face),
    /// Ends the attack with this outcome, or with none.
    Stop(Option<Goal>),
}

keywords! {
    Building { Lodge = "lodge", Tavern = "tavern", Alchemist = "alchemist", Armory = "armory", Bazaar = "bazaar", Mine = "mine" }
}

/// A number on a clan's sheet changed by the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Event {
    pub stat: Stat,
    pub change: i32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    GameOver,
    NoSuchSeat(Seat),
    /// The cell is not on that sheet, or the value is past its range.
    BadAdjustment(SheetCell),
    Figure(Fault),
    NotAWeapon(Ability),
    NotInBag(Ability),
    NoDrawDue,
    NothingOnOffer,
    NumbersUnknown(Ability),
    CannotAfford {
        price: u16,
        gold: u16,
    },
    StoreFull,
    StoreEmpty,
    NoSuchPath,
    NeedsFivePlayers,
    GateUsed,
    NoDiscountAtGate,
    TwoFromAlchemist,
    LinkUsed,
    AffinityNotInGame(Affinity),
    NotAnAction(Ability),
    HanabayIsOut,
    NotEnoughTrophies(u16),
    BattleUnderWay(Seat),
    NoBattle,
    WeaponsStillOut(Seat),
    NotAtThisStage,
    DiceCount(usize),
    CannotDefend,
    CannotFire,
    NoSuchDice(DieKind),
    NoReroll(DieKind),
    NotReached(Goal),
    NothingToCollect,
    NoSuchMercenary,
    RosterFull,
    NameTooLong(usize),
}

impl Move for CampaignMove {
    fn role(&self) -> Role {
        match self {
            Self::Roll(faces) => Role::Chance(faces.len()),
            Self::Draw(_) => Role::Chance(1),
            Self::Clan(seat, _) | Self::Roster(seat, _) | Self::Foe(seat, _) | Self::Set(Some(seat), ..) => {
                Role::Seat(*seat)
            }
            Self::Tile(..) | Self::Bag(..) | Self::Set(None, ..) | Self::Next => Role::Table,
        }
    }

    fn faces(&self) -> &[Face] {
        if let Self::Roll(faces) = self { faces } else { &[] }
    }

    fn leads_on(&self) -> bool {
        matches!(self, Self::Clan(_, ClanMove::Send { .. }))
    }

    fn concern(&self) -> Concern {
        match self {
            Self::Set(None, cell, _) => Concern::SharedCell(cell.to_string()),
            Self::Clan(_, ClanMove::Buy(_)) => Concern::TakesOffer,
            Self::Draw(_) | Self::Tile(..) => Concern::ChangesOffer,
            _ => Concern::Usual,
        }
    }
}
