//! Dice, gauges, and the plates that keep print legible on a backdrop.

use crate::drawing::{Area, Colour, Icon, Item, Layer, Shape, Type};
use crate::rules::Seat;

/// The pips of a smaller die cannot be counted.
const LEAST_DIE: f32 = 9.5;

/// Side by side from the left, or as digits if they are too many. Gives what is left to their right.
pub fn row_of_dice(layer: &mut Layer, pips: &[u8], area: Area, colour: Colour) -> Area {
    let side = area.height.min(area.width / pips.len().max(1) as f32);
    if side < LEAST_DIE {
        // Run together, they would read as one number.
        let digits = Vec::from_iter(pips.iter().map(u8::to_string)).join("·");
        return layer.text(&digits, area, Type::bold(area.height.min(13.0) * 0.9).coloured(colour).left());
    }
    let (row, rest) = area.cut_left(side * pips.len() as f32);
    for (index, pips) in pips.iter().enumerate() {
        layer.die(*pips, row.column(index, (row.width / side).round() as usize, 0.0)).line(colour, 1.6);
    }
    rest
}

/// Where they were placed, each in its owner's pen. They overlap rather than shrink.
pub fn pile_of_dice(layer: &mut Layer, dice: &[(Seat, u8)], area: Area) {
    let side = if dice.len() > 1 { area.height.min(area.width * 0.62) } else { area.shorter_side() };
    let gaps = dice.len().saturating_sub(1) as f32;
    let step = side.min((area.width - side) / gaps.max(1.0));
    for (index, (seat, pips)) in dice.iter().enumerate() {
        let place = area.square(side).moved((index as f32 - gaps / 2.0) * step, 0.0);
        layer.die(*pips, place).line(Colour::PenOf(*seat), 1.8);
    }
}

pub fn plate(layer: &mut Layer, area: Area) -> &mut Item {
    layer.panel(area, 4.0).fill(Colour::Paper)
}

/// What `write` sets in the area, on a plate that ends where that does.
pub fn on_plate(layer: &mut Layer, area: Area, write: impl FnOnce(&mut Layer)) {
    let mut written = Layer::default();
    write(&mut written);
    let ends = written.0.iter().filter_map(|item| match item.shape {
        Shape::Text(_, place, _) | Shape::Icon(_, place) => Some(place.right()),
        _ => None,
    });
    plate(layer, area.cut_left(ends.fold(area.x, f32::max) - area.x).0.inset(-2.0, -0.3));
    layer.0.extend(written.0);
}

/// At the top of the area, and no larger than its words need.
pub fn worded_plate(layer: &mut Layer, words: &str, area: Area, style: Type) {
    let width = style.width_of(words) + 12.0;
    let area = if width < area.width { area.centred(width, area.height).cut_top(style.size * 1.5).0 } else { area };
    plate(layer, area).line(Colour::Ink, 0.8);
    layer.paragraph(words, area.inset(4.0, 0.0), style);
}

/// A bar that is full at `most`.
pub fn gauge(layer: &mut Layer, now: u32, most: u32, area: Area, colour: Colour) {
    layer.panel(area, f32::MAX).fill(Colour::Rule);
    if now > 0 {
        layer.panel(area.cut_left(area.width * now as f32 / most.max(now) as f32).0, f32::MAX).fill(colour);
    }
}

/// It points from a line of squares at the ability that the line unlocks.
pub fn arrow(layer: &mut Layer, area: Area) {
    layer.icon(Icon::FORWARD, area.square((area.width * 1.7).min(15.0))).line(Colour::SoftInk, 2.6);
}
