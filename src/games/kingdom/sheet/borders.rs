//! The four borders: the sums that attack each, its swords and its shields.

use super::{RealmSheet, icons, pictures};
use crate::drawing::{Area, Canvas, Colour, Icon, Layer, Type};
use crate::games::kingdom::rules::{BORDER_LENGTH, Border, SheetCell, Warning};
use crate::rules::Keyword;
use crate::{msg, t};

pub const NORTH_AND_SOUTH_WIDTH: f32 = 290.0;

impl RealmSheet {
    /// Side by side, in this many columns.
    pub(super) fn borders(&self, canvas: &mut Canvas, area: Area, columns: usize) {
        canvas.group(msg!("kingdom-borders"));
        for (index, side) in Border::all().enumerate() {
            self.upright_border(canvas, side, area.in_grid(index, columns, Border::ALL.len() / columns, 3.0));
        }
    }

    pub(super) fn upright_border(&self, canvas: &mut Canvas, side: Border, area: Area) {
        self.border(canvas, side, area, area.inset(3.0, 2.5).rows([1.0; 3], 0.0));
    }

    /// Each on its own side of the realm, with its shields inwards.
    pub(super) fn borders_around(&self, canvas: &mut Canvas, [north, east, south, west]: [Area; 4]) {
        canvas.group(msg!("kingdom-borders"));
        for (side, room) in [(Border::North, north), (Border::East, east), (Border::South, south), (Border::West, west)]
        {
            let (area, plate, [first, second]) = if room.width > room.height {
                let area = room.centred(NORTH_AND_SOUTH_WIDTH, room.height);
                let (plate, lines) = area.inset(4.0, 2.0).cut_left(66.0);
                (area, plate.inset(0.0, 4.0), lines.rows([1.0; 2], 0.0))
            } else {
                let (plate, lines) = room.inset(3.0, 6.0).cut_top(44.0);
                (room, plate, lines.columns([1.0; 2], 0.0))
            };
            let faces_first = matches!(side, Border::North | Border::West);
            self.border(canvas, side, area, if faces_first { [plate, first, second] } else { [plate, second, first] });
        }
    }

    fn border(&self, canvas: &mut Canvas, side: Border, area: Area, [plate, swords, shields]: [Area; 3]) {
        let (attacks, defenses) = (SheetCell::Attacks(side), SheetCell::Defenses(side));
        let (swords, shields) = (posts(swords), posts(shields));
        canvas.ground(|ground| _ = ground.panel(area, 8.0).fill(Colour::Well));
        canvas.print(|print| _ = print.panel(area, 8.0).line(Colour::Ink, 1.3));
        self.plate(canvas, side, plate);
        for (number, (sword, shield)) in (1..).zip(swords.iter().zip(&shields)) {
            let [sword, shield] = [sword, shield].map(|post| post.square(post.shorter_side().min(40.0)));
            canvas.print(|print| {
                print.icon(Icon::SWORD, sword).fill(Colour::Blank).line(Colour::SoftInk, 1.3);
                print.icon(Icon::SHIELD, shield).fill(Colour::Blank).line(Colour::SoftInk, 1.3);
            });
            if self.reaches(attacks, number) {
                canvas.marks().pen(Icon::PEN_SLASH, sword).line(Colour::Pen, 3.0);
            }
            if self.reaches(defenses, number) {
                canvas.marks().pen(icons::FILLED_SHIELD, shield);
            }
        }
        if self.raided == Some(side) {
            canvas.highlights().panel(area, 8.0).fill(Colour::DangerWash);
            canvas.tags().picture(pictures::RUIN, area.cut_right(area.shorter_side() * 0.66).0);
        }
        let foot = area.cut_bottom(11.0).0.moved(0.0, 5.0);
        if self.has_single(&swords) {
            self.run_of_targets(canvas, attacks, area, &swords);
            self.run_of_targets(canvas, defenses, area, &shields);
        } else {
            self.target_priced_at(canvas, attacks, area, foot);
        }
        let words = match [Warning::RaidNear(side), Warning::EndNear(side)].map(|near| self.warnings.contains(&near)) {
            [false, false] => return,
            [true, false] => t!("kingdom-alarm-raid"),
            [false, true] => t!("kingdom-alarm-end"),
            [true, true] => t!("kingdom-alarm-raid-and-end"),
        };
        // It keeps clear of a price in the corner, and sooner juts out on the left.
        let (room, width) = (foot.width - 26.0, (foot.width - 26.0).max(56.0));
        canvas.tags().alarm(&words, Area { x: (foot.x + room - width).max(1.0), width, ..foot });
    }

    /// Its name, and the sums that attack it.
    fn plate(&self, canvas: &mut Canvas, side: Border, area: Area) {
        let sums = side.attacked_on();
        let is_flat = area.width > area.height * 2.5;
        let area = if is_flat { area.centred(area.width, area.height.min(area.width * 0.18)) } else { area };
        let side_of_sum = if is_flat { area.height * 0.88 } else { area.height * 0.44 };
        let width = (side_of_sum * 1.1 + 1.5) * sums.len() as f32;
        let (numbers, name) = if is_flat { area.cut_right(width) } else { area.cut_bottom(area.height / 2.0) };
        let style = Type::display(name.height * 0.95);
        let label = || t!("kingdom-border-label", border = side);
        canvas
            .print(|print| _ = print.text(&label(), name.inset(2.0, 0.0), if is_flat { style.left() } else { style }));
        for (index, sum) in sums.iter().enumerate() {
            let place = numbers.centred(width - 1.5, side_of_sum).column(index, sums.len(), 1.5);
            canvas.print(|print| sum_tile(print, *sum, place, Colour::Blank, Colour::Ink));
            if self.dice.is_some_and(|dice| dice.sum() == *sum) {
                sum_tile(canvas.tags(), *sum, place, Colour::Accent, Colour::OnAccent);
            }
        }
    }
}

fn sum_tile(layer: &mut Layer, sum: u8, area: Area, fill: Colour, digits: Colour) {
    layer.panel(area, area.height / 4.0).fill(fill).line(Colour::Ink, 0.9);
    layer.text(&sum.to_string(), area, Type::bold(area.height * 0.78).coloured(digits));
}

/// The spaces along a line's longer side.
fn posts(line: Area) -> Vec<Area> {
    let count = usize::from(BORDER_LENGTH);
    let post =
        |index| if line.width > line.height { line.column(index, count, 0.0) } else { line.row(index, count, 0.0) };
    (0..count).map(post).collect()
}
