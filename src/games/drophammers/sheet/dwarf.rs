//! The dwarf, the numbers and the names on a player's sheet.

use super::pieces::gauge;
use super::{Spot, TableSheet, icons, pictures};
use crate::drawing::{Area, Canvas, Colour, Type};
use crate::games::drophammers::rules::{SheetCell, Stat, XP_PER_LEVEL};
use crate::games::drophammers::words::{cell_rule, dwarf_name, stat_name};
use crate::words::NamedCell;
use crate::{msg, t};

const NUMBERS: [Stat; 6] = [Stat::Hp, Stat::MaxHp, Stat::Xp, Stat::Level, Stat::Dice, Stat::Poison];

impl TableSheet {
    pub fn portrait(&self, canvas: &mut Canvas, area: Area) {
        let (area, dwarf) = (area.square(area.shorter_side()), dwarf_name(self.marks.portrait(self.seat)));
        canvas.highlights().circle(area.inset(1.0, 1.0)).fill(Colour::BlueWash).line(Colour::Pen, 1.8);
        pictures::draw_face(canvas.tags(), &self.marks, self.seat, area);
        self.written(canvas, SheetCell::Portrait, area, dwarf.text());
    }

    pub(super) fn stats(&self, canvas: &mut Canvas, area: Area) {
        for (stat, place) in NUMBERS.into_iter().zip(area.columns([1.3, 1.1, 1.3, 0.95, 0.95, 1.0], 2.5)) {
            self.stat(canvas, stat, place);
        }
    }

    /// A blank sheet prints its starting number after the name, and leaves the box to be written in.
    pub fn stat(&self, canvas: &mut Canvas, stat: Stat, area: Area) {
        let (number, is_blank) = (self.dwarf().stat(stat), self.names.is_empty());
        let digits = if stat == Stat::Poison && number == 0 { String::new() } else { number.to_string() };
        let (label, value) = area.inset(2.0, 2.0).cut_top((area.height * 0.3).clamp(9.0, 15.0));
        let (wash, gauged) = match stat {
            Stat::Hp => (Colour::RedWash, Some((icons::HEART, number, self.dwarf().max_hp, Colour::Danger))),
            Stat::Xp => (Colour::VioletWash, Some((icons::XP, number % XP_PER_LEVEL, XP_PER_LEVEL, Colour::Accent))),
            Stat::Poison => (Colour::None, None),
            _ => (Colour::Blank, None),
        };
        frame(canvas, area, wash);
        canvas.print(|print| {
            let name =
                if is_blank { t!("drophammers-stat-at-start", stat, start = &digits) } else { stat_name(stat).text() };
            print.text(&name, label, Type::soft((label.height * 0.95).min(11.5)));
        });
        let (bar, above) = value.cut_bottom(3.0);
        let (emblem, beside) = above.cut_left(above.height.min(above.width * 0.34));
        if let Some((icon, now, most, colour)) = gauged {
            canvas.print(|print| _ = print.icon(icon, emblem).fill(Colour::Blank));
            gauge(canvas.tags(), now, most, bar.inset(2.0, 0.0), colour);
        }
        if !is_blank {
            let place = if gauged.is_some() { beside } else { value };
            canvas.marks().text(&digits, place, Type::hand((value.height * 0.95).min(24.0)));
        }
        self.written(canvas, SheetCell::Stat(stat), area, digits);
    }

    /// A narrow box names the power, and a wide one gives its effect.
    pub fn power(&self, canvas: &mut Canvas, area: Area) {
        let (power, inside) = (self.dwarf().power, area.inset(3.0, 2.0));
        let effect = power.map(|power| t!("drophammers-power-effect", power)).unwrap_or_default();
        frame(canvas, area, Colour::None);
        if area.width > 200.0 {
            let (label, value) = inside.inset(3.0, 0.0).cut_left(88.0);
            canvas.print(|print| _ = print.text(&stat_name(Stat::Power).text(), label, Type::soft(11.5).left()));
            canvas.marks().paragraph(&effect, value, Type::hand(13.0).left());
        } else {
            let (label, value) = inside.cut_top(9.5);
            canvas.print(|print| _ = print.text(&t!("drophammers-heading-power"), label, Type::soft(9.0)));
            let name = power.map(|power| t!("drophammers-power-title", power)).unwrap_or_default();
            canvas.marks().text(&name, value, Type::hand(13.0));
        }
        self.written(canvas, SheetCell::Stat(Stat::Power), area, effect);
    }

    pub fn name(&self, canvas: &mut Canvas, area: Area) {
        let label = t!("name");
        canvas.print(|print| print.write_in(&label, area));
        if let Some(name) = self.names.get(self.seat.index()) {
            canvas.tags().written_in(name, &label, area);
        }
    }

    pub fn hammer(&self, canvas: &mut Canvas, area: Area) {
        let (label, line) = (t!("drophammers-hammer"), area.centred(area.width - 3.0, area.height.min(24.0)));
        canvas.print(|print| print.write_in(&label, line));
        canvas.tags().written_in(&self.dwarf().hammer, &label, line);
        self.written(canvas, SheetCell::Hammer, area, self.dwarf().hammer.clone());
    }

    fn written(&self, canvas: &mut Canvas, cell: SheetCell, area: Area, value: String) {
        let label = match value.is_empty() {
            true => msg!("drophammers-unwritten", cell = cell.name()),
            false => msg!("drophammers-written", cell = cell.name(), value),
        };
        canvas.target(self.target(Spot::Cell(cell), area, label, cell_rule(cell)));
    }
}

/// A box with no wash is one that is seldom written in, and is dotted.
fn frame(canvas: &mut Canvas, area: Area, wash: Colour) {
    canvas.ground(|ground| {
        let panel = ground.panel(area, 6.0);
        if wash == Colour::None {
            panel.line(Colour::SoftInk, 1.1).dotted()
        } else {
            panel.fill(wash).line(Colour::Ink, 1.1)
        };
    });
}
