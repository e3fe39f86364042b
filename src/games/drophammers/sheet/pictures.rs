//! The game's illustrations in `public/pictures`.

use crate::drawing::Picture;
use crate::games::drophammers::rules::DwarfSheet;
use crate::games::drophammers::rules::quest::{Backdrop, Icon, Portrait};
use crate::rules::Keyword;

/// A body in the player's pen, half as high again as the portrait that goes over it.
pub const WALKER: Picture = Picture::new("dwarves", "walker");

pub fn dwarf(portrait: Portrait) -> Picture {
    Picture::new("dwarves", portrait.word())
}

/// It goes over any dwarf's portrait.
pub fn wounds(dwarf: &DwarfSheet) -> Option<Picture> {
    match dwarf.hp.now {
        0 => Some(Picture::new("dwarves", "fallen")),
        hp if hp * 2 <= dwarf.max_hp => Some(Picture::new("dwarves", "battered")),
        hp if hp < dwarf.max_hp => Some(Picture::new("dwarves", "hurt")),
        _ => None,
    }
}

pub fn monster(kind: Icon) -> Picture {
    Picture::new("monsters", kind.word())
}

/// Eight times as wide as it is high. It fills any area, and loses its ends.
pub fn panorama(backdrop: Backdrop) -> Picture {
    Picture::new("places", backdrop.word())
}

pub fn landmark(backdrop: Backdrop) -> Picture {
    Picture::new("landmarks", backdrop.word())
}
