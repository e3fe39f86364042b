//! "My box": what is on a player's own Monster Lands tiles and cards, entered once and offered from then on.

mod changed_apart;
mod entries;
mod file;
mod known;
mod merge;

pub use entries::{Card, KeptTile, Numbers};
pub use file::BOX_FILE;
pub use known::KnownFoe;
pub use merge::{Counts, Merged};

use crate::games::monster_lands::rules::{Ability, CardId, Fault, Mercenary, Rates, Tile};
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

/// A card of either kind, which the box knows by its id.
pub trait Named: Clone + PartialEq {
    fn name(&self) -> &str;

    /// Its id, unless its name gives that.
    fn written_id(&self) -> Option<CardId>;

    fn with_id(self, id: CardId) -> Self;

    fn id(&self) -> CardId {
        self.written_id().unwrap_or_else(|| CardId::of_name(self.name()))
    }

    /// The same card with an id that none of these has.
    fn apart_from(self, others: &[Self]) -> Self {
        let id = self.id().or_next_free(|id| others.iter().any(|other| other.id() == id));
        self.with_id(id)
    }

    /// Whether its numbers could be read again from the box's file.
    fn is_sound(&self) -> bool;

    fn all_in(my_box: &MyBox) -> &[Self];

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

    fn written_id(&self) -> Option<CardId> {
        self.card_id
    }

    fn with_id(self, id: CardId) -> Self {
        Self { card_id: id.unless_given_by(&self.name), ..self }
    }

    fn is_sound(&self) -> bool {
        self.fault().is_none()
    }

    fn all_in(my_box: &MyBox) -> &[Self] {
        &my_box.cards
    }

    fn list_in(my_box: &mut MyBox) -> &mut Vec<Self> {
        &mut my_box.cards
    }
}

impl Named for Mercenary {
    fn name(&self) -> &str {
        &self.name
    }

    fn written_id(&self) -> Option<CardId> {
        self.card_id
    }

    fn with_id(self, id: CardId) -> Self {
        Self { card_id: id.unless_given_by(&self.name), ..self }
    }

    fn is_sound(&self) -> bool {
        Fault::in_ranges(&self.dice).is_none()
    }

    fn all_in(my_box: &MyBox) -> &[Self] {
        &my_box.mercenaries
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

    pub fn find<T: Named>(&self, id: CardId) -> Option<&T> {
        T::all_in(self).iter().find(|kept| kept.id() == id)
    }

    /// Adds a card, or puts it in place of the one with the id in `replacing`, and gives the id that it has here. It
    /// replaces no other.
    pub fn keep<T: Named>(&mut self, card: T, replacing: Option<CardId>) -> Result<CardId, NotKept> {
        let list = T::list_in(self);
        let position = list.iter().position(|kept| Some(kept.id()) == replacing);
        let others: Vec<_> = list.iter().filter(|kept| Some(kept.id()) != replacing).map(T::name).collect();
        // Two cards whose names differ only in letter case may come from a file, and can still be edited.
        let is_renamed = position.is_none_or(|position| list[position].name() != card.name());
        match Names::new(others.iter().copied()).find(card.name()).filter(|_| is_renamed) {
            Some(other) => Err(NotKept::NameTaken(others[other].to_owned())),
            None => put(list, position, card),
        }
    }

    /// The same, once the owner has agreed that it takes the place of `other` as well.
    pub fn keep_over<T: Named>(&mut self, card: T, replacing: Option<CardId>, other: &str) -> Result<CardId, NotKept> {
        let mut after = self.clone();
        T::list_in(&mut after).retain(|kept| kept.name() != other);
        after.keep(card, replacing).inspect(|_| *self = after)
    }

    pub fn remove<T: Named>(&mut self, card: &T) {
        T::list_in(self).retain(|kept| kept.id() != card.id());
    }

    /// Puts back a card that was taken out, even beside one whose name differs only in letter case.
    pub fn put_back<T: Named>(&mut self, card: T) -> Result<(), NotKept> {
        let list = T::list_in(self);
        match list.iter().find(|kept| kept.name() == card.name()) {
            Some(kept) => Err(NotKept::NameTaken(kept.name().to_owned())),
            None => put(list, None, card).map(drop),
        }
    }
}

/// A card that [`MyBox::read`] would refuse is left out, since it would make the whole box unreadable.
fn put<T: Named>(list: &mut Vec<T>, in_place_of: Option<usize>, card: T) -> Result<CardId, NotKept> {
    match in_place_of {
        _ if card.name().trim().is_empty() || name_problem(card.name()).is_some() => return Err(NotKept::Unnamed),
        _ if !card.is_sound() => return Err(NotKept::Unsound),
        Some(position) => list[position] = card.with_id(list[position].id()),
        None if list.len() < MOST_CARDS => list.push(card.apart_from(list)),
        None => return Err(NotKept::Full),
    }
    Ok(list[in_place_of.unwrap_or(list.len() - 1)].id())
}
