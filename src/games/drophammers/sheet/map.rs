//! A quest's map: a winding path of marks with the party on it, and the strip that stands for it on a phone.

use std::sync::Arc;

use super::{PicturedMap, Spot, TableSheet, pictures};
use crate::drawing::{Area, Canvas, Colour, Icon, LEAST_TARGET, Layer, Layout, Sheet, Size, Target, Type};
use crate::games::drophammers::rules::quest::{Day, Mark, Quest};
use crate::games::drophammers::rules::{SheetCell, Sheets};
use crate::games::drophammers::words::{cell_rule, mark_name, mark_rule, title_of};
use crate::rules::Scan;
use crate::words::{Message, sentences};
use crate::{msg, t};

const ROW_HEIGHT: f32 = 74.0;
/// The path turns in this much room at each side.
const MARGIN: f32 = 8.0;
const LARGEST_BEAD: f32 = 12.0;

#[derive(Clone, Debug)]
pub struct Map {
    pub quest: Arc<Quest>,
    pub marks: Sheets,
    pub per_row: usize,
}

impl Sheet for Map {
    fn draw(&self, _: Layout, page: Area, canvas: &mut Canvas) {
        let pictured = PicturedMap::within(&self.quest, page);
        pictured.iter().for_each(|map| map.draw(canvas, &self.marks));
        canvas.group(msg!("drophammers-map"));
        for index in 0..self.quest.marks.len() {
            let place = match &pictured {
                Some(map) => map.stop(index).square(LEAST_TARGET),
                None => self.stop(canvas, index, page),
            };
            let rule = sentences(mark_rule(&self.quest, index, self.marks.dwarves.len()));
            let here = (index + 1 == self.marks.day).then_some(msg!("drophammers-party-is-here"));
            canvas.target(Target::new(
                Spot::Mark(index).to_string(),
                place,
                sentences([rule.clone()].into_iter().chain(here)),
                rule,
            ));
        }
    }
}

impl Map {
    /// As a party of this size finds it before setting out.
    pub fn unwalked(quest: Arc<Quest>, party: usize, per_row: usize) -> Self {
        Self { marks: Sheets::new(Some(Arc::clone(&quest)), party), quest, per_row }
    }

    pub fn size_at(&self, width: f32) -> Size {
        let height_of = |picture: &Scan| (width / picture.aspect()).clamp(ROW_HEIGHT, 1.45 * width).round();
        Size::new(width, self.quest.map.as_ref().map_or(self.rows() as f32 * ROW_HEIGHT, height_of))
    }

    fn rows(&self) -> usize {
        self.quest.marks.len().div_ceil(self.per_row).max(1)
    }

    /// A mark's whole place, and its emblem in that. Every other row runs backwards.
    fn place(&self, index: usize, page: Area) -> (Area, Area) {
        let (row, step) = (index / self.per_row, index % self.per_row);
        let column = if row % 2 == 1 { self.per_row - 1 - step } else { step };
        let place = page.inset(MARGIN, 0.0).row(row, self.rows(), 0.0).column(column, self.per_row, 0.0);
        let side = (place.height * 0.62).min(place.width * 0.72).min(44.0);
        (place, place.cut_top(side + 6.0).0.square(side))
    }

