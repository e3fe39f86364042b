//! Kingdom Dice on the page. One sheet serves refereed play, pencil mode and print.

mod adventures;
mod board;
mod hand;
mod pencil;
mod realm;
mod refereed;
mod sheet;
mod taps;
mod techs;

use leptos::prelude::*;

use self::board::Board;
use super::catalog::Screens;
use super::parts::reminder;
use super::table::{Table, pen_class};
use crate::play::Session;
use crate::rules::Seat;
use crate::rules::kingdom::{Kingdom, Sheets};
use crate::rules::pencil::Pencil;
use crate::words::kingdom::REMINDER;

pub static SCREENS: Screens = Screens { emblem: "crown", play, print, setup: None, page: |_| None, links: &[] };

fn play(table: Table) -> Option<AnyView> {
    let refereed = table.watch::<Kingdom>().map(|game| refereed::view(table, game));
    refereed.or_else(|| table.watch::<Pencil<Sheets>>().map(|game| pencil::view(table, game)))
}

fn print(session: &Session) -> Vec<AnyView> {
    let Some(Sheets(sheets)) = session.marks::<Kingdom>() else { return Vec::new() };
    let is_played = !session.is_blank();
    let page = |(seat, marks): (Seat, _)| {
        let name = if is_played { session.names()[seat.index()].clone() } else { String::new() };
        let sheet = sheet::sheet(Board::on_paper(marks), name.into(), is_played);
        view! { <div class=pen_class(seat)>{sheet}</div>{reminder(REMINDER)} }.into_any()
    };
    Seat::all(sheets.len()).zip(sheets).map(page).collect()
}
