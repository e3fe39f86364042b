//! The bag of heavy weapons and the Hunter's Lodge.

use super::abilities::{Ability, Family, Tile, Weapon};
use super::battle::Figure;
use super::cards::check_name;
use super::moves::{Purchase, Refusal};
use crate::rules::{Keyword, require};

const WEAPON_KINDS: usize = 9;
const T7_DISCOUNT: u16 = 4;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lodge {
    pub offer: Option<Ability>,
    draws: u32,
    bag: [u8; WEAPON_KINDS],
    discarded: [u8; WEAPON_KINDS],
    tiles: [Option<Tile>; WEAPON_KINDS],
    names: [String; WEAPON_KINDS],
}

/// A tile's stay on offer. Another copy of the same tile is another offer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Offer {
    draw: u32,
    pub ability: Ability,
}

impl Default for Lodge {
    /// One tile of each ability. A box that differs is corrected with the `bag` move.
    fn default() -> Self {
        Self {
            offer: None,
            draws: 0,
            bag: [1; WEAPON_KINDS],
            discarded: [0; WEAPON_KINDS],
            tiles: [None; WEAPON_KINDS],
            names: Default::default(),
        }
    }
}

impl Lodge {
    pub fn on_offer(&self) -> Option<Offer> {
        self.offer.map(|ability| Offer { draw: self.draws, ability })
    }

    pub fn tile(&self, ability: Ability) -> Option<Tile> {
        *self.tiles.get(ability.index())?
    }

    /// Empty if it has been given none.
    pub fn tile_name(&self, ability: Ability) -> &str {
        self.names.get(ability.index()).map_or("", String::as_str)
    }

    /// The tiles that could come out now, one entry for each. Discards go back in only when the bag is empty.
    pub fn drawable(&self) -> Vec<Ability> {
        let counts = if self.is_bag_empty() { self.discarded } else { self.bag };
        let tiles = Ability::of(Family::Weapon)
            .zip(counts)
            .flat_map(|(ability, count)| std::iter::repeat_n(ability, count.into()));
        tiles.filter(|_| self.offer.is_none()).collect()
    }

    /// What the weapon on offer would cost. T7 comes after Persuasion, and alone can bring it to 0.
    pub fn price(&self, purchase: Purchase) -> Result<u16, Refusal> {
        let ability = self.offer.ok_or(Refusal::NothingOnOffer)?;
        require(!purchase.by_gate || purchase.discount == 0 && !purchase.by_l2, Refusal::NoDiscountAtGate)?;
        let printed = self.tile(ability).ok_or(Refusal::NumbersUnknown(ability))?.0[Figure::Price] as u16;
        let persuaded = printed.saturating_sub(purchase.discount).max(printed.min(1));
        Ok(if purchase.by_l2 { 0 } else { persuaded.saturating_sub(if purchase.with_t7 { T7_DISCOUNT } else { 0 }) })
    }

    pub(super) fn draw(&mut self, ability: Ability) -> Result<(), Refusal> {
        require(!self.drawable().is_empty(), Refusal::NoDrawDue)?;
        require(self.drawable().contains(&ability), Refusal::NotInBag(ability))?;
        if self.is_bag_empty() {
            self.bag = std::mem::take(&mut self.discarded);
        }
        self.bag[ability.index()] -= 1;
        (self.offer, self.draws) = (Some(ability), self.draws + 1);
        Ok(())
    }

    pub(super) fn discard(&mut self, weapon: Option<Weapon>) {
        if let Some(count) = weapon.and_then(|weapon| self.discarded.get_mut(weapon.ability.index())) {
            *count = count.saturating_add(1);
        }
    }

    pub(super) fn enter_tile(&mut self, ability: Ability, tile: Tile, name: &str) -> Result<(), Refusal> {
        check_name(name)?;
        *self.tiles.get_mut(ability.index()).ok_or(Refusal::NotAWeapon(ability))? = Some(tile);
        if !name.is_empty() {
            name.clone_into(&mut self.names[ability.index()]);
        }
        Ok(())
    }

    pub(super) fn set_in_bag(&mut self, ability: Ability, count: u8) -> Result<(), Refusal> {
        *self.bag.get_mut(ability.index()).ok_or(Refusal::NotAWeapon(ability))? = count;
        Ok(())
    }

    fn is_bag_empty(&self) -> bool {
        self.bag == [0; WEAPON_KINDS]
    }
}
