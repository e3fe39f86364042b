//! A quest's own picture, with its stops and the party on it.

use super::pictures;
use crate::drawing::{Area, Canvas, Colour, Icon, Layer, Type};
use crate::games::drophammers::rules::Sheets;
use crate::games::drophammers::rules::quest::{Day, Quest};
use crate::rules::Scan;

pub struct PicturedMap<'a> {
    quest: &'a Quest,
    scan: &'a Scan,
    pub area: Area,
    /// Of a stop.
    side: f32,
}

impl<'a> PicturedMap<'a> {
    /// `None` if the quest has no picture.
    pub fn within(quest: &'a Quest, room: Area) -> Option<Self> {
        let scan = quest.map.as_ref()?;
        let area = room.fitted(scan.aspect());
        Some(Self { quest, scan, area, side: (area.width.max(area.height) / 17.0).clamp(16.0, 34.0) })
    }

    /// A stop at the picture's edge is moved inside it.
    pub fn stop(&self, index: usize) -> Area {
        let ((x, y), inside) =
            (self.area.at(self.quest.stop_at(index)), self.area.inset(self.side / 2.0, self.side / 2.0));
        Area::around((x.min(inside.right()).max(inside.x), y.min(inside.bottom()).max(inside.y)), self.side, self.side)
    }

    pub fn draw(&self, canvas: &mut Canvas, marks: &Sheets) {
        let count = self.quest.marks.len();
        canvas.ground(|ground| {
            ground.panel(self.area, 0.0).fill(Colour::Well);
            ground.scan(&self.scan.id, self.area);
            ground.path(self.path_through(count)).line(Colour::Paper, self.side * 0.2).faded(0.75);
            ground.path(self.path_through(count)).line(Colour::Ink, self.side * 0.08).dotted();
        });
        canvas.print(|print| (0..count).for_each(|index| self.draw_stop(print, index, false)));
        let reached = marks.day.min(count);
        if reached > 1 {
            canvas.highlights().path(self.path_through(reached)).line(Colour::Accent, self.side * 0.14);
        }
        (0..reached.saturating_sub(1)).for_each(|index| self.draw_stop(canvas.marks(), index, true));
        let here = self.stop(reached.saturating_sub(1));
        if reached > 0 {
            canvas.marks().circle(here.square(self.side * 1.3)).line(Colour::Accent, self.side * 0.14);
        }
        self.draw_party(canvas.tags(), marks, here);
    }

    fn path_through(&self, stops: usize) -> String {
        (0..stops)
            .map(|index| self.stop(index).centre())
            .fold("M".to_owned(), |path, (x, y)| format!("{path} {x:.1} {y:.1}"))
            + "h0"
    }

    /// A fight is a circle and a rest is a star, as on the drawn path.
    fn draw_stop(&self, layer: &mut Layer, index: usize, is_passed: bool) {
        let (stop, side) = (self.stop(index), self.side);
        let (wash, ink) = if is_passed { (Colour::Accent, Colour::OnAccent) } else { (Colour::Blank, Colour::Ink) };
        match self.quest.marks[index].day {
            Day::Rest(_) => {
                let wash = if is_passed { wash } else { Colour::GoldWash };
                layer
                    .icon(Icon::STAR, stop.square(side * 1.6).moved(0.0, -side * 0.06))
                    .fill(wash)
                    .line(Colour::Ink, 1.0);
            }
            Day::Fight(_) => _ = layer.circle(stop).fill(wash).line(Colour::Ink, side * 0.1),
            Day::Quiet => _ = layer.circle(stop.square(side * 0.9)).fill(wash).line(Colour::SoftInk, side * 0.04),
        }
        layer.text(&(index + 1).to_string(), stop, Type::bold(side * 0.62).coloured(ink));
    }

    /// It stands above its stop, or below where the picture ends there.
    fn draw_party(&self, layer: &mut Layer, marks: &Sheets, stop: Area) {
        let height = self.side * 1.9;
        let width = height / 1.5 * (0.5 + 0.5 * marks.dwarves.len() as f32);
        let y = if stop.y - height < self.area.y { stop.bottom() } else { stop.y - height * 0.9 };
        let x = (stop.centre().0 - width / 2.0).min(self.area.right() - width).max(self.area.x);
        pictures::draw_party(layer, marks, Area::new(x, y, width, height));
    }
}
