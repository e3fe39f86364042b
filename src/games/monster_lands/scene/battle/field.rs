//! What the form, the fight and its aftermath share.

use crate::games::monster_lands::rules::Figure;
use crate::games::monster_lands::scene::companion::Companion;
use crate::games::monster_lands::scene::draft::Drafts;
use crate::games::monster_lands::scene::strip::Strip;
use crate::scene::{Block, Intent};

/// A part of a battle's description, or one of its rewards. One is open at a time.
#[derive(Clone, Copy, PartialEq)]
pub enum Slot {
    Foe,
    Figure(Figure),
    Traits,
    Mercenary,
    Weapon,
    TileNumbers,
    Talents,
    More,
    ByHand,
}

/// Where the player is on a battle's screen.
#[derive(Clone, Copy, Default)]
pub struct Focus {
    /// As the battle's draft has it.
    of: (usize, usize),
    pub slot: Option<Slot>,
    /// The number that the slot's strip has been turned to.
    strip: Option<i32>,
}

pub struct Field<'a> {
    pub companion: &'a Companion<'a>,
    pub drafts: &'a Drafts,
    pub focus: Focus,
    pub show: fn(Focus) -> Intent,
    /// A battle by itself has no clans to go back to.
    pub is_lone: bool,
}

impl Focus {
    /// Another battle starts afresh.
    pub fn in_battle(self, drafts: &Drafts) -> Self {
        if self.of == drafts.current.of { self } else { Self { of: drafts.current.of, ..Self::default() } }
    }
}

impl Field<'_> {
    pub fn open(&self, slot: Slot) -> Intent {
        let strip = self.focus.strip.filter(|_| self.focus.slot == Some(slot));
        (self.show)(Focus { slot: Some(slot), strip, ..self.focus })
    }

    /// The strip of the figure that is open.
    pub fn strip(&self, figure: Figure, strip: Strip, pick: &dyn Fn(i32) -> Vec<Intent>) -> Block {
        let slot = Some(Slot::Figure(figure));
        let turned_to = self.focus.strip.filter(|_| self.focus.slot == slot);
        strip.block(turned_to, &|first| (self.show)(Focus { slot, strip: Some(first), ..self.focus }), pick)
    }
}
