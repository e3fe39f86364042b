//! The daily game's result, as text that gives no dice away.

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::DAILY;
use super::routes::{full_address, titled};
use crate::browser::page;
use crate::browser::share::{Handed, share_text};
use crate::play::{GameEntry, Mode, Notes, Session};
use crate::rules::kingdom::Kingdom;
use crate::ui::keeper::Keeper;
use crate::ui::kingdom::sheet::breakdown;
use crate::ui::parts::blocks::{block, line};
use crate::ui::parts::{button, link_button};
use crate::ui::route::Route;
use crate::words::counted;

pub fn result_page(game: &'static GameEntry, id: &str) -> Option<AnyView> {
    let session = Keeper::get().peek(|shelf| shelf.open_game(id))?.ok()?;
    let text = result_text(game, &session)?;
    let (shown, status) = (line("copyable daily-result", &text), RwSignal::new(""));
    let share = move || {
        let text = text.clone();
        spawn_local(async move {
            status.try_set(match share_text(&text).await {
                Handed::ToShareSheet => "",
                Handed::ToClipboard => "Copied. Paste it anywhere.",
                Handed::Nowhere => select_result(),
            });
        });
    };
    let actions =
        vec![button("upload", "Share", share), link_button("crown", "Your sheet", &Route::Game(id.to_owned()))];
    let status = view! { <p role="status">{move || status.get()}</p> }.into_any();
    Some(titled("Your daily result", vec![shown, block("actions lead", actions), status]))
}

fn select_result() -> &'static str {
    if let (Ok(Some(selection)), Some(result)) = (window().get_selection(), page::find(".daily-result")) {
        selection.select_all_children(&result).ok();
    }
    "This browser cannot share from here. The text is selected for you to copy."
}

fn result_text(game: &'static GameEntry, session: &Session) -> Option<String> {
    let (header, summary) = (session.header(), session.summary());
    let date = header.notes.text(Notes::DAILY).filter(|_| summary.over)?;
    let points = breakdown(&session.marks::<Kingdom>()?.0);
    let parts = points.parts.iter().zip(points.seats.first()?).map(|((_, name), points)| format!("{name} {points}"));
    Some(format!(
        "Kingdom Dice daily {date}\nScore {} in {}{}{}\n{}\n{}",
        summary.scores.first()?,
        counted(summary.round, "round", "rounds"),
        if header.mode == Mode::Pencil { ", in pencil" } else { "" },
        if header.is_assisted() { ", assisted" } else { "" },
        parts.collect::<Vec<_>>().join(" · "),
        full_address(&Route::OfGame(game, vec![DAILY.to_owned()])),
    ))
}
