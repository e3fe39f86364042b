//! Choosing some of a PDF's pages.

use std::collections::BTreeSet;

use leptos::prelude::*;
use web_sys::Blob;

use crate::browser::scanner::Scanner;
use crate::t;
use crate::ui::controls::Dialog;
use crate::ui::task::Task;

const THUMBNAIL_SIDE: u32 = 240;

#[component]
pub(super) fn PageChoice(
    file: StoredValue<Blob, LocalStorage>,
    count: usize,
    most: usize,
    answer: Callback<Vec<usize>>,
    on_close: Callback<()>,
) -> impl IntoView {
    let (chosen, thumbnails) =
        (RwSignal::new(BTreeSet::from([0])), Vec::from_iter((0..count).map(|_| RwSignal::new(None))));
    draw_thumbnails(file.get_value(), thumbnails.clone());
    let card = move |(page, thumbnail): (usize, RwSignal<Option<String>>)| {
        let toggle = move |_| {
            let mut chosen = chosen.write();
            if most == 1 {
                chosen.clear();
            }
            if !chosen.remove(&page) {
                chosen.insert(page);
            }
        };
        let kind = if most == 1 { "radio" } else { "checkbox" };
        view! {
            <label class="page-card">
                <input type=kind name="page" prop:checked=move || chosen.read().contains(&page) on:change=toggle />
                {move || thumbnail.get().map(|address| view! { <img alt="" src=address /> })}
                <span>{t!("intake-page", number = page + 1)}</span>
            </label>
        }
    };
    let is_sound = move || (1..=most).contains(&chosen.read().len());
    let label = move || match chosen.read().len() {
        count if count > most => t!("intake-choose-fewer", most),
        count => t!("intake-use-pages", count),
    };
    let submit = move |_| _ = is_sound().then(|| answer.run(chosen.get().into_iter().collect()));
    view! {
        <Dialog title=t!("intake-choose-pages", most) on_close>
            <div class="choice-cards">{thumbnails.into_iter().enumerate().map(card).collect_view()}</div>
            <div class="start">
                <button
                    type="button"
                    class="button primary"
                    aria-disabled=move || (!is_sound()).to_string()
                    on:click=submit
                    prop:textContent=label
                ></button>
            </div>
        </Dialog>
    }
}

/// They have a scanner of their own, so that a page that never finishes holds up none that is chosen.
fn draw_thumbnails(file: Blob, thumbnails: Vec<RwSignal<Option<String>>>) {
    Task::new().start(async move {
        let Ok(scanner) = Scanner::start(&file, |_| {}).await else { return };
        scanner.open().await.ok();
        for (page, thumbnail) in thumbnails.into_iter().enumerate() {
            thumbnail.try_set(scanner.preview(page, THUMBNAIL_SIDE).await.ok().map(|(picture, _)| picture.address));
        }
    });
}
