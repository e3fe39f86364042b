//! The first round of Kingdom Dice. Each move that it suggests is the expert's own.

use crate::games::kingdom::bots::expert::advise;
use crate::games::kingdom::rules::{Kingdom, KingdomMove, SeatMove, Stage};
use crate::games::kingdom::words::advice::instruction;
use crate::msg;
use crate::play::Session;
use crate::rules::{Game, Seat, Setup};
use crate::ui::bots::BotsOnSheet;
use crate::ui::guide::{Lesson, Tip, Tips};
use crate::ui::in_play::MAIN_BUTTON;
use crate::ui::lazy::{Fetched, wasm_split};

/// The seed rolls 3 and 5, so the bandits show themselves.
pub const LESSON: Lesson =
    Lesson { seed: "learn-608", setup: Setup::new, goal: msg!("kingdom-tip-goal"), fetch_tips: || Box::pin(tips()) };

#[wasm_split(kingdom_bots, fallible)]
fn tips() -> Fetched<Tips> {
    Ok(tip)
}

fn tip(session: &Session) -> Option<Tip> {
    let game = session.referee().state::<Kingdom>()?;
    let realm = game.realm(Seat::FIRST)?;
    match (game.round(), realm.stage()) {
        (0, Stage::Done) => return Some(Tip::at(MAIN_BUTTON, msg!("kingdom-tip-roll"))),
        (2.., _) | (_, Stage::Done) => return Some(Tip::closing(msg!("kingdom-tip-closing"))),
        _ => {}
    }
    let mv = advise(game, Seat::FIRST)?.mv;
    let why = match mv {
        SeatMove::Start(_) => msg!("kingdom-tip-start"),
        SeatMove::Attack(_) | SeatMove::Raid(_) => msg!("kingdom-tip-bandits"),
        SeatMove::Build(..) => msg!("kingdom-tip-build"),
        SeatMove::Defend => msg!("kingdom-tip-defend"),
        SeatMove::Research(_) => msg!("kingdom-tip-research"),
        SeatMove::Hire(_) => msg!("kingdom-tip-hire"),
        SeatMove::Leap | SeatMove::Extend | SeatMove::Home => msg!("kingdom-tip-adventure"),
        SeatMove::Take(_) => msg!("kingdom-tip-place"),
        SeatMove::Done => return Some(Tip::at(MAIN_BUTTON, msg!("kingdom-tip-done"))),
    };
    let cell = game.cell_of(&KingdomMove::Seat(Seat::FIRST, mv))?;
    let text = msg!("kingdom-tip", why, advice = instruction(mv, realm.dice().sum()));
    Some(Tip::at(format!("[data-cell='{cell}'].offered"), text))
}
