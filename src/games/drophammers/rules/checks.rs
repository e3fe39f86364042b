//! Whether a move is allowed. Nothing here changes the journey.

use super::charts::{Ability, Square};
use super::dwarf::{LONGEST_HAMMER_NAME, MOST_DICE, RETALIATE_COST};
use super::fight::{Attack, Foe, FoeId, Placed};
use super::journey::{Journey, Phase};
use super::moves::{Gain, JourneyMove, Refusal, SeatMove, Target};
use crate::rules::{Seat, require};

pub(super) const RESURRECT_COST: u32 = 10;

impl Journey {
    pub fn check(&self, mv: &JourneyMove) -> Result<(), Refusal> {
        match (mv, self.phase) {
            (_, Phase::Over(_)) => Err(Refusal::GameOver),
            (JourneyMove::Seat(seat, mv), _) => self.check_seat(*seat, mv),
            (JourneyMove::Roll(faces), Phase::Rolling(due)) => {
                require(faces.len() == self.dice_for(due), Refusal::DiceCount(self.dice_for(due)))
            }
            (JourneyMove::Quit, _)
            | (JourneyMove::March, Phase::Travelling)
            | (JourneyMove::Brace, Phase::Reacting) => Ok(()),
            _ => Err(Refusal::NotNow),
        }
    }

    pub fn check_seat(&self, seat: Seat, mv: &SeatMove) -> Result<(), Refusal> {
        let sheet = &self.dwarves.get(seat.index()).ok_or(Refusal::NoSuchSeat(seat))?.sheet;
        match (mv, self.phase) {
            (_, Phase::Over(_)) => Err(Refusal::GameOver),
            (SeatMove::Name(name), _) => require(name.chars().count() <= LONGEST_HAMMER_NAME, Refusal::NameTooLong),
            (SeatMove::Dwarf(_), _) | (SeatMove::Lead, Phase::ChoosingLead) => Ok(()),
            (_, Phase::Placing(turn)) if turn != seat => Err(Refusal::NotYourTurn(turn)),
            (SeatMove::Done, Phase::Placing(_)) => Ok(()),
            (SeatMove::Place(target, dice), Phase::Placing(_)) => {
                require(self.dwarf(seat).hand.holds(dice), Refusal::NotInHand)?;
                self.check_target(seat, *target, dice.iter().copied().map(u32::from).sum())
            }
            (SeatMove::Luck(pips), Phase::Placing(_)) => self.check_change(seat, Ability::Luck, *pips),
            (SeatMove::Retaliate(pips), Phase::Placing(_)) => self.check_change(seat, Ability::Retaliate, *pips),
            (SeatMove::Boost(pips), Phase::Placing(_)) => {
                self.check_change(seat, Ability::Boost, *pips)?;
                require(*pips != 6, Refusal::AlreadySix)
            }
            (SeatMove::RetaliateOn(foe, face), Phase::Reacting) => {
                require(sheet.is_alive(), Refusal::IsDead(seat))?;
                let is_just_raised = self.fight.placed.iter().any(|placed| placed.target == Target::Resurrect(seat));
                require(!is_just_raised, Refusal::NotNow)?;
                self.check_ability(seat, Ability::Retaliate)?;
                require(self.harmful_attack(*foe)?.dice.contains(face), Refusal::NoSuchMonsterDie(*foe, *face))
            }
            (SeatMove::Block(foe), Phase::Reacting) => self.check_assignment(seat, Ability::Repulse, *foe),
            (SeatMove::Reflect(foe), Phase::Reacting) => self.check_assignment(seat, Ability::Mirror, *foe),
            (SeatMove::Level(gain), Phase::Levelling) => {
                require(self.dwarf(seat).levels_owed > 0, Refusal::NoLevelOwed)?;
                require(*gain == Gain::Hp || sheet.dice < MOST_DICE, Refusal::MostDice)
            }
            _ => Err(Refusal::NotNow),
        }
    }

