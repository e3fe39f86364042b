//! One run of small spaces, drawn large enough to tap singly. It is for pencil mode on a phone.

use super::RealmSheet;
use crate::drawing::{Area, Canvas, Layout, Sheet, Size};
use crate::games::kingdom::rules::SheetCell;

const WIDTH: f32 = 320.0;

pub struct Magnified {
    pub sheet: RealmSheet,
    pub cell: SheetCell,
}

impl Magnified {
    pub fn size(&self) -> Size {
        Size::new(WIDTH, if matches!(self.cell, SheetCell::Attacks(_)) { 132.0 } else { 60.0 })
    }
}

impl Sheet for Magnified {
    fn draw(&self, _: Layout, page: Area, canvas: &mut Canvas) {
        let area = page.inset(1.0, 1.0);
        match self.cell {
            SheetCell::Produced(good, row) => {
                let with_seal = f32::from(good.spaces(row)) + 1.1;
                let pitch = (area.width / with_seal).min(52.0);
                self.sheet.track(canvas, good, row, area.centred(pitch * with_seal, area.height), pitch);
            }
            SheetCell::Attacks(side) => self.sheet.upright_border(canvas, side, area),
            SheetCell::CoffersSpent => self.sheet.coffers(canvas, area.inset(70.0, 0.0), 52.0),
            _ => self.sheet.prestige(canvas, area),
        }
    }
}
