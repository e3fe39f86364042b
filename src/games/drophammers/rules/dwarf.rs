//! A dwarf: the marks on their sheet, and the dice in their hand.

use super::charts::{Ability, Filled, OWN_ROWS};
use super::quest::{Portrait, Power, USUAL_COLUMNS};

pub const MOST_DICE: u32 = 5;
pub const RETALIATE_COST: u32 = 2;
pub const LONGEST_HAMMER_NAME: usize = 40;
pub const XP_PER_LEVEL: u32 = 10;
const POINTS_PER_ROW: u32 = 5;

/// A running total.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub now: u32,
    /// What was written when the round began.
    written: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DwarfSheet {
    pub hammer: String,
    /// `None` until the player picks one.
    pub portrait: Option<Portrait>,
    pub hp: Tally,
    pub max_hp: u32,
    /// Damage that only a rest heals.
    pub poison: u32,
    pub xp: u32,
    pub level: u32,
    pub dice: u32,
    pub power: Option<Power>,
    pub chart: Filled,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Dwarf {
    pub sheet: DwarfSheet,
    pub hand: Hand,
    /// Levels earned whose reward is not chosen yet.
    pub levels_owed: u32,
}

/// A dwarf's round.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Hand {
    /// The dice not placed yet.
    pub dice: Vec<Die>,
    pub(super) has_placed: bool,
    pub(super) has_had_chain: bool,
    /// They rolled this round, and have not said `done`.
    pub to_play: bool,
    /// They were alive at some point of this round, and so share its XP.
    pub(super) is_in_fight: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Die {
    /// From 1 to 7.
    pub pips: u8,
    /// The solo Lead Die, which nothing changes.
    pub is_fixed: bool,
    /// Hammer's Luck or Strength Boost has been used on it.
    pub is_changed: bool,
}

impl Tally {
    pub fn new(now: u32) -> Self {
        Self { now, written: now }
    }

    pub fn write_down(&mut self) {
        self.written = self.now;
    }

    /// Whether it has changed since the round began.
    pub fn is_unwritten(&self) -> bool {
        self.written != self.now
    }

    /// Adds up to `amount` without passing `most`, and says how much it added.
    pub(super) fn raise(&mut self, amount: u32, most: u32) -> u32 {
        let raised = amount.min(most.saturating_sub(self.now));
        self.now += raised;
        raised
    }

    /// Takes up to `amount` without passing 0, and says how much it took.
    pub(super) fn lower(&mut self, amount: u32) -> u32 {
        let lowered = amount.min(self.now);
        self.now -= lowered;
        lowered
    }
}

impl Default for DwarfSheet {
    fn default() -> Self {
        Self {
            hammer: String::new(),
            portrait: None,
            hp: Tally::new(10),
            max_hp: 10,
            poison: 0,
            xp: 5,
            level: 0,
            dice: 1,
            power: None,
            chart: Filled::default(),
        }
    }
}

impl DwarfSheet {
    pub fn is_alive(&self) -> bool {
        self.hp.now > 0
    }

    /// The most that healing can bring them back to.
    pub fn healing_limit(&self) -> u32 {
        self.max_hp.saturating_sub(self.poison)
    }

    /// The damage that healing could undo.
    pub fn wounds(&self) -> u32 {
        self.healing_limit().saturating_sub(self.hp.now)
    }

    /// Whether a personal ability is unlocked.
    pub fn has(&self, ability: Ability) -> bool {
        self.chart.has_all(ability.line(&USUAL_COLUMNS))
    }

    /// The points for filled rows, XP and HP.
    pub fn score(&self) -> [i32; 3] {
        let rows = OWN_ROWS.iter().filter(|(ability, _)| self.has(*ability)).count() as u32;
        [rows * POINTS_PER_ROW, self.xp, self.hp.now].map(u32::cast_signed)
    }

    /// Adds XP, and says how many levels that earns.
    pub(super) fn gain_xp(&mut self, xp: u32) -> u32 {
        self.xp += xp;
        let gained = (self.xp / XP_PER_LEVEL).saturating_sub(self.level);
        self.level += gained;
        gained
    }

    pub(super) fn heal(&mut self, amount: u32) -> u32 {
        self.hp.raise(amount, self.healing_limit())
    }

    pub(super) fn restore(&mut self) {
        (self.hp.now, self.poison) = (self.max_hp, 0);
    }
}

impl Die {
    pub const fn rolled(pips: u8) -> Self {
        Self { pips, is_fixed: false, is_changed: false }
    }
}

impl Hand {
    /// Whether the dice that it still has to play have earned a bonus die, rolled yet or not.
    pub fn has_had_doubles(&self) -> bool {
        self.has_had_chain && self.to_play
    }

    pub fn pips(&self) -> Vec<u8> {
        self.dice.iter().map(|die| die.pips).collect()
    }

    pub fn holds(&self, wanted: &[u8]) -> bool {
        let count_wanted = |pips| wanted.iter().filter(|other| **other == pips).count();
        let count_held = |pips| self.dice.iter().filter(|die| die.pips == pips).count();
        (0..=7).all(|pips| count_wanted(pips) <= count_held(pips)) && wanted.iter().all(|pips| *pips <= 7)
    }

    /// Whether the dice earn this round's chain of bonus dice.
    pub(super) fn has_new_doubles(&self) -> bool {
        let all_match = self.dice.windows(2).all(|pair| pair[0].pips == pair[1].pips);
        self.dice.len() >= 2 && all_match && !self.has_placed && !self.has_had_chain
    }

    /// Among equal dice, one that can no longer be changed goes first.
    pub(super) fn place(&mut self, placed: &[u8]) {
        for pips in placed {
            let equal = self.dice.iter().enumerate().filter(|(_, die)| die.pips == *pips);
            if let Some((position, _)) = equal.max_by_key(|(_, die)| (die.is_fixed, die.is_changed)) {
                self.dice.remove(position);
            }
        }
        self.has_placed = true;
    }

    /// The position of a die of these pips to reroll.
    ///
    /// The move does not say which of two equal dice it means. If only one has had Luck or Boost, the next change
    /// decides: it goes to whichever the player then treats as the unchanged one. There is never a third change.
    pub(super) fn take_for_reroll(&mut self, pips: u8) -> usize {
        let is_candidate = |die: &Die| die.pips == pips && !die.is_fixed;
        if self.dice.iter().any(|die| is_candidate(die) && !die.is_changed) {
            self.dice.iter_mut().filter(|die| is_candidate(die)).for_each(|die| die.is_changed = false);
        }
        self.dice.iter().position(is_candidate).unwrap_or_default()
    }

    /// The die of these pips that an ability would change.
    pub(super) fn changeable(&self, pips: u8, by: Ability) -> Option<usize> {
        self.dice
            .iter()
            .position(|die| die.pips == pips && !die.is_fixed && (by == Ability::Retaliate || !die.is_changed))
    }
}
