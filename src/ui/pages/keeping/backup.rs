//! Making a backup, and restoring one.

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::report::Report;
use crate::browser::pace::Pace;
use crate::browser::{clock, files, persistence};
use crate::play::{BACKUP_FILE, Backup, FileText, Outcome, ReadError};
use crate::ui::keeper::Keeper;
use crate::ui::pages::{heading, leaf, safari};
use crate::ui::parts::blocks::{alert_region, block, line, live, section};
use crate::ui::parts::{button, file_button, file_refusal};
use crate::ui::toasts::Toasts;

enum Restoring {
    NotYet,
    Refused(ReadError),
    Busy { done: usize, total: usize },
    Done(Report),
}

pub fn page() -> AnyView {
    leaf("", "Backup", vec![heading("Backup"), making(), restoring(), protection()].into_any())
}

fn making() -> AnyView {
    let (keeper, toasts) = (Keeper::get(), Toasts::get());
    let download = move || {
        let now = clock::now();
        let name = files::file_name(&format!("pipsheet {}", now.get(..10).unwrap_or_default()), "backup.json");
        match keeper.peek(|shelf| shelf.backup(&now)) {
            Ok(file) => files::save_json(&name, &file),
            Err(error) => toasts.say(format!("No backup was made. {error}")),
        }
    };
    let about = "Your games live only in this browser. A backup is one file with all of them, your quests, your box and your settings.";
    section(
        "Make a backup",
        vec![line("", about), block("actions lead", vec![button("download", "Download a backup", download)])],
    )
}

fn restoring() -> AnyView {
    let (keeper, toasts, state) = (Keeper::get(), Toasts::get(), RwSignal::new(Restoring::NotYet));
    let on_file = Callback::new(move |file: FileText| {
        if matches!(*state.read_untracked(), Restoring::Busy { .. }) {
            return toasts.say("Wait for this restore to finish.");
        }
        match Backup::read(&file) {
            Ok(backup) => spawn_local(restore(backup, keeper, toasts, state)),
            Err(error) => state.set(Restoring::Refused(error)),
        }
    });
    let warning = move || match &*state.read() {
        Restoring::Refused(error @ ReadError::Foreign(_)) => Some(line(
            "notice refusal",
            &format!("Nothing was restored. {error} To add one game, use Import on the home page."),
        )),
        Restoring::Refused(error) => Some(file_refusal("Nothing was restored.", error)),
        Restoring::Done(report) => {
            Some(report.warning()).filter(|text| !text.is_empty()).map(|text| line("notice refusal", &text))
        }
        _ => None,
    };
    let summary = live(move || match &*state.read() {
        Restoring::Done(report) => line("notice", &report.summary()),
        _ => ().into_any(),
    });
    let details = live(move || match &*state.read() {
        Restoring::Busy { done, total } => line("aside", &format!("Restoring: {done} of {total}…")),
        Restoring::Done(report) => report.details(),
        _ => ().into_any(),
    });
    let content = vec![
        line("", "Restoring adds to what is here. Nothing is deleted, and no game is set back."),
        block("actions", vec![file_button("Restore a backup", &BACKUP_FILE, on_file)]),
        alert_region(warning),
        view! { <div class="page-alert" role="status">{summary}</div> }.into_any(),
        details,
    ];
    section("Restore", content)
}

/// It runs to its end even if the user leaves the page, and then reports in a toast.
async fn restore(backup: Backup, keeper: Keeper, toasts: Toasts, state: RwSignal<Restoring>) {
    persistence::ask_once();
    let (mut pace, total) = (Pace::start(), backup.items.len());
    let mut report = Report { is_cut_short: backup.is_cut_short, ..Report::default() };
    for (done, item) in backup.items.into_iter().enumerate() {
        state.try_set(Restoring::Busy { done, total });
        report.items.push(match item {
            Ok(item) => (item.name(), keeper.change(|shelf| shelf.restore(&item))),
            Err(error) => (format!("Item {}", done + 1), Outcome::Damaged(error)),
        });
        pace.rest_if_due().await;
    }
    if let Some(Restoring::Done(unseen)) = state.try_set(Restoring::Done(report)) {
        toasts.say(format!("{} {}", unseen.summary(), unseen.warning()));
    }
}

fn protection() -> AnyView {
    // The outer `None` is the wait for the browser's answer.
    let (granted, toasts) = (RwSignal::new(None), Toasts::get());
    spawn_local(async move {
        granted.try_set(Some(persistence::is_granted().await));
    });
    let ask = move || {
        spawn_local(async move {
            match persistence::ask().await {
                Some(true) => drop(granted.try_set(Some(Some(true)))),
                _ => toasts.say("The browser said no. It may agree once Pipsheet is installed or used more."),
            }
        });
    };
    let state = live(move || match granted.get() {
        None => ().into_any(),
        Some(None) => line("", "This browser cannot be asked to keep your games here, so make a backup now and then."),
        Some(Some(true)) => line("", "This browser has agreed to keep your games until you clear its data."),
        Some(Some(false)) => vec![
            line("", "This browser may clear your games if it runs short of space, or if you stay away for long."),
            block("actions", vec![button("lock", "Ask it to keep them", ask)]),
        ]
        .into_any(),
    });
    section("Storage", vec![safari::advice().unwrap_or(state)])
}
