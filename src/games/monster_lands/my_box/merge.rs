//! Filling one box from another, number by number.

use super::{Card, MyBox};
use crate::games::monster_lands::rules::{Ability, Family, Figure, Figures, Rate, Tile};
use crate::msg;
use crate::rules::Keyword;
use crate::words::{Arg, Message, and, quoted, sentences};

/// What filling a box came to.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Merged {
    /// The things that are new.
    pub added: Counts,
    /// The things that were there, and gained a number.
    pub filled_in: Counts,
    /// Both boxes had a number for the same thing, and they differed.
    pub kept_own_numbers: bool,
    /// The names of the cards that did not fit.
    pub left_out: Vec<String>,
}

/// How many there are of each thing that a box holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Counts {
    pub tiles: u32,
    pub cards: u32,
    pub rates: u32,
    pub kits: u32,
}

impl Counts {
    /// "2 tiles and 1 card", unless there is nothing.
    fn listed(self) -> Option<Arg> {
        let kinds = [
            (self.tiles, msg!("monster-lands-tile-count", count = self.tiles)),
            (self.cards, msg!("monster-lands-card-count", count = self.cards)),
            (self.rates, msg!("monster-lands-rate-count", count = self.rates)),
            (self.kits, msg!("monster-lands-kit-count", count = self.kits)),
        ];
        let present = kinds.into_iter().filter(|(count, _)| *count > 0).map(|(_, counted)| counted);
        (self != Self::default()).then(|| and(present))
    }
}

impl Merged {
    pub fn has_gained(&self) -> bool {
        self.added != Counts::default() || self.filled_in != Counts::default()
    }

    pub fn message(&self) -> Message {
        let added = self.added.listed().map(|things| msg!("monster-lands-added", things));
        let no_room =
            |first: &String| msg!("monster-lands-box-full", count = self.left_out.len(), first = quoted(first));
        let parts = [
            added.or((!self.has_gained()).then_some(msg!("monster-lands-added-nothing"))),
            self.filled_in.listed().map(|things| msg!("monster-lands-filled-in", things)),
            self.kept_own_numbers.then_some(msg!("monster-lands-kept-own-numbers")),
            self.left_out.first().map(no_room),
        ];
        sentences(parts.into_iter().flatten())
    }

    /// Where a thing's gain is counted.
    fn counts(&mut self, is_new: bool) -> &mut Counts {
        if is_new { &mut self.added } else { &mut self.filled_in }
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
            let ours = self.tile(weapon);
            let tile = Some(Tile(merged.figures(ours.unwrap_or_default().0, &theirs.0)));
            merged.counts(ours.is_none()).tiles += u32::from(tile != ours);
            self.set_tile(weapon, tile);
        }
        for rate in Rate::all() {
            let number = merged.pick(self.rates[rate], other.rates[rate]);
            merged.added.rates += u32::from(std::mem::replace(&mut self.rates[rate], number) != number);
        }
        if let Some(theirs) = other.kit {
            let ours = self.kit.unwrap_or_default();
            let kit = std::array::from_fn(|stat| merged.pick(ours[stat], theirs[stat]));
            merged.counts(self.kit.is_none()).kits += u32::from(self.kit != Some(kit));
            self.kit = Some(kit);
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
                    merged.filled_in.cards += u32::from(self.cards[position] != ours.cards[position]);
                }
                None if self.put_card(None, theirs.clone()) => merged.added.cards += 1,
                None => merged.left_out.push(theirs.name.clone()),
            }
        }
    }
}
