//! Turning to a page, saying whose it is, and cropping, adding and removing pages.

use leptos::prelude::*;
use leptos::task::spawn_local;
use web_sys::File;

use super::state::Editor;
use crate::browser::scans;
use crate::games::any_sheet::rules::{Artwork, MOST_PAGES, Page};
use crate::ui::controls::{Button, Choice, Dialog, Toggle};
use crate::ui::files::PickButton;
use crate::ui::icon::Icon;
use crate::ui::intake::{Intake, Job, Taken};
use crate::ui::toasts::Toasts;
use crate::{msg, t};

const CROP: Icon = Icon::new("crop");

pub fn page_tabs(editor: Editor) -> impl IntoView {
    let count = Memo::new(move |_| editor.design.read().pages.len());
    let tab = move |number: usize| {
        let is_on = Signal::derive(move || editor.number.get() == number);
        view! {
            <Toggle
                label=(number + 1).to_string()
                is_on
                on_tap=move || editor.wanted_number.set(number)
                attr:aria-label=t!("any-sheet-page", number = number + 1)
            />
        }
    };
    move || {
        (count.get() > 1).then(|| {
            view! {
                <nav class="page-tabs" aria-label=t!("any-sheet-pages")>
                    {(0..count.get()).map(tab).collect_view()}
                </nav>
            }
        })
    }
}

#[component]
pub fn PageDialog(editor: Editor, intake: Intake, on_close: Callback<()>) -> impl IntoView {
    let (toasts, number, count) =
        (Toasts::get(), editor.number.get_untracked(), editor.design.read_untracked().pages.len());
    let options = vec![
        (t!("any-sheet-own-page"), t!("any-sheet-own-page-detail")),
        (t!("any-sheet-shared"), t!("any-sheet-shared-detail")),
    ];
    let chosen = Signal::derive(move || usize::from(editor.page(|page| page.is_shared)));
    let on_choose = Callback::new(move |position| editor.edit_page(|page| page.is_shared = position == 1));
    let scan = untrack(|| {
        editor.page(|page| if let Artwork::Scanned(scan) = &page.artwork { Some(scan.id.clone()) } else { None })
    });
    let crop = scan.map(|id| {
        let crop = move || {
            let id = id.clone();
            on_close.run(());
            spawn_local(async move {
                let Some(file) = scans::blob_of(&id).await else {
                    return toasts.say(msg!("any-sheet-picture-missing"));
                };
                let on_done = Callback::new(move |taken| {
                    editor.edit_page(|page| {
                        pages_of(taken).for_each(|new| *page = Page { is_shared: page.is_shared, ..new })
                    });
                });
                intake.start(Job { file, most_pages: 1, finds_spaces: true, always_cuts: true, on_done });
            });
        };
        view! { <Button icon=CROP label=t!("any-sheet-crop-and-turn") on_tap=crop /> }
    });
    let on_file = Callback::new(move |file: File| {
        let on_done = Callback::new(move |taken| {
            editor.edit(|design| design.pages.extend(pages_of(taken).take(MOST_PAGES - design.pages.len())));
            editor.wanted_number.set(count);
        });
        intake.start(Job {
            file: file.into(),
            most_pages: MOST_PAGES - count,
            finds_spaces: true,
            always_cuts: false,
            on_done,
        });
        on_close.run(());
    });
    let then_close = move |change: fn(Editor)| {
        move || {
            change(editor);
            on_close.run(());
        }
    };
    let clear = then_close(|editor| editor.edit_page(|page| page.spaces.clear()));
    let remove = then_close(|editor| {
        editor
            .edit(|design| drop((design.pages.len() > 1).then(|| design.pages.remove(editor.number.get_untracked()))));
    });
    view! {
        <Dialog title=t!("any-sheet-page", number = number + 1) on_close>
            <Choice group="whose" legend=t!("any-sheet-whose") options chosen on_choose />
            <div class="menu">
                {crop} <Button icon=Icon::CLOSE label=t!("any-sheet-remove-spaces") on_tap=clear />
                {(count < MOST_PAGES)
                    .then(|| view! { <PickButton icon=Icon::PLUS label=t!("any-sheet-add-pages") on_file /> })}
                {(count > 1)
                    .then(|| view! { <Button icon=Icon::TRASH label=t!("any-sheet-remove-page") on_tap=remove /> })}
            </div>
        </Dialog>
    }
}

fn pages_of(taken: Vec<Taken>) -> impl Iterator<Item = Page> {
    taken.into_iter().map(|Taken { scan, spaces }| Page::of_scan(scan, &spaces))
}
