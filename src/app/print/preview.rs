//! The printed pages, on screen as they will come out.

use leptos::prelude::*;

use super::browser_fonts::inline_svg;
use super::exports::{Exports, PdfButton, PictureButtons};
use super::settings::{Settings, SettingsFields};
use crate::browser::scans;
use crate::paper::{Kit, Page};
use crate::rules::Keyword;
use crate::t;
use crate::ui::controls::{Button, Field, setter};
use crate::ui::icon::Icon;
use crate::ui::page::{Heading, SiteBar, set_title};
use crate::words::Message;

/// Tells a page from the others while the options change: its name, and how many before it have that name too.
#[derive(Clone, PartialEq)]
struct PageKey {
    name: String,
    namesakes_before: usize,
}

fn keys_of(pages: &[Page]) -> Vec<PageKey> {
    let key = |(index, page): (usize, &Page)| PageKey {
        name: page.name.clone(),
        namesakes_before: pages[..index].iter().filter(|other| other.name == page.name).count(),
    };
    pages.iter().enumerate().map(key).collect()
}

#[component]
pub fn Preview(
    kit: &'static Kit,
    heading: String,
    /// What the files are named for.
    title: String,
    settings: Settings,
    /// Or why there are none.
    pages: Memo<Result<Vec<Page>, Message>>,
    /// What comes before the options.
    questions: AnyView,
) -> impl IntoView {
    set_title(Some(&heading));
    let (code, left_out) = (RwSignal::new(String::new()), RwSignal::new(Vec::<PageKey>::new()));
    let rolls = Memo::new(move |_| {
        let typed = Some(code.get()).filter(|typed| !typed.trim().is_empty())?;
        kit.page_of_rolls(&typed, settings.options())
    });
    let all = Memo::new(move |_| {
        pages.get().unwrap_or_default().into_iter().chain(rolls.get().and_then(Result::ok)).collect::<Vec<_>>()
    });
    let keys = Memo::new(move |_| keys_of(&all.read()));
    let numbered = move || {
        let is_ticked = |index: &usize| keys.read().get(*index).is_some_and(|key| !left_out.read().contains(key));
        let all = all.read();
        (0..all.len()).filter(is_ticked).map(|index| (index + 1, all[index].clone())).collect::<Vec<_>>()
    };
    let chosen = Memo::new(move |_| numbered().into_iter().map(|(_, page)| page).collect::<Vec<_>>());
    let exports = Exports { title: StoredValue::new(title), pages: chosen, paper: settings.paper };

    let code_field = kit.draw_rolls.map(|_| {
        let problem = Signal::derive(move || rolls.get()?.err());
        view! { <Field label=t!("paper-table-code") text=code problem on_input=setter(code) /> }
    });
    let summary = move || match &*pages.read() {
        Ok(_) => t!("paper-page-count", count = chosen.read().len(), paper = settings.paper.get()),
        Err(why) => why.text(),
    };
    let print = move || _ = (!chosen.read().is_empty()).then(|| window().print());
    let paper = move |(number, page): (usize, Page)| {
        page.layer.scan_ids().take(1).for_each(|_| scans::show());
        let (label, drawing) = (t!("paper-page-label", number, name = &page.name), inline_svg(&page));
        view! {
            <PictureButtons exports page number />
            <div class="paper" role="img" aria-label=label translate="no" inner_html=drawing></div>
        }
    };
    view! {
        <div class=format!("page preview {}", kit.rulebook.game.profile.id)>
            <SiteBar />
            <main>
                <div class="print-tools">
                    <Heading text=heading />
                    {questions}
                    <details>
                        <summary>{t!("paper-options")}</summary>
                        <SettingsFields settings has_half_sheets=kit.has_half_sheets />
                        {code_field}
                        <WhichPages keys left_out />
                    </details>
                    <p class="page-count" role="status" prop:textContent=summary></p>
                    <div class="actions lead">
                        <Button icon=Icon::PRINT label=t!("print") on_tap=print />
                        <PdfButton exports />
                    </div>
                </div>
                <div class="papers" data-paper=move || settings.paper.get().word()>
                    {move || numbered().into_iter().map(paper).collect_view()}
                </div>
            </main>
        </div>
    }
}

#[component]
fn WhichPages(keys: Memo<Vec<PageKey>>, left_out: RwSignal<Vec<PageKey>>) -> impl IntoView {
    let tick_box = move |key: PageKey| {
        let (label, is_ticked) = (key.name.clone(), !left_out.read_untracked().contains(&key));
        let change = move |event| match event_target_checked(&event) {
            true => left_out.write().retain(|other| *other != key),
            false => left_out.write().push(key.clone()),
        };
        view! {
            <label class="option">
                <input type="checkbox" prop:checked=is_ticked on:change=change />
                <span prop:textContent=label></span>
            </label>
        }
    };
    view! {
        <fieldset>
            <legend>{t!("paper-which-pages")}</legend>
            <div class="options">{move || keys.get().into_iter().map(tick_box).collect_view()}</div>
        </fieldset>
    }
}
