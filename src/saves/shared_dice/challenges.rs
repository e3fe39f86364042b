//! Solo games on the same dice: a player's own, and those of friends who have sent theirs as a challenge.

use crate::play::Header;
use crate::saves::library::{Library, Listed};

impl Library {
    /// The id of the game that this browser's player has on these dice.
    pub fn answer_to(&self, challenge: &Header) -> Option<String> {
        self.on_dice_of(challenge).find(|(_, header)| header.notes.from_link.is_none()).map(|(id, _)| id)
    }

    /// The ids of friends' games on the dice of one of the player's own.
    pub fn challengers_of(&self, own: &Header) -> Vec<String> {
        let is_rival =
            |(_, header): &(String, Header)| own.notes.from_link.is_none() && header.notes.challenger.is_some();
        self.on_dice_of(own).filter(is_rival).map(|(id, _)| id).collect()
    }

    fn on_dice_of(&self, wanted: &Header) -> impl Iterator<Item = (String, Header)> {
        let stored = self.games().into_iter().filter_map(|Listed { id, header, .. }| Some((id, header.ok()?)));
        stored.filter(|(_, header)| {
            let has_same_rules = header.game == wanted.game && header.start == wanted.start;
            has_same_rules && header.notes.seed.is_some() && header.notes.seed == wanted.notes.seed
        })
    }
}
