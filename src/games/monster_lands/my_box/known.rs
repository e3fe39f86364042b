//! What a battle offers: the foes met lately, and the cards in the box.

use super::MyBox;
use crate::games::monster_lands::rules::{Battle, Campaign, Mercenary, Roster};

const MOST_RECENT: usize = 6;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KnownFoe {
    /// That of its card in the box.
    pub name: Option<String>,
    /// Only the foe's side is filled in.
    pub printed: Battle,
}

impl KnownFoe {
    pub fn is_foe_of(&self, battle: &Battle) -> bool {
        self.printed.without_rewards() == battle.foe_alone().without_rewards()
    }
}

impl MyBox {
    /// Those that the clan does not have.
    pub fn spare_mercenaries<'a>(&'a self, roster: &'a Roster) -> impl Iterator<Item = &'a Mercenary> {
        self.mercenaries.iter().filter(|kept| roster.mercenaries.iter().all(|hired| hired.name != kept.name))
    }

    /// The latest foe comes first. Its rewards are its card's, or else the last that were collected for it.
    pub fn known_foes(&self, game: &Campaign) -> Vec<KnownFoe> {
        let card = |card: &super::Card| KnownFoe { name: Some(card.name.clone()), printed: card.printed() };
        let mut cards: Vec<_> = self.cards.iter().map(card).collect();
        let mut recent = Vec::<KnownFoe>::new();
        for (_, battle) in game.battles().iter().rev().filter(|(_, battle)| battle.has_target()) {
            let position = recent.iter().position(|known| known.is_foe_of(battle)).or_else(|| {
                (recent.len() < MOST_RECENT).then(|| {
                    let card =
                        cards.iter().position(|card| card.is_foe_of(battle)).map(|position| cards.remove(position));
                    recent.push(card.unwrap_or(KnownFoe { name: None, printed: battle.foe_alone() }));
                    recent.len() - 1
                })
            });
            let unpaid =
                position.map(|position| &mut recent[position].printed).filter(|foe| **foe == foe.without_rewards());
            unpaid.into_iter().for_each(|foe| *foe = battle.foe_alone());
        }
        [recent, cards].concat()
    }
}
