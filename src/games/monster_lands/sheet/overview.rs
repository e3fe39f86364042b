//! The whole table at a glance: a row for each clan, with the three numbers that change all evening.

use super::cells::Tap;
use super::regions::{STOCKS, labelled};
use super::{ClanSheet, pictures};
use crate::drawing::{Area, Canvas, Colour, Icon, Layer, Layout, Layouts, Region, Sheet, Stretch, Target, Type};
use crate::games::monster_lands::rules::{SheetCell, Sheets, Side};
use crate::games::monster_lands::words::stat_name;
use crate::msg;
use crate::rules::{Seat, digits};

const ROW_SHARES: [f32; 4] = [0.8, 1.0, 1.0, 1.0];
const TALLEST_ROW: f32 = 76.0;
const LEAST_SCENERY: f32 = 56.0;
const SHEET: &str = "sheet";
const UPRIGHT: Stretch = Stretch::new([352.0, 440.0], [215.0, 420.0]);

pub static OVERVIEW_LAYOUTS: Layouts = Layouts {
    upright: UPRIGHT,
    sideways: UPRIGHT,
    wide: Stretch::new([520.0, 640.0], [400.0, 440.0]),
    regions: &[Region { name: msg!("monster-lands-table"), icon: Icon::LIST, stretch: UPRIGHT, is_shared: true }],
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

/// A monster faces a gun crew, in the room that a small table leaves.
fn stand_off(layer: &mut Layer, area: Area) {
    let [wilds, walls] = area.columns([1.0, 1.0], 6.0);
    for (backdrop, place) in [(pictures::BADLANDS, wilds), (pictures::RAMPARTS, walls)] {
        layer.framed_picture(backdrop, place, 8.0);
    }
    let [gun, crew] = walls.inset(4.0, 4.0).columns([1.0, 1.2], 0.0);
    layer.picture(pictures::HORNED, wilds.inset(4.0, 4.0));
    layer.picture(pictures::GUNNER, crew);
    layer.picture(pictures::of_weapon(Side::New), gun.cut_bottom(gun.height.min(gun.width * 0.75)).0);
}

impl Sheet for Overview {
    fn draw(&self, _: Layout, page: Area, canvas: &mut Canvas) {
        let count = self.names.len();
        let (table, spare) = page.cut_top(page.height.min(36.0 + TALLEST_ROW * count as f32));
        let (head, rows) = table.inset(5.0, 5.0).cut_top(24.0);
        let has_scenery = spare.height >= LEAST_SCENERY;
        canvas.ground(|ground| ground.sheet_of_paper(if has_scenery { page } else { table }));
        if has_scenery {
            canvas.print(|print| stand_off(print, spare.inset(7.0, 3.5).moved(0.0, -3.5)));
        }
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
