//! The addresses under `#/kingdom-dice/`.

use leptos::prelude::*;

use super::{DAILY, INVITE, JOIN, START, daily, invite, join, seat};
use crate::browser::clock;
use crate::play::{GameEntry, SharedDice, TableCode, find_game};
use crate::rules::kingdom::PROFILE;
use crate::ui::pages::{heading, leaf, page_for};
use crate::ui::parts::blocks::block;
use crate::ui::route::Route;
use crate::ui::table::{DAILY_RESULT, REMATCH};

pub fn page(steps: &[String]) -> AnyView {
    let steps: Vec<_> = steps.iter().map(String::as_str).collect();
    let page = find_game(PROFILE.id).and_then(|game| match steps[..] {
        [START] => Some(seat::start_table(game)),
        [JOIN] => Some(join::page(game, String::new())),
        [JOIN, code] => Some(with_code(game, code, |game, code| seat::take(game, move || SharedDice::Table(code)))),
        [INVITE, code] => Some(with_code(game, code, invite::page)),
        [REMATCH, code] => Some(with_code(game, code, |game, code| redirect(&to_table(game, JOIN, code.rematch())))),
        [DAILY] => Some(seat::take(game, || SharedDice::Daily(clock::today()))),
        [DAILY_RESULT, id] => daily::result_page(game, id),
        _ => None,
    });
    page.unwrap_or_else(|| page_for(Route::Unknown))
}

/// A link with a bad code opens the form, where it can be put right.
fn with_code(game: &'static GameEntry, step: &str, page: fn(&'static GameEntry, TableCode) -> AnyView) -> AnyView {
    let typed = js_sys::decode_uri_component(step).map_or_else(|_| step.to_owned(), String::from);
    match typed.parse() {
        Ok(code) => page(game, code),
        Err(_) => join::page(game, typed),
    }
}

pub fn to_table(game: &'static GameEntry, step: &str, code: TableCode) -> Route {
    Route::OfGame(game, vec![step.to_owned(), code.to_string()])
}

/// The route as an address that another device can open.
pub fn full_address(route: &Route) -> String {
    let here = window().location().href().unwrap_or_default();
    format!("{}{route}", here.split(['#', '?']).next().unwrap_or_default())
}

pub fn redirect(to: &Route) -> AnyView {
    to.replace();
    ().into_any()
}

pub fn titled(title: &str, content: Vec<AnyView>) -> AnyView {
    leaf(PROFILE.id, title, vec![heading(title), block("page-section", content)].into_any())
}
