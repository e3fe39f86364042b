//! Printing. The preview is fetched when it is opened.

mod preview;

use leptos::prelude::*;

use super::opened::Opened;
use crate::browser::page;
use crate::t;
use crate::ui::in_play::InPlay;
use crate::ui::lazy::{Fetched, Lazy, wasm_split};
use crate::ui::screens::{HomeCard, Screens};

/// All that it takes to print one game.
#[derive(Clone, Copy)]
struct Printer {
    card: &'static HomeCard,
    screens: &'static Screens,
    previews: &'static Previews,
}

struct Previews {
    blank: fn(Printer) -> AnyView,
    played: fn(Printer, StoredValue<Opened>) -> AnyView,
}

#[wasm_split(pages, fallible)]
fn previews() -> Fetched<&'static Previews> {
    use preview::{BlankPreview, PlayedPreview};
    Ok(&Previews {
        blank: |printer| view! { <BlankPreview printer /> }.into_any(),
        played: |printer, opened| view! { <PlayedPreview printer opened /> }.into_any(),
    })
}

async fn fetch_printer(card: &'static HomeCard) -> Fetched<Printer> {
    Ok(Printer { card, screens: card.screens().await?, previews: previews().await? })
}

#[component]
pub fn PrintBlank(card: &'static HomeCard) -> impl IntoView {
    view! {
        <Lazy part=fetch_printer(card) let:printer>
            {(printer.previews.blank)(printer)}
        </Lazy>
    }
}

pub fn as_played(opened: Opened) -> AnyView {
    let (part, opened) = (fetch_printer(opened.card), StoredValue::new(opened));
    view! {
        <Lazy part let:printer>
            {(printer.previews.played)(printer, opened)}
        </Lazy>
    }
    .into_any()
}

/// Gives the printed pages to the browser's own Print command.
#[component]
pub fn BrowserPrint(play: InPlay, card: &'static HomeCard, screens: &'static Screens) -> impl IntoView {
    let is_printing = RwSignal::new(false);
    page::on_window("beforeprint", move |_| is_printing.set(true));
    page::on_window("afterprint", move |_| is_printing.set(false));
    move || {
        let pages = is_printing.get().then(|| (screens.printed_pages)(&play.session.read_untracked()))?;
        Some(view! {
            <div class="print-only">
                {pages.into_iter().map(|content| view! { <Paper card content /> }).collect_view()}
            </div>
        })
    }
}

#[component]
fn Paper(card: &'static HomeCard, content: AnyView) -> impl IntoView {
    let class = format!("paper {}", card.id());
    view! {
        <div class=class>
            {content}
            <p class="credit">{t!("paper-credit", game = card.game.profile.title, credit = card.credit.clone())}</p>
        </div>
    }
}
