//! A quest's map: a winding path of marks with the party's marker on it, and the strip that stands for it on a phone.

use std::sync::Arc;

use super::{Spot, TableSheet, icons};
use crate::drawing::{Area, Canvas, Colour, Icon, Layer, Layout, Sheet, Size, Target, Type};
use crate::games::drophammers::rules::SheetCell;
use crate::games::drophammers::rules::quest::{Day, Quest};
use crate::games::drophammers::words::{cell_rule, mark_name, mark_rule, title_of};
use crate::words::sentences;
use crate::{msg, t};

const ROW_HEIGHT: f32 = 68.0;
/// The path turns in this much room at each side.
const MARGIN: f32 = 8.0;

#[derive(Clone, Debug)]
pub struct Map {
    pub quest: Arc<Quest>,
    /// How many marks the party has reached.
    pub day: usize,
    pub party: usize,
    pub per_row: usize,
}

impl Sheet for Map {
    fn draw(&self, _: Layout, page: Area, canvas: &mut Canvas) {
        canvas.group(msg!("drophammers-map"));
        for index in 0..self.quest.marks.len() {
            self.stop(canvas, index, page);
        }
    }
}

impl Map {
    pub fn size_at(&self, width: f32) -> Size {
        Size::new(width, self.rows() as f32 * ROW_HEIGHT)
    }

    fn rows(&self) -> usize {
        self.quest.marks.len().div_ceil(self.per_row).max(1)
    }

    /// A mark's whole place, and its emblem in that. Every other row runs backwards.
    fn place(&self, index: usize, page: Area) -> (Area, Area) {
        let (row, step) = (index / self.per_row, index % self.per_row);
        let column = if row % 2 == 1 { self.per_row - 1 - step } else { step };
        let place = page.inset(MARGIN, 0.0).row(row, self.rows(), 0.0).column(column, self.per_row, 0.0);
        let side = (place.height * 0.6).min(place.width * 0.72).min(40.0);
        (place, place.cut_top(side + 6.0).0.square(side))
    }

    fn stop(&self, canvas: &mut Canvas, index: usize, page: Area) {
        let (mark, (place, emblem)) = (&self.quest.marks[index], self.place(index, page));
        let onward = (index + 1 < self.quest.marks.len()).then(|| self.path_from(index, page));
        canvas.ground(|ground| {
            onward.iter().for_each(|path| _ = ground.path(path.clone()).line(Colour::SoftInk, 1.6).dotted())
        });
        canvas.print(|print| {
            draw_emblem(print, &self.quest, &mark.day, emblem);
            let name = t!("drophammers-mark-on-map", day = index + 1, mark = mark_name(&self.quest, mark));
            print.paragraph(&name, place.cut_top(emblem.height + 4.0).1.inset(1.0, 0.0), Type::plain(11.0));
        });
        // A mark is crossed off when the party moves on from it.
        if index + 1 < self.day {
            onward.into_iter().for_each(|path| _ = canvas.highlights().path(path).line(Colour::Accent, 2.2));
            canvas.marks().icon(Icon::PEN_SLASH, emblem).line(Colour::Accent, 2.0);
        }
        let is_here = index + 1 == self.day;
        if is_here {
            let marker = emblem.square(emblem.width * 0.66).moved(-emblem.width * 0.55, -emblem.width * 0.14);
            canvas.marks().circle(marker).fill(Colour::GoldWash).line(Colour::Accent, 2.0);
            canvas.marks().icon(icons::HAMMER, marker.square(marker.width * 0.7)).fill(Colour::Blank);
        }
        let rule = sentences(mark_rule(&self.quest, index, self.party));
        let label = sentences([rule.clone()].into_iter().chain(is_here.then_some(msg!("drophammers-party-is-here"))));
        canvas.target(Target::new(Spot::Mark(index).to_string(), place, label, rule));
    }

