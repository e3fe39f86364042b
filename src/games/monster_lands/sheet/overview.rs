//! The whole table at a glance: a row for each clan, with the three numbers that change all evening.

use super::ClanSheet;
use super::cells::Tap;
use super::regions::{STOCKS, labelled};
use crate::drawing::{Area, Canvas, Colour, Icon, Layer, Layout, Layouts, Region, Sheet, Stretch, Target, Type};
use crate::games::monster_lands::rules::{SheetCell, Sheets};
use crate::games::monster_lands::words::stat_name;
use crate::msg;
use crate::rules::{Seat, digits};

const ROW_SHARES: [f32; 4] = [0.8, 1.0, 1.0, 1.0];
const TALLEST_ROW: f32 = 76.0;
const SHEET: &str = "sheet";
const UPRIGHT: Stretch = Stretch::new([352.0, 440.0], [215.0, 420.0]);

pub static OVERVIEW_LAYOUTS: Layouts = Layouts {
    upright: UPRIGHT,
    sideways: UPRIGHT,
    wide: Stretch::new([520.0, 640.0], [400.0, 440.0]),
    regions: &[Region { name: msg!("monster-lands-table"), icon: Icon::LIST, stretch: UPRIGHT }],
};

#[derive(Clone, Debug)]
pub struct Overview {
    pub marks: Sheets,
    pub names: Vec<String>,
    /// Its cells have the names that they have on its own sheet. The others' start with `clan.N.`.
    pub viewed: Seat,
    pub is_read_only: bool,
}

impl Overview {
    /// Whose row a target is in, and what it asks of that clan's sheet. With no tap, it asks to see that sheet.
    pub fn read_target(name: &str, viewed: Seat) -> Option<(Seat, Option<Tap>)> {
        let (seat, cell) = match name.strip_prefix("clan.").and_then(|rest| rest.split_once('.')) {
            Some((number, cell)) => (Seat::from_number(digits(number)?)?, cell),
            None => (viewed, name),
        };
        if cell == SHEET { Some((seat, None)) } else { Some((seat, Some(Tap::from_name(cell)?))) }
    }

    fn row(&self, canvas: &mut Canvas, seat: Seat, name: &str, row: Area) {
        let [label, counters @ ..] = row.columns(ROW_SHARES, 0.0);
        canvas.group(msg!("monster-lands-clan-row", player = name));
        canvas.print(|print| _ = print.rule((row.x, row.y), (row.right(), row.y)));
        if seat == self.viewed {
            canvas.highlights().panel(row.inset(0.0, 1.5), 6.0).fill(Colour::PenOf(seat)).faded(0.1);
        }
        canvas.print(|print| clan_name(print, name, Colour::PenOf(seat), label.inset(3.0, 2.0)));
        let (opens, rule) = (msg!("monster-lands-open-sheet", player = name), msg!("monster-lands-open-sheet-rule"));
        canvas.target(Target::new(format!("clan.{seat}.{SHEET}"), label, opens, rule));

        let marks = self.marks.clone();
        let sheet = ClanSheet {
            marks,
            seat,
            name: Some(name.to_owned()),
            is_refereed: true,
            is_read_only: self.is_read_only,
            notice: None,
        };
        for ((stat, ..), place) in STOCKS.iter().zip(counters) {
            sheet.counter_in_row(canvas, SheetCell::Stat(*stat), place.inset(1.0, 2.0), seat != self.viewed);
        }
    }
}

/// A name that is too long for handwriting is set narrower, and takes the arrow's room too.
fn clan_name(layer: &mut Layer, name: &str, pen: Colour, room: Area) {
    let (arrow, beside_arrow) = room.cut_right(10.0);
    if name.split(' ').all(|word| Type::hand(13.0).width_of(word) <= beside_arrow.width) {
        layer.paragraph(name, beside_arrow, Type::hand(15.0).coloured(pen).left());
        layer.icon(Icon::FORWARD, arrow.square(12.0)).line(Colour::SoftInk, 2.2);
    } else {
        layer.paragraph(name, room, Type::bold(13.0).coloured(pen).left());
    }
}

impl Sheet for Overview {
    fn draw(&self, _: Layout, page: Area, canvas: &mut Canvas) {
        let count = self.names.len();
        let height = page.height.min(36.0 + TALLEST_ROW * count as f32);
        let paper = page.cut_top(height).0;
        let (head, rows) = paper.inset(5.0, 5.0).cut_top(24.0);
        canvas.ground(|ground| ground.sheet_of_paper(paper));
        canvas.print(|print| {
            for ((stat, icon, wash), place) in STOCKS.iter().zip(&head.inset(0.0, 2.0).columns(ROW_SHARES, 0.0)[1..]) {
                labelled(print, *icon, *wash, &stat_name(*stat).text(), *place);
            }
        });
        for (seat, name) in Seat::all(count).zip(&self.names) {
            self.row(canvas, seat, name, rows.row(seat.index(), count, 0.0));
        }
    }
}
