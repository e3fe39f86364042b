//! A player's pages as a drawing: each one's picture, the marks on it, and a target for each space.

mod geometry;
mod outlines;
mod pen;
mod yacht;

pub use geometry::Geometry;
pub use outlines::Outlines;

use std::collections::BTreeMap;
use std::sync::Arc;

use super::rules::{Artwork, Design, FreePlay, Page, Place, Space, Written};
use super::words::{mark_name, place_name, rows_and_columns, space_name};
use crate::drawing::{Area, Canvas, Colour, Layer, Layout, Layouts, Sheet, Size, Stretch, Target};
use crate::msg;
use crate::rules::Seat;
use crate::words::{Message, and};

/// The longer side of a page on the screen, in units.
const SIDE: f32 = 1000.0;
const ANY_SHAPE: Stretch = Stretch::new([SIDE, 4.0 * SIDE], [SIDE, 4.0 * SIDE]);
pub static LAYOUTS: Layouts = Layouts { upright: ANY_SHAPE, sideways: ANY_SHAPE, wide: ANY_SHAPE, regions: &[] };

/// What one seat sees.
pub struct Pages {
    pub design: Arc<Design>,
    /// For each page.
    pub marks: Vec<Arc<Vec<Written>>>,
    pub in_view: usize,
    /// Where a line is to start.
    pub anchor: Option<Place>,
}

impl Pages {
    pub fn of(game: &FreePlay, seat: Seat, in_view: usize) -> Self {
        let (design, count) = (Arc::clone(&game.design), game.design.pages.len());
        let marks = (0..count).map(|page| game.marks_on(seat, page)).collect();
        Self { design, marks, in_view: in_view.min(count - 1), anchor: None }
    }

    pub fn blank(design: &Arc<Design>) -> Self {
        Self { design: Arc::clone(design), marks: vec![Arc::default(); design.pages.len()], in_view: 0, anchor: None }
    }

    fn draw_page(&self, number: usize, room: Area, canvas: &mut Canvas) -> Geometry<'_> {
        let geometry = Geometry::within(&self.design.pages[number], room);
        canvas.print(|print| draw_artwork(print, &geometry));
        self.marks[number].iter().for_each(|written| pen::draw(canvas.marks(), &geometry, written));
        geometry
    }

    fn add_targets(&self, geometry: &Geometry, canvas: &mut Canvas) {
        let mut held = BTreeMap::<_, Vec<Message>>::new();
        for Written { mark, .. } in self.marks[self.in_view].iter() {
            mark.place().into_iter().for_each(|place| held.entry(place).or_default().push(mark_name(mark)));
        }
        canvas.group(msg!("any-sheet-page", number = self.in_view + 1));
        for (index, position) in rows_and_columns(&geometry.page.spaces).enumerate() {
            let (place, name) =
                (Place::Space { page: self.in_view, index }, space_name(geometry.page, index, position));
            let marks = held.remove(&place);
            let (is_marked, rule) = (marks.is_some(), rule_of(geometry.page, index));
            let label = match marks {
                Some(marks) => msg!("any-sheet-space-holding", name, marks = and(marks)),
                None => name,
            };
            canvas.target(Target { is_marked, ..Target::new(place.to_string(), geometry.area_of(place), label, rule) });
        }
    }
}

impl Sheet for Pages {
    fn draw(&self, layout: Layout, room: Area, canvas: &mut Canvas) {
        let count = self.design.pages.len();
        if canvas.is_still() {
            let columns = count.isqrt() + usize::from(count.isqrt().pow(2) < count);
            let place = |page| room.in_grid(page, columns, count.div_ceil(columns), room.width / 100.0);
            return (0..count).for_each(|page| _ = self.draw_page(page, place(page), canvas));
        }
        let geometry = self.draw_page(self.in_view, room, canvas);
        if let Some(anchor) = self.anchor.filter(|anchor| anchor.page() == self.in_view) {
            canvas.tags().panel(geometry.area_of(anchor), geometry.nib).line(Colour::OfferEdge, 1.5 * geometry.nib);
        }
        if layout != Layout::Paper {
            self.add_targets(&geometry, canvas);
        }
    }

    fn page(&self) -> usize {
        self.in_view
    }
}

/// The size at which a page fills its drawing.
pub fn size_of(page: &Page) -> Size {
    let Area { width, height, .. } = Area::sized(SIDE, SIDE).fitted(page.aspect());
    Size::new(width.round().max(1.0), height.round().max(1.0))
}

/// Under a picture are its spaces, so that the page can be played on without it.
fn draw_artwork(layer: &mut Layer, geometry @ &Geometry { page, area, nib, .. }: &Geometry) {
    let Artwork::Scanned(scan) = &page.artwork else { return yacht::draw(layer, geometry) };
    layer.panel(area, 0.0).fill(Colour::Blank);
    layer.path(outlines_of(geometry, &page.spaces)).line(Colour::Rule, nib / 3.0);
    layer.scan(&scan.id, area);
}

fn outlines_of<'a>(geometry: &Geometry, spaces: impl IntoIterator<Item = &'a Space>) -> String {
    let outline = |Area { x, y, width, height }| format!("M{x:.1} {y:.1}h{width:.1}v{height:.1}H{x:.1}z");
    spaces.into_iter().map(|space| outline(geometry.area_of_space(space))).collect()
}

/// For a tap that came from no button.
pub fn target_at(design: &Design, place: Place) -> Target {
    let page = &design.pages[place.page()];
    let rule = if let Place::Space { index, .. } = place { rule_of(page, index) } else { msg!("any-sheet-plain-rule") };
    Target::new(place.to_string(), Area::default(), place_name(design, place), rule)
}

fn rule_of(page: &Page, index: usize) -> Message {
    match (&page.artwork, page.spaces[index].scoring) {
        (Artwork::Yacht, _) => yacht::rule_of(index),
        (_, Some(scoring)) => msg!("any-sheet-scoring-rule", takes = scoring.takes, count = scoring.worth),
        (_, None) => msg!("any-sheet-plain-rule"),
    }
}
