//! Pictures as plain paths in exact colours, so that a page stands alone and every writer of pages can draw them.

use roxmltree::{Document, Node};
use svgtypes::{SimplePathSegment as Segment, SimplifyingPathParser, Transform, ViewBox};

use super::palette;
use crate::drawing::{Area, Colour, Item, Layer, Shape};

/// The text of a file in `public/pictures`.
#[macro_export]
macro_rules! picture_file {
    ($name:literal) => {
        include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/public/pictures/", $name, ".svg"))
    };
}

/// How a shape is painted and placed, which it inherits from the groups around it.
#[derive(Clone, Copy)]
struct Brush<'a> {
    fill: &'a str,
    line: &'a str,
    line_width: f64,
    place: Transform,
}

/// `files` are those that the layer's pictures come from.
pub fn traced(layer: Layer, files: &[&str], in_black_ink: bool) -> Layer {
    let files: Vec<_> = files.iter().filter_map(|file| Document::parse(file).ok()).collect();
    let mut traced = Layer::default();
    for item in layer.0 {
        let Shape::Picture(picture, area) = item.shape else {
            traced.0.push(item);
            continue;
        };
        let mut symbols = files.iter().flat_map(|file| file.root_element().children());
        let symbol = symbols.find(|symbol| symbol.attribute("id") == Some(picture.id()));
        if let Some((symbol, place)) = symbol.and_then(|symbol| Some((symbol, fitted(symbol, area)?))) {
            let brush = Brush { fill: "none", line: palette::INK_OF_PICTURES, line_width: 1.0, place };
            Tracer { layer: &mut traced, picture: &item, in_black_ink }.trace(symbol, brush);
        }
    }
    traced
}

/// As large as the area lets it be, in its middle.
fn fitted(symbol: Node, area: Area) -> Option<Transform> {
    let ViewBox { w, h, .. } = symbol.attribute("viewBox")?.parse().ok()?;
    let (scale, (x, y)) = ((f64::from(area.width) / w).min(f64::from(area.height) / h), area.centre());
    Some(Transform::new(scale, 0.0, 0.0, scale, f64::from(x) - scale * w / 2.0, f64::from(y) - scale * h / 2.0))
}

struct Tracer<'a> {
    layer: &'a mut Layer,
    picture: &'a Item,
    in_black_ink: bool,
}

impl Tracer<'_> {
    fn trace<'a>(&mut self, element: Node<'a, '_>, around: Brush<'a>) {
        let own_place = element.attribute("transform").and_then(|text| text.parse().ok());
        let brush = Brush {
            fill: element.attribute("fill").unwrap_or(around.fill),
            line: element.attribute("stroke").unwrap_or(around.line),
            line_width: number(element, "stroke-width").unwrap_or(around.line_width),
            place: own_place.map_or(around.place, |own| within(around.place, own)),
        };
        if let Some(outline) = outline_of(element) {
            let [fill, line] = [brush.fill, brush.line].map(|paint| match paint {
                "currentColor" if !self.in_black_ink => self.picture.fill,
                "none" => Colour::None,
                wash => palette::of_picture(wash, self.in_black_ink),
            });
            let line_width = (brush.line_width * brush.place.a.hypot(brush.place.b)) as f32;
            self.layer.path(placed(&outline, brush.place)).fill(fill).line(line, line_width);
        }
        element.children().for_each(|child| self.trace(child, brush));
    }
}

fn within(outer: Transform, inner: Transform) -> Transform {
    let turned = |x: f64, y: f64| (outer.a * x + outer.c * y, outer.b * x + outer.d * y);
    let [(a, b), (c, d), (e, f)] = [turned(inner.a, inner.b), turned(inner.c, inner.d), turned(inner.e, inner.f)];
    Transform::new(a, b, c, d, e + outer.e, f + outer.f)
}

/// In path notation.
fn outline_of(element: Node) -> Option<String> {
    let [x, y, width, height, cx, cy, r, rx, ry] =
        ["x", "y", "width", "height", "cx", "cy", "r", "rx", "ry"].map(|name| number(element, name).unwrap_or(0.0));
    let rounded = |x: f64, y: f64, width: f64, height: f64, rx: f64, ry: f64| {
        let (across, down, corner) = (width - 2.0 * rx, height - 2.0 * ry, format!("a{rx} {ry} 0 0 1"));
        let upper = format!("M{} {y}h{across}{corner} {rx} {ry}v{down}{corner} -{rx} {ry}", x + rx);
        format!("{upper}h{}{corner} -{rx} -{ry}v{}{corner} {rx} -{ry}z", -across, -down)
    };
    Some(match element.tag_name().name() {
        "path" => element.attribute("d")?.to_owned(),
        "rect" => rounded(x, y, width, height, rx.min(width / 2.0), rx.min(height / 2.0)),
        "circle" => rounded(cx - r, cy - r, 2.0 * r, 2.0 * r, r, r),
        "ellipse" => rounded(cx - rx, cy - ry, 2.0 * rx, 2.0 * ry, rx, ry),
        _ => return None,
    })
}

fn placed(outline: &str, Transform { a, b, c, d, e, f }: Transform) -> String {
    let at = |x: f64, y: f64| format!("{:.2} {:.2}", a * x + c * y + e, b * x + d * y + f);
    let step = |segment| match segment {
        Segment::MoveTo { x, y } => format!("M{}", at(x, y)),
        Segment::LineTo { x, y } => format!("L{}", at(x, y)),
        Segment::Quadratic { x1, y1, x, y } => format!("Q{} {}", at(x1, y1), at(x, y)),
        Segment::CurveTo { x1, y1, x2, y2, x, y } => format!("C{} {} {}", at(x1, y1), at(x2, y2), at(x, y)),
        Segment::ClosePath => "z".to_owned(),
    };
    SimplifyingPathParser::from(outline).map_while(Result::ok).map(step).collect()
}

fn number(element: Node, name: &str) -> Option<f64> {
    element.attribute(name)?.parse().ok()
}
