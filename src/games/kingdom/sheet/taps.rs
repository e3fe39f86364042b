//! Which move a tap on a cell asks for. Whether it is allowed is for the rules to say.

use crate::games::kingdom::rules::{Building, ByGood, Good, Place, Realm, Refusal, SeatMove, SheetCell};

/// A legal move and the cell that plays it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Offer {
    pub cell: SheetCell,
    pub mv: SeatMove,
    pub price: ByGood<u8>,
}

impl Offer {
    /// What one tap plays. On a border it pays for defenses and places the first.
    pub fn moves(self) -> Vec<SeatMove> {
        match (self.mv, self.cell) {
            (SeatMove::Defend, SheetCell::Attacks(border)) => vec![self.mv, SeatMove::Take(Place::Defense(border))],
            _ => vec![self.mv],
        }
    }
}

/// The moves that a cell can stand for. The last is the one to explain when none is legal.
fn meanings(realm: &Realm, cell: SheetCell) -> Vec<SeatMove> {
    let is_open = |track| realm.open_track() == Some(track);
    let is_next = |track, position| realm.sheet().next_space(track).is_some_and(|(next, _)| next == position);
    match cell {
        SheetCell::Built(building, row) => {
            let start = (building == Building::Farm).then_some(SeatMove::Start(row));
            let builds = [Good::Gem, Good::Food].map(|payment| SeatMove::Build(building, row, payment));
            start.into_iter().chain([SeatMove::Take(Place::Building(building, row))]).chain(builds).collect()
        }
        SheetCell::Lost(row) => vec![SeatMove::Raid(row)],
        SheetCell::Produced(good, row) => vec![SeatMove::Take(Place::Good(good, row))],
        SheetCell::Attacks(border) => {
            let defend = realm.check_room(Place::Defense(border)).is_ok().then_some(SeatMove::Defend);
            [SeatMove::Attack(border), SeatMove::Take(Place::Defense(border))].into_iter().chain(defend).collect()
        }
        SheetCell::Tech(tech) => vec![SeatMove::Take(Place::Tech(tech)), SeatMove::Research(tech)],
        SheetCell::Space(track, position) if !is_next(track, position) => Vec::new(),
        SheetCell::Space(track, _) if !is_open(track) => vec![SeatMove::Hire(track)],
        // Where the scouts can write the X, buying it would only waste the food.
        SheetCell::Space(..) if realm.check(SeatMove::Leap) == Err(Refusal::NoLeap) => vec![SeatMove::Extend],
        SheetCell::Space(..) => vec![SeatMove::Leap],
        SheetCell::Home(track) if is_open(track) => vec![SeatMove::Home],
        SheetCell::Home(_) | SheetCell::Spent(..) | SheetCell::Defenses(_) | SheetCell::CoffersSpent => Vec::new(),
    }
}

/// The legal moves of a cell, paying with food first.
pub fn offers_at(realm: &Realm, cell: SheetCell) -> impl Iterator<Item = Offer> {
    let legal = meanings(realm, cell).into_iter().rev().filter(|mv| realm.check(*mv).is_ok());
    legal.map(move |mv| Offer { cell, mv, price: realm.price(mv) })
}

/// Why a tap on a cell does nothing, or `None` where its rule says it better.
pub fn refusal_at(realm: &Realm, cell: SheetCell) -> Option<Refusal> {
    let why = realm.check(*meanings(realm, cell).last()?).err()?;
    match (cell, why) {
        (SheetCell::Attacks(border), Refusal::NotOwed(_)) => realm.check_room(Place::Defense(border)).err(),
        (_, Refusal::NotOwed(_) | Refusal::NoRaid) if !realm.is_owed_anything() => None,
        _ => Some(why),
    }
}
