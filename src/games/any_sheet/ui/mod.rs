//! A player's own sheets on the page.

mod editor;
mod in_play;
mod list;
mod picker;
mod thumbnail;

use leptos::prelude::*;

use super::rules::FreePlay;
use super::scene::{Pen, breakdown};
use super::sheet_files::SHEET_FILE;
use super::{BOX, RULEBOOK, STORED_KINDS};
use crate::paper::Kit;
use crate::scene::Views;
use crate::ui::in_play::SheetView;
use crate::ui::lazy::{Fetched, lazy_with, wasm_split};
use crate::ui::route::Route;
use crate::ui::screens::{Extras, HomeCard, Screens, SetupFields};
use crate::ui::viewport::with_viewport;
use editor::SheetEditor;
use in_play::PageInPlay;
use list::SheetList;
use picker::SheetPicker;

pub static HOME_CARD: HomeCard = HomeCard {
    game_box: &BOX,
    files: &[(SHEET_FILE.format, || Route::Sheets(Vec::new()))],
    fetch_screens: || Box::pin(with_viewport(any_sheet_screens())),
    fetch_extras: || Box::pin(any_sheet_extras()),
    fetch_kit: || Box::pin(any_sheet_kit()),
    extra_words: &["any-sheet-editor"],
};

static SCREENS: Screens = Screens {
    sheet_view: Some(SheetView(|play| view! { <PageInPlay play /> }.into_any())),
    fetch_setup: Some(|| Box::pin(any_sheet_setup())),
    breakdown: |session| session.referee().state::<FreePlay>().map(breakdown),
    ..Screens::plain(&RULEBOOK, Views::of::<Pen>(), Views::of::<Pen>())
};

static EXTRAS: Extras = Extras { page: own_page, stored_kinds: STORED_KINDS };

#[wasm_split(any_sheet, fallible)]
fn any_sheet_screens() -> Fetched<&'static Screens> {
    Ok(&SCREENS)
}

#[wasm_split(any_sheet_setup, fallible)]
fn any_sheet_setup() -> Fetched<SetupFields> {
    Ok(|setup| view! { <SheetPicker setup /> }.into_any())
}

#[wasm_split(any_sheet_extras, fallible)]
fn any_sheet_extras() -> Fetched<&'static Extras> {
    Ok(&EXTRAS)
}

#[wasm_split(any_sheet_paper, fallible)]
fn any_sheet_kit() -> Fetched<&'static Kit> {
    Ok(&super::paper::KIT)
}

fn own_page(steps: &[String]) -> Option<AnyView> {
    Some(match steps {
        // The thumbnails' styles come with the set-up.
        [] => lazy_with(any_sheet_setup(), |_| view! { <SheetList /> }),
        [id] => view! { <SheetEditor id=id.clone() /> }.into_any(),
        _ => return None,
    })
}
