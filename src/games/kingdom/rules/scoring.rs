use super::layout::*;
use super::sheet::Sheet;
use crate::rules::{Face, Keyword};

/// A sheet's points, by where they come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Score {
    pub food: u8,
    pub gems: u8,
    pub prestige: u8,
    pub adventures: u8,
}

impl Score {
    pub fn total(self) -> i32 {
        [self.food, self.gems, self.prestige, self.adventures].into_iter().map(i32::from).sum()
    }
}

impl Sheet {
    pub fn score(&self) -> Score {
        let full_tracks = |good| Face::all().filter(|row| self.is_full(good, *row)).map(|row| good.points(row)).sum();
        let markers = |track: Track| -> u8 {
            let spaces = track.spaces().iter().zip(&self.adventures[track].entries);
            spaces.map(|(space, entry)| if entry.is_some() { space.points } else { 0 }).sum()
        };
        Score {
            food: full_tracks(Good::Food),
            gems: full_tracks(Good::Gem),
            prestige: PRESTIGE_POINTS.iter().take(self.techs[Tech::Prestige].into()).sum(),
            adventures: Track::all().map(markers).sum(),
        }
    }
}
