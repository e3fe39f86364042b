//! The Monster Lands companion on the page.

mod actions;
mod advisor;
mod armory;
mod clan;
mod describe;
mod fight;
mod figures;
mod lone;
mod pages;
mod refereed;
mod stored_box;
mod tile;

use leptos::prelude::*;

use super::catalog::{Cover, Loaded, Screens};
use super::lazy::wasm_split;
use super::table::Table;
use crate::play::link_rules;
use crate::rules::monster_lands::{Campaign, PROFILE};

pub static COVER: Cover = Cover {
    emblem: "cannon",
    links: &[
        ("sword", "Battle", "battle"),
        ("star", "Score pad", "score"),
        ("list", "Abilities", "abilities"),
        ("box", "My box", "box"),
    ],
    fetch_screens: || Box::pin(screens()),
};

#[wasm_split(monster_lands, fallible)]
fn screens() -> Loaded<Screens> {
    link_rules::<Campaign>(&PROFILE);
    Ok(&Screens { play, print: pages::print, setup: Some(pages::setup_fields), page, fetch_counsel: None })
}

fn play(table: Table) -> Option<AnyView> {
    table.watch().map(|game| refereed::view(table, game)).or_else(|| clan::in_pencil(table))
}

fn page(steps: &[String]) -> Option<AnyView> {
    if steps == ["battle"] { lone::page() } else { pages::page(steps) }
}
