//! Our own printed sheets, whose spaces are known from their drawings.

use std::sync::LazyLock;

use image::RgbImage;
use pipsheet::drawing::{Area, Colour, Shape};
use pipsheet::games::KITS;
use pipsheet::paper::lettering::{InstalledFonts, Lettering};
use pipsheet::paper::pdf::PdfWriter;
use pipsheet::paper::{Options, Page, Paper};

use pipsheet::scanning::Source;
use pipsheet::scanning::wire::Space;
use serde_json::json;

use super::photographing::{blurred, shaded, slanted, unslanted};
use super::{is_found_as, jpeg_of, middle, pixels_of, preview};
use crate::support::{open, save, with};

/// A page with fewer is one of rules or cards.
const LEAST_SPACES: usize = 20;

/// Drawn once, for all the tests.
static SHEETS: LazyLock<Vec<Sheet>> = LazyLock::new(printed_sheets);

struct Sheet {
    game: &'static str,
    pdf: Vec<u8>,
    picture: RgbImage,
    known: Vec<Space>,
}

/// The outlined boxes and circles, of 3 to 20 mm, that hold no other and that come in sets of five or more.
fn known_spaces(page: &Page) -> Vec<Space> {
    let panels = Vec::from_iter(page.layer.0.iter().filter_map(|item| match item.shape {
        Shape::Panel(area, _) if item.line != Colour::None => Some(area),
        _ => None,
    }));
    let overlap = |a: &Area, b: &Area| {
        a.right().min(b.right()) - a.x.max(b.x) > 2.0 && a.bottom().min(b.bottom()) - a.y.max(b.y) > 2.0
    };
    let is_space = |area: &&Area| {
        [area.width, area.height].iter().all(|side| (11.0..76.0).contains(side))
            && panels.iter().filter(|other| (other.width - area.width).hypot(other.height - area.height) < 0.1).count()
                >= 5
            && !panels.iter().any(|other| other.width < area.width && overlap(area, other))
    };
    let paper = Paper::A4.area();
    let in_shares = |area: &Area| Space {
        x: (area.x - paper.x) / paper.width,
        y: (area.y - paper.y) / paper.height,
        width: area.width / paper.width,
        height: area.height / paper.height,
    };
    panels.iter().filter(is_space).map(in_shares).collect()
}

/// The page of each game that has the most spaces.
fn printed_sheets() -> Vec<Sheet> {
    let mut sheets = Vec::new();
    for kit in KITS {
        let profile = kit.rulebook.game.profile;
        let seats = *profile.seats.start();
        let unnamed = with(save(profile.id, "rules", seats, &[]), "players", json!(vec![""; seats]));
        let blank = open(&with(unnamed, "setup", json!((profile.usual_setup)())));
        let pages = kit.pages(&blank, Options::default()).into_iter().map(|page| (known_spaces(&page), page));
        if let Some((known, page)) = pages.max_by_key(|(known, _)| known.len())
            && known.len() >= LEAST_SPACES
        {
            let mut pdf = PdfWriter::new(profile.id, Paper::A4, Lettering::new(InstalledFonts::default()));
            pdf.add(&page);
            let pdf = pdf.finish().unwrap();
            let picture = pixels_of(&preview(&mut Source::open(pdf.clone()).unwrap(), 0, 1500).0);
            sheets.push(Sheet { game: profile.id, pdf, picture, known });
        }
    }
    sheets
}

/// It must find 90% of the spaces on each sheet and 95% of all, with no more than 5% false ones within them.
fn assert_finds(find: impl Fn(&Sheet) -> Vec<Space>) {
    let (mut all_hits, mut all_known) = (0, 0);
    for sheet in SHEETS.iter() {
        let (found, Sheet { game, known, .. }) = (find(sheet), sheet);
        let hits = known.iter().filter(|known| found.iter().any(|found| is_found_as(known, found))).count();
        let is_false = |found: &&Space| {
            let [x, y] = middle(found);
            // The corners are left out, since a badge there is a shape of its own.
            let holds = |it: &Space| ((x - middle(it)[0]) / it.width).hypot((y - middle(it)[1]) / it.height) < 0.45;
            known.iter().any(holds) && !known.iter().any(|known| is_found_as(known, found))
        };
        let (false_ones, known) = (found.iter().filter(is_false).count(), known.len());
        assert!(hits * 100 >= known * 90, "{game}: {hits} of {known}");
        assert!(false_ones * 100 <= known * 5, "{game}: {false_ones} false among {known}");
        (all_hits, all_known) = (all_hits + hits, all_known + known);
    }
    assert!(all_known > 100 && all_hits * 100 >= all_known * 95);
}

fn spaces_in(file: Vec<u8>) -> Vec<Space> {
    Source::open(file).unwrap().spaces_as_it_came(0).unwrap()
}

#[test]
fn the_spaces_of_a_kit_are_found_in_its_pdf() {
    assert_finds(|sheet| spaces_in(sheet.pdf.clone()));
}

#[test]
fn they_are_found_in_a_photo_that_is_slanted_blurred_and_shaded() {
    assert_finds(|sheet| {
        spaces_in(jpeg_of(&shaded(&blurred(&slanted(&sheet.picture))))).iter().map(unslanted).collect()
    });
}
