//! What can be tapped, with its name for a screen reader and its price.

use super::{RealmSheet, icons};
use crate::drawing::{Area, Canvas, LEAST_TARGET, Target};
use crate::games::kingdom::rules::{Good, SheetCell};
use crate::games::kingdom::words::{cell_state, cell_with_offer, is_marked, rule_of, space_state};
use crate::rules::Keyword;

const PRICE_HEIGHT: f32 = 13.0;

impl RealmSheet {
    /// A cell that is one target. Its price hangs on its top right corner.
    pub(super) fn target(&self, canvas: &mut Canvas, cell: SheetCell, area: Area) {
        self.target_priced_at(canvas, cell, area, area.cut_top(PRICE_HEIGHT).0.moved(2.0, -3.0));
    }

    pub(super) fn target_priced_at(&self, canvas: &mut Canvas, cell: SheetCell, area: Area, tag: Area) {
        let (state, offer) = (cell_state(&self.marks, cell), self.offer(cell));
        let label = if let Some(offer) = offer { cell_with_offer(state, offer.mv, offer.price) } else { state };
        let target = Target::new(cell.to_string(), area, label, rule_of(cell));
        canvas.target(Target { is_offered: offer.is_some(), is_marked: is_marked(&self.marks, cell), ..target });
        let Some(offer) = offer else { return };
        let costs = Good::all().map(|good| (offer.price[good], icons::of_good(good)));
        let costs: Vec<_> = costs.filter(|(count, _)| *count > 0).collect();
        if !costs.is_empty() {
            canvas.tags().price(&costs, tag.centred(tag.width, PRICE_HEIGHT));
        }
    }

    /// Whether these spaces are tapped one by one.
    pub(super) fn has_single(&self, spaces: &[Area]) -> bool {
        self.is_pencil && spaces.iter().all(|space| space.shorter_side() >= LEAST_TARGET)
    }

    /// A counted cell: a target for each space where that can be, and otherwise one for the whole area.
    pub(super) fn run_of_targets(&self, canvas: &mut Canvas, cell: SheetCell, area: Area, spaces: &[Area]) {
        if !self.has_single(spaces) {
            return self.target(canvas, cell, area);
        }
        for (number, space) in (1..).zip(spaces) {
            let target = Target::new(cell.to_string(), *space, space_state(&self.marks, cell, number), rule_of(cell));
            canvas.target(Target { number, is_marked: self.reaches(cell, number), ..target });
        }
    }
}
