//! The bots of Dwarves and Drophammers on the page.

use crate::games::drophammers::bots::expert;
use crate::games::drophammers::rules::{Ability, Journey, JourneyMove, Phase, SeatMove, SheetCell, Target};
use crate::games::drophammers::sheet::Spot;
use crate::games::drophammers::words::advice::{TAKE_THE_HITS, hint};
use crate::play::Session;
use crate::rules::Seat;
use crate::ui::bots::BotsOnSheet;
use crate::words::Message;

impl BotsOnSheet for Journey {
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
            SeatMove::Lead | SeatMove::Name(_) | SeatMove::Dwarf(_) | SeatMove::Done => return None,
        };
        Some(spot.to_string())
    }

    fn hint(&self, session: &Session, viewed: Seat) -> Option<(JourneyMove, Message)> {
        let is_person = |seat| !session.is_bot(seat);
        let own =
            (self.phase() == Phase::Levelling).then(|| expert::decide(self, &|seat| seat == viewed && is_person(seat)));
        match own.flatten().or_else(|| expert::decide(self, &is_person)) {
            Some(JourneyMove::Seat(seat, mv)) => {
                let why = hint(self, seat, &mv);
                Some((JourneyMove::Seat(seat, mv), why))
            }
            _ => {
                let may_react = self.party().any(|(seat, _)| is_person(seat) && !self.legal_for(seat).is_empty());
                (self.phase() == Phase::Reacting && may_react).then_some((JourneyMove::Brace, TAKE_THE_HITS))
            }
        }
    }
}
