//! A mark in its writer's pen. Each has a rim of paper, so that it shows on a picture of any colour.

use super::geometry::Geometry;
use crate::drawing::{Area, Colour, Layer, Type};
use crate::games::any_sheet::rules::{Mark, Place, Sign, Writing, Written};

/// The most that a sign or writing grows to in a large space, in widths of the pen.
const LARGEST: f32 = 18.0;
/// A line with its rim, in widths of the line.
const RIM: f32 = 1.9;

pub fn draw(layer: &mut Layer, geometry: &Geometry, Written { mark, by }: &Written) {
    let (pen, nib) = (Colour::PenOf(*by), geometry.nib);
    let square = |area: Area| area.square(area.shorter_side().min(LARGEST * nib));
    // Signs are plain shapes, since a browser paints hundreds of those far more quickly than as many icons.
    match mark {
        Mark::Sign(place, Sign::Cross) => {
            let within = square(geometry.area_of(*place));
            let (Area { x, y, width: side, .. }, width) = (within.square(0.66 * within.width), 0.11 * within.width);
            let side = format!("{side:.1}");
            let path = format!("M{x:.1} {y:.1}l{side} {side}m0-{side}l-{side} {side}");
            layer.path(path.clone()).line(Colour::Paper, RIM * width);
            layer.path(path).line(pen, width);
        }
        Mark::Sign(place, Sign::Ring) => {
            let within = square(geometry.area_of(*place));
            let (ring, width) = (within.square(0.86 * within.width), 0.11 * within.width);
            layer.panel(ring, ring.width / 2.0).line(Colour::Paper, RIM * width);
            layer.panel(ring, ring.width / 2.0).line(pen, width);
        }
        Mark::Sign(place, Sign::Fill) => {
            let (area, margin) = (geometry.area_of(*place), geometry.area_of(*place).shorter_side() / 12.0);
            layer
                .panel(area.inset(margin, margin), 2.0 * margin)
                .fill(pen)
                .line(Colour::Paper, margin.min(nib))
                .faded(0.8);
        }
        Mark::Writing(place, writing) => {
            let area = geometry.area_of(*place);
            let (text, style) = (writing.to_string(), Type::hand(0.8 * square(area).height).coloured(pen));
            // With no space to hold it, it is as long as it needs to be.
            let is_loose = matches!(place, Place::Point { .. });
            let room = 0.92 * if is_loose { geometry.area.width } else { area.width };
            let shrunk =
                (room / style.width_of(&text)).clamp(if let Writing::Number(_) = writing { 0.0 } else { 0.4 }, 1.0);
            let style = Type { size: style.size * shrunk, ..style };
            let line = geometry.kept_on_page(area.centred(style.width_of(&text) + style.size * 0.2, style.size * 1.05));
            layer.panel(line, style.size * 0.25).fill(Colour::Paper).faded(0.8);
            layer.text(&text, line, style);
        }
        Mark::Line(..) | Mark::Stroke { .. } => {
            let steps = Vec::from_iter(geometry.path_of(mark).iter().map(|(x, y)| format!("{x:.1} {y:.1}")));
            // The last step makes a dot of a stroke with one point.
            let path = format!("M{}h0", steps.join(" "));
            layer.path(path.clone()).line(Colour::Paper, RIM * nib);
            layer.path(path).line(pen, nib);
        }
    }
}
