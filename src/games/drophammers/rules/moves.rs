//! The moves, what they can cause, and why they can be refused.

use super::charts::{Ability, Square};
use super::fight::FoeId;
use super::journey::Ending;
use super::quest::{Portrait, Power};
use crate::rules::{Concern, Face, Move, Role, Seat, keywords};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum JourneyMove {
    Roll(Vec<Face>),
    /// Goes on to the next mark.
    March,
    /// Takes the monsters' attacks, with no more reactions.
    Brace,
    /// Gives up.
    Quit,
    Seat(Seat, SeatMove),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SeatMove {
    /// Takes the Lead Die at the start.
    Lead,
    /// Names the hammer.
    Name(String),
    /// Picks how the dwarf is drawn.
    Dwarf(Portrait),
    /// Puts dice, given by their pips, on a target.
    Place(Target, Vec<u8>),
    Luck(u8),
    Boost(u8),
    /// Rerolls one's own die.
    Retaliate(u8),
    /// Rerolls a monster's die.
    RetaliateOn(FoeId, Face),
    /// Assigns Repulse to an attack.
    Block(FoeId),
    /// Assigns Mirror Attack to an attack.
    Reflect(FoeId),
    Level(Gain),
    Done,
}

/// Where dice can go.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Target {
    Hit(FoeId),
    Fill(Square),
    Aid,
    Absorb(FoeId),
    Heal(Seat),
    Repulse,
    Storm,
    Berzerk,
    Drop,
    Mirror,
    Strike(FoeId),
    Resurrect(Seat),
}

keywords! {
    /// What a level gives.
    Gain { Die = "die", Hp = "hp" }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// The party has reached the mark at this position.
    Arrived(usize),
    Rested,
    /// The fight's monsters have appeared.
    Ambushed,
    NobodyWandered,
    Rolled(Seat),
    Doubles(Seat),
    Wounded {
        foe: FoeId,
        by: Seat,
        damage: u32,
        left: u32,
    },
    Healed {
        seat: Seat,
        amount: u32,
    },
    Absorbed(Seat, Power),
    Struck {
        foe: FoeId,
        seat: Seat,
        damage: u32,
    },
    Fell(Seat),
    Regenerated {
        foe: FoeId,
        amount: u32,
    },
    Unlocked(Option<Seat>, Ability),
    GainedXp(u32),
    Newcomers(usize),
    FightWon,
    Ended(Ending),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    GameOver,
    NoSuchSeat(Seat),
    /// The move belongs to another step than the one that the game is at.
    NotNow,
    DiceCount(usize),
    NotYourTurn(Seat),
    NameTooLong,
    NotInHand,
    TooLow {
        needs: u32,
        has: u32,
    },
    NoSuchMonster(FoeId),
    MonsterDead(FoeId),
    NoMonsters,
    SquareTaken,
    Locked(Ability),
    AlreadyUsed(Ability, Seat),
    DieCannotChange,
    AlreadySix,
    NeedsXp {
        seat: Seat,
        needs: u32,
    },
    AlreadyAbsorbed,
    NoPower(FoeId),
    WouldNotKill(FoeId),
    IsDead(Seat),
    IsAlive(Seat),
    NothingToHeal(Seat),
    NotPowered(Ability),
    NoDamageToStop(FoeId),
    NoSuchMonsterDie(FoeId, Face),
    NoLevelOwed,
    MostDice,
}

impl Target {
    /// The abilities that need nobody named.
    pub const PLAIN: [Self; 6] = [Self::Aid, Self::Repulse, Self::Storm, Self::Berzerk, Self::Drop, Self::Mirror];

    pub const fn ability(self) -> Option<Ability> {
        Some(match self {
            Self::Hit(_) | Self::Fill(_) => return None,
            Self::Aid => Ability::Aid,
            Self::Absorb(_) => Ability::Absorb,
            Self::Heal(_) => Ability::Heal,
            Self::Repulse => Ability::Repulse,
            Self::Storm => Ability::Storm,
            Self::Berzerk => Ability::Berzerk,
            Self::Drop => Ability::Drop,
            Self::Mirror => Ability::Mirror,
            Self::Strike(_) => Ability::Strike,
            Self::Resurrect(_) => Ability::Resurrect,
        })
    }

    /// The least that the dice placed here must add up to.
    pub const fn takes(self) -> u32 {
        match (self, self.ability()) {
            (Self::Fill(square), _) => square.number() as u32,
            (_, Some(ability)) => ability.takes(),
            (_, None) => 1,
        }
    }

    pub const fn is_attack(self) -> bool {
        matches!(self, Self::Hit(_) | Self::Absorb(_) | Self::Storm | Self::Berzerk | Self::Drop | Self::Strike(_))
    }
}

impl Move for JourneyMove {
    fn role(&self) -> Role {
        match self {
            Self::Roll(faces) => Role::Chance(faces.len()),
            Self::March | Self::Brace | Self::Quit => Role::Table,
            Self::Seat(seat, _) => Role::Seat(*seat),
        }
    }

    /// The players agree who takes the Lead Die.
    fn chooser(&self) -> Option<Seat> {
        match self {
            Self::Seat(seat, mv) if *mv != SeatMove::Lead => Some(*seat),
            _ => None,
        }
    }

    fn faces(&self) -> &[Face] {
        if let Self::Roll(faces) = self { faces } else { &[] }
    }

    fn concern(&self) -> Concern {
        match self {
            Self::Quit => Concern::EndsGame,
            Self::Brace => Concern::DeclinesReactions,
            _ => Concern::Usual,
        }
    }
}
