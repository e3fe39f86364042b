//! The page that lists a player's sheets, and takes new ones.

use std::sync::Arc;

use leptos::ev::DragEvent;
use leptos::prelude::*;
use leptos::task::spawn_local;
use wasm_bindgen::JsCast;
use web_sys::File;

use super::picker::start_game_of;
use super::thumbnail::thumbnail;
use crate::browser::{files, page};
use crate::games::any_sheet::rules::{Design, MOST_PAGES, PROFILE, Page as SheetPage, yacht};
use crate::games::any_sheet::sheet_files::{SHEET_FILE, add_sheet, read_sheet, sheet_key, stored_sheets, write_sheet};
use crate::saves::ReadError;
use crate::ui::controls::{Alert, Section, Tool, Tools};
use crate::ui::deleting::{self, UnreadableRow};
use crate::ui::downloads::save_json;
use crate::ui::files::{FileRefusal, PickButton, keep_pictures, read_or_say, take_handed_over};
use crate::ui::icon::Icon;
use crate::ui::intake::{Intake, Job, Taken};
use crate::ui::lazy::unfetched;
use crate::ui::library::{LibraryHandle, timed_id};
use crate::ui::page::Page;
use crate::ui::route::Route;
use crate::ui::toasts::Toasts;
use crate::words::quoted;
use crate::{msg, t};

const CAMERA: Icon = Icon::new("camera");

#[derive(Clone, Copy)]
struct Shelf {
    library: LibraryHandle,
    toasts: Toasts,
    intake: Intake,
    refusal: RwSignal<Option<ReadError>>,
}

#[component]
pub fn SheetList() -> impl IntoView {
    let (library, refusal, intake) = (LibraryHandle::get(), RwSignal::new(None), Intake::new());
    let shelf = Shelf { library, toasts: Toasts::get(), intake, refusal };
    let on_file = Callback::new(move |file| spawn_local(shelf.take(file)));
    take_handed_over(on_file);
    page::on_window("dragover", |event| event.prevent_default());
    page::on_window("drop", move |event| {
        event.prevent_default();
        let dropped = event.dyn_ref::<DragEvent>().and_then(|event| event.data_transfer()?.files()?.get(0));
        dropped.into_iter().for_each(|file| on_file.run(file));
    });
    let own = move || {
        let row = |(id, design): (String, Result<Design, ReadError>)| match design {
            Ok(design) => card(shelf, id, Arc::new(design), true).into_any(),
            Err(error) => {
                view! { <UnreadableRow name=msg!("any-sheet-unreadable") keys=vec![sheet_key(&id)] error /> }.into_any()
            }
        };
        let rows = Vec::from_iter(library.watch(stored_sheets).into_iter().map(row));
        (!rows.is_empty()).then(|| view! { <div class="cards">{rows}</div> })
    };
    let camera = page::matches("(any-pointer: coarse)")
        .then(|| view! { <PickButton icon=CAMERA label=t!("any-sheet-take-photo") on_file takes_photo=true /> });
    view! {
        <Page title=t!("any-sheet-your-sheets") has_changing_text=true theme=PROFILE.id>
            <p>{t!("any-sheet-bring-one")}</p>
            <div class="actions lead">
                <PickButton icon=Icon::UPLOAD label=t!("any-sheet-choose-file") on_file />
                {camera}
            </div>
            <Alert>{move || refusal.get().map(|error| view! { <FileRefusal error /> })}</Alert>
            {own}
            <Section title=t!("any-sheet-sample")>
                <div class="cards">
                    {yacht::design().map(|design| card(shelf, yacht::DRAWING.to_owned(), Arc::new(design), false))}
                </div>
            </Section>
            <p class="aside">{t!("any-sheet-stays-yours")}</p>
            {intake.dialogs()}
        </Page>
    }
}

impl Shelf {
    async fn take(self, file: File) {
        self.refusal.try_set(None);
        if files::is_json(&file).await {
            let refusal = self.import(&file).await.err();
            self.refusal.try_set(refusal);
            return;
        }
        let name = file.name();
        let on_done = Callback::new(move |taken: Vec<Taken>| {
            let pages = taken.into_iter().map(|Taken { scan, spaces }| SheetPage::of_scan(scan, &spaces)).collect();
            Route::Sheets(vec![self.store(&Design::of_pages(&name, pages))]).go();
        });
        self.intake.start(Job {
            file: file.into(),
            most_pages: MOST_PAGES,
            finds_spaces: true,
            always_cuts: false,
            on_done,
        });
    }

    async fn import(self, file: &File) -> Result<(), ReadError> {
        let Some(file) = read_or_say(file, &SHEET_FILE, self.toasts).await else { return Ok(()) };
        let (text, pictures) = SHEET_FILE.unpack(&file)?;
        let design = read_sheet(&text)?;
        // Its pictures may be what this device lacks.
        let outcome = if !keep_pictures(&pictures, self.toasts).await {
            unfetched()
        } else if self.library.peek(stored_sheets).iter().any(|(_, stored)| stored.as_ref() == Ok(&design)) {
            msg!("any-sheet-already-here", title = quoted(&design.title))
        } else {
            self.store(&design);
            msg!("any-sheet-imported", title = quoted(&design.title))
        };
        self.toasts.say(outcome);
        Ok(())
    }

    fn store(self, design: &Design) -> String {
        self.library.change(|library| add_sheet(library, design, &timed_id()))
    }
}

fn card(Shelf { library, toasts, .. }: Shelf, id: String, design: Arc<Design>, is_stored: bool) -> impl IntoView {
    let (picture, title) = (thumbnail(&design), design.title.clone());
    let facts =
        t!("any-sheet-facts", pages = design.pages.len(), spaces = design.spaces().count(), dice = design.dice.len());
    let (id, design) = (StoredValue::new(id), StoredValue::new(design));
    let export = move || {
        save_json(files::file_name(&design.read_value().title, "sheet.json"), write_sheet(&design.read_value()))
    };
    let delete =
        move || deleting::delete(library, toasts, quoted(&design.read_value().title), &[sheet_key(&id.read_value())]);
    let mut tools = vec![Tool::new(Icon::DICE, t!("play"), move || start_game_of(library, &id.read_value()))];
    if is_stored {
        tools.extend([
            Tool::new(Icon::PENCIL, t!("edit"), move || Route::Sheets(vec![id.get_value()]).go()),
            Tool::new(Icon::DOWNLOAD, t!("export"), export),
            Tool::new(Icon::TRASH, t!("delete"), delete),
        ]);
    }
    view! {
        <div class="sheet-card">
            {picture} <div>
                <h3>{title.clone()}</h3>
                <p class="aside">{facts}</p>
            </div> <Tools of=title tools />
        </div>
    }
}
