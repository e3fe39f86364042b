//! The first round of Kingdom Dice: a farm to start, a roll, a second farm and a hire.

use super::lesson::{Lesson, Tip};
use crate::play::Session;
use crate::rules::kingdom::{Building, Kingdom, PROFILE, SeatMove, Stage};
use crate::rules::{Seat, Setup};
use crate::ui::table::MAIN_BUTTON;
use crate::words::kingdom::guide as words;

/// The seed rolls 3 and 5, so the suggested farm produces and the bandits show themselves.
pub static LESSON: Lesson = Lesson { game_id: PROFILE.id, seed: "learn-608", setup: Setup::new, tip };

const ANY_OFFER: &str = ".sheets .offered";

fn tip(session: &Session) -> Option<Tip> {
    let realm = session.referee().state::<Kingdom>()?.realm(Seat::FIRST)?;
    let (round, legal) = (session.referee().round(), realm.legal());
    let can_farm = legal.iter().any(|mv| matches!(mv, SeatMove::Build(Building::Farm, ..)));
    let can_hire = legal.iter().any(|mv| matches!(mv, SeatMove::Hire(_)));
    Some(match realm.stage() {
        Stage::Starting => Tip::at("[data-cell='farm.3']", words::START),
        Stage::Done if round == 0 => Tip::at(MAIN_BUTTON, words::ROLL),
        _ if round > 1 => Tip::closing(words::CLOSING),
        Stage::Done => Tip::closing(words::CLOSING),
        Stage::PickingBorder | Stage::Raided(_) => Tip::at(ANY_OFFER, words::BANDITS),
        Stage::Acting if realm.is_owed_anything() => Tip::at(ANY_OFFER, words::PLACE),
        Stage::Acting if can_farm && realm.actions_left() > 1 => Tip::at("[data-cell^='farm.'].offered", words::FARM),
        Stage::Acting if realm.open_track().is_some() && realm.actions_left() == 0 => {
            Tip::at(MAIN_BUTTON, words::AFTER_HIRING)
        }
        Stage::Acting if can_hire => Tip::at("[data-cell^='adventure.'][data-cell$='.1'].offered", words::HIRE),
        Stage::Acting => Tip::at(MAIN_BUTTON, words::DONE),
    })
}
