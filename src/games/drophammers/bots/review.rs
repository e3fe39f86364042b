//! How each dwarf fared over a quest.

use crate::games::drophammers::rules::{Due, Event, Journey, JourneyMove, Phase};
use crate::rules::{Events, Game, Seat};

/// A dwarf at the end of a round. The damage is the HP lost so far, and so leaves out what a kill did not need.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Standing {
    pub hp: u32,
    pub xp: u32,
    pub dealt: u32,
    pub taken: u32,
}

/// Each dwarf's standing at the start and after each round. `None` if a move is not legal.
pub fn standings(mut journey: Journey, moves: &[JourneyMove]) -> Option<Vec<Vec<Standing>>> {
    let mut now = vec![Standing::default(); journey.party_size()];
    let mut rounds = vec![with_sheets(&now, &journey)];
    for mv in moves {
        let (before, mut events) = (journey.clone(), Events::kept());
        journey.apply(mv, &mut events).ok()?;
        let mut hp_left: Vec<_> = before.party().map(|(_, dwarf)| dwarf.sheet.hp.now).collect();
        for event in events.into_vec() {
            match event {
                Event::Wounded { foe, by, left, .. } => {
                    now[by.index()].dealt += before.fight().foes[foe.0].hp.now - left
                }
                Event::Struck { seat, damage, .. } => {
                    let lost = damage.min(hp_left[seat.index()]);
                    hp_left[seat.index()] -= lost;
                    now[seat.index()].taken += lost;
                }
                _ => {}
            }
        }
        // Between fights only a rest changes anything, and it shows in the next round's figures.
        if journey.round() > 0 && !matches!(before.phase(), Phase::Travelling | Phase::Rolling(Due::Wandering)) {
            rounds.truncate(journey.round() as usize);
            rounds.push(with_sheets(&now, &journey));
        }
    }
    Some(rounds)
}

fn with_sheets(totals: &[Standing], journey: &Journey) -> Vec<Standing> {
    let standing = |(seat, total): (Seat, &Standing)| {
        let sheet = &journey.dwarf(seat).sheet;
        Standing { hp: sheet.hp.now, xp: sheet.xp, ..*total }
    };
    Seat::all(totals.len()).zip(totals).map(standing).collect()
}
