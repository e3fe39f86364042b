//! Telling a player who comes back what has happened since their last move.

use leptos::prelude::*;
use web_sys::Element;

use crate::app::live::connection::Status;
use crate::app::live::link::Link;
use crate::app::live::table::TablePage;
use crate::browser::page;
use crate::live::told_since;
use crate::play::to_json;
use crate::t;
use crate::ui::controls::{IconButton, LinkButton};
use crate::ui::icon::Icon;
use crate::ui::library::LibraryHandle;
use crate::ui::route::Route;

/// The note of how many moves this device last showed of each table, the latest first.
const LOOKED_AT: &str = "looked-at";
const MOST_TABLES_NOTED: usize = 50;
const MOST_LINES: usize = 200;

#[component]
pub fn Meanwhile(table: TablePage, moves_at_opening: usize) -> impl IntoView {
    let (TablePage { link, connection, .. }, from) = (table, RwSignal::new(None::<usize>));
    let (library, code) = (link.library, link.at.code.to_string());
    // A group's game may have been under way for days before this device first hears of it.
    let at_first = if link.outlook.read_untracked().arrangement.group.is_some() { 0 } else { moves_at_opening };
    let left_at = looked_at(library).into_iter().find(|(own, _)| *own == code).map_or(at_first, |(_, moves)| moves);
    let (left_at, shown) = (StoredValue::new(Some(left_at)), StoredValue::new(0));
    Effect::new(move || shown.set_value(link.session.read().log().len()));

    let leave = move || {
        if let (Some(None), Some(moves)) = (left_at.try_get_value(), shown.try_get_value()) {
            left_at.set_value(Some(moves));
            link.has_played.set(false);
            note_look(library, &code, moves);
        }
    };
    for event in ["visibilitychange", "pagehide", "hashchange"] {
        let leave = leave.clone();
        page::on_window(event, move |_| _ = (event != "visibilitychange" || document().hidden()).then(&leave));
    }
    Effect::new(move || {
        connection.caught_up.track();
        if connection.status.get_untracked() == Status::Connected
            && !document().hidden()
            && let Some(seen) = left_at.write_value().take()
        {
            from.set(untrack(|| first_missed(link, seen)));
            note_look(library, &link.at.code.to_string(), link.session.read_untracked().log().len());
        }
    });
    // It lies over the sheet, so it gives way to play.
    page::on_window("click", move |tap| {
        if from.read_untracked().is_some() && matches!(event_target::<Element>(&tap).closest(".meanwhile"), Ok(None)) {
            from.set(None);
        }
    });
    move || from.get().map(|first| view! { <Card link first on_close=move || from.set(None) /> })
}

/// The place in the log after this phone's last move, if anything from there on is news to this device.
fn first_missed(link: Link, seen: usize) -> Option<usize> {
    let me = link.me().filter(|_| !link.seats().is_empty() && !link.is_scored.get() && !link.has_played.get())?;
    let from = link.phone.read_value().confirmed().after_last_move_of(me);
    (link.session.read().log().len() > from.max(seen)).then_some(from)
}

#[component]
fn Card(link: Link, first: usize, #[prop(into)] on_close: Callback<()>) -> impl IntoView {
    let lines = Memo::new(move |_| told_since(&link.session.read(), first));
    let rows = move || {
        let lines = lines.read();
        let latest = &lines[lines.len().saturating_sub(MOST_LINES)..];
        latest.iter().map(|line| view! { <li>{line.text()}</li> }).collect_view()
    };
    let steps = Route::Meanwhile(link.id.get_value(), first);
    view! {
        <aside
            class=format!("meanwhile {}", link.session.read_untracked().header().game.profile.id)
            aria-label=t!("meanwhile")
            translate="no"
        >
            <h2>{t!("meanwhile")}</h2>
            <IconButton icon=Icon::CLOSE label=t!("dismiss") on_tap=on_close />
            <div tabindex="0" role="group" aria-label=t!("log")>
                <ol>{rows}</ol>
            </div>
            <LinkButton icon=Icon::REDO label=t!("meanwhile-step-through") to=steps />
        </aside>
    }
}

fn looked_at(library: LibraryHandle) -> Vec<(String, usize)> {
    library.noted(LOOKED_AT).and_then(|text| serde_json::from_str(&text).ok()).unwrap_or_default()
}

fn note_look(library: LibraryHandle, code: &str, moves: usize) {
    let others = looked_at(library).into_iter().filter(|(own, _)| own != code);
    let all = Vec::from_iter([(code.to_owned(), moves)].into_iter().chain(others).take(MOST_TABLES_NOTED));
    library.note(LOOKED_AT, Some(&to_json(&all)));
}
