//! Figures that follow from the marks. Nearly every check needs them, so a realm keeps them up to date.

use super::layout::*;
use super::sheet::Sheet;
use crate::rules::Keyword;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Ledger {
    pub in_hand: ByGood<u8>,
    pub techs_owned: u8,
    pub tracks: ByTrack<TrackProgress>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct TrackProgress {
    pub highest: u8,
    pub is_full: bool,
    /// The gems that the next space costs to enter.
    pub gate_cost: u8,
}

impl Ledger {
    pub fn of(sheet: &Sheet) -> Self {
        let mut ledger = Self { techs_owned: sheet.techs_owned(), ..Self::default() };
        Good::all().for_each(|good| ledger.in_hand[good] = sheet.in_hand(good));
        Track::all().for_each(|track| ledger.tracks[track] = TrackProgress::of(sheet, track));
        ledger
    }
}

impl TrackProgress {
    pub fn of(sheet: &Sheet, track: Track) -> Self {
        let next = sheet.next_space(track);
        let gate_cost = next.is_some_and(|(_, space)| space.gate).into();
        Self { highest: sheet.adventures[track].highest(), is_full: next.is_none(), gate_cost }
    }
}
