//! The first round of Drophammers: a march, one die on a monster and one on a chart.

use super::lesson::{Lesson, Tip};
use crate::play::Session;
use crate::rules::drophammers::quest::built_in;
use crate::rules::drophammers::{Due, Journey, PROFILE, Phase, setup_for};
use crate::rules::{Seat, Setup};
use crate::ui::table::MAIN_BUTTON;
use crate::words::drophammers::guide as words;

/// The seed rolls a 4, which kills a rat, and the other two then deal 1 damage between them.
pub static LESSON: Lesson = Lesson { game_id: PROFILE.id, seed: "learn-26", setup: easiest_quest, tip };

/// Which dice are picked up is no part of the game's state, so the selector asks the page.
const DIE_THEN_MONSTER: &str =
    ".dock:not(:has(.hand-die[aria-pressed='true'])) .hand-die:not([aria-label$=', 1']), .foe.offered";
const DIE_THEN_SQUARE: &str = ".dock:not(:has(.hand-die[aria-pressed='true'])) .hand-die, .square.offered";

fn easiest_quest() -> Setup {
    built_in("foothills").map_or_else(PROFILE.usual_setup, |quest| setup_for(&quest))
}

fn tip(session: &Session) -> Option<Tip> {
    let game = session.referee().state::<Journey>()?;
    let fight = game.fight();
    Some(match game.phase() {
        _ if session.referee().round() > 1 => Tip::closing(words::CLOSING),
        Phase::Travelling if game.day() == 0 => Tip::at(MAIN_BUTTON, words::MARCH),
        Phase::Rolling(_) if session.referee().round() == 0 => Tip::at(MAIN_BUTTON, words::ROLL).showing(".foe"),
        Phase::Rolling(Due::Monsters) => Tip::at(MAIN_BUTTON, words::MONSTERS).showing(".foe"),
        Phase::Rolling(Due::Bonus { .. }) => Tip::at(MAIN_BUTTON, words::BONUS),
        Phase::Placing(_) if game.dwarf(Seat::FIRST).hand.dice.is_empty() => Tip::at(MAIN_BUTTON, words::DONE),
        Phase::Placing(_) if fight.was_attacked => Tip::at(DIE_THEN_SQUARE, words::FILL).showing(".square.offered"),
        Phase::Placing(_) => Tip::at(DIE_THEN_MONSTER, words::HIT).showing(".foe"),
        _ => Tip::closing(words::CLOSING),
    })
}
