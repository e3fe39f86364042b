//! A group's members in their places.

use std::cmp::Reverse;

use super::wire::{Counts, Group, Tally};
use crate::saves::people::rank;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Span {
    Year,
    AllTime,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Placed {
    /// From 1. Those who have done equally well share one.
    pub place: usize,
    /// The member's position in the group.
    pub member: usize,
    pub counts: Counts,
}

/// Those who have played, in one game or in all. Scores of different games do not compare, so all have no best.
pub fn standings(group: &Group, span: Span, game: Option<&str>) -> Vec<Placed> {
    let add = |sum: Counts, tally: &Tally| {
        let own = if span == Span::Year { tally.year } else { tally.all_time };
        let (games, wins, contests) = (sum.games + own.games, sum.wins + own.wins, sum.contests + own.contests);
        Counts { games, wins, contests, best: game.and(own.best) }
    };
    let counts_of = |id: &String| {
        let is_wanted = |tally: &&Tally| tally.member == *id && game.is_none_or(|game| tally.game == game);
        group.tallies.iter().filter(is_wanted).fold(Counts::default(), add)
    };
    let all = group.members.iter().map(|member| counts_of(&member.id)).enumerate();
    let mut played = Vec::from_iter(all.filter(|(_, counts)| counts.games > 0));
    let rank_of = |counts: &Counts| rank(counts.wins, counts.contests);
    played.sort_by_key(|(_, counts)| (rank_of(counts), Reverse(counts.games)));
    let place_of = |own: &Counts| 1 + played.iter().filter(|(_, other)| rank_of(other) < rank_of(own)).count();
    played.iter().map(|&(member, counts)| Placed { place: place_of(&counts), member, counts }).collect()
}
