//! The printed kit: clan sheets two to a page, a page for the table, and the abilities.

mod table;

use super::RULEBOOK;
use super::rules::{Ability, Campaign, Family, Sheets};
use super::sheet::{ClanSheet, icons};
use super::words::{ability_effect, ability_label, weapon_name};
use crate::drawing::{Area, Colour, Icon, Type};
use crate::paper::{BODY, Kit, Options, Page};
use crate::play::Session;
use crate::rules::{Keyword, Seat};
use crate::words::sentences;
use crate::{msg, t};

pub static KIT: Kit = Kit {
    rulebook: &RULEBOOK,
    credit: msg!("monster-lands-credit"),
    accent: 0x3f_5f23,
    pictures: &[],
    draw,
    has_half_sheets: false,
    draw_rolls: None,
};

const PATHS_HEIGHT: f32 = 44.0;

fn draw(session: &Session, _: Options) -> Vec<Page> {
    let Some(marks) = session.marks::<Campaign>() else { return Vec::new() };
    let seats: Vec<_> = Seat::all(marks.clans.len()).collect();
    let mut pages: Vec<_> = seats.chunks(2).map(|seats| clans(session, &marks, seats)).collect();
    pages.push(table::page(session, &marks));
    pages.extend((!session.referee().is_over()).then(abilities));
    pages
}

fn clans(session: &Session, marks: &Sheets, seats: &[Seat]) -> Page {
    let mut page = Page::of_sheets(session, seats);
    for (&seat, place) in seats.iter().zip(page.halves(BODY)) {
        let name = session.names().into_iter().nth(seat.index()).filter(|_| !session.is_blank());
        let (paths, sheet) = place.cut_bottom(PATHS_HEIGHT);
        page.sheet(
            &ClanSheet { marks: marks.clone(), seat, name, is_refereed: false, is_read_only: true, notice: None },
            seat,
            sheet,
        );
        weapons_out(&mut page, session, seat, paths.cut_top(4.0).1.inset(0.8, 0.0));
    }
    page
}

fn weapons_out(page: &mut Page, session: &Session, seat: Seat, area: Area) {
    let (label, room) = area.inset(8.0, 2.0).cut_left(84.0);
    page.layer.panel(area, 9.0).line(Colour::SoftInk, 1.2).dotted();
    page.layer.paragraph(&t!("monster-lands-paper-paths"), label, Type::display(15.0).left());
    let paths = session.referee().state::<Campaign>().map_or(&[][..], |game| game.paths(seat));
    let out = (1_usize..).zip(paths).map(|(number, path)| {
        msg!("monster-lands-paper-path", number, place = path.place, weapon = weapon_name(path.weapon))
    });
    page.layer.whole_text(&sentences(out).text(), room, Type::hand(13.0).coloured(Colour::PenOf(seat)).left());
}

fn abilities() -> Page {
    let mut page = Page::new(&msg!("monster-lands-abilities"));
    page.flow(BODY, |flow| {
        let title = flow.take(32.0);
        flow.layer.title(Icon::LIST, &t!("monster-lands-abilities"), title);
        flow.layer.text(&t!("monster-lands-brackets-note"), title, Type::soft(11.5).right());
        for family in Family::all() {
            let heading = flow.rest().cut_top(32.0).0.cut_right(20.0).0.moved(0.0, 2.0);
            flow.layer.icon(icons::of_family(family), heading).fill(Colour::GoldWash);
            flow.heading(&t!("monster-lands-family", family), "");
            for ability in Ability::of(family) {
                let (name, effect) = (ability_label(ability).text(), ability_effect(ability).text());
                flow.ruled_row(
                    [(&*name, Type::bold(11.5).left(), 170.0), (&effect, Type::plain(11.5).left(), 534.0)],
                    3.5,
                );
            }
        }
    });
    page
}
