//! The 31 abilities, to search or to print.

use leptos::prelude::*;

use crate::rules::monster_lands::{Ability, Family};
use crate::rules::{Keyword, folded};
use crate::ui::parts::blocks::{block, line, live, section};
use crate::ui::parts::{icon, text_field};
use crate::words::monster_lands::{ability_effect, ability_label, family_name};

/// In the order of [`Family`].
const EMBLEMS: [&str; 6] = ["cannon", "monster-ogre", "mercenary", "land", "shield", "dice"];

pub fn parts() -> Vec<AnyView> {
    let search = RwSignal::new(String::new());
    vec![text_field("Search".to_owned(), search, Signal::derive(|| None)), live(move || list(&search.read()))]
}

/// The abilities that have every word of the search.
pub fn list(search: &str) -> AnyView {
    let search = folded(search);
    let is_found = |ability: &Ability| {
        let (label, effect) = (ability_label(*ability), ability_effect(*ability));
        let text = folded(&format!("{ability} {label} {effect} {}", family_name(ability.family())));
        search.split_whitespace().all(|word| text.contains(word))
    };
    let of_family = |family: Family| {
        let entries: Vec<_> = Ability::of(family).filter(is_found).map(entry).collect();
        (!entries.is_empty()).then(|| section(family_name(family), entries))
    };
    let mut parts: Vec<_> = Family::all().filter_map(of_family).collect();
    let note =
        if parts.is_empty() { "No ability has those words." } else { "A number in brackets is for a worn weapon." };
    parts.insert(0, line("aside", note));
    block("clan-reference", parts)
}

fn entry(ability: Ability) -> AnyView {
    let badge = block("ability-badge", vec![icon(EMBLEMS[ability.family().index()]), line("", ability.word())]);
    block(
        "ability-entry",
        vec![badge, line("ability-label", ability_label(ability)), line("", ability_effect(ability))],
    )
}
