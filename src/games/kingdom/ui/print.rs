//! The printed pages: one for each seat.

use leptos::prelude::*;

use super::sheet::{Board, sheet};
use crate::games::kingdom::rules::{Kingdom, Sheets};
use crate::games::kingdom::words;
use crate::play::Session;
use crate::rules::Seat;
use crate::ui::sheet::{pen_class, reminder};
use crate::words::player_name;

pub fn pages(session: &Session) -> Vec<AnyView> {
    let Some(Sheets(sheets)) = session.marks::<Kingdom>() else { return Vec::new() };
    let is_played = !session.is_blank();
    let page = |(seat, marks): (Seat, _)| {
        let name = if is_played { player_name(session.players(), seat) } else { String::new() };
        let sheet = sheet(Board::on_paper(marks), name.into(), is_played);
        view! {
            <div class=pen_class(seat)>{sheet}</div>
            {reminder(&words::reminder())}
        }
        .into_any()
    };
    Seat::all(sheets.len()).zip(sheets).map(page).collect()
}
