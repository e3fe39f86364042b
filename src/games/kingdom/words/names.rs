//! What the things on the sheet are called.

use crate::games::kingdom::rules::{ByGood, Good, Reward, SheetCell, Tech};
use crate::msg;
use crate::rules::Keyword;
use crate::words::{Arg, Message, NamedCell, and};

pub fn tech_name(tech: Tech) -> Message {
    msg!("kingdom-tech", tech)
}

/// "2 gems".
pub fn goods(good: Good, count: u8) -> Message {
    msg!("kingdom-rewards", reward = good, count)
}

/// "1 food and 2 gems", leaving out a good of which there is none.
pub fn goods_list(counts: ByGood<u8>) -> Arg {
    and(Good::all().filter(|good| counts[*good] > 0).map(|good| goods(good, counts[good])))
}

/// "1 farm and 2 defenses", in the same way.
pub fn rewards_list(count_of: impl Fn(Reward) -> u8) -> Arg {
    let present = Reward::all().filter(|reward| count_of(*reward) > 0);
    and(present.map(|reward| msg!("kingdom-rewards", reward, count = count_of(reward))))
}

impl NamedCell for SheetCell {
    fn name(&self) -> Message {
        match *self {
            Self::Built(building, row) => msg!("kingdom-cell-building", building, row),
            Self::Lost(row) => msg!("kingdom-cell-die", row),
            Self::Produced(good, row) => msg!("kingdom-cell-produced", good, row),
            Self::Spent(good, row) => msg!("kingdom-cell-spent", good, row),
            Self::CoffersSpent => msg!("kingdom-cell-coffers"),
            Self::Attacks(border) => msg!("kingdom-cell-attacks", border),
            Self::Defenses(border) => msg!("kingdom-cell-defenses", border),
            Self::Tech(tech) => tech_name(tech),
            Self::Space(track, position) => msg!("kingdom-cell-space", track, number = position + 1),
            Self::Home(track) => msg!("kingdom-cell-home", track),
        }
    }
}
