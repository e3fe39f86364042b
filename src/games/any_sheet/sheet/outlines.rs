//! A page as its editor shows it: each space washed in the colour of what it does to the score.

use std::sync::Arc;

use super::geometry::Geometry;
use super::{outlines_of, rule_of, yacht};
use crate::drawing::{Area, Canvas, Colour, Layout, Sheet, Target, Type};
use crate::games::any_sheet::rules::{Artwork, Design, Place, Scoring};
use crate::games::any_sheet::words::{rows_and_columns, space_name};
use crate::msg;
use crate::words::sentences;

/// A picture is as light in dark mode, so these stay as they are.
const PLAIN: Colour = Colour::Exact(0x1d_6fe0);
const ADDS: Colour = Colour::Exact(0x17_7a36);
const TAKES: Colour = Colour::Exact(0xc4_202c);

pub struct Outlines {
    pub design: Arc<Design>,
    pub in_view: usize,
}

impl Sheet for Outlines {
    fn draw(&self, _: Layout, room: Area, canvas: &mut Canvas) {
        let geometry @ Geometry { page, area, nib } = &Geometry::within(&self.design.pages[self.in_view], room);
        // The print stays as it is while the spaces change, so the picture never blinks.
        canvas.print(|print| match &page.artwork {
            Artwork::Scanned(scan) => print.scan(&scan.id, *area),
            Artwork::Yacht => yacht::draw(print, geometry),
        });
        for (takes, colour) in [(None, PLAIN), (Some(false), ADDS), (Some(true), TAKES)] {
            let path =
                outlines_of(geometry, page.spaces.iter().filter(|space| space.scoring.map(|it| it.takes) == takes));
            canvas.tags().path(path.clone()).fill(colour).faded(0.28);
            canvas.tags().path(path).line(colour, nib / 2.0);
        }
        canvas.group(msg!("any-sheet-page", number = self.in_view + 1));
        for (index, (space, position)) in page.spaces.iter().zip(rows_and_columns(&page.spaces)).enumerate() {
            let (area, rule) = (geometry.area_of_space(space), rule_of(page, index));
            if let Some(Scoring { takes, worth }) = space.scoring {
                let (text, style) = (
                    format!("{}{worth}", if takes { '−' } else { '+' }),
                    Type::bold(0.55 * area.shorter_side().min(60.0)),
                );
                let badge = area.centred(area.width.min(style.width_of(&text) + 0.4 * style.size), 1.15 * style.size);
                canvas.tags().panel(badge, 0.25 * style.size).fill(if takes { TAKES } else { ADDS });
                canvas.tags().text(&text, badge, style.coloured(Colour::Exact(0xff_ffff)));
            }
            let label =
                sentences([space_name(page, index, position)].into_iter().chain(space.scoring.map(|_| rule.clone())));
            canvas.target(Target::new(Place::Space { page: self.in_view, index }.to_string(), area, label, rule));
        }
    }

    fn page(&self) -> usize {
        self.in_view
    }
}
