//! Our own page for Yacht: twelve boxes, each with its name, some dice that would fill it, and what they score.

use super::geometry::Geometry;
use crate::drawing::{Area, Colour, Icon, Layer, Type};
use crate::games::any_sheet::rules::yacht::Category;
use crate::rules::Keyword;
use crate::words::Message;
use crate::{msg, t};

const SAIL: Icon = Icon::new("sail");
const EXAMPLES: [&[u8]; 12] = [
    &[1],
    &[2],
    &[3],
    &[4],
    &[5],
    &[6],
    &[2, 2, 5, 5, 5],
    &[4, 4, 4, 4],
    &[1, 2, 3, 4, 5],
    &[2, 3, 4, 5, 6],
    &[6, 3, 5, 6, 4],
    &[3, 3, 3, 3, 3],
];

pub fn draw(layer: &mut Layer, geometry @ &Geometry { page, area, .. }: &Geometry) {
    let unit = area.width / 100.0;
    layer.panel(area.inset(0.3 * unit, 0.3 * unit), 3.0 * unit).fill(Colour::Paper).line(Colour::Ink, 0.45 * unit);
    let (title, motto) = area.inset(4.0 * unit, 2.0 * unit).cut_top(11.0 * unit).0.cut_left(36.0 * unit);
    let (emblem, name) = title.cut_left(11.0 * unit);
    layer.icon(SAIL, emblem).fill(Colour::BlueWash).line(Colour::Accent, 1.4);
    layer.text("Yacht", name.cut_left(unit).1, Type::display(10.0 * unit).coloured(Colour::Accent).left());
    layer.paragraph(&t!("any-sheet-yacht-in-brief"), motto, Type::soft(3.3 * unit).right());
    for ((category, space), pips) in Category::all().zip(&page.spaces).zip(EXAMPLES) {
        let score = geometry.area_of_space(space);
        let row = Area { x: score.x - 32.0 * unit, width: score.width + 32.0 * unit, ..score };
        let wash = if pips.len() == 1 { Colour::BlueWash } else { Colour::GoldWash };
        layer.panel(row, 2.0 * unit).fill(wash);
        layer.panel(score, 2.0 * unit).fill(Colour::Blank).line(Colour::Ink, 0.35 * unit);
        let (name, below) = row.cut_right(score.width).1.inset(1.3 * unit, 0.6 * unit).cut_top(5.2 * unit);
        layer.text(&t!("any-sheet-yacht-category", category), name, Type::bold(4.2 * unit).left());
        let (dice, points) = below.cut_left(4.1 * unit * pips.len() as f32);
        (0..).zip(pips).for_each(|(place, face)| _ = layer.die(*face, dice.column(place, pips.len(), 0.0)));
        layer.text(
            &t!("any-sheet-yacht-points", category),
            points.cut_left(0.6 * unit).1,
            Type::soft(3.2 * unit).left(),
        );
    }
}

pub fn rule_of(index: usize) -> Message {
    let category = Category::ALL.get(index).copied().unwrap_or(Category::Choice);
    msg!("any-sheet-yacht-rule", category, face = index + 1)
}
