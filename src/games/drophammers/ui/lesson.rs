//! The first round of Drophammers: a march, and a fight. Each move that it suggests is the expert's own.

use crate::games::drophammers::rules::quest::built_in;
use crate::games::drophammers::rules::{Due, Journey, JourneyMove, PROFILE, Phase, SeatMove, Target, setup_for};
use crate::msg;
use crate::play::Session;
use crate::rules::{Seat, Setup};
use crate::ui::bots::BotsOnSheet;
use crate::ui::guide::{Lesson, Tip, Tips};
use crate::ui::in_play::MAIN_BUTTON;
use crate::ui::lazy::{Fetched, wasm_split};
use crate::words::sentences;

/// The seed rolls a 4, so that the round has a square to fill as well as a rat to hit.
pub const LESSON: Lesson = Lesson {
    seed: "learn-26",
    setup: easiest_quest,
    goal: msg!("drophammers-tip-goal"),
    fetch_tips: || Box::pin(tips()),
};

#[wasm_split(drophammers_extras, fallible)]
fn tips() -> Fetched<Tips> {
    Ok(tip)
}

fn easiest_quest() -> Setup {
    built_in("foothills").map_or_else(PROFILE.usual_setup, |quest| setup_for(&quest))
}

fn tip(session: &Session) -> Option<Tip> {
    let game = session.referee().state::<Journey>()?;
    Some(match game.phase() {
        _ if session.referee().round() > 1 => Tip::closing(msg!("drophammers-tip-closing")),
        Phase::Travelling if game.day() == 0 => Tip::at(MAIN_BUTTON, msg!("drophammers-tip-march")),
        Phase::Rolling(_) if session.referee().round() == 0 => Tip::at(MAIN_BUTTON, msg!("drophammers-tip-roll")),
        Phase::Rolling(Due::Monsters) => Tip::at(MAIN_BUTTON, msg!("drophammers-tip-monsters")),
        Phase::Rolling(Due::Bonus { .. }) => Tip::at(MAIN_BUTTON, msg!("drophammers-tip-bonus")),
        Phase::Placing(_) => placing_tip(session, game)?,
        _ => Tip::closing(msg!("drophammers-tip-closing")),
    })
}

fn placing_tip(session: &Session, game: &Journey) -> Option<Tip> {
    let (mv, advice) = game.hint(session, Seat::FIRST)?;
    let JourneyMove::Seat(_, SeatMove::Place(target, dice)) = &mv else {
        return Some(Tip::at(MAIN_BUTTON, msg!("drophammers-tip-done")));
    };
    let why = match target {
        Target::Hit(_) => msg!("drophammers-tip-hit"),
        Target::Fill(_) => msg!("drophammers-tip-fill"),
        _ => msg!("drophammers-tip-ability"),
    };
    // Which dice are picked up is no part of the game's state, so the selector asks the page.
    let unpicked = |pips: &u8| {
        let die = format!(".hand-die[data-pips='{pips}']");
        let is_wanted_twice = dice.iter().filter(|other| *other == pips).count() > 1;
        if is_wanted_twice {
            format!("{die}[aria-pressed='false']")
        } else {
            format!(".dock:not(:has({die}[aria-pressed='true'])) {die}")
        }
    };
    let to_pick = dice.iter().map(unpicked).collect::<Vec<_>>().join(", ");
    let selector = format!("{to_pick}, [data-cell='{}'].offered", game.cell_of(&mv)?);
    Some(Tip::at(selector, sentences([why, advice])))
}
