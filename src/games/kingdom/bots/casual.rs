//! A decent newcomer, who takes what the roll offers and plans nothing.

use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;

use crate::games::kingdom::rules::{Building, Good, Place, RAID_MARGIN, Realm, SeatMove, Tech};

/// From this sum on, a newcomer gives up hope of a higher one and calls the adventure home.
const HIGH_SUM: u8 = 9;
/// A sum this far above the last on a track wastes too much of it.
const BIG_STEP: u8 = 7;
/// More than a mine costs.
const SPARE_FOOD: u8 = 4;
/// A newcomer builds this many farms, and then saves up for mines.
const ENOUGH_FARMS: usize = 4;

pub fn decide(realm: &Realm, rng: &mut ChaCha8Rng) -> Option<SeatMove> {
    let mut moves = realm.legal();
    let most = moves.iter().map(|mv| appeal(realm, *mv)).max()?;
    moves.retain(|mv| appeal(realm, *mv) == most);
    moves.choose(rng).copied()
}

/// Ending the round is 0, so a move below that is never played.
fn appeal(realm: &Realm, mv: SeatMove) -> i32 {
    let sheet = realm.sheet();
    let farms = || sheet.rows.values().filter(|row| row.built[Building::Farm]).count();
    let is_raid_near = || sheet.borders.values().any(|border| border.shortfall() + 1 >= RAID_MARGIN);
    match mv {
        SeatMove::Start(_) | SeatMove::Done => 0,
        SeatMove::Attack(border) => -i32::from(sheet.borders[border].shortfall() + sheet.borders[border].attacks),
        SeatMove::Raid(row) => -(sheet.rows[row].built.values().filter(|built| **built).count() as i32),
        SeatMove::Take(Place::Good(good, row)) => sheet.rows[row].goods[good].produced.into(),
        SeatMove::Take(Place::Building(_, row)) => (!sheet.rows[row].lost).into(),
        SeatMove::Take(Place::Defense(border)) => sheet.borders[border].shortfall().into(),
        SeatMove::Take(Place::Tech(_)) => 0,
        SeatMove::Home if realm.dice().sum() >= HIGH_SUM => 60,
        SeatMove::Leap => 70,
        SeatMove::Extend if realm.dice().sum() >= HIGH_SUM || sheet.in_hand(Good::Food) >= SPARE_FOOD => 65,
        SeatMove::Defend if is_raid_near() => 50,
        SeatMove::Build(_, row, _) if sheet.rows[row].lost => -1,
        SeatMove::Build(Building::Mine, ..) => 40,
        SeatMove::Build(Building::Farm, ..) if farms() < ENOUGH_FARMS => 35,
        SeatMove::Research(Tech::Prestige) => 30,
        SeatMove::Hire(track) => {
            i32::from(BIG_STEP) - i32::from(realm.dice().sum() - sheet.adventures[track].highest())
        }
        _ => -1,
    }
}
