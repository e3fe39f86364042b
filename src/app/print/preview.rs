//! The printed pages, on screen as they will come out.

use leptos::prelude::*;

use super::exports::{Exports, PdfButton, PictureButtons};
use super::settings::{Settings, SettingsFields};
use crate::paper::{Kit, Page};
use crate::rules::Keyword;
use crate::t;
use crate::ui::controls::{Button, Field, setter};
use crate::ui::icon::Icon;
use crate::ui::page::{Heading, SiteBar, set_title};
use crate::words::Message;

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
    let (code, left_out) = (RwSignal::new(String::new()), RwSignal::new(Vec::<String>::new()));
    let rolls = Memo::new(move |_| {
        let typed = Some(code.get()).filter(|typed| !typed.trim().is_empty())?;
        kit.page_of_rolls(&typed, settings.options())
    });
    let all = Memo::new(move |_| {
        pages.get().unwrap_or_default().into_iter().chain(rolls.get().and_then(Result::ok)).collect::<Vec<_>>()
    });
    let names = Memo::new(move |_| all.read().iter().map(|page| page.name.clone()).collect());
    let chosen = Memo::new(move |_| {
        all.read().iter().filter(|page| !left_out.read().contains(&page.name)).cloned().collect::<Vec<_>>()
    });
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
    let paper = move |(index, page): (usize, &Page)| {
        let label = t!("paper-page-label", number = index + 1, name = &page.name);
        view! {
            <PictureButtons exports index />
            <div class="paper" role="img" aria-label=label translate="no" inner_html=page.to_inline_svg()></div>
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
                        <WhichPages names left_out />
                    </details>
                    <p class="page-count" role="status" prop:textContent=summary></p>
                    <div class="actions lead">
                        <Button icon=Icon::PRINT label=t!("print") on_tap=print />
                        <PdfButton exports />
                    </div>
                </div>
                <div class="papers" data-paper=move || settings.paper.get().word()>
                    {move || chosen.read().iter().enumerate().map(paper).collect_view()}
                </div>
            </main>
        </div>
    }
}

#[component]
fn WhichPages(names: Memo<Vec<String>>, left_out: RwSignal<Vec<String>>) -> impl IntoView {
    let tick_box = move |name: String| {
        let (label, is_ticked) = (name.clone(), !left_out.read_untracked().contains(&name));
        let change = move |event| match event_target_checked(&event) {
            true => left_out.write().retain(|other| *other != name),
            false => left_out.write().push(name.clone()),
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
            <div class="options">{move || names.get().into_iter().map(tick_box).collect_view()}</div>
        </fieldset>
    }
}
