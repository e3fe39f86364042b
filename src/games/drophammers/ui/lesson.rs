//! The first round of Drophammers: a march, one die on a monster and one on a chart.

use crate::games::drophammers::RULEBOOK;
use crate::games::drophammers::rules::quest::built_in;
use crate::games::drophammers::rules::{Due, Journey, PROFILE, Phase, setup_for};
use crate::msg;
use crate::play::Session;
use crate::rules::{Seat, Setup};
use crate::ui::guide::{Lesson, Tip};
use crate::ui::in_play::MAIN_BUTTON;

/// The seed rolls a 4, which kills a rat, and the other two then deal 1 damage between them.
pub static LESSON: Lesson = Lesson { rulebook: &RULEBOOK, seed: "learn-26", setup: easiest_quest, tip };

/// Which dice are picked up is no part of the game's state, so the selector asks the page.
const DIE_THEN_MONSTER: &str =
    ".dock:not(:has(.hand-die[aria-pressed='true'])) .hand-die:not([data-pips='1']), .foe.offered";
const DIE_THEN_SQUARE: &str = ".dock:not(:has(.hand-die[aria-pressed='true'])) .hand-die, .square.offered";

fn easiest_quest() -> Setup {
    built_in("foothills").map_or_else(PROFILE.usual_setup, |quest| setup_for(&quest))
}

fn tip(session: &Session) -> Option<Tip> {
    let game = session.referee().state::<Journey>()?;
    let fight = game.fight();
    Some(match game.phase() {
        _ if session.referee().round() > 1 => Tip::closing(msg!("drophammers-tip-closing")),
        Phase::Travelling if game.day() == 0 => Tip::at(MAIN_BUTTON, msg!("drophammers-tip-march")),
        Phase::Rolling(_) if session.referee().round() == 0 => Tip::at(MAIN_BUTTON, msg!("drophammers-tip-roll")),
        Phase::Rolling(Due::Monsters) => Tip::at(MAIN_BUTTON, msg!("drophammers-tip-monsters")),
        Phase::Rolling(Due::Bonus { .. }) => Tip::at(MAIN_BUTTON, msg!("drophammers-tip-bonus")),
        Phase::Placing(_) if game.dwarf(Seat::FIRST).hand.dice.is_empty() => {
            Tip::at(MAIN_BUTTON, msg!("drophammers-tip-done"))
        }
        Phase::Placing(_) if fight.was_attacked => Tip::at(DIE_THEN_SQUARE, msg!("drophammers-tip-fill")),
        Phase::Placing(_) => Tip::at(DIE_THEN_MONSTER, msg!("drophammers-tip-hit")),
        _ => Tip::closing(msg!("drophammers-tip-closing")),
    })
}
