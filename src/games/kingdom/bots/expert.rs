//! The expert: it plays out the round after each promising move, and asks the network about every next roll.

use std::sync::LazyLock;

use super::network::Network;
use super::outlook::Outlook;
use super::position::Position;
use crate::games::kingdom::rules::{Dice, Kingdom, SeatMove};
use crate::play::bots::take_best;
use crate::play::dice;
use crate::rules::Seat;

/// How many of the moves that look best at a glance are thought through.
const SHORTLIST: usize = 4;
/// More than any score, so that ending the game, or not, outweighs every point.
const DECISIVE: f32 = 1000.0;

pub const WEIGHTS: &[u8] = include_bytes!("../../../../weights/kingdom-dice.bin");

static NETWORK: LazyLock<Network> =
    LazyLock::new(|| Network::from_bytes(WEIGHTS).expect("the weights do not fit the network: run `make weights`"));

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Advice {
    pub mv: SeatMove,
    /// The final score to expect after it.
    pub expected: f32,
    /// The same for the next best move, if there is another.
    pub next_best: Option<f32>,
    /// It ends the game this round, with nobody ahead.
    pub wins_now: bool,
}

/// The round played to its end after one move.
struct Plan {
    mv: SeatMove,
    expected: f32,
    ends_the_game: bool,
}

pub fn outlook(game: &Kingdom, seat: Seat) -> Option<Outlook<'static>> {
    Some(Outlook::new(&NETWORK, Position::of(game, seat)?))
}

/// The best move for a seat. With rivals, it ends the game if that wins, and otherwise keeps it going.
pub fn advise(game: &Kingdom, seat: Seat) -> Option<Advice> {
    let now = outlook(game, seat)?;
    let may_choose_the_end = now.position.rivals.count > 0 && !now.position.is_last_round();
    if may_choose_the_end && let Some(Plan { mv, expected, .. }) = winning_end(game, seat, &now) {
        return Some(Advice { mv, expected, next_best: None, wins_now: true });
    }
    let mut plans = plans(&now, if may_choose_the_end { -DECISIVE } else { 0.0 });
    if may_choose_the_end && plans.iter().any(|plan| !plan.ends_the_game) {
        plans.retain(|plan| !plan.ends_the_game);
    }
    let best = take_best(&mut plans, |plan| plan.expected)?;
    let next_best = take_best(&mut plans, |plan| plan.expected).map(|plan| plan.expected);
    Some(Advice { mv: best.mv, expected: best.expected, next_best, wins_now: false })
}

/// Plays the rest of the round for points alone.
pub fn play_round(mut position: Position) -> Position {
    // Each position is read afresh, as `advise` reads it, or rounding could tip a close choice the other way.
    while let Some(best) = take_best(&mut plans(&Outlook::new(&NETWORK, position), 0.0), |plan| plan.expected) {
        position = position.after(best.mv);
    }
    position
}

/// Its score in a solo game that has had no moves yet, on the dice of this seed.
pub fn score_on(game: &Kingdom, seed: &str) -> Option<i32> {
    let mut position = play_round(Position::of(game, Seat::FIRST)?);
    for die in (0..).step_by(2) {
        if position.is_over() {
            break;
        }
        position = play_round(position.after_roll(Dice([die, die + 1].map(|n| dice::face(seed, n)))));
    }
    Some(position.score())
}

/// The final score to expect from a position, with the rest of its round thought through.
pub fn expectation(outlook: Outlook) -> f32 {
    if !outlook.position.is_last_round() {
        return at_round_end(&finish_round(outlook, 0.0));
    }
    plans(&outlook, 0.0).into_iter().map(|plan| plan.expected).reduce(f32::max).unwrap_or(outlook.expected)
}

fn winning_end(game: &Kingdom, seat: Seat, now: &Outlook) -> Option<Plan> {
    if !now.position.is_near_the_end() {
        return None;
    }
    let ending = |mv| {
        let end = finish_round(now.after(mv), DECISIVE);
        end.position.is_over().then_some(Plan { mv, expected: end.expected, ends_the_game: true })
    };
    let best =
        take_best(&mut now.position.realm.legal().into_iter().filter_map(ending).collect(), |plan| plan.expected)?;
    let last_stand = |rival: Seat| {
        let mut position = Position::of(game, rival)?;
        position.rivals.have_called_the_end = true;
        Some(expectation(now.at(position)))
    };
    let mut rivals = game.realms().filter(|(rival, _)| *rival != seat).filter_map(|(rival, _)| last_stand(rival));
    rivals.all(|score| score <= best.expected).then_some(best)
}

fn plans(now: &Outlook, for_the_end: f32) -> Vec<Plan> {
    let mut glances: Vec<_> = now.position.realm.legal().into_iter().map(|mv| (mv, now.after(mv))).collect();
    let shortlist = std::iter::from_fn(|| take_best(&mut glances, |(_, next)| next.leaning(for_the_end)));
    let plan = |(mv, next)| {
        let end = finish_round(next, for_the_end);
        Plan { mv, expected: at_round_end(&end), ends_the_game: end.position.is_over() }
    };
    // In the last round a plan ends on an exact score, so every move is tried.
    shortlist.take(if now.position.is_last_round() { usize::MAX } else { SHORTLIST }).map(plan).collect()
}

/// Plays on by the moves that look best, counting `for_the_end` extra for making the round the last.
fn finish_round(mut outlook: Outlook, for_the_end: f32) -> Outlook {
    while let Some(next) = outlook.after_best_move(for_the_end) {
        outlook = next;
    }
    outlook
}

/// The mean of 21 opinions errs less than one.
fn at_round_end(end: &Outlook) -> f32 {
    if end.position.is_over() { end.expected } else { end.over_next_roll(|rolled| rolled.expected) }
}
