//! Text that runs down a page, and takes the height that it needs. It is never shrunk or cut.

use crate::drawing::{Area, Colour, Layer, Type};
use crate::words::Message;

const LINE_HEIGHT: f32 = 1.22;
const COLUMN_GAP: f32 = 6.0;

pub struct Flow<'a> {
    pub layer: &'a mut Layer,
    rest: Area,
}

impl<'a> Flow<'a> {
    pub fn new(layer: &'a mut Layer, area: Area) -> Self {
        Self { layer, rest: area }
    }

    pub fn height_of(width: f32, write: impl FnOnce(&mut Flow)) -> f32 {
        let mut scrap = Layer::default();
        let mut flow = Flow::new(&mut scrap, Area::sized(width, 0.0));
        write(&mut flow);
        flow.rest.y
    }

    pub fn rest(&self) -> Area {
        self.rest
    }

    /// The next strip, to draw in or to leave empty.
    pub fn take(&mut self, height: f32) -> Area {
        let strip;
        (strip, self.rest) = self.rest.cut_top(height);
        strip
    }

    pub fn paragraph(&mut self, text: &str, style: Type) {
        self.row([(text, style, 1.0)], 0.0);
    }

    /// A section's name, with small print after it.
    pub fn heading(&mut self, name: &str, note: &str) {
        let strip = self.take(30.0);
        self.layer.heading(name, note, strip.cut_top(8.0).1.cut_top(19.0).0);
    }

    /// Rules in brief, each beside its name.
    pub fn rules(&mut self, rules: &[(Message, Message)], size: f32) {
        let (name_style, text_style) = (Type::bold(size).coloured(Colour::Accent).right(), Type::plain(size).left());
        let widest = rules.iter().map(|(name, _)| name_style.width_of(&name.text()) + 1.0).fold(0.0, f32::max);
        let shares = [widest, self.rest.width - widest - COLUMN_GAP];
        for (name, text) in rules {
            self.row([(&*name.text(), name_style, shares[0]), (&*text.text(), text_style, shares[1])], size * 0.13);
        }
    }

    /// A row of a table, with a line beneath it.
    pub fn ruled_row<'b>(&mut self, cells: impl IntoIterator<Item = (&'b str, Type, f32)>, padding: f32) -> Area {
        let row = self.row(cells, padding);
        self.layer.rule((row.x, row.bottom()), (row.right(), row.bottom())).line(Colour::Rule, 0.8);
        row
    }

    /// Texts side by side, each with its type and its share of the width. `padding` goes above and below.
    pub fn row<'b>(&mut self, cells: impl IntoIterator<Item = (&'b str, Type, f32)>, padding: f32) -> Area {
        let cells: Vec<_> = cells.into_iter().collect();
        let shared = self.rest.width - COLUMN_GAP * (cells.len() as f32 - 1.0);
        let unit = shared / cells.iter().map(|(.., share)| share).sum::<f32>();
        let pitch = cells.iter().map(|(_, style, _)| style.size).fold(0.0, f32::max) * LINE_HEIGHT;
        let (mut line, mut most_lines) = (self.rest.moved(0.0, padding).cut_top(pitch).0, 0);
        for (text, style, share) in cells {
            let (place, after) = line.cut_left(share * unit);
            let lines = style.lines_within(text, place.width);
            for (index, text) in lines.iter().enumerate() {
                self.layer.whole_text(text, place.moved(0.0, index as f32 * pitch), style);
            }
            (line, most_lines) = (after.cut_left(COLUMN_GAP).1, most_lines.max(lines.len()));
        }
        self.take(most_lines as f32 * pitch + 2.0 * padding)
    }
}
