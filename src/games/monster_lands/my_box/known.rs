//! What a battle offers: the foes met lately, and the cards in the box.

use super::{Card, MyBox, Named};
use crate::games::monster_lands::rules::{Battle, Campaign, FoeCard, Fought, Mercenary, Roster};

const MOST_RECENT: usize = 6;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KnownFoe {
    /// A foe that was described on the form has none.
    pub card: Option<FoeCard>,
    /// Only the foe's side is filled in.
    pub printed: Battle,
}

impl KnownFoe {
    /// Foes with no card are offered once only if nothing at all tells them apart.
    fn is_same_as(&self, other: &Self) -> bool {
        match (&self.card, &other.card) {
            (Some(one), Some(other)) => one.id == other.id,
            _ => self == other,
        }
    }
}

impl MyBox {
    /// Those that the clan does not have.
    pub fn spare_mercenaries<'a>(&'a self, roster: &'a Roster) -> impl Iterator<Item = &'a Mercenary> {
        self.mercenaries.iter().filter(|kept| roster.mercenaries.iter().all(|hired| hired.id() != kept.id()))
    }

    /// The box's own copy of a card that a game has noted.
    pub fn copy_of(&self, noted: Option<&FoeCard>) -> Option<&Card> {
        self.find(noted?.id)
    }

    /// The card under the name that it has here.
    pub fn as_named_here(&self, noted: Option<&FoeCard>) -> Option<FoeCard> {
        self.copy_of(noted).map(Card::noted).or_else(|| noted.cloned())
    }

    /// A battle that has no rewards takes those on its card.
    pub fn with_rewards_of(&self, noted: Option<&FoeCard>, battle: Battle) -> Battle {
        let card = self.copy_of(noted).filter(|_| !battle.has_rewards());
        card.map_or(battle, |card| battle.paying_also(&card.printed().figures))
    }

    /// The latest foe comes first.
    pub fn known_foes(&self, game: &Campaign) -> Vec<KnownFoe> {
        let (mut known, met) = (Vec::<KnownFoe>::new(), game.recent_battles().latest_first());
        for foe in met.filter(|fought| fought.can_be_fought_again()).map(|fought| self.met(fought)) {
            if known.len() < MOST_RECENT && !known.iter().any(|other| other.is_same_as(&foe)) {
                known.push(foe);
            }
        }
        let cards = self.cards.iter().map(|card| KnownFoe { card: Some(card.noted()), printed: card.printed() });
        let unmet: Vec<_> = cards.filter(|foe| !known.iter().any(|other| other.is_same_as(foe))).collect();
        [known, unmet].concat()
    }

    /// Its values and its rewards are its card's, or else those of the battle.
    fn met(&self, Fought { battle, card, .. }: &Fought) -> KnownFoe {
        let on_card = self.copy_of(card.as_ref()).map(Card::printed);
        let values = on_card.filter(Battle::has_target).unwrap_or(battle.foe_alone()).without_rewards();
        let rewards = on_card.filter(Battle::has_rewards).unwrap_or(*battle);
        KnownFoe { card: self.as_named_here(card.as_ref()), printed: values.paying_also(&rewards.figures) }
    }
}
