//! The printed kit: clan sheets, a score pad with the reminder, and the abilities.

use leptos::prelude::*;

use super::super::clan;
use super::{reference, tables};
use crate::play::Session;
use crate::rules::Seat;
use crate::rules::monster_lands::{Campaign, Clan, FORGE, FULL_TABLE, Forge};
use crate::ui::parts::blocks::{block, line};
use crate::ui::parts::reminder;
use crate::ui::table::pen_class;
use crate::words::monster_lands::REMINDER;

const SHEETS_PER_PAGE: usize = 3;

pub fn print(session: &Session) -> Vec<AnyView> {
    let Some(mut marks) = session.marks::<Campaign>() else { return Vec::new() };
    let is_blank = session.is_blank();
    if is_blank {
        marks.clans = vec![Clan::default(); FULL_TABLE];
        if !session.header().start.setup.contains_key(FORGE) {
            marks.forge = Forge::Joins;
        }
    }
    let names = if is_blank { Vec::new() } else { session.names().to_vec() };
    let sheet = |seat: &Seat| {
        let sheet = clan::on_paper(&marks, *seat, names.clone());
        view! { <div class=pen_class(*seat)>{sheet}</div> }.into_any()
    };
    let seats: Vec<_> = Seat::all(marks.clans.len()).collect();
    let mut pages: Vec<_> =
        seats.chunks(SHEETS_PER_PAGE).map(|seats| block("", seats.iter().map(sheet).collect())).collect();

    let columns = if is_blank { vec![String::new(); FULL_TABLE] } else { names };
    let is_scored = session.referee().is_over() && marks.has_rates();
    let score_pad = vec![
        line("sheet-title", "Score pad"),
        tables::scores(&columns, is_scored.then_some(&marks)),
        line("region-title", "Affinities with five clans"),
        line(
            "aside",
            "Score each affinity for its icons on mercenaries and Lands. Your base rulebook has the table for fewer clans, and the gold rate.",
        ),
        tables::five_player_points(),
        reminder(REMINDER),
    ];
    pages.push(block("clan-page", score_pad));
    pages.push(block("", vec![line("sheet-title", "Abilities"), reference::list("")]));
    pages
}
