//! The things of which a box has a fixed number: its tiles, its rates and its kit.

use leptos::prelude::*;

use super::numbers::{NumberFields, TypedNumbers};
use crate::games::monster_lands::my_box::{KeptTile, MOST_IN_KIT, MyBox};
use crate::games::monster_lands::rules::{Ability, KIT_STATS, Rate, SheetCell, Tile};
use crate::games::monster_lands::ui::stored_box;
use crate::games::monster_lands::words::{ability_effect, ability_label, rate_name, stat_name};
use crate::play::name_problem;
use crate::rules::Keyword;
use crate::t;
use crate::ui::controls::{Dialog, Form, NameField, NumberField, text_of, typed_number};
use crate::ui::library::LibraryHandle;
use crate::words::Message;

#[component]
pub fn TileEditor(weapon: Ability, on_close: Callback<()>) -> impl IntoView {
    let library = LibraryHandle::get();
    let first = stored_box::peek(library).kept_tile(weapon);
    let (name, typed) = (RwSignal::new(first.name), TypedNumbers::new(&first.numbers));
    let save = move || {
        let name = name.read_untracked().trim().to_owned();
        if let (Some(numbers), None) = (untrack(|| typed.numbers(&Tile::FIGURES)), name_problem(&name)) {
            stored_box::change(library, |my_box| my_box.set_tile(weapon, KeptTile { name, numbers }));
            on_close.run(());
        }
    };
    view! {
        <Dialog title=ability_label(weapon).text() on_close>
            <Form action=t!("save") on_submit=save>
                <p class="aside">{ability_effect(weapon).text()}</p>
                <NameField label=t!("name") name />
                <NumberFields typed figures=&Tile::FIGURES />
            </Form>
        </Dialog>
    }
}

#[component]
pub fn RatesEditor(on_close: Callback<()>) -> impl IntoView {
    let counts = Rate::all().map(|rate| (rate_name(rate), SheetCell::Rate(rate).most())).collect();
    let place: Place = |my_box, position| &mut my_box.rates[Rate::ALL[position]];
    view! { <CountsEditor title=t!("monster-lands-scoring-rates") counts place on_close /> }
}

#[component]
pub fn KitEditor(on_close: Callback<()>) -> impl IntoView {
    let counts = KIT_STATS.into_iter().map(|stat| (stat_name(stat), MOST_IN_KIT)).collect();
    let place: Place = |my_box, position| &mut my_box.kit[position];
    view! { <CountsEditor title=t!("monster-lands-kit") counts place on_close /> }
}

/// Where the box keeps the count at a position.
type Place = fn(&mut MyBox, usize) -> &mut Option<u16>;

/// `counts` has each one's name, and the most that it can be.
#[component]
fn CountsEditor(title: String, counts: Vec<(Message, u16)>, place: Place, on_close: Callback<()>) -> impl IntoView {
    let library = LibraryHandle::get();
    let mut before = stored_box::peek(library);
    let first = counts.iter().enumerate().map(|(position, (_, most))| (text_of(*place(&mut before, position)), *most));
    let typed = StoredValue::new(first.collect::<Vec<_>>());
    let save = move || {
        let read = |(text, most): &(String, u16)| match text.trim() {
            "" => Some(None),
            text => typed_number(text, *most).map(Some),
        };
        let Some(numbers) = typed.read_value().iter().map(read).collect::<Option<Vec<_>>>() else { return };
        stored_box::change(library, |my_box| {
            numbers.into_iter().enumerate().for_each(|(position, number)| *place(my_box, position) = number);
        });
        on_close.run(());
    };
    let field = move |(position, (label, most)): (usize, (Message, u16))| {
        let first = typed.read_value()[position].0.clone();
        let on_input = Callback::new(move |text| typed.write_value()[position].0 = text);
        view! { <NumberField label most first on_input /> }
    };
    view! {
        <Dialog title on_close>
            <Form action=t!("save") on_submit=save>
                <div class="number-fields">{counts.into_iter().enumerate().map(field).collect_view()}</div>
            </Form>
        </Dialog>
    }
}
