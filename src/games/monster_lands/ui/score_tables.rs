//! The tables of the score pad.

use leptos::prelude::*;

use crate::games::monster_lands::rules::{Clan, FULL_TABLE, Forge, Sheets};
use crate::games::monster_lands::sheet::SCORE_PARTS;
use crate::t;
use crate::ui::controls::text_of;

/// A column for each name.
#[component]
pub fn ScoreTable(names: Vec<String>, marks: Sheets) -> impl IntoView {
    let parts = SCORE_PARTS.iter().map(|(_, name)| name.text());
    let headings = [t!("monster-lands-clan")].into_iter().chain(parts).chain([t!("total")]);
    let mut rows: Vec<_> = headings.map(|heading| vec![heading]).collect();
    for (seat, name) in names.into_iter().enumerate() {
        let mut column = vec![name];
        if let Some(clan) = marks.clans.get(seat) {
            column.extend(marks.points(clan).iter().chain(&[marks.score(clan)]).map(i32::to_string));
        }
        column.resize(rows.len(), String::new());
        rows.iter_mut().zip(column).for_each(|(row, text)| row.push(text));
    }
    view! { <Grid class="clan-grid clan-scores" rows /> }
}

/// What an affinity's icons score with five clans.
#[component]
pub fn FiveClanPoints() -> impl IntoView {
    let five_clans =
        Sheets { clans: vec![Clan::default(); FULL_TABLE], rates: Default::default(), forge: Forge::Joins };
    let mut rows = vec![vec![t!("monster-lands-icons")], vec![t!("monster-lands-points")]];
    for (icons, heading) in [(0, "0"), (1, "1–2"), (3, "3"), (4, "4"), (5, "5"), (6, "6+")] {
        rows[0].push(heading.to_owned());
        rows[1].push(text_of(five_clans.points_for(icons)));
    }
    view! {
        <p class="aside">{t!("monster-lands-five-clans-note")}</p>
        <Grid class="clan-grid" rows />
    }
}

/// The first row holds the columns' headings, and each other row starts with its own.
#[component]
fn Grid(class: &'static str, rows: Vec<Vec<String>>) -> impl IntoView {
    let row = |(down, texts): (usize, Vec<String>)| {
        let cell = |(across, text): (usize, String)| match (down, across) {
            (0, _) if !text.is_empty() => view! { <th scope="col">{text}</th> }.into_any(),
            (_, 0) if !text.is_empty() => view! { <th scope="row">{text}</th> }.into_any(),
            _ => view! { <td>{text}</td> }.into_any(),
        };
        view! { <tr>{texts.into_iter().enumerate().map(cell).collect_view()}</tr> }
    };
    view! {
        <div class=class>
            <table>{rows.into_iter().enumerate().map(row).collect_view()}</table>
        </div>
    }
}
