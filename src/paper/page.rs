//! One printed page.

use super::flow::Flow;
use crate::drawing::{Area, Canvas, Colour, Layer, Shape, Sheet, Size, Type, svg};
use crate::msg;
use crate::play::Session;
use crate::rules::Seat;
use crate::words::{Message, and};

/// 190 × 259 mm, which leaves a margin of 10 mm or more on both A4 and Letter.
pub const PAGE: Area = Area::sized(718.0, 979.0);
/// What a game draws on. The credit goes beneath it.
pub const BODY: Area = Area::sized(PAGE.width, 961.0);

/// Between two sheets of one page, for the scissors.
const CUT: f32 = 18.0;
/// A line may be wider than its place by this much, which no eye sees.
const OVERHANG: f32 = 0.1;

#[derive(Clone, Debug, PartialEq)]
pub struct Page {
    /// What it is called among the pages of its kit.
    pub name: String,
    pub layer: Layer,
}

impl Page {
    pub fn new(name: &Message) -> Self {
        Self { name: name.text(), layer: Layer::default() }
    }

    /// An empty page, named for the seats whose sheets will be on it.
    pub fn of_sheets(session: &Session, seats: &[Seat]) -> Self {
        let name = msg!("paper-sheets-of", count = seats.len(), players = and(seats.iter().copied()));
        Self::new(&name.with_names(&session.header().given_names()))
    }

    /// Draws a sheet, with its marks in that seat's pen.
    pub fn sheet(&mut self, sheet: &dyn Sheet, seat: Seat, area: Area) {
        self.layer.0.extend(Canvas::on_paper(sheet, area).in_pen_of(seat).0);
    }

    /// The places of two sheets, with a line to cut along between them.
    pub fn halves(&mut self, area: Area) -> [Area; 2] {
        let middle = area.centre().1;
        self.layer.rule((area.x, middle), (area.right(), middle)).line(Colour::SoftInk, 0.8).dotted();
        area.rows([1.0, 1.0], CUT)
    }

    /// Writes downwards from the top of the area, and gives what is left.
    pub fn flow(&mut self, area: Area, write: impl FnOnce(&mut Flow)) -> Area {
        let mut flow = Flow::new(&mut self.layer, area);
        write(&mut flow);
        flow.rest()
    }

    /// Writes at the foot of the area, and gives what is left above.
    pub fn flow_at_foot(&mut self, area: Area, write: impl Fn(&mut Flow)) -> Area {
        let (foot, rest) = area.cut_bottom(Flow::height_of(area.width, &write));
        self.flow(foot, write);
        rest
    }

    /// A page is laid out with a guess for the letters that only the system's fonts have. Given true widths, this
    /// shrinks any line of them that is wider than the guess.
    #[must_use]
    pub fn fitted(&self, mut width_of: impl FnMut(&str, Type) -> Option<f32>) -> Self {
        let mut page = self.clone();
        for item in &mut page.layer.0 {
            if let Shape::Text(text, area, style) = &mut item.shape
                && text.chars().any(|letter| !style.has(letter) && !is_in_fonts_for_names(letter))
                && let Some(width) = width_of(text, *style)
            {
                style.size = fitting_size(style.size, width, area.width);
            }
        }
        page
    }

    /// For the app, whose fonts and icons it uses.
    pub fn to_inline_svg(&self) -> String {
        let view_box = svg::view_box(Size::new(PAGE.width, PAGE.height));
        format!("<svg class=\"drawing\" viewBox=\"{view_box}\">\n{}</svg>", svg::layer(&self.layer))
    }
}

/// The size at which a line has room, given its width at the size that it would like.
pub(super) fn fitting_size(size: f32, width: f32, room: f32) -> f32 {
    if width > room + OVERHANG { size * room / width } else { size }
}

/// The blocks of Latin, Greek and Cyrillic for which `style/fonts.css` turns to a font's third part and to Noto Sans.
pub(super) fn is_in_fonts_for_names(letter: char) -> bool {
    matches!(letter, '\u{180}'..='\u{52f}' | '\u{1e00}'..='\u{1fff}')
}
