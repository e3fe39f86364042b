//! The Forge and the starting kit, on the new-game and print pages.

use leptos::prelude::*;
use serde_json::{Map, Value};

use super::super::stored_box;
use crate::rules::monster_lands::{FORGE, Forge, KIT, KIT_STATS, read_kit};
use crate::rules::{Field, Keyword, Setup};
use crate::ui::keeper::Keeper;
use crate::ui::parts::blocks::{block, line};
use crate::ui::parts::{Binding, Control, bound_field, number_field, text_of, typed_number};
use crate::words::capitalized;
use crate::words::monster_lands::stat_name;

const MOST_IN_KIT: u16 = 99;

/// The text is a word of [`Forge`], or empty for whichever is usual at the table's size.
pub fn forge_menu(text: Box<dyn Fn() -> String + Send + Sync>, on_input: Box<dyn Fn(String)>) -> AnyView {
    let option = |forge: Forge| match forge {
        Forge::Joins => (String::new(), "Joins at five clans".to_owned()),
        Forge::Absent => (forge.to_string(), "Left out".to_owned()),
        _ => (forge.to_string(), format!("Replaces {}", capitalized(forge.word()))),
    };
    let options = Forge::all().map(option).collect();
    bound_field(
        "The Forge".to_owned(),
        Control::Menu(options),
        Binding { text, problem: Box::new(String::new), on_input },
    )
}

pub fn setup_fields(setup: RwSignal<Setup>) -> AnyView {
    let keeper = Keeper::get();
    let forge = forge_menu(
        Box::new(move || setup.read().get(FORGE).and_then(Value::as_str).unwrap_or_default().to_owned()),
        Box::new(move |word| put(setup, FORGE, (!word.is_empty()).then(|| word.into()))),
    );
    let remembered = stored_box::peek(keeper).kit;
    let field = |index: usize| {
        let (key, first) = (KIT_STATS[index].word(), text_of(remembered.map(|kit| kit[index])));
        write_kit(setup, key, &first);
        let on_input = Box::new(move |typed: &str| {
            write_kit(setup, key, typed);
            let kit = setup.read_untracked().get(KIT).map(|kit| read_kit(&Field::new(String::new(), kit))).transpose();
            if let Ok(kit) = kit {
                stored_box::change(keeper, |my_box| my_box.kit = kit);
            }
        });
        number_field(stat_name(KIT_STATS[index]).to_owned(), MOST_IN_KIT, first, on_input)
    };
    let parts = vec![
        line("notice rule", "This is a companion, not the whole game: you need the box on the table."),
        forge,
        line("region-title", "Starting kit"),
        line(
            "aside",
            "Copy it from your base rulebook, and it is kept in My box. The shorter variant ignores it and uses its own.",
        ),
        block("number-fields", (0..KIT_STATS.len()).map(field).collect()),
    ];
    block("clan-page clan-setup", parts)
}

/// Text that is no number goes in as it is, so that the game refuses to start with it.
fn write_kit(setup: RwSignal<Setup>, key: &str, typed: &str) {
    let mut kit: Map<_, _> = setup.read_untracked().get(KIT).and_then(Value::as_object).cloned().unwrap_or_default();
    match typed.trim() {
        "" => kit.remove(key),
        typed => kit.insert(key.to_owned(), typed_number(typed, MOST_IN_KIT).map_or_else(|| typed.into(), Value::from)),
    };
    put(setup, KIT, (!kit.is_empty()).then(|| kit.into()));
}

fn put(setup: RwSignal<Setup>, key: &str, value: Option<Value>) {
    match value {
        Some(value) => setup.write().insert(key.to_owned(), value),
        None => setup.write().remove(key),
    };
}
