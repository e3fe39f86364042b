//! The log, latest first.

use leptos::prelude::*;

use super::handle::InPlay;
use crate::browser::size::size_of;
use crate::play::Entry;
use crate::t;
use crate::ui::controls::Dialog;
use crate::ui::pen::pen_class;
use crate::words::{LogLine, player_name};

const RECENT_LINES: usize = 16;
const MOST_LINES_SHOWN: usize = 2000;

/// The last few lines, beside the sheet where there is room.
#[component]
pub fn RecentLog(play: InPlay, names_seats: bool) -> impl IntoView {
    let room = NodeRef::new();
    let size = size_of(room);
    let lines = Memo::new(move |_| size.read().is_some().then(|| latest(play.session.read().log(), RECENT_LINES)));
    view! {
        <div class="recent-log" node_ref=room aria-hidden="true">
            <ol class="log">{move || lines.get().map(|lines| view! { <Lines play lines names_seats /> })}</ol>
        </div>
    }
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
