//! Pages as a PDF, written by krilla: vector shapes, and real text in embedded fonts.

mod icons;
mod outlines;
mod paint;
mod scans;
mod text;

use krilla::Document;
use krilla::geom::Transform;
use krilla::metadata::Metadata;
use krilla::page::PageSettings;

use self::icons::Icons;
use self::scans::ScanWriter;
use self::text::TextWriter;
use super::lettering::Lettering;
use super::page::Page;
use super::size::{POINTS_TO_A_UNIT, Paper};
use crate::drawing::Shape;
use crate::msg;
use crate::words::{Message, and, quoted};

/// It takes a page at a time, so that the app can show progress.
pub struct PdfWriter {
    document: Document,
    paper: Paper,
    text: TextWriter,
    icons: Icons,
    scans: ScanWriter,
}

impl PdfWriter {
    pub fn new(title: &str, paper: Paper, lettering: Lettering) -> Self {
        let mut document = Document::new();
        let metadata = Metadata::new().title(title.to_owned()).creator("Pipsheet".to_owned());
        document.set_metadata(metadata.language(crate::words::Language::spoken().tag.to_owned()));
        Self { document, paper, text: TextWriter::new(lettering), icons: Icons::load(), scans: ScanWriter::default() }
    }

    pub fn add(&mut self, page: &Page) {
        let (paper, scale) = (self.paper.area(), POINTS_TO_A_UNIT);
        let settings = PageSettings::from_wh(paper.width * scale, paper.height * scale).unwrap_or_default();
        let mut sheet = self.document.start_page_with(settings);
        let mut surface = sheet.surface();
        surface.push_transform(&Transform::from_row(scale, 0.0, 0.0, scale, -paper.x * scale, -paper.y * scale));
        for item in &page.layer.0 {
            match &item.shape {
                Shape::Panel(area, radius) => paint::outline(&mut surface, outlines::panel(*area, *radius), item),
                Shape::Path(notation) => paint::outline(&mut surface, outlines::of_notation(notation), item),
                Shape::Icon(icon, area) => self.icons.draw(&mut surface, *icon, *area, item),
                // A kit has traced each as paths.
                Shape::Picture(..) => {}
                Shape::Scan(_, area, address) => _ = self.scans.draw(&mut surface, address.as_ref(), *area),
                Shape::Text(..) => self.text.draw(&mut surface, item),
            }
        }
        surface.pop();
    }

    /// There is no file if some text could not be drawn, since a gap would pass for the whole page.
    pub fn finish(self) -> Result<Vec<u8>, Message> {
        if !self.text.undrawn.is_empty() {
            return Err(msg!("paper-pdf-no-font", texts = and(self.text.undrawn.iter().map(|text| quoted(text)))));
        }
        self.document.finish().map_err(|error| msg!("paper-pdf-failed", cause = error.to_string()))
    }
}
