//! The counters and tick boxes of a clan sheet, and what a tap on each asks for.

use super::ClanSheet;
use crate::drawing::{Area, Canvas, Colour, Icon, Target, Type};
use crate::games::monster_lands::rules::{SheetCell, Stat};
use crate::msg;
use crate::rules::pencil::{Cell, Value};
use crate::words::{Message, NamedCell};

const LESS: &str = ".less";
const MORE: &str = ".more";
const COUNTER_SHARES: [f32; 3] = [1.0, 1.2, 1.0];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tap {
    Cell(SheetCell),
    /// One less, or one more.
    Step(SheetCell, i16),
}

impl Tap {
    pub fn from_name(name: &str) -> Option<Self> {
        let step = |ending, by| Some(Self::Step(SheetCell::from_name(name.strip_suffix(ending)?)?, by));
        step(LESS, -1).or(step(MORE, 1)).or(SheetCell::from_name(name).map(Self::Cell))
    }
}

impl ClanSheet {
    pub(super) fn number(&self, cell: SheetCell) -> u16 {
        self.marks.get(self.seat, cell).unwrap_or_default()
    }

    /// A number to write in, between a minus and a plus unless it is on paper.
    pub(super) fn counter(&self, canvas: &mut Canvas, cell: SheetCell, area: Area, has_steppers: bool) {
        let area = area.centred(area.width.min(132.0), area.height.min(42.0));
        let middle = if has_steppers { area.columns(COUNTER_SHARES, 0.0)[1] } else { area.inset(10.0, 0.0) };
        counter_frame(canvas, cell, middle);
        let value = self.written(canvas, cell, middle, (middle.height * 0.58).min(21.0));
        let [less, more] = if has_steppers { steppers(canvas, cell, area).map(Some) } else { [None, None] };
        [less, Some(value), more].into_iter().flatten().for_each(|target| canvas.target(target));
    }

    /// The same among other clans' counters, so in its own pen. One that `is_named` says whose it is.
    pub(super) fn counter_in_row(&self, canvas: &mut Canvas, cell: SheetCell, area: Area, is_named: bool) {
        let area = area.centred(area.width.min(132.0), area.height.min(46.0));
        let middle = area.columns(COUNTER_SHARES, 0.0)[1];
        counter_frame(canvas, cell, middle);
        let style = Type::hand((middle.height * 0.58).min(21.0)).coloured(Colour::PenOf(self.seat));
        canvas.marks().text(&self.number(cell).to_string(), middle.inset(2.0, 0.0), style);
        let [less, more] = if self.is_read_only { [None, None] } else { steppers(canvas, cell, area).map(Some) };
        for mut target in [less, Some(self.value_target(cell, middle)), more].into_iter().flatten() {
            if is_named {
                target.cell = format!("clan.{}.{}", self.seat, target.cell);
                target.label = msg!("monster-lands-of-clan", player = self.seat, label = target.label);
            }
            canvas.target(target);
        }
    }

    /// Draws what is written in a cell, and gives its target.
    pub(super) fn written(&self, canvas: &mut Canvas, cell: SheetCell, area: Area, size: f32) -> Target {
        let number = self.number(cell);
        let value = cell.show(&Value::Number(number));
        if self.name.is_some() {
            let style = if number > 0 { Type::hand(size) } else { Type::hand(size * 0.8).coloured(Colour::SoftInk) };
            canvas.marks().paragraph(&value.text(), area.inset(2.0, 0.0), style);
        } else if number > 0 {
            // The starting kit keeps to the left, so that play can carry on from it.
            canvas.marks().text(&value.text(), area.inset(12.0, 0.0), Type::hand(size * 0.8).left());
        }
        self.value_target(cell, area)
    }

    fn value_target(&self, cell: SheetCell, area: Area) -> Target {
        let number = self.number(cell);
        let label = msg!("monster-lands-cell-value", cell = cell.name(), value = cell.show(&Value::Number(number)));
        Target { is_marked: number > 0, ..Target::new(cell.to_string(), area, label, rule(cell)) }
    }

    pub(super) fn tick_box(&self, canvas: &mut Canvas, stat: Stat, name: &Message, area: Area) {
        let (cell, side) = (SheetCell::Stat(stat), (area.height * 0.62).min(22.0));
        let ((square, words), ticked) = (area.inset(2.0, 0.0).cut_left(side + 4.0), self.number(cell) > 0);
        let square = square.square(side).moved(-2.0, 0.0);
        canvas.ground(|ground| _ = ground.panel(square, 4.0).fill(Colour::Blank).line(Colour::Ink, 1.2));
        canvas.print(|print| print.paragraph(&name.text(), words, Type::plain((area.height * 0.36).min(13.0)).left()));
        if ticked {
            canvas.marks().pen(Icon::PEN_CROSS, square.inset(-1.0, -1.0)).line(Colour::Pen, 2.8);
        }
        let label = msg!("monster-lands-cell-ticked", cell = cell.name(), ticked);
        canvas.target(Target { is_marked: ticked, ..Target::new(cell.to_string(), area, label, rule(cell)) });
    }
}

fn counter_frame(canvas: &mut Canvas, cell: SheetCell, area: Area) {
    let frame = area.inset(0.0, 1.0);
    let radius = if matches!(cell, SheetCell::Stat(_)) { frame.height } else { 6.0 };
    canvas.ground(|ground| _ = ground.panel(frame, radius).fill(Colour::Blank).line(Colour::Ink, 1.2));
}

/// Draws the minus and the plus of a counter, and gives their targets.
fn steppers(canvas: &mut Canvas, cell: SheetCell, counter: Area) -> [Target; 2] {
    let [less, _, more] = counter.columns(COUNTER_SHARES, 0.0);
    let both = [
        (Icon::MINUS, less, LESS, msg!("one-less", name = cell.title())),
        (Icon::PLUS, more, MORE, msg!("one-more", name = cell.title())),
    ];
    both.map(|(icon, place, ending, label)| {
        canvas.print(|print| _ = print.icon(icon, place.square(15.0)).line(Colour::SoftInk, 2.2));
        Target { repeats: true, ..Target::new(format!("{cell}{ending}"), place, label, rule(cell)) }
    })
}

fn rule(cell: SheetCell) -> Message {
    match cell {
        SheetCell::Stat(stat) => msg!("monster-lands-stat-rule", stat),
        _ => msg!("monster-lands-icons-rule", cell = cell.name()),
    }
}
