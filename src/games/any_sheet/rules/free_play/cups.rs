//! Rolling the dice, for all at once or each in turn.

use super::{FreePlay, Refusal};
use crate::games::any_sheet::rules::design::Rolling;
use crate::games::any_sheet::rules::moves::Action;
use crate::rules::{Game, Seat, require};

/// A seat's dice.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Cup {
    /// It is empty until they are first rolled.
    pub sides: Vec<u8>,
    pub held: Vec<usize>,
    /// In this turn.
    pub throws: u32,
    pub turns: u32,
    /// Since it last rolled or held.
    pub has_marked: bool,
}

impl Cup {
    /// Whether its next throw is probably a new turn's.
    pub fn is_spent(&self) -> bool {
        self.has_marked || self.sides.is_empty()
    }
}

impl FreePlay {
    pub fn cup(&self, seat: Seat) -> &Cup {
        &self.cups[seat.index()]
    }

    pub fn thrower(&self) -> Option<Seat> {
        self.thrower.map(|(seat, _)| seat)
    }

    /// Who is probably to play, or `None` if that is whoever rolls. With no rules it is only a guess.
    pub fn awaited_seats(&self) -> Option<Vec<Seat>> {
        let seats = Seat::all(self.cups.len());
        match (self.design.rolling, self.thrower()) {
            _ if self.design.dice.is_empty() || self.has_ended => Some(Vec::new()),
            (Rolling::Each, None) => Some(vec![Seat::FIRST]),
            (Rolling::Each, Some(seat)) => seat
                .clockwise(self.cups.len())
                .nth(self.cup(seat).has_marked.into())
                .or(Some(seat))
                .map(|seat| vec![seat]),
            (Rolling::Together, _) => Some(Vec::from_iter(seats.filter(|seat| !self.cup(*seat).has_marked)))
                .filter(|seats| !seats.is_empty() && self.round() > 0),
        }
    }

    pub(super) fn dice_due(&self) -> Vec<usize> {
        let all = 0..self.design.dice.len();
        match (self.design.rolling, self.roller()) {
            (Rolling::Together, _) => all.collect(),
            (Rolling::Each, Some(seat)) => all.filter(|die| !self.cup(seat).held.contains(die)).collect(),
            (Rolling::Each, None) => Vec::new(),
        }
    }

    fn check_sides(&self, dice: &[usize], sides: &[u8]) -> Result<(), Refusal> {
        let has_side = |(die, side): (&usize, &u8)| (1..=self.design.dice[*die].sides).contains(side);
        require(dice.len() == sides.len() && dice.iter().zip(sides).all(has_side), Refusal::NotThoseDice)
    }

    pub(super) fn land(&mut self, sides: &[u8]) -> Result<(), Refusal> {
        let dice = self.dice_due();
        require(!dice.is_empty(), Refusal::NoRollDue)?;
        self.check_sides(&dice, sides)?;
        let Some(seat) = self.roller() else {
            let cup = Cup { sides: sides.to_vec(), throws: 1, turns: self.round() + 1, ..Cup::default() };
            self.cups.fill(cup);
            return Ok(());
        };
        let cup = &mut self.cups[seat.index()];
        cup.sides.resize(self.design.dice.len(), 1);
        dice.iter().zip(sides).for_each(|(die, side)| cup.sides[*die] = *side);
        (cup.throws, self.thrower) = (cup.throws + 1, Some((seat, false)));
        Ok(())
    }

    pub(super) fn handle_dice(&mut self, seat: Seat, action: &Action) -> Result<(), Refusal> {
        let (all, cup) = (Vec::from_iter(0..self.design.dice.len()), self.cup(seat).clone());
        require(self.design.rolling == Rolling::Each && !all.is_empty(), Refusal::NotOwnDice)?;
        let new_turn = Cup { turns: cup.turns + 1, ..Cup::default() };
        let (cup, thrower) = match action {
            Action::Rolled(sides) => {
                self.check_sides(&all, sides)?;
                let cup = if cup.is_spent() { new_turn } else { cup };
                (Cup { sides: sides.clone(), throws: cup.throws + 1, ..cup }, Some((seat, false)))
            }
            Action::Throw => (new_turn, Some((seat, true))),
            _ if cup.sides.is_empty() => return Err(Refusal::NothingThrown),
            Action::Hold(held) => {
                require(held.iter().all(|die| *die < all.len()), Refusal::NotThoseDice)?;
                let held = all.into_iter().filter(|die| held.contains(die)).collect();
                // Dice in the air would no longer be those that were thrown.
                let thrower = self.thrower.map(|(own, is_in_the_air)| (own, is_in_the_air && own != seat));
                (Cup { held, ..cup }, thrower)
            }
            _ if cup.held.len() == all.len() => return Err(Refusal::AllHeld),
            _ => (cup, Some((seat, true))),
        };
        (self.cups[seat.index()], self.thrower) = (Cup { has_marked: false, ..cup }, thrower);
        Ok(())
    }
}
