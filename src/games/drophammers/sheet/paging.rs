//! More monsters than there is room for. The last place of each page then turns to the next.

use std::ops::Range;

use super::{Spot, TableSheet};
use crate::drawing::{Area, Canvas, Colour, Icon, Target, Type};
use crate::msg;

pub const CARDS_TO_A_PAGE: usize = 8;

impl TableSheet {
    /// Which of `count` things are in view, in this many places.
    pub(super) fn in_view(&self, count: usize, places: usize) -> Range<usize> {
        if count <= places {
            return 0..count;
        }
        let first = self.page % count.div_ceil(places - 1) * (places - 1);
        first..count.min(first + places - 1)
    }

    pub(super) fn page_turner(canvas: &mut Canvas, shown: &Range<usize>, count: usize, area: Area) {
        let range = msg!("drophammers-page", first = shown.start + 1, last = shown.end, count);
        let (arrow, words) = area.inset(3.0, 2.0).cut_right(13.0);
        canvas.highlights().panel(area, 7.0).fill(Colour::Blank).line(Colour::Ink, 1.3);
        canvas.tags().paragraph(&range.text(), words, Type::bold(12.5));
        canvas.tags().icon(Icon::FORWARD, arrow).line(Colour::Ink, 2.8);
        let label = msg!("drophammers-next-page", range);
        canvas.target(Target { repeats: true, ..Target::new(Spot::NextPage.to_string(), area, label.clone(), label) });
    }
}
