//! Fills and lines, in krilla's terms.

use krilla::color::{Color, luma, rgb};
use krilla::geom::Path;
use krilla::num::NormalizedF32;
use krilla::paint::{Fill, LineCap, LineJoin, Stroke, StrokeDash};
use krilla::surface::Surface;

use crate::drawing::{Colour, Item};

pub fn outline(surface: &mut Surface, path: Option<Path>, item: &Item) {
    let (fill, line) = (fill_of(item), line_of(item));
    // With neither, krilla would fill it in black.
    if let Some(path) = path.filter(|_| fill.is_some() || line.is_some()) {
        surface.set_fill(fill);
        surface.set_stroke(line);
        surface.draw_path(&path);
    }
}

pub fn fill_of(item: &Item) -> Option<Fill> {
    Some(Fill { paint: exact(item.fill)?.into(), opacity: NormalizedF32::new(item.opacity)?, ..Fill::default() })
}

fn line_of(item: &Item) -> Option<Stroke> {
    let width = item.line_width;
    Some(Stroke {
        paint: exact(item.line)?.into(),
        width,
        line_cap: LineCap::Round,
        line_join: LineJoin::Round,
        opacity: NormalizedF32::new(item.opacity)?,
        dash: item.is_dotted.then(|| StrokeDash { array: vec![width, width * Item::DOT_GAP], offset: 0.0 }),
        ..Stroke::default()
    })
}

/// A grey is given as such, so that a printer makes it of black ink alone.
fn exact(colour: Colour) -> Option<Color> {
    let Colour::Exact(rgb) = colour else { return None };
    let [_, red, green, blue] = rgb.to_be_bytes();
    let is_grey = red == green && green == blue;
    Some(if is_grey { luma::Color::new(red).into() } else { rgb::Color::new(red, green, blue).into() })
}