    /// Gives the place that it takes.
    fn stop(&self, canvas: &mut Canvas, index: usize, page: Area) -> Area {
        let (mark, (place, emblem)) = (&self.quest.marks[index], self.place(index, page));
        let onward = (index + 1 < self.quest.marks.len()).then(|| self.path_from(index, page));
        canvas.ground(|ground| {
            onward.iter().for_each(|path| _ = ground.path(path.clone()).line(Colour::SoftInk, 1.6).dotted())
        });
        canvas.print(|print| {
            draw_emblem(print, &self.quest, mark, emblem);
            let name = t!("drophammers-mark-on-map", day = index + 1, mark = mark_name(&self.quest, mark));
            print.paragraph(&name, place.cut_top(emblem.height + 4.0).1.inset(1.0, 0.0), Type::plain(11.0));
        });
        // A mark is ticked off when the party moves on from it.
        if index + 1 < self.marks.day {
            onward.into_iter().for_each(|path| _ = canvas.highlights().path(path).line(Colour::Accent, 2.2));
            canvas.marks().circle(emblem.inset(-2.0, -2.0)).fill(Colour::Paper).faded(0.55);
            canvas.marks().icon(Icon::TICK, emblem.inset(4.0, 4.0)).line(Colour::Accent, 3.0);
        }
        let is_here = index + 1 == self.marks.day;
        if is_here || index + self.marks.day == 0 {
            // Before it sets out, the party stands further off.
            let reach = emblem.x + if is_here { emblem.width * 0.3 } else { 0.0 };
            let room = Area::new(place.x - MARGIN, emblem.y - 2.0, reach - place.x + MARGIN, emblem.height + 3.0);
            pictures::draw_party(canvas.tags(), &self.marks, room);
        }
        place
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

/// A fight is a circle with its toughest monster, and a rest is a star. Where there is room, each has its landmark.
fn draw_emblem(print: &mut Layer, quest: &Quest, mark: &Mark, area: Area) {
    let (side, landmark) = (area.width, pictures::landmark(mark.backdrop()));
    match &mark.day {
        Day::Quiet if side > LARGEST_BEAD => _ = print.picture(landmark, area),
        Day::Quiet => _ = print.circle(area.square(side * 0.4)).fill(Colour::Blank).line(Colour::Ink, 1.4),
        Day::Rest(_) if side > LARGEST_BEAD => {
            print.picture(landmark, area);
            print.icon(Icon::STAR, area.square(side * 0.55).moved(side * 0.5, -side * 0.25)).fill(Colour::Offer);
        }
        Day::Rest(_) => _ = print.icon(Icon::STAR, area.square(side * 1.1)).fill(Colour::GoldWash),
        Day::Fight(groups) => {
            let monsters = groups.iter().filter_map(|group| quest.monsters.get(group.monster));
            let toughest = monsters.max_by_key(|monster| monster.hp.at(1)).filter(|_| side > LARGEST_BEAD);
            if toughest.is_some() {
                print.picture(landmark, area.square(side * 0.6).moved(side * 0.62, -side * 0.2));
            }
            print.circle(area).fill(Colour::Blank).line(Colour::Ink, (side / 26.0).max(1.0));
            if let Some(toughest) = toughest {
                print.picture(pictures::monster(toughest.icon), area.square(side * 0.9));
            }
        }
    }
}

impl TableSheet {
    pub fn map(&self, per_row: usize) -> Option<Map> {
        Some(Map { quest: self.marks.quest.clone()?, marks: self.marks.clone(), per_row })
    }

    /// The path in small, and where the party is. A tap opens it out. Warnings take the place of its words.
    pub(super) fn map_strip(&self, canvas: &mut Canvas, area: Area, notice: Option<&str>) {
        let Some(quest) = &self.marks.quest else { return };
        let (day, days) = (self.marks.day, quest.marks.len());
        let (path, words) = match area.height > 40.0 {
            true => area.inset(4.0, 2.0).cut_top(21.0),
            false => area.inset(4.0, 1.0).cut_left(area.width * 0.42),
        };
        let place = |index| path.column(index, days, 0.0);
        let bead = |index| place(index).square((place(index).width * 0.85).min(LARGEST_BEAD));
        canvas.ground(|ground| {
            ground.panel(area, 7.0).fill(Colour::Well).line(Colour::Rule, 1.0);
            ground.rule(place(0).centre(), place(days.saturating_sub(1)).centre()).line(Colour::SoftInk, 1.0);
        });
        canvas.print(|print| {
            quest.marks.iter().enumerate().for_each(|(index, mark)| draw_emblem(print, quest, mark, bead(index)));
            print.icon(Icon::MAGNIFIER, words.cut_right(14.0).0).line(Colour::SoftInk, 2.0);
        });
        let here = day.clamp(1, days) - 1;
        for passed in 0..here {
            canvas.marks().circle(bead(passed).square(bead(passed).width * 0.7)).fill(Colour::Accent);
        }
        let walker = place(here).centred(16.0, 24.0).moved(if here == 0 { 3.0 } else { 0.0 }, 0.0);
        pictures::draw_walker(canvas.tags(), &self.marks, self.seat, walker);
        let whereabouts = self.whereabouts(quest);
        let words = words.cut_right(15.0).1.cut_left(4.0).1;
        match notice {
            Some(notice) => canvas.tags().warning_line(notice, words),
            None => {
                _ = canvas.tags().text(&whereabouts.text(), words, Type::bold(12.0).coloured(Colour::Accent).left())
            }
        }
        // It reaches into its margins, to stay 24 px high on the smallest screen.
        self.map_opener(canvas, quest, area.inset(0.0, -1.0));
    }

    pub(super) fn map_opener(&self, canvas: &mut Canvas, quest: &Quest, area: Area) {
        let (cell, label) = (SheetCell::Day, msg!("drophammers-open-map", whereabouts = self.whereabouts(quest)));
        canvas.group(msg!("drophammers-map"));
        canvas.target(Target::new(cell.to_string(), area, label, cell_rule(cell)));
    }

    pub(super) fn whereabouts(&self, quest: &Quest) -> Message {
        let (day, days) = (self.marks.day, quest.marks.len());
        match day.checked_sub(1).and_then(|index| quest.marks.get(index)) {
            Some(mark) => msg!("drophammers-day-of", day, days, mark = mark_name(quest, mark)),
            None => msg!("drophammers-setting-out", quest = title_of(quest)),
        }
    }
}
