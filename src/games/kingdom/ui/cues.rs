//! Goods that fly, a raid, a homecoming, and what the coach explains.

use crate::games::kingdom::rules::{Border, Good, Kingdom, Realm, SeatMove, SheetCell, Stage, Track, Warning};
use crate::games::kingdom::sheet::{icons, pictures};
use crate::msg;
use crate::rules::{Face, Keyword, Seat};
use crate::ui::cues::{Cue, Topic};

pub fn cues(before: &Kingdom, now: &Kingdom, seat: Seat) -> Vec<Cue> {
    let (Some(before), Some(now)) = (before.realm(seat), now.realm(seat)) else { return Vec::new() };
    let flights = |(row, good): (Face, Good)| {
        let [earlier, later] = [before, now].map(|realm| realm.sheet().rows[row].goods[good].produced);
        let cell = SheetCell::Produced(good, row).to_string();
        std::iter::repeat_n(
            Cue::Fly { icon: icons::of_good(good), cell, chip: good.to_string() },
            later.saturating_sub(earlier).into(),
        )
    };
    let stocks = Face::all().flat_map(|row| Good::all().map(move |good| (row, good)));
    let raid = raided(before, now);
    let shaken = raid.map(|border| Cue::Shake(SheetCell::Attacks(border).to_string()));
    let has_come_home =
        Track::all().any(|track| now.sheet().adventures[track].home && !before.sheet().adventures[track].home);
    let tableau = raid.map(|_| pictures::RAID).or(has_come_home.then_some(pictures::HOMECOMING)).map(Cue::Tableau);
    stocks.flat_map(flights).chain(shaken).chain(tableau).chain(topics(now, raid.is_some()).map(Cue::Teach)).collect()
}

/// A raid with only one die to take is settled in the same tap, so the loss tells of it too.
fn raided(before: &Realm, now: &Realm) -> Option<Border> {
    let has_lost_a_die = Face::all().any(|row| now.sheet().rows[row].lost && !before.sheet().rows[row].lost);
    let is_attacked = |border: &Border| now.sheet().borders[*border].attacks > before.sheet().borders[*border].attacks;
    Border::all().find(is_attacked).filter(|_| has_lost_a_die || matches!(now.stage(), Stage::Raided(_)))
}

/// The most pressing is first.
fn topics(realm: &Realm, is_raided: bool) -> impl Iterator<Item = Topic> {
    let (sheet, legal) = (realm.sheet(), realm.legal());
    let is_threatened = realm.warnings().iter().any(|warning| matches!(warning, Warning::RaidNear(_)));
    let is_at_gate = |track| {
        !sheet.adventures[track].home && sheet.next_space(track).is_some_and(|(at, space)| at > 0 && space.gate)
    };
    let all = [
        (realm.stage() == Stage::PickingBorder, "kingdom-seven", msg!("kingdom-coach-seven")),
        (is_raided, "kingdom-raid", msg!("kingdom-coach-raid")),
        (is_threatened, "kingdom-threat", msg!("kingdom-coach-threat")),
        (legal.contains(&SeatMove::Home), "kingdom-home", msg!("kingdom-coach-home")),
        (Track::all().any(is_at_gate), "kingdom-gate", msg!("kingdom-coach-gate")),
        (legal.iter().any(|mv| matches!(mv, SeatMove::Research(_))), "kingdom-tech", msg!("kingdom-coach-tech")),
    ];
    all.into_iter().filter_map(|(applies, id, text)| applies.then_some(Topic { id, text }))
}