    /// Whether dice that add up to `sum` could go on the target, were it this seat's turn.
    pub fn check_target(&self, seat: Seat, target: Target, sum: u32) -> Result<(), Refusal> {
        if let Some(ability) = target.ability() {
            self.check_ability(seat, ability)?;
        }
        match target {
            Target::Hit(foe) | Target::Strike(foe) => self.living_foe(foe).map(|_| ())?,
            Target::Fill(square) => require(!self.is_taken(seat, square), Refusal::SquareTaken)?,
            Target::Aid => self.check_healing(seat)?,
            Target::Heal(patient) => self.check_healing(patient)?,
            Target::Absorb(foe) => {
                let hp = self.living_foe(foe)?.hp.now;
                require(self.dwarf(seat).sheet.power.is_none(), Refusal::AlreadyAbsorbed)?;
                require(self.monster(foe).power.is_some(), Refusal::NoPower(foe))?;
                require(sum >= hp, Refusal::WouldNotKill(foe))?;
            }
            Target::Repulse | Target::Mirror | Target::Storm | Target::Berzerk | Target::Drop => {
                require(!self.fight.is_won(), Refusal::NoMonsters)?;
            }
            Target::Resurrect(dead) => {
                let sheet = &self.dwarves.get(dead.index()).ok_or(Refusal::NoSuchSeat(dead))?.sheet;
                require(!sheet.is_alive(), Refusal::IsAlive(dead))?;
                require(sheet.xp >= RESURRECT_COST, Refusal::NeedsXp { seat: dead, needs: RESURRECT_COST })?;
            }
        }
        require(sum >= target.takes(), Refusal::TooLow { needs: target.takes(), has: sum })
    }

    /// Whether an ability is unlocked, unused this round, and paid for.
    pub fn check_ability(&self, seat: Seat, ability: Ability) -> Result<(), Refusal> {
        require(self.is_unlocked(seat, ability), Refusal::Locked(ability))?;
        if let Some(user) = self.fight.user_of(ability, seat) {
            return Err(Refusal::AlreadyUsed(ability, user));
        }
        let can_pay = ability != Ability::Retaliate || self.dwarf(seat).sheet.xp >= RETALIATE_COST;
        require(can_pay, Refusal::NeedsXp { seat, needs: RETALIATE_COST })
    }

    /// Whether a square is crossed off, or covered for the round.
    pub fn is_taken(&self, seat: Seat, square: Square) -> bool {
        let covers =
            |placed: &Placed| placed.target == Target::Fill(square) && (square.is_shared() || placed.seat == seat);
        self.dwarf(seat).sheet.chart.with(self.tribe).has(square) || self.fight.placed.iter().any(covers)
    }

    fn check_change(&self, seat: Seat, ability: Ability, pips: u8) -> Result<(), Refusal> {
        let hand = &self.dwarf(seat).hand;
        self.check_ability(seat, ability)?;
        require(hand.holds(&[pips]), Refusal::NotInHand)?;
        require(hand.changeable(pips, ability).is_some(), Refusal::DieCannotChange)
    }

    fn check_healing(&self, patient: Seat) -> Result<(), Refusal> {
        let sheet = &self.dwarves.get(patient.index()).ok_or(Refusal::NoSuchSeat(patient))?.sheet;
        require(sheet.is_alive(), Refusal::IsDead(patient))?;
        require(sheet.hp.now < sheet.healing_limit(), Refusal::NothingToHeal(patient))
    }

    fn check_assignment(&self, seat: Seat, ability: Ability, foe: FoeId) -> Result<(), Refusal> {
        require(self.fight.user_of(ability, seat) == Some(seat), Refusal::NotPowered(ability))?;
        let is_assigned = |attack: &Attack| {
            if ability == Ability::Mirror { attack.mirrored_by.is_some() } else { attack.is_repulsed }
        };
        let mut attacks = self.fight.foes.iter().filter_map(|foe| foe.attack.as_ref());
        require(!attacks.any(is_assigned), Refusal::AlreadyUsed(ability, seat))?;
        // Mirror comes first, so it still has something to reflect on an attack that Repulse would stop.
        let blow = self.living_foe(foe).map(|_| self.blow(foe))?;
        require(if ability == Ability::Mirror { blow.incoming } else { blow.landed } > 0, Refusal::NoDamageToStop(foe))
    }

    fn harmful_attack(&self, foe: FoeId) -> Result<&Attack, Refusal> {
        let attack = self.living_foe(foe)?.attack.as_ref();
        attack.filter(|_| self.blow(foe).incoming > 0).ok_or(Refusal::NoDamageToStop(foe))
    }

    fn living_foe(&self, id: FoeId) -> Result<&Foe, Refusal> {
        let foe = self.fight.foes.get(id.0).ok_or(Refusal::NoSuchMonster(id))?;
        if foe.is_alive() { Ok(foe) } else { Err(Refusal::MonsterDead(id)) }
    }
}
