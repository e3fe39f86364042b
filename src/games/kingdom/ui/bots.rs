//! Where a bot's move is on the sheet, and the expert's hint.

use crate::games::kingdom::bots::expert::{Advice, advise};
use crate::games::kingdom::rules::{Building, Kingdom, KingdomMove, Place, SeatMove, SheetCell};
use crate::games::kingdom::words::advice::{hint, winning_hint};
use crate::play::Session;
use crate::rules::{Events, Game, Seat};
use crate::ui::bots::BotsOnSheet;
use crate::words::Message;

impl BotsOnSheet for Kingdom {
    fn cell_of(&self, mv: &KingdomMove) -> Option<String> {
        let KingdomMove::Seat(seat, seat_move) = *mv else { return None };
        let realm = self.realm(seat)?;
        let next_space = |track| Some(SheetCell::Space(track, realm.sheet().next_space(track)?.0));
        let cell = match seat_move {
            SeatMove::Start(row) => SheetCell::Built(Building::Farm, row),
            SeatMove::Build(building, row, _) | SeatMove::Take(Place::Building(building, row)) => {
                SheetCell::Built(building, row)
            }
            SeatMove::Attack(border) | SeatMove::Take(Place::Defense(border)) => SheetCell::Attacks(border),
            SeatMove::Raid(row) => SheetCell::Lost(row),
            SeatMove::Research(tech) | SeatMove::Take(Place::Tech(tech)) => SheetCell::Tech(tech),
            SeatMove::Take(Place::Good(good, row)) => SheetCell::Produced(good, row),
            SeatMove::Hire(track) => next_space(track)?,
            SeatMove::Leap | SeatMove::Extend => next_space(realm.open_track()?)?,
            SeatMove::Home => SheetCell::Home(realm.open_track()?),
            // One tap pays for defenses and places the first, so it goes where that one should.
            SeatMove::Defend => {
                let mut paid = self.clone();
                paid.apply(mv, &mut Events::ignored()).ok()?;
                return paid.cell_of(&KingdomMove::Seat(seat, advise(&paid, seat)?.mv));
            }
            SeatMove::Done => return None,
        };
        Some(cell.to_string())
    }

    fn hint(&self, session: &Session, viewed: Seat) -> Option<(KingdomMove, Message)> {
        let mut people = viewed.clockwise(session.players().len()).filter(|seat| !session.is_bot(*seat));
        let (seat, Advice { mv, expected, next_best, wins_now }) =
            people.find_map(|seat| Some((seat, advise(self, seat)?)))?;
        let sum = self.realm(seat)?.dice().sum();
        let why = if wins_now { winning_hint(mv, sum, expected) } else { hint(mv, sum, expected, next_best) };
        Some((KingdomMove::Seat(seat, mv), why))
    }
}
