//! The game's illustrations in `public/pictures`.

use crate::drawing::{Area, Colour, Layer, Picture};
use crate::games::drophammers::rules::quest::{Backdrop, Icon, Portrait};
use crate::games::drophammers::rules::{DwarfSheet, Sheets};
use crate::rules::{Keyword, Seat};

/// A body in the player's pen, half as high again as the portrait that goes over it.
const WALKER: Picture = Picture::new("dwarves", "walker");

pub fn dwarf(portrait: Portrait) -> Picture {
    Picture::new("dwarves", portrait.word())
}

/// It goes over any dwarf's portrait.
fn wounds(dwarf: &DwarfSheet) -> Option<Picture> {
    match dwarf.hp.now {
        0 => Some(Picture::new("dwarves", "fallen")),
        hp if hp * 2 <= dwarf.max_hp => Some(Picture::new("dwarves", "battered")),
        hp if hp < dwarf.max_hp => Some(Picture::new("dwarves", "hurt")),
        _ => None,
    }
}

/// A player's dwarf, and over it any wounds.
pub fn face(marks: &Sheets, seat: Seat) -> Vec<Picture> {
    [dwarf(marks.portrait(seat))].into_iter().chain(wounds(&marks.dwarves[seat.index()])).collect()
}

pub fn draw_face(layer: &mut Layer, marks: &Sheets, seat: Seat, area: Area) {
    face(marks, seat).into_iter().for_each(|picture| _ = layer.picture(picture, area));
}

/// The whole dwarf, standing on the foot of the area.
pub fn draw_walker(layer: &mut Layer, marks: &Sheets, seat: Seat, area: Area) {
    let width = area.width.min(area.height / 1.5);
    let figure = area.centred(width, area.height).cut_bottom(width * 1.5).0;
    layer.picture(WALKER, figure).fill(Colour::PenOf(seat));
    draw_face(layer, marks, seat, figure.cut_top(width).0);
}

/// All the dwarves, one behind the other.
pub fn draw_party(layer: &mut Layer, marks: &Sheets, area: Area) {
    let (count, width) = (marks.dwarves.len(), area.height / 1.5);
    let step = (width * 0.8).min((area.width - width) / (count as f32 - 1.0).max(1.0));
    for seat in Vec::from_iter(Seat::all(count)).into_iter().rev() {
        draw_walker(layer, marks, seat, area.cut_right(width).0.moved(-step * seat.index() as f32, 0.0));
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
