//! What the marks on the charts are worth, in HP.

use crate::games::drophammers::rules::{Ability, Filled, Journey, Square, Target};
use crate::rules::{Keyword, Seat};

/// A full shared chart is the win, whatever it unlocks.
const WORTH_OF_A_SHARED_PIP: f32 = 0.4;

/// Each ability's line of squares, with what the full line is worth for the rest of the quest.
pub struct Lines(Vec<(Ability, Filled, f32)>);

impl Lines {
    pub fn of(journey: &Journey, share_to_come: f32) -> Self {
        let line =
            |ability: Ability| (ability, ability.line(&journey.quest().columns), share_to_come * usefulness(ability));
        Self(Ability::all().map(line).collect())
    }

    pub fn worth(&self, journey: &Journey) -> f32 {
        let shared = self.worth_of(journey.tribe().with(covered(journey, None)), true);
        let own = |seat| self.worth_of(journey.dwarf(seat).sheet.chart.with(covered(journey, Some(seat))), false);
        shared + journey.turn_order().map(own).sum::<f32>()
    }

    fn worth_of(&self, filled: Filled, is_shared: bool) -> f32 {
        let lines = self.0.iter().filter(|(ability, ..)| ability.is_shared() == is_shared);
        let progress = |line: Filled| 1.0 - filled.missing(line) as f32 / Filled::default().missing(line).max(1) as f32;
        // A line counts for more as it nears its end, so that lines get finished one by one.
        let abilities: f32 =
            lines.map(|(_, line, worth)| worth * progress(*line) * f32::midpoint(1.0, progress(*line))).sum();
        let pips_for_the_win = Square::tribe().filter(|square| is_shared && filled.has(*square)).map(Square::number);
        abilities + WORTH_OF_A_SHARED_PIP * pips_for_the_win.map(f32::from).sum::<f32>()
    }
}

/// The squares that dice cover this round, of one dwarf or of anyone.
fn covered(journey: &Journey, owner: Option<Seat>) -> Filled {
    let placed = journey.fight().placed.iter().filter(|placed| owner.is_none_or(|owner| owner == placed.seat));
    placed.filter_map(|placed| if let Target::Fill(square) = placed.target { Some(square) } else { None }).collect()
}

/// Over a whole quest.
fn usefulness(ability: Ability) -> f32 {
    match ability {
        Ability::Aid => 0.0,
        Ability::Retaliate => 2.0,
        Ability::Luck => 25.0,
        Ability::Absorb => 20.0,
        Ability::Field => 45.0,
        Ability::Heal => 40.0,
        Ability::Repulse => 30.0,
        Ability::Storm => 15.0,
        Ability::Berzerk => 15.0,
        Ability::Drop => 20.0,
        Ability::Mirror => 35.0,
        Ability::Boost => 30.0,
        Ability::Strike => 15.0,
        Ability::Resurrect => 10.0,
    }
}
