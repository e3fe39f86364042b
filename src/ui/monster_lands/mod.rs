//! The Monster Lands companion on the page.

mod clan;
mod pages;
mod stored_box;

use leptos::prelude::*;

use super::catalog::Screens;
use super::table::Table;

pub static SCREENS: Screens = Screens {
    emblem: "cannon",
    play,
    print: pages::print,
    setup: Some(pages::setup_fields),
    page,
    links: &[
        ("sword", "Battle", "battle"),
        ("star", "Score pad", "score"),
        ("list", "Abilities", "abilities"),
        ("box", "My box", "box"),
    ],
};

fn play(table: Table) -> Option<AnyView> {
    clan::in_pencil(table)
}

fn page(steps: &[String]) -> Option<AnyView> {
    pages::page(steps)
}
