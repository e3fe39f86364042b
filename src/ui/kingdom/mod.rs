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
use super::table::{Table, pen_class};
use crate::play::Session;
use crate::rules::Seat;
use crate::rules::kingdom::{Kingdom, Sheets};
use crate::rules::pencil::Pencil;
use crate::words::kingdom::REMINDER;

pub static SCREENS: Screens = Screens { emblem: "crown", play, print, setup: None, page: |_| None };

fn play(table: Table) -> Option<AnyView> {
    let refereed = table.watch::<Kingdom>().map(|game| refereed::view(table, game));
    refereed.or_else(|| table.watch::<Pencil<Sheets>>().map(|game| pencil::view(table, game)))
}

fn print(session: &Session) -> Vec<AnyView> {
    let Some(Sheets(sheets)) = session.marks::<Kingdom>() else { return Vec::new() };
    let is_played = !session.log().is_empty();
    let page = |(seat, marks): (Seat, _)| {
        let name = if is_played { session.names() } else { &session.header().players }[seat.index()].clone();
        let reminder = REMINDER.iter().map(|(step, rule)| view! { <p><strong>{*step}</strong>" "{*rule}</p> });
        view! {
            <div class=pen_class(seat)>{sheet::sheet(Board::on_paper(marks), name.into(), is_played)}</div>
            <div class="reminder">{reminder.collect_view()}</div>
        }
        .into_any()
    };
    Seat::all(sheets.len()).zip(sheets).map(page).collect()
}
