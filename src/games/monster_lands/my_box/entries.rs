//! Tiles and cards as the box keeps them, where a number that was never entered is not 0.

use super::Named;
use crate::games::monster_lands::rules::{
    Abilities, Affinity, Battle, CardId, Fault, Figure, Figures, Foe, FoeCard, Tile,
};
use crate::rules::{By, Keyword};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Numbers(pub By<Figure, Option<i32>, 24>);

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct KeptTile {
    /// What its owner calls it, if anything.
    pub name: String,
    pub numbers: Numbers,
}

/// A monster or a Land.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Card {
    pub name: String,
    /// Unless its name gives it.
    pub card_id: Option<CardId>,
    pub foe: Foe,
    pub affinity: Option<Affinity>,
    pub abilities: Abilities,
    pub numbers: Numbers,
}

impl Numbers {
    /// These figures, each as entered.
    pub fn of(figures: &Figures, which: &[Figure]) -> Self {
        let mut numbers = Self::default();
        which.iter().for_each(|figure| numbers.0[*figure] = Some(figures[*figure]));
        numbers
    }

    pub fn or_zeros(&self) -> Figures {
        let mut figures = Figures::default();
        Figure::all().for_each(|figure| figures[figure] = self.0[figure].unwrap_or(0));
        figures
    }

    pub fn entered(&self) -> impl Iterator<Item = (Figure, i32)> {
        self.0.iter().filter_map(|(figure, number)| Some((figure, (*number)?)))
    }
}

impl KeptTile {
    /// A side that shows no dice or no Defense has no number to enter, but every tile has a price.
    pub fn for_sale(&self) -> Option<Tile> {
        self.numbers.0[Figure::Price].map(|_| Tile(self.numbers.or_zeros()))
    }
}

impl Card {
    /// The card that a battle is against. Only the numbers that the battle has count as entered.
    pub fn of(name: &str, battle: &Battle) -> Self {
        let Battle { foe, figures, abilities, monster_affinity, .. } = battle.foe_alone();
        let given: Vec<_> = Figure::all().filter(|figure| figures[*figure] != 0).collect();
        let numbers = Numbers::of(&figures, &given);
        Self { name: name.trim().to_owned(), card_id: None, foe, affinity: monster_affinity, abilities, numbers }
    }

    /// As a game notes it.
    pub fn noted(&self) -> FoeCard {
        FoeCard { id: self.id(), name: self.name.clone() }
    }

    /// A battle with only this card's side filled in.
    pub fn printed(&self) -> Battle {
        let (figures, abilities, monster_affinity) = (self.numbers.or_zeros(), self.abilities, self.affinity);
        Battle { figures, abilities, monster_affinity, ..Battle::against(self.foe) }.foe_alone()
    }

    pub fn fault(&self) -> Option<Fault> {
        let values = self.numbers.0[Figure::Kill].map(|kill| (self.numbers.0[Figure::Capture].unwrap_or(0), kill));
        let is_inverted = self.foe == Foe::Monster && values.is_some_and(|(capture, kill)| capture >= kill);
        Fault::in_ranges(&self.numbers.or_zeros()).or(is_inverted.then_some(Fault::CaptureNotBelowKill))
    }
}
