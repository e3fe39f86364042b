//! Printing: the preview, the files that it makes, and the browser's own Print command. Each is fetched apart.

mod browser_fonts;
mod browser_print;
mod exports;
mod preview;
pub mod result_picture;
mod settings;
mod sources;

use std::time::Duration;

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::opened::Opened;
use crate::paper::Kit;
use crate::ui::in_play::InPlay;
use crate::ui::lazy::{Fetched, lazy_with, wasm_split};
use crate::ui::screens::{HomeCard, Screens, SetupFields};

/// A sheet and its fonts have the network to themselves for this long. A new game has little to print, and gets longer.
const HEAD_START: Duration = Duration::from_millis(200);
const HEAD_START_OF_NEW_GAME: Duration = Duration::from_millis(1500);

/// All that it takes to print one game.
#[derive(Clone, Copy)]
struct Printer {
    screens: &'static Screens,
    kit: &'static Kit,
    views: &'static Views,
}

struct Views {
    blank: fn(Printer, SetupFields) -> AnyView,
    played: fn(Printer, Opened) -> AnyView,
    browser_print: fn(&'static Kit, InPlay) -> AnyView,
}

#[wasm_split(printing, fallible)]
fn views() -> Fetched<&'static Views> {
    use browser_print::PagesForPrint;
    use sources::{BlankPreview, PlayedPreview};
    Ok(&Views {
        blank: |Printer { screens, kit, .. }, setup_fields| {
            view! { <BlankPreview screens kit setup_fields /> }.into_any()
        },
        played: |Printer { kit, .. }, opened| view! { <PlayedPreview kit opened /> }.into_any(),
        browser_print: |kit, play| view! { <PagesForPrint kit play /> }.into_any(),
    })
}

async fn fetch_printer(card: &'static HomeCard) -> Fetched<Printer> {
    Ok(Printer { screens: card.screens().await?, kit: card.kit().await?, views: views().await? })
}

pub fn blank(card: &'static HomeCard) -> AnyView {
    let fetching = async move { Ok((fetch_printer(card).await?, card.screens().await?.setup_fields().await?)) };
    lazy_with(fetching, |(printer, setup_fields)| (printer.views.blank)(printer, setup_fields))
}

pub fn as_played(opened: Opened) -> AnyView {
    lazy_with(fetch_printer(opened.card), |printer| (printer.views.played)(printer, opened))
}

/// The browser's own Print command does not wait for a fetch, so the pages' code follows as soon as a game is open.
/// Play goes on without it, so a failure is not reported.
#[component]
pub fn BrowserPrint(play: InPlay, card: &'static HomeCard) -> impl IntoView {
    let printer = RwSignal::new(None);
    let fetch = move || spawn_local(async move { _ = printer.try_set(fetch_printer(card).await.ok()) });
    let is_new = play.session.read_untracked().log().is_empty();
    set_timeout(fetch, if is_new { HEAD_START_OF_NEW_GAME } else { HEAD_START });
    move || printer.get().map(|Printer { kit, views, .. }| untrack(|| (views.browser_print)(kit, play)))
}
