//! The bots, their seats at a table, and the review.

mod drophammers;
mod kingdom;
mod review;
mod seats;
mod tally;

use crate::support::Driven;
use pipsheet::play::bots::{Level, Playable, Tally, simulator_of};
use pipsheet::play::{Actor, BotMove, Command, Session};
use pipsheet::rules::Start;
use serde_json::{Value, json};

use crate::support::{open, with};

/// Games of a seed that nothing was trained or tuned on.
fn games<G: Playable>(start: &Start, levels: &[Level], count: u64) -> Tally {
    let (play, mut tally) = (simulator_of::<G>(start, levels).unwrap(), Tally::default());
    (0..count).for_each(|n| tally.add(&play(7, n)));
    tally
}

fn with_bots(save: Value, bots: &[&str]) -> Session {
    open(&with(save, "bots", json!(bots)))
}

/// Plays one move for a bot, as the page does. False if no bot has one.
fn bot_moves<G: Playable>(session: &mut Session) -> bool {
    let command = match session.next_bot_move::<G>() {
        Some(BotMove::Play(mv)) => Command::Tap(vec![mv.to_string()]),
        Some(BotMove::Roll) => Command::Roll,
        None => return false,
    };
    session.apply(Actor::Bot, command, None).unwrap();
    true
}

/// One move by the bots or, if they have none, by the table. False once the game is over.
fn step<G: Playable>(session: &mut Session) -> bool {
    if !session.referee().is_over() && !bot_moves::<G>(session) {
        match session.referee().state::<G>().unwrap().table_move() {
            Some(mv) => session.tap(&mv.to_string()).unwrap(),
            None => session.roll().unwrap(),
        }
    }
    !session.referee().is_over()
}
