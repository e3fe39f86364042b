//! The bots of Dwarves and Drophammers on the page.

use super::board::Spot;
use super::review;
use crate::bots::drophammers::expert;
use crate::play::Session;
use crate::rules::Seat;
use crate::rules::drophammers::{Ability, Journey, JourneyMove, Phase, SeatMove, SheetCell, Target};
use crate::ui::catalog::Loaded;
use crate::ui::counsel::{self, Advised, Counsel};
use crate::ui::lazy::wasm_split;
use crate::words::drophammers::advice::{TAKE_THE_HITS, hint};

#[wasm_split(extras, fallible)]
pub fn counsel() -> Loaded<Counsel> {
    Ok(&Counsel { at_table: counsel::advise::<Journey>, review: review::panel })
}

impl Advised for Journey {
    fn cell_of(&self, mv: &JourneyMove) -> Option<String> {
        let JourneyMove::Seat(_, mv) = mv else { return None };
        let spot = match *mv {
            SeatMove::Place(Target::Hit(foe), _) => Spot::Foe(foe),
            SeatMove::Block(foe) | SeatMove::Reflect(foe) | SeatMove::RetaliateOn(foe, _) => Spot::Foe(foe),
            SeatMove::Place(Target::Fill(square), _) => Spot::Cell(SheetCell::Square(square)),
            SeatMove::Place(target, _) => Spot::Ability(target.ability()?),
            SeatMove::Luck(_) => Spot::Ability(Ability::Luck),
            SeatMove::Boost(_) => Spot::Ability(Ability::Boost),
            SeatMove::Retaliate(_) => Spot::Ability(Ability::Retaliate),
            SeatMove::Level(gain) => return Some(format!("level.{gain}")),
            SeatMove::Lead | SeatMove::Name(_) | SeatMove::Done => return None,
        };
        Some(spot.name())
    }

    fn dice_to_pick(mv: &JourneyMove) -> Vec<u8> {
        match mv {
            JourneyMove::Seat(_, SeatMove::Place(_, dice)) => dice.clone(),
            JourneyMove::Seat(_, SeatMove::Luck(pips) | SeatMove::Boost(pips) | SeatMove::Retaliate(pips)) => {
                vec![*pips]
            }
            _ => Vec::new(),
        }
    }

    fn hint(&self, session: &Session, viewed: Seat) -> Option<(JourneyMove, String)> {
        let is_person = |seat| !session.is_bot(seat);
        let own =
            (self.phase() == Phase::Levelling).then(|| expert::decide(self, &|seat| seat == viewed && is_person(seat)));
        match own.flatten().or_else(|| expert::decide(self, &is_person)) {
            Some(JourneyMove::Seat(seat, mv)) => {
                let why = hint(self, seat, &mv, session.names());
                Some((JourneyMove::Seat(seat, mv), why))
            }
            _ => {
                let may_react = self.party().any(|(seat, _)| is_person(seat) && !self.legal_for(seat).is_empty());
                (self.phase() == Phase::Reacting && may_react).then(|| (JourneyMove::Brace, TAKE_THE_HITS.to_owned()))
            }
        }
    }
}
