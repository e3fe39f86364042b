//! A drawing as SVG. It takes its colours, fonts and icons from the page around it.

use std::fmt::{self, Display};

use super::area::Area;
use super::canvas::Canvas;
use super::colour::Colour;
use super::icon::Icon;
use super::layer::{Item, Layer, Shape};
use super::layout::Size;
use super::text::{Align, Font};

/// One `svg` element with every layer.
pub fn whole(canvas: &Canvas, size: Size) -> String {
    let layers = layer(&canvas.clone().flattened());
    format!("<svg class=\"drawing\" viewBox=\"{}\">\n{layers}</svg>\n", view_box(size))
}

pub fn view_box(size: Size) -> String {
    format!("0 0 {} {}", Tenths(size.width), Tenths(size.height))
}

/// An element for each item, a line each.
pub fn layer(layer: &Layer) -> String {
    layer.0.iter().map(|item| format!("{item}\n")).collect()
}

pub const fn class_of(font: Font) -> &'static str {
    match font {
        Font::Plain => "plain",
        Font::Bold => "bold",
        Font::Display => "display",
        Font::Hand => "hand",
    }
}

/// Its element.
impl Display for Item {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.shape {
            Shape::Panel(area, radius) => write!(f, "<rect {} rx=\"{}\"", Placed(*area), Tenths(*radius))?,
            Shape::Path(notation) => write!(f, "<path d=\"{notation}\"")?,
            // Parts of some icons are filled with the colour of their line.
            Shape::Icon(icon, area) => {
                write!(f, "<use href=\"#{}\" {} color=\"{}\"", icon.id(), Placed(*area), self.line)?
            }
            Shape::Picture(picture, area) => return f.write_str(&picture_at(&picture.address(), *area, self)),
            Shape::Scan(id, area, address) => {
                let (name, value) = address.as_deref().map_or(("data-scan", id.as_str()), |address| ("href", address));
                return write!(f, "<image {name}=\"{value}\" {} preserveAspectRatio=\"none\"/>", Placed(*area));
            }
            Shape::Text(_, area, style) => {
                // Anchored by its alignment, so that it stays put in a font that we have not measured.
                let (x, anchor) = match style.align {
                    Align::Left => (area.x, "start"),
                    Align::Centre => (area.centre().0, "middle"),
                    Align::Right => (area.right(), "end"),
                };
                let font = class_of(style.font);
                let (x, y, size) = (Tenths(x), Tenths(area.bottom()), Tenths(style.size));
                write!(f, "<text class=\"{font}\" x=\"{x}\" y=\"{y}\" font-size=\"{size}\" text-anchor=\"{anchor}\"")?;
            }
        }
        write!(f, "{}", Paint(self))?;
        match &self.shape {
            Shape::Text(text, ..) => write!(f, ">{}</text>", html_escape::encode_text(text)),
            _ => f.write_str("/>"),
        }
    }
}

/// A picture's element, which finds its shapes at this address.
pub fn picture_at(address: &str, area: Area, item: &Item) -> String {
    let (place, pen, opacity) = (Placed(area), item.fill, Tenths(item.opacity));
    format!("<use class=\"picture\" href=\"{address}\" {place} color=\"{pen}\" opacity=\"{opacity}\"/>")
}

/// An item's element, with an icon's own shapes in place of the reference to them. A browser paints that more quickly.
pub fn unreferenced(item: &Item, shapes_of: fn(Icon) -> String) -> String {
    let Shape::Icon(icon, area) = item.shape else { return item.to_string() };
    let (x, y, thousandths) = (Tenths(area.x), Tenths(area.y), (area.width / Icon::GRID * 1000.0) as u32);
    let place = format!("translate({x} {y}) scale({thousandths}e-3)");
    format!(
        "<g data-icon=\"{}\" transform=\"{place}\" color=\"{}\"{}>{}</g>",
        icon.id(),
        item.line,
        Paint(item),
        shapes_of(icon)
    )
}

/// The attributes of an item's fill and line.
struct Paint<'a>(&'a Item);

impl Display for Paint<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let &Item { fill, line, line_width, is_dotted, opacity, .. } = self.0;
        write!(f, " fill=\"{fill}\"")?;
        if line != Colour::None {
            write!(f, " stroke=\"{line}\" stroke-width=\"{}\"", Tenths(line_width))?;
        }
        if is_dotted {
            write!(f, " stroke-dasharray=\"{} {}\"", Tenths(line_width), Tenths(line_width * Item::DOT_GAP))?;
        }
        // These two are much quicker to paint than `opacity`.
        if opacity < 1.0 {
            write!(f, " fill-opacity=\"{0}\" stroke-opacity=\"{0}\"", Tenths(opacity))?;
        }
        Ok(())
    }
}

struct Placed(Area);

impl Display for Placed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [x, y, width, height] = [self.0.x, self.0.y, self.0.width.max(0.0), self.0.height.max(0.0)].map(Tenths);
        write!(f, "x=\"{x}\" y=\"{y}\" width=\"{width}\" height=\"{height}\"")
    }
}

/// A number to one decimal place, which is finer than any screen shows a sheet.
struct Tenths(f32);

impl Display for Tenths {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let tenths = (self.0 * 10.0).round() as i32;
        let (sign, whole, tenth) = (if tenths < 0 { "-" } else { "" }, tenths.abs() / 10, tenths.abs() % 10);
        if tenth == 0 { write!(f, "{sign}{whole}") } else { write!(f, "{sign}{whole}.{tenth}") }
    }
}
