use super::layout::*;
use super::sheet::Sheet;
use crate::rules::{Face, Keyword};

impl Sheet {
    pub fn score(&self) -> i32 {
        self.points().iter().sum()
    }

    /// Those from food, gems, prestige and adventures.
    pub fn points(&self) -> [i32; 4] {
        let full_tracks = |good| Face::all().filter(|row| self.is_full(good, *row)).map(|row| good.points(row)).sum();
        let markers = |track: Track| -> u8 {
            let spaces = track.spaces().iter().zip(&self.adventures[track].entries);
            spaces.map(|(space, entry)| if entry.is_some() { space.points } else { 0 }).sum()
        };
        let prestige: u8 = PRESTIGE_POINTS.iter().take(self.techs[Tech::Prestige].into()).sum();
        [full_tracks(Good::Food), full_tracks(Good::Gem), prestige, Track::all().map(markers).sum()].map(i32::from)
    }
}
