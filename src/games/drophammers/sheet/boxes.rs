//! The enemy boxes of a sheet in pencil, which hold plain numbers.

use super::pieces::plate;
use super::{Spot, TableSheet};
use crate::drawing::{Area, Canvas, Colour, Target, Type};
use crate::games::drophammers::rules::{ENEMY_BOXES, SheetCell};
use crate::games::drophammers::words::cell_rule;
use crate::{msg, t};

pub const PRINTED_BOXES: usize = 15;
const MORE_AT_A_TIME: usize = 5;

impl TableSheet {
    /// Fifteen, and more as they fill up.
    pub(super) fn box_count(&self) -> usize {
        let used = self.marks.enemies.iter().rposition(Option::is_some).map_or(0, |last| last + 1);
        (used + 1).next_multiple_of(MORE_AT_A_TIME).clamp(PRINTED_BOXES, ENEMY_BOXES)
    }

    pub(super) fn boxes(&self, canvas: &mut Canvas, area: Area, columns: usize, places: usize) {
        self.backdrop(canvas, area);
        let (heading, grid) = area.inset(2.5, 2.5).cut_top((area.height * 0.2).clamp(14.0, 22.0));
        let place = |index| grid.in_grid(index, columns, places.div_ceil(columns), 2.5);
        let (count, shown) = (self.box_count(), self.in_view(self.box_count(), places));
        canvas.print(|print| {
            let (name, line) = (t!("drophammers-enemy-hp"), heading.cut_top(14.0).0);
            plate(print, line.cut_left(Type::display(13.0).width_of(&name) + 8.0).0);
            print.heading(&name, "", line.inset(4.0, 0.5));
        });
        canvas.group(msg!("drophammers-enemy-hp"));
        for (position, index) in shown.clone().enumerate() {
            self.enemy_box(canvas, index, place(position));
        }
        if count > places {
            Self::page_turner(canvas, &shown, count, place(places - 1));
        }
    }

    fn enemy_box(&self, canvas: &mut Canvas, index: usize, area: Area) {
        let (cell, hp, number) = (SheetCell::Enemy(index), self.marks.enemies[index], index + 1);
        let is_slain = hp.is_some_and(|hp| hp.now == 0);
        let panel = canvas.highlights().panel(area, 6.0).fill(Colour::Blank).line(Colour::Ink, 1.2);
        // The backdrop shows through the boxes after the next one.
        let is_in_reach = index == 0 || self.marks.enemies[index - 1..=index].iter().any(Option::is_some);
        panel.faded(if is_in_reach { 1.0 } else { 0.22 }).is_dotted = is_slain;
        canvas.tags().text(&number.to_string(), area.inset(3.5, 1.5).cut_top(10.0).0, Type::soft(9.0).left());
        let label = match hp {
            None => msg!("drophammers-enemy-empty", number),
            Some(hp) => {
                let style = Type::hand((area.height * 0.5).min(19.0)).coloured(Colour::Ink);
                canvas.marks().text(&hp.now.to_string(), area.inset(4.0, 0.0).moved(1.0, 2.0), style);
                msg!("drophammers-enemy-label", number, hp = hp.now)
            }
        };
        canvas.target(Target { is_marked: is_slain, ..self.target(Spot::Cell(cell), area, label, cell_rule(cell)) });
    }
}
