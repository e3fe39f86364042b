//! The map to lay on the table: a road that winds down the page, and on to further pages if the quest is long.

use super::scenery;
use super::stop::Stop;
use crate::drawing::{Area, Colour, Icon, Layer, Type};
use crate::games::drophammers::rules::Sheets;
use crate::games::drophammers::rules::quest::Quest;
use crate::games::drophammers::sheet::pictures;
use crate::games::drophammers::words::{story_of, title_of};
use crate::paper::{BODY, Flow, Page};
use crate::{msg, t};

/// From 20 mm, which is about a figure's base.
const EMBLEM_SIDES: (f32, f32) = (76.0, 104.0);
/// The road turns in this much room at each side.
const VERGE: f32 = 34.0;
const ABOVE_EMBLEM: f32 = 12.0;
const BELOW_EMBLEM: f32 = 4.0;
const FRAME: f32 = 10.0;

/// Where one stop goes.
struct Place<'a> {
    stop: Stop<'a>,
    emblem: Area,
    caption: Area,
}

pub fn pages(quest: &Quest, marks: &Sheets) -> Vec<Page> {
    let party = marks.dwarves.len();
    let stops: Vec<_> = (0..quest.marks.len()).map(|index| Stop { quest, party, index }).collect();
    let (across, type_size) = if stops.len() > 8 { (3, 11.5) } else { (2, 14.0) };
    let rows: Vec<_> = stops.chunks(across).collect();
    let inside = BODY.inset(FRAME + 14.0, FRAME + 6.0);
    let head_height = Flow::height_of(inside.width, |flow| head(flow, quest, party));
    let (key, land) = inside.cut_top(head_height).1.cut_bottom(16.0);
    let map = Map { land, across, type_size, marks };

    // The fewest pages that the rows fit on, shared evenly.
    let fits = |rows: &[&[Stop]]| rows.iter().map(|row| map.least_height(row)).sum::<f32>() <= land.height;
    let mut lengths = (1..=rows.len()).map(|pages| rows.len().div_ceil(pages));
    let rows_to_a_page = lengths.find(|length| rows.chunks(*length).all(fits)).unwrap_or(1);
    let pages = rows.len().div_ceil(rows_to_a_page);
    let page = |(number, rows): (usize, &[&[Stop]])| {
        let mut page = Page::new(&msg!("drophammers-map-page", page = number, pages));
        scenery::frame(&mut page.layer, BODY);
        page.flow(inside, |flow| head(flow, quest, party));
        page.layer.text(&t!("drophammers-map-key"), key, Type::soft(10.5).left());
        if number < pages {
            let onward = t!("drophammers-map-onward", page = number + 1);
            page.layer.text(&onward, key, Type::bold(12.0).coloured(Colour::Accent).right());
        }
        map.draw(&mut page, rows, number == pages);
        page
    };
    (1..).zip(rows.chunks(rows_to_a_page)).map(page).collect()
}

pub fn head(flow: &mut Flow, quest: &Quest, party: usize) {
    let title = flow.take(46.0);
    flow.layer.whole_text(&title_of(quest), title, Type::display(40.0).coloured(Colour::Accent));
    flow.paragraph(&t!("drophammers-map-party", party), Type::bold(12.0).coloured(Colour::SoftInk));
    flow.row([(&*story_of(quest), Type::soft(11.5), 1.0)], 3.0);
}

struct Map<'m> {
    land: Area,
    across: usize,
    type_size: f32,
    marks: &'m Sheets,
}

