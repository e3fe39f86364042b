//! The two bingo charts. Each line points at the ability that it unlocks.

use super::pieces::arrow;
use super::{Spot, TableSheet};
use crate::drawing::{Area, Canvas, Colour, Icon, Target, Type};
use crate::games::drophammers::rules::{Ability, OWN_ROWS, SheetCell, Square, TRIBE_ROWS};
use crate::games::drophammers::words::cell_rule;
use crate::msg;
use crate::words::{Message, NamedCell};

const ROWS: usize = 5;

/// A chart's room, divided.
#[derive(Clone, Copy)]
pub struct Chart {
    pub squares: Area,
    arrows: Area,
    tiles: Area,
    pub gap: f32,
}

impl Chart {
    pub fn new(area: Area, tile_width: f32) -> Self {
        let (arrow_width, gap) = if tile_width < 100.0 { (5.0, 1.5) } else { (13.0, 4.0) };
        let (tiles, rest) = area.cut_right(tile_width);
        let (arrows, squares) = rest.cut_right(arrow_width);
        Self { squares, arrows, tiles, gap }
    }

    pub fn line(self, row: usize) -> Area {
        self.squares.row(row, ROWS, self.gap)
    }
}

impl TableSheet {
    pub(super) fn chart_name(&self) -> Message {
        let friend = self.names.get(self.seat.index()).filter(|_| self.is_anothers && self.names.len() > 1);
        friend.map_or(msg!("drophammers-your-chart"), |player| msg!("drophammers-chart-of", player))
    }

    /// First Aid needs no squares, so the first line is left to the layout.
    pub(super) fn own_chart(&self, canvas: &mut Canvas, chart: Chart) {
        canvas.group(self.chart_name());
        self.ability(canvas, Ability::Aid, chart.tiles.row(0, ROWS, chart.gap));
        for (row, (ability, _)) in (0..).zip(OWN_ROWS) {
            self.line(canvas, chart, usize::from(row) + 1, &[0, 1, 2].map(|column| Square::Own(row, column)), ability);
        }
    }

    /// Each column's ability is straight under it, in `below`.
    pub(super) fn tribe_chart(&self, canvas: &mut Canvas, chart: Chart, below: Area) {
        canvas.group(msg!("drophammers-tribe-hammer"));
        for (row, ability) in (0..).zip(TRIBE_ROWS) {
            self.line(canvas, chart, row.into(), &[0, 1, 2, 3].map(|column| Square::Tribe(row, column)), ability);
        }
        for (column, ability) in self.marks.columns().into_iter().enumerate() {
            let tile = below.cut_left(chart.squares.width).0.column(column, 4, chart.gap);
            let (x, length) = (tile.centre().0, tile.y - chart.squares.bottom() - 2.0);
            let pointer = format!("M{x:.1} {:.1}v{length:.1}m-3-3l3 3 3-3", chart.squares.bottom() + 1.0);
            canvas.print(|print| _ = print.path(pointer).line(Colour::SoftInk, 1.3));
            self.ability(canvas, ability, tile);
        }
    }

    /// The same on a phone, whose small tiles leave the corner to a button that tells what they all do.
    pub(super) fn small_tribe_chart(&self, canvas: &mut Canvas, chart: Chart, below: Area) {
        self.tribe_chart(canvas, chart, below);
        let (corner, name) = (below.cut_right(chart.tiles.width).0, msg!("drophammers-all-abilities"));
        canvas.reference_button(Spot::Reference.to_string(), name, corner);
    }

    fn line(&self, canvas: &mut Canvas, chart: Chart, row: usize, squares: &[Square], ability: Ability) {
        for (column, square) in squares.iter().enumerate() {
            self.square(canvas, *square, chart.line(row).column(column, squares.len(), chart.gap));
        }
        canvas.print(|print| arrow(print, chart.arrows.row(row, ROWS, chart.gap)));
        self.ability(canvas, ability, chart.tiles.row(row, ROWS, chart.gap));
    }

    fn square(&self, canvas: &mut Canvas, square: Square, area: Area) {
        let (side, radius) = (area.shorter_side(), area.shorter_side() * 0.18);
        if square.number() == 0 {
            return canvas.print(|print| {
                print.panel(area, radius).line(Colour::Rule, 1.0);
                print.icon(Icon::CLOSE, area.square(side * 0.7)).line(Colour::SoftInk, 1.5);
            });
        }
        canvas.ground(|ground| _ = ground.panel(area, radius).fill(Colour::Blank));
        canvas.print(|print| {
            print.panel(area, radius).line(Colour::Ink, 1.1);
            print.text(&square.number().to_string(), area, Type::bold((side * 0.52).min(21.0)));
        });
        let cell = SheetCell::Square(square);
        let filled = self.marks.get(self.seat, cell).number() > 0;
        let label = msg!("drophammers-square-label", square = cell.name(), filled);
        let target = self.target(Spot::Cell(cell), area, label, cell_rule(cell));
        canvas.target(Target { class: "square", is_marked: filled, ..target });
        if filled {
            canvas.highlights().panel(area, radius).fill(Colour::Well);
            let pen = if square.is_shared() { Colour::Accent } else { Colour::Pen };
            canvas.marks().icon(Icon::PEN_CROSS, area.square(side * 0.92)).line(pen, 2.2);
        }
        self.placed_dice(canvas, Spot::Cell(cell), area.inset(1.0, side * 0.08));
    }
}
