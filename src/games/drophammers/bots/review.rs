//! How each dwarf fared over a quest, and the moments that decided it.

use std::cmp::Reverse;

use crate::games::drophammers::rules::quest::Icon;
use crate::games::drophammers::rules::{Due, Event, FoeId, Journey, JourneyMove, Phase};
use crate::rules::{Events, Game, Seat};

/// A dwarf at the end of a round. The damage is the HP lost so far, and so leaves out what a kill did not need.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Standing {
    pub hp: u32,
    pub xp: u32,
    pub dealt: u32,
    pub taken: u32,
}

#[derive(Clone, Debug, Default)]
pub struct Review {
    /// Each dwarf's standing at the start and after each round.
    pub standings: Vec<Vec<Standing>>,
    blows: Vec<Blow>,
}

/// Something worth winding the sheet back to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Moment {
    pub kind: MomentKind,
    pub round: u32,
    /// How many moves have been played once it has happened.
    pub position: usize,
    /// The dwarf and the monster of its heaviest blow.
    pub seat: Seat,
    pub monster: Option<Icon>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MomentKind {
    HardestRound { lost: u32 },
    FirstFall,
    BestRound { dealt: u32 },
}

/// HP that a dwarf lost to a monster, or took from one.
#[derive(Clone, Copy, Debug)]
struct Blow {
    round: u32,
    position: usize,
    seat: Seat,
    monster: Option<Icon>,
    taken: u32,
    dealt: u32,
    fells_the_dwarf: bool,
}

impl Review {
    /// `None` if a move is not legal.
    pub fn of(mut journey: Journey, moves: &[JourneyMove]) -> Option<Self> {
        let mut totals = vec![Standing::default(); journey.party_size()];
        let mut review = Self { standings: vec![with_sheets(&totals, &journey)], blows: Vec::new() };
        for (position, mv) in (1..).zip(moves) {
            let (before, mut events) = (journey.clone(), Events::kept());
            journey.apply(mv, &mut events).ok()?;
            for blow in blows_in(&events.into_vec(), &before, journey.round(), position) {
                totals[blow.seat.index()].dealt += blow.dealt;
                totals[blow.seat.index()].taken += blow.taken;
                review.blows.push(blow);
            }
            // Between fights only a rest changes anything, and it shows in the next round's figures.
            if journey.round() > 0 && !matches!(before.phase(), Phase::Travelling | Phase::Rolling(Due::Wandering)) {
                review.standings.truncate(journey.round() as usize);
                review.standings.push(with_sheets(&totals, &journey));
            }
        }
        Some(review)
    }

    /// Those that the quest had, with the hardest round first.
    pub fn moments(&self) -> Vec<Moment> {
        let hardest = self.heaviest_round(|blow| blow.taken, |lost| MomentKind::HardestRound { lost });
        let fall = self.blows.iter().find(|blow| blow.fells_the_dwarf).map(|blow| blow.moment(MomentKind::FirstFall));
        let best = self.heaviest_round(|blow| blow.dealt, |dealt| MomentKind::BestRound { dealt });
        [hardest, fall, best].into_iter().flatten().collect()
    }

    /// The earliest of those with the most HP by this count, as it stood after the last blow that counts.
    fn heaviest_round(&self, hp: fn(&Blow) -> u32, kind: fn(u32) -> MomentKind) -> Option<Moment> {
        let total = |round: &[Blow]| round.iter().map(hp).sum::<u32>();
        let round =
            self.blows.chunk_by(|one, next| one.round == next.round).min_by_key(|round| Reverse(total(round)))?;
        let position = round.iter().rfind(|blow| hp(blow) > 0)?.position;
        Some(Moment { position, ..round.iter().max_by_key(|blow| hp(blow))?.moment(kind(total(round))) })
    }
}

impl Blow {
    fn moment(&self, kind: MomentKind) -> Moment {
        Moment { kind, round: self.round, position: self.position, seat: self.seat, monster: self.monster }
    }
}

/// `events` are those of one move, which was played on `before`.
fn blows_in(events: &[Event], before: &Journey, round: u32, position: usize) -> Vec<Blow> {
    let between = |seat, foe: FoeId| {
        let monster = (foe.0 < before.fight().foes.len()).then(|| before.monster(foe).icon);
        Blow { round, position, seat, monster, taken: 0, dealt: 0, fells_the_dwarf: false }
    };
    let mut hp_left: Vec<_> = before.party().map(|(_, dwarf)| dwarf.sheet.hp.now).collect();
    let blow = |event: &Event| match *event {
        Event::Wounded { foe, by, left, .. } => {
            Some(Blow { dealt: before.fight().foes[foe.0].hp.now - left, ..between(by, foe) })
        }
        Event::Struck { foe, seat, damage } => {
            let left = &mut hp_left[seat.index()];
            let taken = damage.min(*left);
            *left -= taken;
            Some(Blow { taken, fells_the_dwarf: taken > 0 && *left == 0, ..between(seat, foe) })
        }
        _ => None,
    };
    events.iter().filter_map(blow).collect()
}

fn with_sheets(totals: &[Standing], journey: &Journey) -> Vec<Standing> {
    let standing = |(seat, total): (Seat, &Standing)| {
        let sheet = &journey.dwarf(seat).sheet;
        Standing { hp: sheet.hp.now, xp: sheet.xp, ..*total }
    };
    Seat::all(totals.len()).zip(totals).map(standing).collect()
}