impl Map<'_> {
    fn column(&self, index: usize) -> Area {
        self.land.inset(VERGE, 0.0).column(index, self.across, 10.0)
    }

    fn least_height(&self, row: &[Stop]) -> f32 {
        let caption = |stop: &Stop| Flow::height_of(self.column(0).width, |flow| stop.caption(flow, self.type_size));
        ABOVE_EMBLEM + EMBLEM_SIDES.0 + BELOW_EMBLEM + row.iter().map(caption).fold(0.0, f32::max)
    }

    /// Every other row runs backwards. Spare height makes the emblems larger, and then lets the road wander.
    fn places<'a>(&self, rows: &[&[Stop<'a>]]) -> Vec<Place<'a>> {
        let heights: Vec<_> = rows.iter().map(|row| self.least_height(row)).collect();
        let spare = ((self.land.height - heights.iter().sum::<f32>()) / rows.len() as f32).max(0.0);
        let side = (EMBLEM_SIDES.0 + spare * 0.4).min(EMBLEM_SIDES.1);
        let slack = spare - (side - EMBLEM_SIDES.0);
        let (mut places, mut top) = (Vec::new(), self.land.y);
        for (number, (row, height)) in rows.iter().zip(heights).enumerate() {
            for (step, &stop) in row.iter().enumerate() {
                let column = self.column(if number % 2 == 1 { self.across - 1 - step } else { step });
                let drop = slack * [0.2, 0.75, 0.35, 0.65, 0.15][stop.index % 5];
                let (emblem, caption) = Area { y: top + ABOVE_EMBLEM + drop, ..column }.cut_top(side);
                places.push(Place { stop, emblem: emblem.square(side), caption: caption.moved(0.0, BELOW_EMBLEM) });
            }
            top += height + spare;
        }
        places
    }

    fn draw(&self, page: &mut Page, rows: &[&[Stop]], is_last: bool) {
        let places = self.places(rows);
        let (Some(first), Some(last)) = (places.first(), places.last()) else { return };
        let (start, end) = (first.emblem.centre(), last.emblem.centre());
        let onward = if rows.len() % 2 == 1 { 1.0 } else { -1.0 };
        let (gate, goal) = ((self.land.x + 22.0, start.1), (end.0 + onward * (last.caption.width / 2.0 + 8.0), end.1));
        let stretches = places.windows(2).enumerate().map(|(step, pair)| self.stretch(step, &pair[0], &pair[1]));
        let road =
            format!("M{:.1} {:.1}H{:.1}{}H{:.1}", gate.0, gate.1, start.0, stretches.collect::<String>(), goal.0);
        scenery::road(&mut page.layer, &road);
        scenery::signpost(&mut page.layer, if first.stop.index == 0 { Icon::FLAG } else { Icon::FORWARD }, gate);
        let forward = if onward > 0.0 { Icon::FORWARD } else { Icon::BACK };
        scenery::signpost(&mut page.layer, if is_last { Icon::TROPHY } else { forward }, goal);

        for (step, place) in places.iter().enumerate() {
            let ahead = if (step / self.across).is_multiple_of(2) { 1.0 } else { -1.0 };
            place.stop.landmark(&mut page.layer, place.emblem, ahead);
            // The road comes down behind the first stop of a row.
            if !step.is_multiple_of(self.across) {
                scenery::beside(&mut page.layer, place.emblem, -ahead, place.stop.index);
            }
            place.stop.emblem(&mut page.layer, place.emblem);
            page.flow(place.caption, |flow| place.stop.caption(flow, self.type_size));
            self.progress(&mut page.layer, place);
        }
    }

    /// The road to the next stop: a curve along a row, or a bend round the caption and down to the next.
    fn stretch(&self, step: usize, from: &Place, to: &Place) -> String {
        let ((x, y), (to_x, to_y)) = (from.emblem.centre(), to.emblem.centre());
        if !(step + 1).is_multiple_of(self.across) {
            let middle = (x + to_x) / 2.0;
            return format!("C{middle:.1} {y:.1} {middle:.1} {to_y:.1} {to_x:.1} {to_y:.1}");
        }
        let far = if (step / self.across).is_multiple_of(2) { self.land.right() - 12.0 } else { self.land.x + 12.0 };
        let (turned, turning) = (y + 62.0, to_y - 62.0);
        format!(
            "Q{far:.1} {:.1} {far:.1} {turned:.1}V{turning:.1}Q{far:.1} {:.1} {to_x:.1} {to_y:.1}",
            y - 14.0,
            to_y + 14.0
        )
    }

    /// A stop is crossed off when the party moves on from it.
    fn progress(&self, layer: &mut Layer, Place { stop, emblem, .. }: &Place) {
        if stop.index + 1 < self.marks.day {
            layer.icon(Icon::PEN_SLASH, *emblem).line(Colour::Accent, 1.3);
        } else if stop.index + 1 == self.marks.day {
            let beside = emblem.cut_bottom(54.0).0.cut_left(emblem.width * 0.8).0;
            pictures::draw_party(layer, self.marks, beside.moved(-emblem.width * 0.45, 2.0));
        }
    }
}
