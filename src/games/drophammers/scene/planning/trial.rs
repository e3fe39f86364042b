//! Trying one dwarf's plan on the game as it is now.

use crate::games::drophammers::rules::{Journey, JourneyMove, Phase, Placed, Refusal, SeatMove};
use crate::live::Plan;
use crate::rules::{Events, Game, Seat};

pub struct Trial {
    pub seat: Seat,
    /// Those that are yet to be played and still work, in order.
    pub moves: Vec<Placed>,
    /// Why the first of the others does not.
    pub hitch: Option<Refusal>,
    /// The game with them played, and the dwarf still placing.
    pub after: Journey,
    /// How many of them come before dice must be rolled.
    before_roll: Option<usize>,
    /// What the plan holds for the other dwarves of the same phone.
    others: Plan,
}

/// Changing a die can call for a roll, so a plan only places them.
pub fn is_placing(notation: &str) -> bool {
    placement(notation).is_some()
}

fn placement(notation: &str) -> Option<Placed> {
    match notation.parse() {
        Ok(JourneyMove::Seat(seat, SeatMove::Place(target, dice))) => Some(Placed { seat, target, dice }),
        _ => None,
    }
}

fn as_move(Placed { seat, target, dice }: &Placed) -> JourneyMove {
    JourneyMove::Seat(*seat, SeatMove::Place(*target, dice.clone()))
}

impl Trial {
    /// `None` once the dwarf has had their turn. A plan from another round is an empty one.
    pub fn of(game: &Journey, seat: Seat, plan: &Plan) -> Option<Self> {
        game.party().find(|(own, dwarf)| *own == seat && dwarf.hand.to_play)?;
        let planned =
            plan.moves.iter().filter(|_| plan.round == game.round()).filter_map(|notation| placement(notation));
        let (own, others): (Vec<_>, Vec<_>) = planned.partition(|placed| placed.seat == seat);
        let others = Plan { round: game.round(), moves: notations(&others) };
        let after = game.clone().supposing_turn_of(seat);
        let mut trial = Self { seat, moves: Vec::new(), hitch: None, after, before_roll: None, others };
        let mut played = game.fight().placed.clone();
        for placed in own {
            match played.iter().position(|lying| *lying == placed) {
                Some(position) => drop(played.remove(position)),
                None => trial.try_next(placed),
            }
        }
        Some(trial)
    }

    fn try_next(&mut self, placed: Placed) {
        if let Err(why) = self.after.apply(&as_move(&placed), &mut Events::ignored()) {
            self.hitch.get_or_insert(why);
            return;
        }
        self.moves.push(placed);
        if self.after.phase() != Phase::Placing(self.seat) {
            self.before_roll.get_or_insert(self.moves.len());
            self.after = self.after.clone().supposing_turn_of(self.seat);
        }
    }

    /// The moves as far as the first that calls for a roll.
    pub fn first_tap(&self) -> Vec<String> {
        notations(&self.moves[..self.before_roll.unwrap_or(self.moves.len())])
    }

    /// The plan with more moves, and without any that have stopped working.
    pub fn with(&self, more: &[String]) -> Plan {
        let mut plan = self.without_own();
        plan.moves.extend(notations(&self.moves).into_iter().chain(more.iter().cloned()));
        plan.moves.truncate(Plan::MOST_MOVES);
        plan
    }

    pub fn without_own(&self) -> Plan {
        self.others.clone()
    }
}

fn notations(moves: &[Placed]) -> Vec<String> {
    moves.iter().map(|placed| as_move(placed).to_string()).collect()
}
