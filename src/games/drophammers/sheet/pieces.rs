//! Dice, and totals with their old values struck through.

use crate::drawing::{Area, Colour, Icon, Layer, Type};
use crate::games::drophammers::rules::Tally;
use crate::rules::Seat;

/// The pips of a smaller die cannot be counted.
const LEAST_DIE: f32 = 9.5;

/// Side by side from the left, or as digits if they are too many. Gives what is left to their right.
pub fn row_of_dice(layer: &mut Layer, pips: &[u8], area: Area, colour: Colour) -> Area {
    let side = area.height.min(area.width / pips.len().max(1) as f32);
    if side < LEAST_DIE {
        let digits: String = pips.iter().map(u8::to_string).collect();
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

/// The total, after as many of the struck ones as fit.
pub fn tally(layer: &mut Layer, hp: Tally, area: Area, style: Type) {
    let (now, small) = (hp.now.to_string(), Type { size: style.size * 0.62, ..style }.left());
    let mut struck: Vec<_> = hp.struck().map(|old| old.to_string()).collect();
    let width =
        |struck: &[String]| style.width_of(&now) + struck.iter().map(|old| small.width_of(old) + 3.0).sum::<f32>();
    while !struck.is_empty() && width(&struck) > area.width {
        struck.remove(0);
    }
    let mut rest = area.centred(width(&struck).min(area.width) + 0.1, area.height);
    for old in struck {
        let (after, middle) = (layer.text(&old, rest, small), area.centre().1);
        layer.rule((rest.x - 0.5, middle + 1.0), (after.x + 0.5, middle - 1.0)).line(style.colour, 1.1);
        rest = after.cut_left(3.0).1;
    }
    layer.text(&now, rest, style);
}

/// It points from a line of squares at the ability that the line unlocks.
pub fn arrow(layer: &mut Layer, area: Area) {
    layer.icon(Icon::FORWARD, area.square((area.width * 1.7).min(15.0))).line(Colour::SoftInk, 2.6);
}
