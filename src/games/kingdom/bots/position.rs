//! One seat's view of the game: its own realm, and how near the others are to ending it.

use crate::games::kingdom::rules::{BORDER_LENGTH, Border, ByBorder, Dice, Kingdom, Realm, SeatMove, Sheet, Stage};
use crate::rules::{Face, Keyword, Seat};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    pub realm: Realm,
    pub rivals: Rivals,
}

/// The worst of the other sheets, which is all that they can do to this one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rivals {
    pub count: u8,
    pub attacks: ByBorder<u8>,
    pub mines: u8,
    pub have_called_the_end: bool,
}

impl Rivals {
    pub fn of<'a>(sheets: impl Iterator<Item = &'a Sheet>) -> Self {
        let mut rivals = Self::default();
        for sheet in sheets {
            rivals.count += 1;
            rivals.mines = rivals.mines.max(sheet.mines() as u8);
            for border in Border::all() {
                rivals.attacks[border] = rivals.attacks[border].max(sheet.borders[border].attacks);
            }
        }
        rivals
    }

    pub fn end_the_game(&self) -> bool {
        self.have_called_the_end
            || usize::from(self.mines) == Face::ALL.len()
            || self.attacks.values().any(|attacks| *attacks >= BORDER_LENGTH)
    }
}

impl Position {
    pub fn of(game: &Kingdom, seat: Seat) -> Option<Self> {
        let others = game.realms().filter(|(other, _)| *other != seat).map(|(_, realm)| realm.sheet());
        let rivals = Rivals { have_called_the_end: game.is_end_called(), ..Rivals::of(others) };
        Some(Self { realm: *game.realm(seat)?, rivals })
    }

    /// The position after a legal move.
    #[must_use]
    pub fn after(mut self, mv: SeatMove) -> Self {
        let played = self.realm.play(mv, &mut drop);
        debug_assert_eq!(played, Ok(()));
        self
    }

    /// The position after the next roll, before any rival has chosen anything.
    #[must_use]
    pub fn after_roll(mut self, dice: Dice) -> Self {
        self.realm.roll(dice, &mut drop);
        if let Some(border) = dice.attacks().filter(|_| self.rivals.count > 0) {
            self.rivals.attacks[border] += 1;
        }
        self
    }

    pub fn score(&self) -> i32 {
        self.realm.sheet().score()
    }

    pub fn is_last_round(&self) -> bool {
        self.rivals.end_the_game() || self.realm.sheet().ends_the_game()
    }

    /// Whether the seat's own choices might make this round the last. Two actions can give four mines at most.
    pub fn is_near_the_end(&self) -> bool {
        self.realm.stage() == Stage::PickingBorder || self.realm.sheet().mines() >= 2
    }

    pub fn is_over(&self) -> bool {
        self.realm.stage() == Stage::Done && self.is_last_round()
    }
}
