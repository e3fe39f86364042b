//! Pages as a PDF, written by krilla: vector shapes, and real text in embedded fonts.

mod icons;
mod outlines;
mod paint;
mod text;

use krilla::Document;
use krilla::geom::Transform;
use krilla::metadata::Metadata;
use krilla::page::PageSettings;

use self::icons::Icons;
use self::text::Fonts;
use super::page::{PAGE, Page};
use super::size::{POINTS_TO_A_UNIT, Paper};
use crate::drawing::{Colour, LEAST_LEGIBLE, Layer, Shape, Type};
use crate::words::{Message, and, quoted};
use crate::{msg, t};

/// It takes a page at a time, so that the app can show progress.
pub struct PdfWriter {
    document: Document,
    paper: Paper,
    fonts: Fonts,
    icons: Icons,
    left_out: Vec<String>,
}

pub struct Pdf {
    pub bytes: Vec<u8>,
    /// It names the text that our fonts cannot draw, if there is any.
    pub warning: Option<Message>,
}

impl PdfWriter {
    pub fn new(title: &str, paper: Paper) -> Self {
        let mut document = Document::new();
        let metadata = Metadata::new().title(title.to_owned()).creator("Pipsheet".to_owned());
        document.set_metadata(metadata.language(crate::words::Language::spoken().tag.to_owned()));
        Self { document, paper, fonts: Fonts::load(), icons: Icons::load(), left_out: Vec::new() }
    }

    pub fn add(&mut self, page: &Page) {
        let (paper, scale) = (self.paper.area(), POINTS_TO_A_UNIT);
        let settings = PageSettings::from_wh(paper.width * scale, paper.height * scale).unwrap_or_default();
        let mut sheet = self.document.start_page_with(settings);
        let mut surface = sheet.surface();
        surface.push_transform(&Transform::from_row(scale, 0.0, 0.0, scale, -paper.x * scale, -paper.y * scale));
        let mut left_out = Vec::new();
        for item in &page.layer.0 {
            match &item.shape {
                Shape::Panel(area, radius) => paint::outline(&mut surface, outlines::panel(*area, *radius), item),
                Shape::Path(notation) => paint::outline(&mut surface, outlines::of_notation(notation), item),
                Shape::Icon(icon, area) => self.icons.draw(&mut surface, *icon, *area, item),
                Shape::Text(..) => left_out.extend(self.fonts.draw(&mut surface, item)),
            }
        }
        if !left_out.is_empty() {
            note_in_margin().0.iter().for_each(|item| drop(self.fonts.draw(&mut surface, item)));
        }
        surface.pop();
        for text in left_out {
            if !self.left_out.contains(&text) {
                self.left_out.push(text);
            }
        }
    }

    pub fn finish(self) -> Result<Pdf, Message> {
        let bytes = self.document.finish().map_err(|error| msg!("paper-pdf-failed", cause = error.to_string()))?;
        let texts = self.left_out.iter().map(|text| quoted(text));
        Ok(Pdf { bytes, warning: (!self.left_out.is_empty()).then(|| msg!("paper-pdf-left-out", texts = and(texts))) })
    }
}

fn note_in_margin() -> Layer {
    let (mut note, place) = (Layer::default(), PAGE.cut_bottom(12.0).0.moved(0.0, 12.0));
    note.text(&t!("paper-pdf-gaps"), place, Type::plain(LEAST_LEGIBLE).coloured(Colour::Exact(0)));
    note
}
