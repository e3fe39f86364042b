//! The fights of a daily quest, and a boss that is sized to them.

use std::ops::RangeInclusive;

use super::bestiary::Kind;
use super::lots::Lots;
use super::themes::Land;
use crate::games::drophammers::rules::quest::Monster;

/// How many vermin, grunts and brutes a fight has.
type Band = [u16; 3];
pub type Foes = Vec<(Kind, u16)>;

/// How many fights each leg has, the last one aside. A rest lies between two legs.
const LENGTHS: &[[usize; 3]] = &[[3, 2, 0], [3, 2, 0], [3, 3, 0], [3, 2, 1], [3, 3, 1]];
const BANDS_BY_LEG: [&[Band]; 3] = [
    &[[3, 0, 0], [4, 0, 0], [2, 0, 0], [2, 1, 0], [1, 1, 0], [3, 0, 0]],
    &[[3, 1, 0], [2, 1, 0], [0, 2, 0], [2, 2, 0], [4, 0, 0], [1, 0, 1], [2, 0, 1]],
    &[[0, 3, 0], [2, 2, 0], [0, 1, 1], [3, 0, 1], [0, 2, 1], [0, 0, 2], [5, 0, 0]],
];
const GUARDS: &[Band] = &[[0, 0, 0], [0, 0, 0], [2, 0, 0], [0, 1, 0]];
const FEWEST_FIGHTS: i32 = 5;

// The model of difficulty holds only within these, where the dwarf has three dice well before the boss.
const LEAST_KILLS_IN_FIRST_LEG: i32 = 9;
const KILLS_BEFORE_THE_BOSS: RangeInclusive<i32> = 18..=24;
const LEAST_BOSS_HP: i32 = 26;

pub enum Stop {
    Fight(Foes),
    /// With who may wander in.
    Rest(Kind),
    Quiet,
}

pub struct Route {
    /// All but the last fight.
    pub stops: Vec<Stop>,
    boss: Kind,
    pub guards: Foes,
}

impl Route {
    pub fn draw(land: &Land, lots: &mut Lots) -> Self {
        let boss = lots.one_of(land.bosses);
        loop {
            let route = Self::draft(land, boss, lots);
            if route.is_sound() {
                return route;
            }
        }
    }

    fn draft(land: &Land, boss: Kind, lots: &mut Lots) -> Self {
        // A quest's monsters differ in name.
        let ranks = land.ranks.map(|kinds| Vec::from_iter(kinds.iter().copied().filter(|kind| kind.name != boss.name)));
        let foes = |bands: &[Band], lots: &mut Lots| -> Foes {
            let present = ranks.iter().zip(lots.one_of(bands)).rev().filter(|(_, count)| *count > 0);
            present.map(|(kinds, count)| (lots.one_of(kinds), count)).collect()
        };
        let mut stops = Vec::new();
        for (fights, bands) in lots.one_of(LENGTHS).into_iter().zip(BANDS_BY_LEG) {
            if !stops.is_empty() {
                stops.push(Stop::Rest(lots.one_of(&ranks[0])));
            }
            stops.extend((0..fights).map(|_| Stop::Fight(foes(bands, lots))));
        }
        if lots.one_of(&[true, false]) {
            stops.insert(1 + lots.below(stops.len() - 1), Stop::Quiet);
        }
        Self { stops, boss, guards: foes(GUARDS, lots) }
    }

    fn is_sound(&self) -> bool {
        let first_leg = self.stops.iter().take_while(|stop| !matches!(stop, Stop::Rest(_)));
        total(fights(first_leg), |_| 1) >= LEAST_KILLS_IN_FIRST_LEG
            && KILLS_BEFORE_THE_BOSS.contains(&total(fights(&self.stops), |_| 1))
            && self.boss_hp() >= LEAST_BOSS_HP
    }

    /// A longer road unlocks more abilities, so its boss hits harder.
    pub fn boss(&self) -> Monster {
        let mut boss = self.boss;
        boss.strength += (self.fight_count() - FEWEST_FIGHTS) as i8;
        boss.hp = self.boss_hp() as u16;
        boss.monster()
    }

    /// The HP at which the casual bot should complete 68% of its games. The weights were fitted to simulated ones.
    fn boss_hp(&self) -> i32 {
        let on_the_way = |worth| total(fights(&self.stops), worth);
        let hp: fn(&Kind) -> i32 = |kind| kind.hp.into();
        // Each is a figure, its usual value, and the thousandths that one more adds.
        let terms = [
            (self.fight_count(), 6, -137),
            (on_the_way(|_| 1), 20, 47),
            (on_the_way(hp), 70, -10),
            (on_the_way(|kind| kind.is_poisonous().into()), 0, -35),
            (total([&self.guards], hp), 0, -42),
        ];
        let thousandths = 1000 + terms.iter().map(|(figure, usual, weight)| (figure - usual) * weight).sum::<i32>();
        (i32::from(self.boss.hp) * thousandths + 500) / 1000
    }

    fn fight_count(&self) -> i32 {
        fights(&self.stops).count() as i32
    }
}

fn fights<'a>(stops: impl IntoIterator<Item = &'a Stop>) -> impl Iterator<Item = &'a Foes> {
    stops.into_iter().filter_map(|stop| if let Stop::Fight(foes) = stop { Some(foes) } else { None })
}

/// The sum over every monster in these fights.
fn total<'a>(fights: impl IntoIterator<Item = &'a Foes>, worth: fn(&Kind) -> i32) -> i32 {
    fights.into_iter().flatten().map(|(kind, count)| worth(kind) * i32::from(*count)).sum()
}
