//! The first round of Kingdom Dice: a farm to start, a roll, a second farm and a hire.

use crate::games::kingdom::RULEBOOK;
use crate::games::kingdom::rules::{Building, Kingdom, SeatMove, Stage};
use crate::msg;
use crate::play::Session;
use crate::rules::{Seat, Setup};
use crate::ui::guide::{Lesson, Tip};
use crate::ui::in_play::MAIN_BUTTON;

/// The seed rolls 3 and 5, so the suggested farm produces and the bandits show themselves.
pub static LESSON: Lesson = Lesson { rulebook: &RULEBOOK, seed: "learn-608", setup: Setup::new, tip };

const ANY_OFFER: &str = ".sheets .offered";

fn tip(session: &Session) -> Option<Tip> {
    let realm = session.referee().state::<Kingdom>()?.realm(Seat::FIRST)?;
    let (round, legal) = (session.referee().round(), realm.legal());
    let can_farm = legal.iter().any(|mv| matches!(mv, SeatMove::Build(Building::Farm, ..)));
    let can_hire = legal.iter().any(|mv| matches!(mv, SeatMove::Hire(_)));
    Some(match realm.stage() {
        Stage::Starting => Tip::at("[data-cell='farm.3']", msg!("kingdom-tip-start")),
        Stage::Done if round == 0 => Tip::at(MAIN_BUTTON, msg!("kingdom-tip-roll")),
        _ if round > 1 => Tip::closing(msg!("kingdom-tip-closing")),
        Stage::Done => Tip::closing(msg!("kingdom-tip-closing")),
        Stage::PickingBorder | Stage::Raided(_) => Tip::at(ANY_OFFER, msg!("kingdom-tip-bandits")),
        Stage::Acting if realm.is_owed_anything() => Tip::at(ANY_OFFER, msg!("kingdom-tip-place")),
        Stage::Acting if can_farm && realm.actions_left() > 1 => {
            Tip::at("[data-cell^='farm.'].offered", msg!("kingdom-tip-farm"))
        }
        Stage::Acting if realm.open_track().is_some() && realm.actions_left() == 0 => {
            Tip::at(MAIN_BUTTON, msg!("kingdom-tip-after-hiring"))
        }
        Stage::Acting if can_hire => {
            Tip::at("[data-cell^='adventure.'][data-cell$='.1'].offered", msg!("kingdom-tip-hire"))
        }
        Stage::Acting => Tip::at(MAIN_BUTTON, msg!("kingdom-tip-done")),
    })
}
