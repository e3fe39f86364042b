//! The log, latest first.

use leptos::prelude::*;

use super::handle::InPlay;
use crate::browser::page;
use crate::play::Entry;
use crate::t;
use crate::ui::controls::Dialog;
use crate::ui::sheet::pen_class;
use crate::words::{LogLine, player_name};

const RECENT_LINES: usize = 12;
const MOST_LINES_SHOWN: usize = 2000;

/// The last few lines, beside the sheet where there is room.
#[component]
pub fn RecentLog(play: InPlay, names_seats: bool) -> impl IntoView {
    (!page::is_narrow()).then(|| {
        let lines = Memo::new(move |_| latest(play.session.read().log(), RECENT_LINES));
        view! {
            <ol class="log recent" aria-hidden="true">
                {move || view! { <Lines play lines=lines.get() names_seats /> }}
            </ol>
        }
    })
}

#[component]
pub fn FullLog(play: InPlay, names_seats: bool, on_close: Callback<()>) -> impl IntoView {
    let lines = latest(play.session.read_untracked().log(), MOST_LINES_SHOWN);
    let content = match lines.is_empty() {
        true => view! { <p>{t!("log-empty")}</p> }.into_any(),
        false => view! {
            <ol class="log" tabindex="0" aria-label=t!("log-order")>
                <Lines play lines names_seats />
            </ol>
        }
        .into_any(),
    };
    view! {
        <Dialog title=t!("log") on_close>
            {content}
        </Dialog>
    }
}

fn latest(log: &[Entry], count: usize) -> Vec<LogLine> {
    log.iter().flat_map(|entry| &entry.lines).rev().take(count).cloned().collect()
}

#[component]
fn Lines(play: InPlay, lines: Vec<LogLine>, names_seats: bool) -> impl IntoView {
    let players = play.players();
    let line = |LogLine { seat, message }| {
        let name = seat.filter(|_| names_seats).map(|seat| player_name(&players, seat));
        view! {
            <li class=seat.map_or("of-table".to_owned(), pen_class)>
                <bdi>{name}</bdi>
                {message.with_names(&players).text()}
            </li>
        }
    };
    lines.into_iter().map(line).collect_view()
}
