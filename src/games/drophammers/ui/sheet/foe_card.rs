//! What a monster's card says.

use crate::games::drophammers::rules::quest::Damage;
use crate::games::drophammers::rules::{Foe, FoeId, Journey, Tally};
use crate::rules::Seat;

/// With more than this, the slain are cleared away to keep the living in reach.
const ROOM_FOR_THE_SLAIN: usize = 8;

/// A monster's HP, and what it is about to do or has just done.
#[derive(Clone, Copy, PartialEq)]
pub struct FoeCard {
    pub hp: Tally,
    pub target: Option<Seat>,
    damage: Damage,
    pub dice: [Option<u8>; 2],
    /// The damage that its roll came to.
    pub landed: Option<u32>,
    /// Its card has left the table.
    pub is_cleared: bool,
}

impl FoeCard {
    pub fn of_all(game: &Journey) -> Vec<Self> {
        let mut foes: Vec<_> = (0..game.fight().foes.len()).map(|foe| Self::of(game, FoeId(foe))).collect();
        for (foe, seat) in game.rotation() {
            foes[foe.0].target.get_or_insert(seat);
        }
        foes
    }

    pub fn of(game: &Journey, id: FoeId) -> Self {
        let foe @ Foe { hp, attack, .. } = &game.fight().foes[id.0];
        // A card has room for two dice. Of more it shows none, since some would not add up to the damage.
        let dice = attack.as_ref().map(|attack| &attack.dice[..]).filter(|dice| dice.len() <= 2).unwrap_or_default();
        Self {
            hp: *hp,
            target: attack.as_ref().map(|attack| attack.target),
            damage: Damage { dice: game.dice_of(id) as u8, ..game.monster(id).damage },
            dice: [0, 1].map(|position| dice.get(position).map(|face| face.pips())),
            landed: attack.as_ref().map(|_| game.blow(id).landed),
            is_cleared: is_cleared(game, foe),
        }
    }

    pub fn is_slain(&self) -> bool {
        self.hp.now == 0
    }

    pub fn blow(&self) -> String {
        self.landed.map_or_else(|| self.damage.to_string(), |landed| landed.to_string())
    }
}

pub fn is_cleared(game: &Journey, foe: &Foe) -> bool {
    game.fight().foes.len() > ROOM_FOR_THE_SLAIN && !foe.is_alive() && !foe.hp.is_unwritten()
}
