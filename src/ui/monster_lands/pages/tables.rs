//! The tables of the score pad, on screen and on paper.

use leptos::prelude::*;

use super::super::clan::SCORE_PARTS;
use crate::rules::monster_lands::{Clan, FULL_TABLE, Forge, Sheets};
use crate::ui::parts::blocks::block;
use crate::ui::parts::text_of;

/// The first row holds the columns' headings, and each other row starts with its own.
fn grid(class: &'static str, rows: Vec<Vec<String>>) -> AnyView {
    let row = |(down, texts): (usize, Vec<String>)| {
        let cell = |(across, text): (usize, String)| match (down, across) {
            (0, _) | (_, 0) if !text.is_empty() => {
                view! { <th scope={if down == 0 { "col" } else { "row" }}>{text}</th> }.into_any()
            }
            _ => view! { <td>{text}</td> }.into_any(),
        };
        let cells: Vec<_> = texts.into_iter().enumerate().map(cell).collect();
        view! { <tr>{cells}</tr> }.into_any()
    };
    let rows: Vec<_> = rows.into_iter().enumerate().map(row).collect();
    block(class, vec![view! { <table>{rows}</table> }.into_any()])
}

/// A column for each name. With no marks, the boxes are left for the pen.
pub fn scores(names: &[String], marks: Option<&Sheets>) -> AnyView {
    let headings = ["Clan"].into_iter().chain(SCORE_PARTS.iter().map(|(_, name)| *name)).chain(["Total"]);
    let mut rows: Vec<_> = headings.map(|heading| vec![heading.to_owned()]).collect();
    for (seat, name) in names.iter().enumerate() {
        let mut column = vec![name.clone()];
        if let Some(score) = marks.and_then(|marks| Some(marks.score(marks.clans.get(seat)?))) {
            column.extend(score.parts().iter().chain(&[score.total()]).map(i32::to_string));
        }
        column.resize(rows.len(), String::new());
        rows.iter_mut().zip(column).for_each(|(row, text)| row.push(text));
    }
    grid("clan-grid clan-scores", rows)
}

pub fn five_player_points() -> AnyView {
    let full_table =
        Sheets { clans: vec![Clan::default(); FULL_TABLE], rates: Default::default(), forge: Forge::Joins };
    let mut rows = vec![vec!["Icons".to_owned()], vec!["Points".to_owned()]];
    for (icons, heading) in [(0, "0"), (1, "1–2"), (3, "3"), (4, "4"), (5, "5"), (6, "6+")] {
        rows[0].push(heading.to_owned());
        rows[1].push(text_of(full_table.points_for(icons)));
    }
    grid("clan-grid", rows)
}
