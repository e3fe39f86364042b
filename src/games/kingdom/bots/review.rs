//! What the expert makes of one seat's finished game.

use super::expert::{advise, expectation, outlook, play_round};
use super::position::Position;
use crate::games::kingdom::rules::{Dice, Kingdom, KingdomMove, SeatMove};
use crate::rules::{Events, Game, Seat};

const MISTAKES_SHOWN: usize = 3;
/// A smaller cost is within the error of the estimates.
const LEAST_COST: f32 = 0.5;

/// A review in the making. It is given the game's moves one at a time, so that a page can draw between them.
#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    /// The final score to expect before the first move, and then at the end of each round.
    pub expected: Vec<f32>,
    /// What the rolls added to the expected score, each against the mean of all rolls.
    pub luck: f32,
    /// The decisions that cost most, the worst first.
    pub mistakes: Vec<Mistake>,
    seat: Seat,
    game: Kingdom,
    moves_seen: usize,
    /// The same game, with the expert in this seat and the other seats as they were played.
    rerun: Position,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mistake {
    /// How many moves of the log come before it.
    pub position: usize,
    pub round: u32,
    pub dice: Dice,
    pub played: SeatMove,
    pub better: SeatMove,
    pub cost: f32,
}

impl Review {
    /// `game` has had no moves yet.
    pub fn new(game: Kingdom, seat: Seat) -> Option<Self> {
        let start = outlook(&game, seat)?;
        let (rerun, expected) = (start.position, vec![expectation(start)]);
        Some(Self { expected, luck: 0.0, mistakes: Vec::new(), seat, game, moves_seen: 0, rerun })
    }

    /// Takes in the next move of the log. `None` if it is not legal.
    pub fn see(&mut self, mv: KingdomMove) -> Option<()> {
        let before = self.game.clone();
        self.game.apply(&mv, &mut Events::ignored()).ok()?;
        match mv {
            KingdomMove::Roll(dice) => self.weigh_roll(&before, dice)?,
            KingdomMove::Seat(seat, played) if seat == self.seat => self.weigh_decision(&before, played)?,
            KingdomMove::Seat(..) | KingdomMove::End => {}
        }
        self.moves_seen += 1;
        if self.game.still_playing().is_none() {
            self.close_round()?;
        }
        Some(())
    }

    pub fn score(&self) -> i32 {
        self.game.scores()[self.seat.index()]
    }

    /// What is left of the score once the start and the luck are taken out. At 0 the play was the expert's equal.
    pub fn skill(&self) -> f32 {
        self.score() as f32 - self.expected[0] - self.luck
    }

    /// The expert's score on the same rolls. Its game ends with this one's last round, if not before.
    pub fn experts_score(&self) -> i32 {
        self.rerun.score()
    }

    fn weigh_roll(&mut self, before: &Kingdom, dice: Dice) -> Option<()> {
        let now = outlook(before, self.seat)?;
        self.luck += now.at(now.position.after_roll(dice)).expected - now.over_next_roll(|rolled| rolled.expected);
        if !self.rerun.realm.sheet().ends_the_game() {
            self.rerun = self.rerun.after_roll(dice);
        }
        Some(())
    }

    fn weigh_decision(&mut self, before: &Kingdom, played: SeatMove) -> Option<()> {
        let (now, advice) = (outlook(before, self.seat)?, advise(before, self.seat)?);
        let cost = if played == advice.mv { 0.0 } else { advice.expected - expectation(now.after(played)) };
        if cost >= LEAST_COST {
            let (position, round, dice) = (self.moves_seen, before.round(), now.position.realm.dice());
            let rank = self.mistakes.partition_point(|worse| worse.cost >= cost);
            self.mistakes.insert(rank, Mistake { position, round, dice, played, better: advice.mv, cost });
            self.mistakes.truncate(MISTAKES_SHOWN);
        }
        Some(())
    }

    fn close_round(&mut self) -> Option<()> {
        let now = outlook(&self.game, self.seat)?;
        self.rerun = play_round(Position { rivals: now.position.rivals, ..self.rerun });
        let round = self.game.round() as usize;
        if round > 0 {
            self.expected.truncate(round);
            self.expected.push(expectation(now));
        }
        Some(())
    }
}
