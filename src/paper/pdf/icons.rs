//! The icons of `public/icons.svg`, which keep to a few of SVG's elements and attributes. A test holds them to those.

use krilla::geom::{Path, Transform};
use krilla::surface::Surface;
use roxmltree::{Document, Node};

use super::{outlines, paint};
use crate::drawing::{Area, Colour, Icon, Item};
use crate::paper::ICONS;

pub struct Icons(Option<Document<'static>>);

impl Icons {
    pub fn load() -> Self {
        Self(Document::parse(ICONS).ok())
    }

    pub fn draw(&self, surface: &mut Surface, icon: Icon, area: Area, item: &Item) {
        let mut symbols = self.0.iter().flat_map(|sprite| sprite.root_element().children());
        if let Some(symbol) = symbols.find(|symbol| symbol.attribute("id") == Some(icon.id())) {
            let scale = area.width / Icon::GRID;
            surface.push_transform(&Transform::from_row(scale, 0.0, 0.0, scale, area.x, area.y));
            draw_element(surface, symbol, item);
            surface.pop();
        }
    }
}

fn draw_element(surface: &mut Surface, element: Node, inherited: &Item) {
    let item = Item {
        fill: match element.attribute("fill") {
            Some("none") => Colour::None,
            Some(_) => inherited.line,
            None => inherited.fill,
        },
        line_width: number(element, "stroke-width").unwrap_or(inherited.line_width),
        is_dotted: inherited.is_dotted || element.has_attribute("stroke-dasharray"),
        ..inherited.clone()
    };
    let turn = element.attribute("transform").and_then(|text| text.parse::<svgtypes::Transform>().ok());
    if let Some(svgtypes::Transform { a, b, c, d, e, f }) = turn {
        surface.push_transform(&Transform::from_row(a as f32, b as f32, c as f32, d as f32, e as f32, f as f32));
    }
    paint::outline(surface, outline_of(element), &item);
    element.children().for_each(|child| draw_element(surface, child, &item));
    if turn.is_some() {
        surface.pop();
    }
}

fn outline_of(element: Node) -> Option<Path> {
    let [x, y, width, height, cx, cy, r, rx, ry] =
        ["x", "y", "width", "height", "cx", "cy", "r", "rx", "ry"].map(|name| number(element, name).unwrap_or(0.0));
    match element.tag_name().name() {
        "path" => outlines::of_notation(element.attribute("d")?),
        "rect" => outlines::panel(Area::new(x, y, width, height), rx),
        "circle" => outlines::ellipse(Area::around((cx, cy), 2.0 * r, 2.0 * r)),
        "ellipse" => outlines::ellipse(Area::around((cx, cy), 2.0 * rx, 2.0 * ry)),
        _ => None,
    }
}

fn number(element: Node, name: &str) -> Option<f32> {
    element.attribute(name)?.parse().ok()
}
