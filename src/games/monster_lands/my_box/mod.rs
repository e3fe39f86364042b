//! "My box": what is on a player's own Monster Lands tiles and cards, entered once and offered from then on.

mod entries;
mod file;
mod known;
mod merge;

pub use entries::{Card, KeptTile, Numbers};
pub use file::BOX_FILE;
pub use known::KnownFoe;
pub use merge::{Counts, Merged};

use crate::games::monster_lands::rules::{Ability, Fault, Mercenary, Rates, Tile};
use crate::play::name_problem;
use crate::rules::{Keyword, Names};

/// Of cards, and again of mercenaries.
const MOST_CARDS: usize = 500;
pub const MOST_IN_KIT: u16 = 99;

/// The normal starting kit, in the order of `KIT_STATS`.
pub type Kit = [Option<u16>; 6];

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct MyBox {
    /// In the order of the weapon abilities.
    tiles: [KeptTile; 9],
    pub cards: Vec<Card>,
    pub mercenaries: Vec<Mercenary>,
    pub rates: Rates,
    pub kit: Kit,
}

/// A card of either kind, which the box knows by its name.
pub trait Named: Clone + PartialEq {
    fn name(&self) -> &str;

    /// Whether its numbers could be read again from the box's file.
    fn is_sound(&self) -> bool;

    fn list_in(my_box: &mut MyBox) -> &mut Vec<Self>;
}

/// Why a card was not put in the box.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NotKept {
    Unnamed,
    Unsound,
    Full,
    /// Another has this name, however it is spelled.
    NameTaken(String),
}

impl Named for Card {
    fn name(&self) -> &str {
        &self.name
    }

    fn is_sound(&self) -> bool {
        self.fault().is_none()
    }

    fn list_in(my_box: &mut MyBox) -> &mut Vec<Self> {
        &mut my_box.cards
    }
}

impl Named for Mercenary {
    fn name(&self) -> &str {
        &self.name
    }

    fn is_sound(&self) -> bool {
        Fault::in_ranges(&self.dice).is_none()
    }

    fn list_in(my_box: &mut MyBox) -> &mut Vec<Self> {
        &mut my_box.mercenaries
    }
}

impl MyBox {
    pub fn kept_tile(&self, weapon: Ability) -> KeptTile {
        self.tiles.get(weapon.index()).cloned().unwrap_or_default()
    }

    /// The tile, if a game can sell it: that takes a price.
    pub fn tile(&self, weapon: Ability) -> Option<Tile> {
        self.kept_tile(weapon).for_sale()
    }

    /// What the owner calls the tile and the cards that have this ability.
    pub fn names_with(&self, ability: Ability) -> Vec<&str> {
        let cards = self.cards.iter().filter(|card| card.abilities.has(ability)).map(Card::name);
        let mercenaries = self.mercenaries.iter().filter(|card| card.abilities.has(ability)).map(Mercenary::name);
        self.tiles
            .get(ability.index())
            .map(|tile| tile.name.as_str())
            .into_iter()
            .chain(cards)
            .chain(mercenaries)
            .collect()
    }

    /// One that the box's file could not hold is left out, since it would make the whole box unreadable.
    pub fn set_tile(&mut self, weapon: Ability, tile: KeptTile) {
        let is_sound = Fault::in_ranges(&tile.numbers.or_zeros()).is_none() && name_problem(&tile.name).is_none();
        if let Some(place) = self.tiles.get_mut(weapon.index()).filter(|_| is_sound) {
            *place = tile;
        }
    }

    /// Adds a card, or puts it in place of the one with exactly the name in `replacing`. It replaces no other.
    pub fn keep<T: Named>(&mut self, card: T, replacing: Option<&str>) -> Result<(), NotKept> {
        let list = T::list_in(self);
        let position = list.iter().position(|kept| Some(kept.name()) == replacing);
        let others: Vec<_> = list.iter().map(T::name).filter(|name| Some(*name) != replacing).collect();
        // Two cards whose names differ only in letter case may come from a file, and can still be edited.
        let namesake = Names::new(others.iter().copied()).find(card.name()).filter(|_| Some(card.name()) != replacing);
        match namesake {
            Some(other) => Err(NotKept::NameTaken(others[other].to_owned())),
            None => put(list, position, card),
        }
    }

    /// The same, once the owner has agreed that it takes the place of `other` as well.
    pub fn keep_over<T: Named>(&mut self, card: T, replacing: Option<&str>, other: &str) -> Result<(), NotKept> {
        let mut after = self.clone();
        T::list_in(&mut after).retain(|kept| kept.name() != other);
        after.keep(card, replacing).map(|()| *self = after)
    }

    pub fn remove<T: Named>(&mut self, card: &T) {
        T::list_in(self).retain(|kept| kept.name() != card.name());
    }

    /// Puts back a card that was taken out, even beside one whose name differs only in letter case.
    pub fn put_back<T: Named>(&mut self, card: T) -> Result<(), NotKept> {
        let list = T::list_in(self);
        match list.iter().find(|kept| kept.name() == card.name()) {
            Some(kept) => Err(NotKept::NameTaken(kept.name().to_owned())),
            None => put(list, None, card),
        }
    }
}

/// A card that [`MyBox::read`] would refuse is left out, since it would make the whole box unreadable.
fn put<T: Named>(list: &mut Vec<T>, in_place_of: Option<usize>, card: T) -> Result<(), NotKept> {
    match in_place_of {
        _ if card.name().trim().is_empty() || name_problem(card.name()).is_some() => return Err(NotKept::Unnamed),
        _ if !card.is_sound() => return Err(NotKept::Unsound),
        Some(position) => list[position] = card,
        None if list.len() < MOST_CARDS => list.push(card),
        None => return Err(NotKept::Full),
    }
    Ok(())
}
