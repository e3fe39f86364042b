//! The choice of sheet, wherever a game is set up.

use std::sync::Arc;

use leptos::prelude::*;

use super::thumbnail::thumbnail;
use crate::games::any_sheet::GAME;
use crate::games::any_sheet::rules::{Design, PROFILE, setup_for, yacht};
use crate::games::any_sheet::sheet_files::stored_sheets;
use crate::play::TableCode;
use crate::rules::Setup;
use crate::t;
use crate::ui::controls::LinkButton;
use crate::ui::icon::Icon;
use crate::ui::library::LibraryHandle;
use crate::ui::route::Route;

const LAST_SHEET: &str = "sheet";

/// With a table code as context, it offers only the sheets that have that code's dice.
#[component]
pub fn SheetPicker(setup: RwSignal<Setup>) -> impl IntoView {
    let (library, code) = (LibraryHandle::get(), use_context::<TableCode>());
    let stored = library.peek(stored_sheets).into_iter().filter_map(|(id, design)| Some((id, design.ok()?)));
    let all = stored.chain(yacht::design().map(|design| (yacht::DRAWING.to_owned(), design)));
    let suitable = all.filter(|(_, design)| code.is_none_or(|code| code.suits(&GAME, &setup_for(design))));
    let sheets = Vec::from_iter(suitable.map(|(id, design)| (id, Arc::new(design))));
    let last: String = library.preference(LAST_SHEET).unwrap_or_default();
    let chosen = RwSignal::new(sheets.iter().position(|(id, _)| *id == last).unwrap_or_default());
    let card = |(position, (_, design)): (usize, &(String, Arc<Design>))| {
        let (is_chosen, choose) = (move || chosen.get() == position, move |_| chosen.set(position));
        view! {
            <label class="sheet-choice">
                <input type="radio" name="sheet" prop:checked=is_chosen on:change=choose />
                {thumbnail(design)}
                <strong translate="no">{design.title.clone()}</strong>
            </label>
        }
    };
    let cards = sheets.iter().enumerate().map(card).collect_view();
    let none_suits = sheets.is_empty().then(|| view! { <p class="notice rule">{t!("any-sheet-none-suits")}</p> });
    Effect::new(move || {
        if let Some((id, design)) = sheets.get(chosen.get()) {
            library.prefer(LAST_SHEET, id);
            setup.set(setup_for(design));
        }
    });
    view! {
        <div class="sheet-picker">
            <fieldset>
                <legend>{t!("any-sheet-sheet")}</legend>
                <div class="choice-cards">{cards}</div>
            </fieldset>
            {none_suits}
            <LinkButton icon=Icon::PLUS label=t!("any-sheet-add-or-edit") to=Route::Sheets(Vec::new()) />
        </div>
    }
}

/// Opens the new-game page with this sheet chosen.
pub fn start_game_of(library: LibraryHandle, id: &str) {
    library.prefer(LAST_SHEET, &id);
    Route::New(PROFILE.id).go();
}
