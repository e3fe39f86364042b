//! Asking for the scoring rates that only the base rulebook has.

use std::rc::Rc;

use leptos::prelude::*;

use super::super::stored_box;
use crate::rules::Keyword;
use crate::rules::monster_lands::{CampaignMove, Rate, Rates, SheetCell, Sheets};
use crate::ui::keeper::Keeper;
use crate::ui::parts::blocks::{alert, block, line, live};
use crate::ui::parts::{button, dialog, form, number_field, text_of, typed_number};
use crate::ui::table::Table;
use crate::words::monster_lands::rate_name;

pub const RATES_NOTE: &str = "Copy these from your base rulebook. They are kept in My box, so you are asked only once.";

/// A field that is empty or refused reports `None`.
pub fn rate_fields(which: &[Rate], first: Rates, on_rate: Rc<dyn Fn(Rate, Option<u16>)>) -> AnyView {
    let field = |&rate: &Rate| {
        let (most, on_rate) = (SheetCell::Rate(rate).most(), Rc::clone(&on_rate));
        let on_input = Box::new(move |typed: &str| on_rate(rate, typed_number(typed, most)));
        number_field(rate_name(rate), most, text_of(first[rate]), on_input)
    };
    block("number-fields", which.iter().map(field).collect())
}

/// Once the game is over, enters the rates from "my box", or asks for them.
pub fn rates_prompt(table: Table, marks: Signal<Sheets>) -> AnyView {
    let (keeper, is_asking) = (Keeper::get(), RwSignal::new(false));
    let is_over = Memo::new(move |_| table.session.read().referee().is_over() && !table.is_review());
    // Only the ending is watched. Watching the rates would put one back as soon as it was undone.
    Effect::new(move || {
        if is_over.get() && !marks.read_untracked().has_rates() && !enter(table, marks, known_rates(keeper, marks)) {
            // The dialog opened last is on top, so this waits for the results to open.
            request_animation_frame(move || {
                is_asking.try_set(true);
            });
        }
    });
    let opener = live(move || match is_over.get() {
        true => block("actions clan-rates", vec![button("pencil", "Scoring rates", move || is_asking.set(true))]),
        false => ().into_any(),
    });
    let question = live(move || if is_asking.get() { ask(table, keeper, marks, is_asking) } else { ().into_any() });
    vec![opener, question].into_any()
}

/// The game's own rates, and those of "my box" where it has none.
fn known_rates(keeper: Keeper, marks: Signal<Sheets>) -> Rates {
    let (mut rates, remembered) = (marks.read_untracked().rates, stored_box::peek(keeper).rates);
    Rate::all().for_each(|rate| rates[rate] = rates[rate].or(remembered[rate]));
    rates
}

/// Plays the rates into the game, unless one that it needs is missing.
fn enter(table: Table, marks: Signal<Sheets>, rates: Rates) -> bool {
    let now = marks.get_untracked();
    let mut moves = Vec::new();
    for &rate in Rate::needed(now.clans.len()) {
        let Some(number) = rates[rate] else { return false };
        if now.rates[rate] != Some(number) {
            moves.push(CampaignMove::Set(None, SheetCell::Rate(rate), number).to_string());
        }
    }
    table.tap_all(&moves);
    true
}

fn ask(table: Table, keeper: Keeper, marks: Signal<Sheets>, is_asking: RwSignal<bool>) -> AnyView {
    let (needed, first) = (Rate::needed(marks.read_untracked().clans.len()), known_rates(keeper, marks));
    let (typed, refusal) = (Rc::new(std::cell::Cell::new(first)), RwSignal::new(String::new()));
    let edited = Rc::clone(&typed);
    let on_rate = Rc::new(move |rate, number| {
        let mut rates = edited.get();
        rates[rate] = number;
        edited.set(rates);
    });
    let save = move || {
        let rates = typed.get();
        if !enter(table, marks, rates) {
            return refusal.set("Every rate needs a number. Type 0 for one that scores nothing.".to_owned());
        }
        stored_box::change(keeper, |my_box| needed.iter().for_each(|&rate| my_box.rates[rate] = rates[rate]));
        is_asking.set(false);
    };
    let content =
        vec![line("aside", RATES_NOTE), rate_fields(needed, first, on_rate), alert(Box::new(move || refusal.get()))];
    dialog("Scoring rates", move || is_asking.set(false), form(content, "Score the game", Box::new(save)))
}
