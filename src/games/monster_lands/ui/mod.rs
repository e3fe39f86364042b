//! The Monster Lands companion on the page.

mod details;
mod pages;
mod score_tables;
mod setup;

use leptos::prelude::*;

use self::setup::SetupForm;
use super::my_box::BOX_FILE;
use super::rules::SHORT_GAME;
use super::scene::{InPencil, Refereed};
use super::{BOX, RULEBOOK, STORED_KINDS};
use crate::msg;
use crate::paper::Kit;
use crate::scene::Views;
use crate::ui::lazy::{Fetched, wasm_split};
use crate::ui::route::Route;
use crate::ui::screens::{Extras, GameOption, HomeCard, Screens, SetupFields};

pub static HOME_CARD: HomeCard = HomeCard {
    game_box: &BOX,
    files: &[(BOX_FILE.format, || Route::of_game(BOX.id(), &["box"]))],
    fetch_screens: || Box::pin(screens()),
    fetch_extras: || Box::pin(extras()),
    fetch_kit: || Box::pin(kit()),
    extra_words: &[pages::WORDS],
};

#[wasm_split(monster_lands, fallible)]
fn screens() -> Fetched<&'static Screens> {
    static SCREENS: Screens = Screens {
        fetch_setup: Some(|| Box::pin(setup_fields())),
        variants: &[GameOption {
            id: SHORT_GAME,
            name: msg!("monster-lands-short-game"),
            effect: msg!("monster-lands-short-game-detail"),
        }],
        breakdown: |session| Some(super::sheet::breakdown(&session.marks::<super::rules::Campaign>()?)),
        ..Screens::plain(
            &RULEBOOK,
            Views::of::<Refereed>().with_details(|| Box::pin(async { details::fetch().await.is_ok() })),
            Views::of::<InPencil>().with_details(|| Box::pin(async { details::fetch().await.is_ok() })),
        )
    };
    Ok(&SCREENS)
}

#[wasm_split(monster_lands_setup, fallible)]
fn setup_fields() -> Fetched<SetupFields> {
    Ok(|setup| view! { <SetupForm setup /> }.into_any())
}

#[wasm_split(monster_lands_extras, fallible)]
fn extras() -> Fetched<&'static Extras> {
    static EXTRAS: Extras = Extras { page: pages::page, stored_kinds: STORED_KINDS };
    Ok(&EXTRAS)
}

#[wasm_split(monster_lands_paper, fallible)]
fn kit() -> Fetched<&'static Kit> {
    Ok(&super::paper::KIT)
}
