//! The pages of table codes and of the daily game, for any game that asks for them. Only this file comes with the app.

mod calendar;
mod daily;
mod invite;
mod layout;
mod routes;
mod seat;

use leptos::prelude::*;

use crate::pages::shared_dice::{CALENDAR, DAILY, DAILY_RESULT, INVITE, JOIN, REMATCH, START};
use crate::ui::language::with_words;
use crate::ui::lazy::{Deferred, Fetched, deferred, lazy_with, wasm_split};
use crate::ui::page::NoSuchPage;
use crate::ui::screens::{HomeCard, Screens};

pub fn has_page(card: &HomeCard, steps: &[String]) -> bool {
    match steps.first().map(String::as_str) {
        Some(START | JOIN | INVITE | REMATCH) => card.game().has_table_codes,
        Some(DAILY | CALENDAR | DAILY_RESULT) => card.game().has_daily_game,
        _ => false,
    }
}

#[wasm_split(shared_dice, fallible)]
pub fn shared_dice_page(screens: &'static Screens, steps: Vec<String>) -> Fetched<Deferred> {
    let page = move |fields| routes::page(screens, fields, &steps).unwrap_or_else(|| NoSuchPage().into_any());
    deferred(move || lazy_with(with_words(&["shared-dice"], screens.setup_fields()), page))
}
