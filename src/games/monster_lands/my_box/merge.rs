//! Filling one box from another, number by number.

use super::{Card, KeptTile, Kit, MyBox, Named, Numbers, put};
use crate::games::monster_lands::rules::{Ability, Family, Figure, Mercenary, Rate};
use crate::msg;
use crate::rules::{Keyword, Names};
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
    fn pick<T: Clone + Default + PartialEq>(&mut self, ours: &T, theirs: &T) -> T {
        let is_blank = |value: &T| *value == T::default();
        self.kept_own_numbers |= !is_blank(ours) && !is_blank(theirs) && ours != theirs;
        if is_blank(ours) { theirs } else { ours }.clone()
    }

    fn numbers(&mut self, mut ours: Numbers, theirs: &Numbers) -> Numbers {
        Figure::all().for_each(|figure| ours.0[figure] = self.pick(&ours.0[figure], &theirs.0[figure]));
        ours
    }

    /// Our card as it is, if the two cannot be the same one.
    fn card(&mut self, ours: &Card, theirs: &Card) -> Card {
        let card = Card {
            numbers: self.numbers(ours.numbers, &theirs.numbers),
            abilities: self.pick(&ours.abilities, &theirs.abilities),
            affinity: self.pick(&ours.affinity, &theirs.affinity),
            ..ours.clone()
        };
        let is_sound = ours.foe == theirs.foe && card.is_sound();
        self.kept_own_numbers |= !is_sound;
        if is_sound { card } else { ours.clone() }
    }

    fn mercenary(&mut self, ours: &Mercenary, theirs: &Mercenary) -> Mercenary {
        let (dice, abilities) = (self.pick(&ours.dice, &theirs.dice), self.pick(&ours.abilities, &theirs.abilities));
        Mercenary { dice, abilities, ..ours.clone() }
    }

    fn list<T: Named>(&mut self, list: &mut Vec<T>, other: &[T], merge: fn(&mut Self, &T, &T) -> T) {
        let ours = list.clone();
        let (our_names, their_names) = (Names::new(ours.iter().map(T::name)), Names::new(other.iter().map(T::name)));
        let (our_ids, their_ids): (Vec<_>, Vec<_>) =
            (ours.iter().map(T::id).collect(), other.iter().map(T::id).collect());
        for (index, theirs) in other.iter().enumerate() {
            // Each has to be the other's closest match, so that "Écume" does not swallow "écume".
            let is_mutual = |position: &usize| their_names.find(ours[*position].name()) == Some(index);
            // Boxes that were filled apart may have given one card two ids, and no box holds a name twice.
            let namesake = our_names.find(theirs.name());
            let by_name = namesake.filter(|position| is_mutual(position) && !their_ids.contains(&our_ids[*position]));
            match our_ids.iter().position(|id| *id == their_ids[index]).or(by_name) {
                Some(position) => {
                    list[position] = merge(self, &ours[position], theirs);
                    self.filled_in.cards += u32::from(list[position] != ours[position]);
                }
                None if namesake.is_some_and(|position| ours[position].name() == theirs.name()) => {
                    self.kept_own_numbers = true;
                }
                None if put(list, None, theirs.clone()).is_ok() => self.added.cards += 1,
                None => self.left_out.push(theirs.name().to_owned()),
            }
        }
    }
}

impl MyBox {
    /// Adds what another box has and this one lacks. A number that has been entered here stays, even a 0.
    pub fn fill_from(&mut self, other: &Self) -> Merged {
        let mut merged = Merged::default();
        for weapon in Ability::of(Family::Weapon) {
            let (ours, theirs) = (self.kept_tile(weapon), other.kept_tile(weapon));
            let (name, numbers) =
                (merged.pick(&ours.name, &theirs.name), merged.numbers(ours.numbers, &theirs.numbers));
            let tile = KeptTile { name, numbers };
            merged.counts(ours == KeptTile::default()).tiles += u32::from(tile != ours);
            self.set_tile(weapon, tile);
        }
        for rate in Rate::all() {
            let number = merged.pick(&self.rates[rate], &other.rates[rate]);
            merged.added.rates += u32::from(std::mem::replace(&mut self.rates[rate], number) != number);
        }
        let kit = std::array::from_fn(|stat| merged.pick(&self.kit[stat], &other.kit[stat]));
        merged.counts(self.kit == Kit::default()).kits += u32::from(self.kit != kit);
        self.kit = kit;
        merged.list(&mut self.cards, &other.cards, Merged::card);
        merged.list(&mut self.mercenaries, &other.mercenaries, Merged::mercenary);
        merged
    }
}
