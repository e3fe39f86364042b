//! Kingdom Dice on the page. One sheet serves refereed play, pencil mode and print.

mod adventures;
mod board;
mod counsel;
mod hand;
mod pencil;
mod realm;
mod refereed;
mod review;
mod sheet;
mod tables;
mod taps;
mod techs;

use leptos::prelude::*;

use self::board::Board;
use super::catalog::{Cover, Loaded, Screens};
use super::lazy::wasm_split;
use super::parts::reminder;
use super::table::{Table, pen_class};
use crate::play::{Session, link_rules};
use crate::rules::Seat;
use crate::rules::kingdom::{Kingdom, PROFILE, Sheets};
use crate::rules::pencil::Pencil;
use crate::words::kingdom::REMINDER;

pub static COVER: Cover = Cover {
    emblem: "crown",
    links: &[
        super::guide::LINK,
        ("plus", "Start a table", tables::START),
        ("link", "Join a table", tables::JOIN),
        ("star", "Daily game", tables::DAILY),
    ],
    fetch_screens: || Box::pin(screens()),
};

#[wasm_split(kingdom, fallible)]
fn screens() -> Loaded<Screens> {
    link_rules::<Kingdom>(&PROFILE);
    Ok(&Screens {
        play,
        print,
        setup: None,
        fetch_counsel: Some(|| Box::pin(counsel::counsel())),
        page: |steps| super::guide::page(PROFILE.id, steps).or_else(|| Some(tables::page(steps))),
    })
}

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
