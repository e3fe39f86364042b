//! Filling one box from another, number by number.

use std::fmt;

use super::{Card, MyBox};
use crate::rules::Keyword;
use crate::rules::monster_lands::{Ability, Family, Figure, Figures, Rate, Tile};
use crate::words::{counted, list, quoted};

/// What filling a box came to.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Merged {
    /// The things that are new or gained a number.
    pub tiles: u32,
    pub cards: u32,
    pub rates: u32,
    pub kits: u32,
    /// Both boxes had a number for the same thing, and they differed.
    pub kept_own_numbers: bool,
    /// The names of the cards that did not fit.
    pub left_out: Vec<String>,
}

impl Merged {
    pub fn has_gained(&self) -> bool {
        self.tiles + self.cards + self.rates + self.kits > 0
    }

    /// Ours, unless it is blank.
    fn pick<T: Copy + Default + PartialEq>(&mut self, ours: T, theirs: T) -> T {
        let is_blank = |value: T| value == T::default();
        self.kept_own_numbers |= !is_blank(ours) && !is_blank(theirs) && ours != theirs;
        if is_blank(ours) { theirs } else { ours }
    }

    fn figures(&mut self, mut ours: Figures, theirs: &Figures) -> Figures {
        Figure::all().for_each(|figure| ours[figure] = self.pick(ours[figure], theirs[figure]));
        ours
    }

    /// Our card as it is, if the two cannot be the same one.
    fn card(&mut self, ours: &Card, theirs: &Card) -> Card {
        let (mut printed, theirs) = (ours.printed, &theirs.printed);
        printed.figures = self.figures(printed.figures, &theirs.figures);
        printed.abilities = self.pick(printed.abilities, theirs.abilities);
        printed.monster_affinity = self.pick(printed.monster_affinity, theirs.monster_affinity);
        let is_sound = printed.foe == theirs.foe && printed.fault().is_none();
        self.kept_own_numbers |= !is_sound;
        Card { name: ours.name.clone(), printed: if is_sound { printed } else { ours.printed } }
    }
}

impl MyBox {
    /// Adds what another box has and this one lacks. A 0 on a tile, a card or the kit is a number not yet entered.
    pub fn fill_from(&mut self, other: &Self) -> Merged {
        let mut merged = Merged::default();
        for (weapon, theirs) in Ability::of(Family::Weapon).filter_map(|weapon| Some((weapon, other.tile(weapon)?))) {
            let tile = Some(Tile(merged.figures(self.tile(weapon).unwrap_or_default().0, &theirs.0)));
            merged.tiles += u32::from(tile != self.tile(weapon));
            self.set_tile(weapon, tile);
        }
        for rate in Rate::all() {
            let number = merged.pick(self.rates[rate], other.rates[rate]);
            merged.rates += u32::from(std::mem::replace(&mut self.rates[rate], number) != number);
        }
        if let Some(theirs) = other.kit {
            let ours = self.kit.unwrap_or_default();
            let kit = std::array::from_fn(|stat| merged.pick(ours[stat], theirs[stat]));
            merged.kits += u32::from(self.kit.replace(kit) != Some(kit));
        }
        self.fill_cards_from(other, &mut merged);
        merged
    }

    fn fill_cards_from(&mut self, other: &Self, merged: &mut Merged) {
        let ours = self.clone();
        let (our_names, their_names) = (ours.card_names(), other.card_names());
        for (index, theirs) in other.cards.iter().enumerate() {
            // Each has to be the other's closest match, so that "Écume" does not swallow "écume".
            let is_mutual = |position: &usize| their_names.find(&ours.cards[*position].name) == Some(index);
            match our_names.find(&theirs.name).filter(is_mutual) {
                Some(position) => {
                    self.cards[position] = merged.card(&ours.cards[position], theirs);
                    merged.cards += u32::from(self.cards[position] != ours.cards[position]);
                }
                None if self.put_card(None, theirs.clone()) => merged.cards += 1,
                None => merged.left_out.push(theirs.name.clone()),
            }
        }
    }
}

impl fmt::Display for Merged {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let kinds = [(self.tiles, "tile"), (self.cards, "card"), (self.rates, "rate"), (self.kits, "starting kit")];
        let gained = kinds.into_iter().filter(|(count, _)| *count > 0);
        match list(gained.map(|(count, noun)| counted(count, noun, &format!("{noun}s"))), "and") {
            none if none.is_empty() => f.write_str("Added nothing.")?,
            gained => write!(f, "Added or filled in {gained}.")?,
        }
        if self.kept_own_numbers {
            f.write_str(" Where the numbers differ, those here stay.")?;
        }
        if let Some(first) = self.left_out.first() {
            let cards = counted(self.left_out.len() as u32, "card", "cards");
            write!(f, " The box is full, so there was no room for {cards}, starting with {}.", quoted(first))?;
        }
        Ok(())
    }
}
