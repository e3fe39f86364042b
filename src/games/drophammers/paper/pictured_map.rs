//! A quest's own picture to lay on the table, and then what waits at each of its stops.

use super::map::head;
use super::stop::Stop;
use crate::drawing::{Area, Canvas, Layout, Sheet, Type};
use crate::games::drophammers::rules::Sheets;
use crate::games::drophammers::rules::quest::Quest;
use crate::games::drophammers::sheet::PicturedMap;
use crate::paper::{BODY, Flow, Page};
use crate::rules::Seat;
use crate::{msg, t};

const ACROSS: usize = 2;
const EMBLEM: f32 = 70.0;
const GAP: f32 = 18.0;
const TYPE_SIZE: f32 = 13.0;

struct Walked<'a>(&'a Quest, &'a Sheets);

impl Sheet for Walked<'_> {
    fn draw(&self, _: Layout, page: Area, canvas: &mut Canvas) {
        PicturedMap::within(self.0, page).inspect(|map| map.draw(canvas, self.1));
    }
}

pub fn pages(quest: &Quest, marks: &Sheets) -> Vec<Page> {
    let (party, mut page) = (marks.dwarves.len(), Page::new(&msg!("drophammers-map-page", page = 1, pages = 1)));
    let (key, room) = page.flow(BODY, |flow| head(flow, quest, party)).cut_bottom(20.0);
    page.sheet(&Walked(quest, marks), Seat::FIRST, room);
    page.layer.text(&t!("drophammers-map-key"), key, Type::soft(10.5).left());
    [page]
        .into_iter()
        .chain(legend(&Vec::from_iter((0..quest.marks.len()).map(|index| Stop { quest, party, index }))))
        .collect()
}

fn legend(stops: &[Stop]) -> Vec<Page> {
    let (mut pages, mut room) = (Vec::new(), Area::default());
    let caption_in = |place: Area| place.cut_left(EMBLEM + 2.0 * GAP).1;
    let width = caption_in(BODY.column(0, ACROSS, GAP)).width;
    for row in stops.chunks(ACROSS) {
        let heights = row.iter().map(|stop| Flow::height_of(width, |flow| stop.caption(flow, TYPE_SIZE)));
        let height = heights.fold(EMBLEM, f32::max);
        if height + GAP > room.height {
            let mut page = Page::new(&msg!("drophammers-stops-page"));
            room = page.flow(BODY, |flow| flow.heading(&t!("drophammers-stops-page"), ""));
            pages.push(page);
        }
        let Some(page) = pages.last_mut() else { continue };
        let (line, rest) = room.cut_top(GAP).1.cut_top(height);
        for (column, stop) in row.iter().enumerate() {
            let place = line.column(column, ACROSS, GAP);
            stop.emblem(&mut page.layer, Area::new(place.x + GAP, place.y, EMBLEM, EMBLEM));
            page.flow(caption_in(place), |flow| stop.caption(flow, TYPE_SIZE));
        }
        room = rest;
    }
    pages
}
