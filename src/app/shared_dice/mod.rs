//! The pages of table codes and of the daily game, for any game that asks for them. Only this file comes with the app.

mod calendar;
mod daily;
mod invite;
mod layout;
mod routes;
mod seat;

use futures::future::OptionFuture;
use leptos::prelude::*;

use crate::pages::shared_dice::{CALENDAR, DAILY, DAILY_RESULT, INVITE, JOIN, REMATCH};
use crate::ui::language::with_words;
use crate::ui::lazy::{Deferred, Fetched, deferred, lazy_with, wasm_split};
use crate::ui::page::NoSuchPage;
use crate::ui::screens::{HomeCard, Screens};

pub fn has_page(card: &HomeCard, steps: &[String]) -> bool {
    match steps.first().map(String::as_str) {
        Some(JOIN | INVITE | REMATCH) => card.game().has_table_codes,
        Some(DAILY | CALENDAR | DAILY_RESULT) => card.game().has_daily_game(),
        _ => false,
    }
}

#[wasm_split(shared_dice, fallible)]
pub fn shared_dice_page(screens: &'static Screens, steps: Vec<String>) -> Fetched<Deferred> {
    let page = move |days| routes::page(screens, days, &steps).unwrap_or_else(|| NoSuchPage().into_any());
    let days = async move { OptionFuture::from(screens.fetch_daily_setup.map(|fetch| fetch())).await.transpose() };
    deferred(move || lazy_with(with_words(&["shared-dice"], days), page))
}
