//! A list of things drawn, the later over the earlier.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::area::Area;
use super::colour::Colour;
use super::icon::Icon;
use super::picture::Picture;
use super::text::{Align, LINE_HEIGHT, Type};
use crate::rules::{ScanId, Seat};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Layer(pub Vec<Item>);

#[derive(Clone, Debug, PartialEq)]
pub struct Item {
    pub shape: Shape,
    pub fill: Colour,
    pub line: Colour,
    /// An icon's is in the units of its own grid of 24, so that its line grows with it.
    pub line_width: f32,
    pub is_dotted: bool,
    pub opacity: f32,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    /// With the radius of its corners.
    Panel(Area, f32),
    /// In SVG's path notation.
    Path(String),
    Icon(Icon, Area),
    /// It has its own washes. The item's fill is for any part that is in a player's pen.
    Picture(Picture, Area),
    /// A player's own picture, stretched over the area, and its `data:` address once a file needs that.
    Scan(ScanId, Area, Option<Arc<str>>),
    /// One line, and the area that it covers: as wide as it is, and from the top of its capitals to its baseline.
    Text(String, Area, Type),
}

impl Item {
    /// The space between the dots of a line, in widths of that line.
    pub const DOT_GAP: f32 = 2.4;

    pub fn fill(&mut self, colour: Colour) -> &mut Self {
        self.fill = colour;
        self
    }

    pub fn line(&mut self, colour: Colour, width: f32) -> &mut Self {
        (self.line, self.line_width) = (colour, width);
        self
    }

    pub fn dotted(&mut self) -> &mut Self {
        self.is_dotted = true;
        self
    }

    pub fn faded(&mut self, opacity: f32) -> &mut Self {
        self.opacity = opacity;
        self
    }
}

impl Layer {
    /// A rectangle with round corners. It has no fill and no line until it is given one, and nor has a path.
    pub fn panel(&mut self, area: Area, radius: f32) -> &mut Item {
        self.add(Shape::Panel(area, radius.min(area.shorter_side() / 2.0)))
    }

    pub fn circle(&mut self, area: Area) -> &mut Item {
        self.panel(area.square(area.shorter_side()), f32::MAX)
    }

    pub fn path(&mut self, notation: String) -> &mut Item {
        self.add(Shape::Path(notation))
    }

    /// A straight line, thin and faint.
    pub fn rule(&mut self, from: (f32, f32), to: (f32, f32)) -> &mut Item {
        self.path(format!("M{:.1} {:.1}L{:.1} {:.1}", from.0, from.1, to.0, to.1)).line(Colour::Rule, 1.0)
    }

    /// As large as the area lets it be, in ink.
    pub fn icon(&mut self, icon: Icon, area: Area) -> &mut Item {
        self.add(Shape::Icon(icon, area.square(area.shorter_side()))).line(Colour::Ink, 1.5)
    }

    /// In the middle of the area, and as large as that lets it be.
    pub fn picture(&mut self, picture: Picture, area: Area) -> &mut Item {
        self.add(Shape::Picture(picture, area))
    }

    /// On the page it appears once it has been loaded.
    pub fn scan(&mut self, id: &ScanId, area: Area) {
        self.add(Shape::Scan(id.clone(), area, None));
    }

    pub fn scan_ids(&self) -> impl Iterator<Item = &ScanId> {
        self.0.iter().filter_map(|item| if let Shape::Scan(id, ..) = &item.shape { Some(id) } else { None })
    }

    /// Gives each scan its address from these, so that the drawing stands alone.
    pub fn embed(&mut self, addresses: &BTreeMap<ScanId, String>) {
        for item in &mut self.0 {
            if let Shape::Scan(id, _, address) = &mut item.shape {
                *address = addresses.get(id).map(|address| address.as_str().into());
            }
        }
    }

    /// A backdrop on the paper, with round corners and an outline.
    pub fn framed_picture(&mut self, picture: Picture, area: Area, radius: f32) {
        self.panel(area, radius).fill(Colour::Well);
        self.picture(picture, area);
        // It hides the picture's square corners.
        self.panel(area.inset(-1.3, -1.3), radius + 1.3).line(Colour::Paper, 2.6);
        self.panel(area, radius).line(Colour::Ink, 1.2);
    }

    /// One line, halfway down the area. It never leaves the area's width. Gives what is left to its right.
    pub fn text(&mut self, text: &str, area: Area, style: Type) -> Area {
        let (text, style) = style.fit(text, area.width);
        self.set_line(text, area, style)
    }

    /// Lines broken between words, halfway down the area. They never leave it.
    pub fn paragraph(&mut self, text: &str, area: Area, style: Type) {
        self.set_lines(style.wrap(text, area.width, area.height), area);
    }

    /// The same for a name, which is kept whole wherever it can stay legible.
    pub fn whole_text(&mut self, text: &str, area: Area, style: Type) {
        self.set_lines(style.wrap_whole(text, area.width, area.height), area);
    }

    /// The same with the pen named, so that a turn to another seat changes only what is in it.
    #[must_use]
    pub fn in_pen_of(&self, seat: Seat) -> Self {
        self.recoloured(|colour| if colour == Colour::Pen { Colour::PenOf(seat) } else { colour })
    }

    #[must_use]
    pub fn recoloured(&self, change: impl Fn(Colour) -> Colour) -> Self {
        let changed = |item: &Item| Item { fill: change(item.fill), line: change(item.line), ..item.clone() };
        Self(self.0.iter().map(changed).collect())
    }

    fn set_lines(&mut self, (lines, style): (Vec<String>, Type), area: Area) {
        let (count, block) = (lines.len(), area.centred(area.width, lines.len() as f32 * style.size * LINE_HEIGHT));
        for (index, line) in lines.into_iter().enumerate() {
            self.set_line(line, block.row(index, count, 0.0), style);
        }
    }

    fn set_line(&mut self, text: String, area: Area, style: Type) -> Area {
        let (width, line) = (style.width_of(&text), area.centred(area.width, style.cap_height()));
        let covered = match style.align {
            Align::Left => line.cut_left(width).0,
            Align::Centre => line.centred(width, line.height),
            Align::Right => line.cut_right(width).0,
        };
        if !text.is_empty() {
            self.add(Shape::Text(text, covered, style)).fill(style.colour);
        }
        area.cut_left(covered.right() - area.x).1
    }

    fn add(&mut self, shape: Shape) -> &mut Item {
        let last = self.0.len();
        self.0.push(Item {
            shape,
            fill: Colour::None,
            line: Colour::None,
            line_width: 0.0,
            is_dotted: false,
            opacity: 1.0,
        });
        &mut self.0[last]
    }
}