    /// The stretch to the next mark: a wave along a row, or a bend down to the next.
    fn path_from(&self, index: usize, page: Area) -> String {
        let [(place, from), (_, to)] = [index, index + 1].map(|index| self.place(index, page));
        let ((x, y), (to_x, to_y)) = (from.centre(), to.centre());
        if to_y > y + 1.0 {
            let outwards = if (index / self.per_row).is_multiple_of(2) { 1.0 } else { -1.0 };
            let far = x + outwards * (place.width / 2.0 + MARGIN) * 1.25;
            return format!("M{x:.1} {y:.1}C{far:.1} {y:.1} {far:.1} {to_y:.1} {x:.1} {to_y:.1}");
        }
        let swell = if index.is_multiple_of(2) { 11.0 } else { -11.0 };
        format!("M{x:.1} {y:.1}Q{:.1} {:.1} {to_x:.1} {y:.1}", (x + to_x) / 2.0, y + swell)
    }
}

fn draw_emblem(print: &mut Layer, quest: &Quest, day: &Day, area: Area) {
    match day {
        Day::Quiet => _ = print.circle(area.square(area.width * 0.4)).fill(Colour::Blank).line(Colour::Ink, 1.4),
        Day::Rest(_) => _ = print.icon(Icon::STAR, area.square(area.width * 1.1)).fill(Colour::GoldWash),
        Day::Fight(groups) => {
            print.circle(area).fill(Colour::Blank).line(Colour::Ink, (area.width / 22.0).max(1.0));
            let monsters = groups.iter().filter_map(|group| quest.monsters.get(group.monster));
            if let Some(toughest) = monsters.max_by_key(|monster| monster.hp.at(1)).filter(|_| area.width > 20.0) {
                print.icon(icons::monster(toughest.icon), area.square(area.width * 0.74)).fill(Colour::GreenWash);
            }
        }
    }
}

impl TableSheet {
    pub fn map(&self, per_row: usize) -> Option<Map> {
        Some(Map { quest: self.marks.quest.clone()?, day: self.marks.day, party: self.marks.dwarves.len(), per_row })
    }

    /// The path in small, and where the party is. A tap opens it out. Warnings take the place of its words.
    pub(super) fn map_strip(&self, canvas: &mut Canvas, area: Area, notice: Option<&str>) {
        let Some(quest) = &self.marks.quest else { return };
        let (day, days) = (self.marks.day, quest.marks.len());
        let (path, words) = match area.height > 40.0 {
            true => area.inset(4.0, 2.0).cut_top(15.0),
            false => area.inset(4.0, 1.0).cut_left(area.width * 0.42),
        };
        let place = |index| path.column(index, days, 0.0);
        let bead = |index| place(index).square((place(index).width * 0.85).min(12.0));
        canvas.ground(|ground| {
            ground.panel(area, 7.0).fill(Colour::Well).line(Colour::Rule, 1.0);
            ground.rule(place(0).centre(), place(days.saturating_sub(1)).centre()).line(Colour::SoftInk, 1.0);
        });
        canvas.print(|print| {
            quest.marks.iter().enumerate().for_each(|(index, mark)| draw_emblem(print, quest, &mark.day, bead(index)));
            print.icon(Icon::MAGNIFIER, words.cut_right(14.0).0).line(Colour::SoftInk, 2.0);
        });
        for index in 0..day.min(days) {
            let is_here = index + 1 == day;
            let side = bead(index).width * if is_here { 1.5 } else { 0.7 };
            let dot = canvas.marks().circle(place(index).square(side));
            if is_here {
                dot.line(Colour::Accent, 2.2)
            } else {
                dot.fill(Colour::Accent)
            };
        }
        let whereabouts = match day.checked_sub(1).and_then(|index| quest.marks.get(index)) {
            Some(mark) => msg!("drophammers-day-of", day, days, mark = mark_name(quest, mark)),
            None => msg!("drophammers-setting-out", quest = title_of(quest)),
        };
        let words = words.cut_right(15.0).1.cut_left(4.0).1;
        match notice {
            Some(notice) => canvas.tags().warning_line(notice, words),
            None => {
                _ = canvas.tags().text(&whereabouts.text(), words, Type::bold(12.0).coloured(Colour::Accent).left())
            }
        }
        let (cell, label) = (SheetCell::Day, msg!("drophammers-open-map", whereabouts));
        canvas.group(msg!("drophammers-map"));
        // It reaches into its margins, to stay 24 px high on the smallest screen.
        canvas.target(Target::new(cell.to_string(), area.inset(0.0, -1.0), label, cell_rule(cell)));
    }
}
