//! Dwarves and Drophammers on the page.

mod board;
mod boxes;
mod charts;
mod counsel;
mod dice;
mod dwarf;
mod editor;
mod enemies;
mod map;
mod pencil;
mod picked;
mod print;
mod refereed;
mod review;
mod standing;
mod taps;
mod tray;

use leptos::prelude::*;

use super::catalog::{Cover, Loaded, Screens};
use super::guide;
use super::lazy::wasm_split;
use super::table::Table;
use crate::play::link_rules;
use crate::rules::drophammers::{Journey, PROFILE, Sheets};
use crate::rules::pencil::Pencil;

pub static COVER: Cover = Cover {
    emblem: "hammer",
    links: &[guide::LINK, ("flag", "Quests", "quests")],
    fetch_screens: || Box::pin(screens()),
};

#[wasm_split(drophammers, fallible)]
fn screens() -> Loaded<Screens> {
    link_rules::<Journey>(&PROFILE);
    Ok(&Screens {
        play,
        print: print::kit,
        setup: Some(editor::quest_picker),
        page,
        fetch_counsel: Some(|| Box::pin(counsel::counsel())),
    })
}

fn page(steps: &[String]) -> Option<AnyView> {
    guide::page(PROFILE.id, steps).or_else(|| editor::page(steps))
}

fn play(table: Table) -> Option<AnyView> {
    let refereed = table.watch::<Journey>().map(|game| refereed::view(table, game));
    refereed.or_else(|| table.watch::<Pencil<Sheets>>().map(|game| pencil::view(table, game)))
}
