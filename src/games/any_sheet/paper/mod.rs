//! A sheet on paper: each player's pages and the shared ones once, with their marks, and then the results.

use super::RULEBOOK;
use super::rules::FreePlay;
use super::scene::breakdown;
use super::sheet::Pages;
use crate::drawing::{Colour, Type};
use crate::paper::{BODY, Kit, Options, Page};
use crate::play::Session;
use crate::rules::Seat;
use crate::{msg, t};

pub static KIT: Kit = Kit {
    rulebook: &RULEBOOK,
    credit: msg!("any-sheet-credit"),
    accent: 0x6a_3d8c,
    pictures: &[],
    draw,
    has_half_sheets: false,
    draw_rolls: None,
};

const HEAD: f32 = 34.0;

fn draw(session: &Session, _: Options) -> Vec<Page> {
    let Some(game) = session.referee().state::<FreePlay>() else { return Vec::new() };
    let numbers =
        |is_shared| (0..game.design.pages.len()).filter(move |page| game.design.pages[*page].is_shared == is_shared);
    let own =
        Seat::all(session.players().len()).flat_map(|seat| numbers(false).map(move |number| (Some(seat), number)));
    let all = own.chain(numbers(true).map(|number| (None, number)));
    all.enumerate().map(|(position, (seat, number))| page(session, game, seat, number, position == 0)).collect()
}

fn page(session: &Session, game: &FreePlay, seat: Option<Seat>, number: usize, is_first: bool) -> Page {
    let whose = seat.map_or_else(|| t!("any-sheet-shared"), |seat| session.names().swap_remove(seat.index()));
    let mut page = Page::new(&msg!("any-sheet-page-of", whose = &whose, number = number + 1));
    let (head, mut body) = BODY.cut_top(HEAD);
    let [title, name] = head.cut_top(HEAD - 8.0).0.columns([3.0, 2.0], 16.0);
    page.layer.whole_text(&game.design.title, title, Type::display(24.0).coloured(Colour::Accent).left());
    match seat {
        Some(_) if session.is_blank() => page.layer.write_in(&t!("name"), name),
        Some(seat) => page.layer.whole_text(&whose, name, Type::hand(18.0).coloured(Colour::PenOf(seat)).right()),
        None => page.layer.whole_text(&whose, name, Type::soft(14.0).right()),
    }
    if is_first && session.referee().is_over() {
        body = page.flow_at_foot(body, |flow| flow.results(session, &breakdown(game))).cut_bottom(8.0).1;
    }
    let (seat, place) = (seat.unwrap_or_default(), body.fitted(game.design.pages[number].aspect()));
    page.sheet(&Pages::of(game, seat, number), seat, place.moved(0.0, body.y - place.y));
    page
}
