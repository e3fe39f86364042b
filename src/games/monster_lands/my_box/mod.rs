//! "My box": the numbers on a player's own Monster Lands tiles and cards, entered once and offered from then on.

mod file;
mod merge;

pub use file::BOX_FILE;
pub use merge::{Counts, Merged};

use crate::games::monster_lands::rules::{Ability, Battle, Family, Fault, Figure, Rates, Tile};
use crate::play::name_problem;
use crate::rules::{Keyword, Names, is_repeat};

const MOST_CARDS: usize = 500;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct MyBox {
    /// In the order of the weapon abilities.
    tiles: [Option<Tile>; 9],
    pub cards: Vec<Card>,
    pub rates: Rates,
    /// The normal starting kit, in the order of `KIT_STATS`.
    pub kit: Option<[u16; 6]>,
}

/// A monster or a Land.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Card {
    pub name: String,
    /// A battle with only the card's own side filled in.
    pub printed: Battle,
}

impl Card {
    pub const FIGURES: [Figure; 8] = [
        Figure::Attack,
        Figure::Capture,
        Figure::Kill,
        Figure::Conquer,
        Figure::Glory,
        Figure::Reputation,
        Figure::Gold,
        Figure::Trophy,
    ];

    /// The card that a battle is against.
    pub fn of(name: &str, battle: &Battle) -> Self {
        Self {
            name: name.trim().to_owned(),
            printed: Self { name: String::new(), printed: *battle }.laid_over(Battle::against(battle.foe)),
        }
    }

    /// A battle against this card, with the rest as it was.
    pub fn laid_over(&self, mut battle: Battle) -> Battle {
        (battle.foe, battle.monster_affinity) = (self.printed.foe, self.printed.monster_affinity);
        Self::FIGURES.into_iter().for_each(|figure| battle.figures[figure] = self.printed.figures[figure]);
        Ability::of(Family::Monster)
            .for_each(|ability| battle.abilities.set(ability, self.printed.abilities.has(ability)));
        battle
    }
}

impl MyBox {
    pub fn tile(&self, weapon: Ability) -> Option<Tile> {
        *self.tiles.get(weapon.index())?
    }

    /// A tile with a number out of range is left out, since it would make the whole box unreadable.
    pub fn set_tile(&mut self, weapon: Ability, tile: Option<Tile>) {
        let is_in_range = tile.is_none_or(|tile| Fault::in_ranges(&tile.0).is_none());
        if let Some(place) = self.tiles.get_mut(weapon.index()).filter(|_| is_in_range) {
            *place = tile;
        }
    }

    /// Keeps a card in place of the one with its name, and says whether it could. A full box takes no new one.
    pub fn keep_card(&mut self, card: Card) -> bool {
        let namesake = self.card_names().find(&card.name);
        self.put_card(namesake, card)
    }

    /// Puts back a card that was taken out, even beside one whose name only differs by an accented capital.
    pub fn put_back_card(&mut self, card: Card) -> bool {
        self.put_card(self.cards.iter().position(|kept| is_repeat(&kept.name, &card.name)), card)
    }

    /// A card that [`Self::read`] would refuse is left out, since it would make the whole box unreadable.
    fn put_card(&mut self, in_place_of: Option<usize>, card: Card) -> bool {
        if card.name.trim().is_empty() || name_problem(&card.name).is_some() || card.printed.fault().is_some() {
            return false;
        }
        match in_place_of {
            Some(position) => self.cards[position] = card,
            None if self.cards.len() < MOST_CARDS => self.cards.push(card),
            None => return false,
        }
        true
    }

    fn card_names(&self) -> Names<'_> {
        Names::new(self.cards.iter().map(|card| card.name.as_str()))
    }
}
