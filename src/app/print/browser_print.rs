//! The pages that the browser's own Print command gets during a game.

use leptos::html::Div;
use leptos::prelude::*;
use leptos::task::spawn_local;

use super::browser_fonts::inline_svg;
use super::settings::Settings;
use crate::browser::{fonts, page, scans};
use crate::paper::{Kit, Page};
use crate::saves::Scans;
use crate::ui::in_play::InPlay;

#[component]
pub fn PagesForPrint(kit: &'static Kit, play: InPlay) -> impl IntoView {
    let (holder, settings) = (NodeRef::<Div>::new(), Settings::remembered());
    // Not through a signal: Firefox prints before a later task can draw.
    let show = move |markup: &str| holder.get_untracked().iter().for_each(|holder| holder.set_inner_html(markup));
    let (pictures, named) = (StoredValue::new(Scans::new()), play.session.read_untracked().header().scan_ids());
    spawn_local(async move { _ = pictures.try_set_value(scans::get(named).await) });
    let paper = move |mut page: Page| {
        page.layer.embed(&pictures.read_value());
        format!("<div class=\"paper\">{}</div>", inline_svg(&page))
    };
    page::on_window("beforeprint", move |_| {
        let pages = kit.pages(&play.session.read_untracked(), untrack(|| settings.options()));
        show(&pages.into_iter().map(paper).collect::<String>());
    });
    page::on_window("afterprint", move |_| show(""));
    fonts::load_for(&play.session.read_untracked().names().concat());
    view! { <div class="print-only" node_ref=holder></div> }
}
