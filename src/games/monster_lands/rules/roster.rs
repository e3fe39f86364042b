//! The cards that a clan has in front of it, as far as the companion needs them. No rule requires them to be entered.

use super::abilities::{Abilities, Ability, Family};
use super::battle::{Battle, Fault, Figure, Figures};
use super::cards::{CardId, check_name};
use super::moves::Refusal;
use crate::rules::{Keyword, require};

/// Generous, like the ranges of figures.
pub const MOST_MERCENARIES: usize = 12;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Mercenary {
    /// It may be empty.
    pub name: String,
    /// That of its card, unless its name gives it.
    pub card_id: Option<CardId>,
    /// The dice that it usually takes: the figures in [`Mercenary::DICE`].
    pub dice: Figures,
    /// Talents and equipment.
    pub abilities: Abilities,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Roster {
    pub mercenaries: Vec<Mercenary>,
    /// One for each mercenary. It stays the same when the card is written again, or another is dismissed.
    ids: Vec<u32>,
    next_id: u32,
    /// The actions of its Lands, and any other that it has used.
    actions: Abilities,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RosterMove {
    /// Writes the mercenary at this position, which may be one past the last.
    Mercenary(usize, Mercenary),
    Dismiss(usize),
    /// Says whether the clan has a Land with this action.
    Own(Ability, bool),
}

impl Mercenary {
    pub const DICE: [Figure; 3] = [Figure::Strength, Figure::Magic, Figure::Persuasion];
    pub const FAMILIES: [Family; 2] = [Family::Talent, Family::Equipment];

    pub fn can_have(ability: Ability) -> bool {
        Self::FAMILIES.contains(&ability.family())
    }

    /// The one who fights this battle.
    pub fn of(battle: &Battle) -> Self {
        let mut mercenary = Self::default();
        Self::DICE.into_iter().for_each(|figure| mercenary.dice[figure] = battle.figures[figure]);
        battle.abilities.iter().filter(|own| Self::can_have(*own)).for_each(|own| mercenary.abilities.set(own, true));
        mercenary
    }

    /// The same battle, with this one fighting it.
    pub fn sent_to(&self, mut battle: Battle) -> Battle {
        Self::DICE.into_iter().for_each(|figure| battle.figures[figure] = self.dice[figure]);
        Ability::all()
            .filter(|own| Self::can_have(*own))
            .for_each(|own| battle.abilities.set(own, self.abilities.has(own)));
        battle
    }

    fn check(&self) -> Result<(), Refusal> {
        check_name(&self.name)?;
        Fault::in_ranges(&self.dice).map_or(Ok(()), |fault| Err(Refusal::Figure(fault)))
    }
}

impl Roster {
    /// Whether a mercenary or a Land of the clan has this ability.
    pub fn has(&self, ability: Ability) -> bool {
        self.actions.has(ability) || self.mercenaries.iter().any(|mercenary| mercenary.abilities.has(ability))
    }

    pub fn id_at(&self, position: usize) -> Option<u32> {
        self.ids.get(position).copied()
    }

    /// The id that the next new mercenary will have.
    pub fn next_id(&self) -> u32 {
        self.next_id
    }

    pub fn position_of(&self, id: u32) -> Option<usize> {
        self.ids.iter().position(|held| *held == id)
    }

    pub fn has_room(&self) -> bool {
        self.mercenaries.len() < MOST_MERCENARIES
    }

    /// A game from before clans kept their cards still offers what it has used.
    pub(super) fn note_use(&mut self, ability: Ability) {
        self.actions.set(ability, self.actions.has(ability) || !self.has(ability));
    }

    pub(super) fn play(&mut self, mv: &RosterMove) -> Result<(), Refusal> {
        let count = self.mercenaries.len();
        match *mv {
            RosterMove::Mercenary(position, ref mercenary) => {
                mercenary.check()?;
                require(position <= count, Refusal::NoSuchMercenary)?;
                require(position < MOST_MERCENARIES, Refusal::RosterFull)?;
                drop(self.mercenaries.splice(position..count.min(position + 1), [mercenary.clone()]));
                if position == count {
                    self.ids.push(self.next_id);
                    self.next_id += 1;
                }
            }
            RosterMove::Dismiss(position) => {
                require(position < count, Refusal::NoSuchMercenary)?;
                self.mercenaries.remove(position);
                self.ids.remove(position);
            }
            RosterMove::Own(ability, is_owned) => {
                require(ability.family() == Family::Land, Refusal::NotAnAction(ability))?;
                self.actions.set(ability, is_owned);
            }
        }
        Ok(())
    }
}
