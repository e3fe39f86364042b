//! Asking for the scoring rates that only the base rulebook has.

use leptos::prelude::*;

use super::stored_box;
use crate::browser::page;
use crate::games::monster_lands::rules::{CampaignMove, Rate, Rates, SheetCell, Sheets};
use crate::games::monster_lands::words::rate_name;
use crate::play::Command;
use crate::rules::Keyword;
use crate::t;
use crate::ui::controls::{Alert, Button, Checkbox, Dialog, Form, NumberField, Refusal, text_of, typed_number};
use crate::ui::icon::Icon;
use crate::ui::in_play::InPlay;
use crate::ui::lazy::{Fetched, Lazy, wasm_split};
use crate::ui::library::LibraryHandle;

/// Once the game is over, enters the rates from "my box", or asks for them.
#[component]
pub fn RatesPrompt(play: InPlay, marks: Signal<Sheets>) -> impl IntoView {
    let (library, is_asking) = (LibraryHandle::get(), RwSignal::new(false));
    let is_over = Memo::new(move |_| play.session.read().referee().is_over() && !play.is_review());
    // Only the ending is watched. Watching the rates would put one back as soon as it was undone.
    Effect::new(move || {
        // At a live table one phone is enough, and each would have its own box.
        let is_asked = is_over.get() && play.remote().is_none_or(|remote| remote.is_host.get_untracked());
        if is_asked && !marks.read_untracked().has_rates() && !enter(play, marks, known_rates(library, marks)) {
            ask_over_results(is_asking);
        }
    });
    let on_close = Callback::new(move |()| is_asking.set(false));
    view! {
        {move || {
            is_over
                .get()
                .then(|| {
                    view! {
                        <div class="actions clan-rates">
                            <Button
                                icon=Icon::PENCIL
                                label=t!("monster-lands-scoring-rates")
                                on_tap=move || is_asking.set(true)
                            />
                        </div>
                    }
                })
        }}
        {move || {
            is_asking
                .get()
                .then(|| {
                    view! {
                        <Lazy part=fetch_rates_dialog() let:draw>
                            {draw(play, marks, on_close)}
                        </Lazy>
                    }
                })
        }}
    }
}

/// The dialog opened last is on top, so this waits for the results to open.
fn ask_over_results(is_asking: RwSignal<bool>) {
    request_animation_frame(move || match page::find(".results, .unfetched") {
        _ if is_asking.is_disposed() => {}
        Some(_) => is_asking.set(true),
        None => ask_over_results(is_asking),
    });
}

type DrawRatesDialog = fn(InPlay, Signal<Sheets>, Callback<()>) -> AnyView;

#[wasm_split(monster_lands_extras, fallible)]
fn fetch_rates_dialog() -> Fetched<DrawRatesDialog> {
    Ok(|play, marks, on_close| view! { <RatesDialog play marks on_close /> }.into_any())
}

#[component]
fn RatesDialog(play: InPlay, marks: Signal<Sheets>, on_close: Callback<()>) -> impl IntoView {
    let library = LibraryHandle::get();
    let (needed, first) = (Rate::needed(marks.read_untracked().clans.len()), known_rates(library, marks));
    let (typed, is_refused, is_for_box) = (StoredValue::new(first), RwSignal::new(false), RwSignal::new(false));
    let field = move |&rate: &Rate| {
        let most = SheetCell::Rate(rate).most();
        let on_input = Callback::new(move |text: String| typed.write_value()[rate] = typed_number(&text, most));
        view! { <NumberField label=rate_name(rate) most first=text_of(first[rate]) on_input /> }
    };
    let save = move || {
        let rates = typed.get_value();
        if !enter(play, marks, rates) {
            return is_refused.set(true);
        }
        if is_for_box.get_untracked() {
            stored_box::change(library, |my_box| needed.iter().for_each(|&rate| my_box.rates[rate] = rates[rate]));
        }
        on_close.run(());
    };
    view! {
        <Dialog title=t!("monster-lands-scoring-rates") on_close>
            <Form action=t!("monster-lands-score-the-game") on_submit=save>
                <p class="aside">{t!("monster-lands-rates-note")}</p>
                <div class="number-fields">{needed.iter().map(field).collect_view()}</div>
                <Checkbox
                    name=t!("monster-lands-keep-in-box")
                    detail=t!("monster-lands-keep-in-box-detail")
                    checked=is_for_box
                />
                <Alert>
                    {move || is_refused.get().then(|| view! { <Refusal text=t!("monster-lands-rate-missing") /> })}
                </Alert>
            </Form>
        </Dialog>
    }
}

/// The game's own rates, and those of "my box" where it has none.
fn known_rates(library: LibraryHandle, marks: Signal<Sheets>) -> Rates {
    let (mut rates, remembered) = (marks.read_untracked().rates, stored_box::peek(library).rates);
    Rate::all().for_each(|rate| rates[rate] = rates[rate].or(remembered[rate]));
    rates
}

/// Plays the rates into the game, unless one that it needs is missing.
fn enter(play: InPlay, marks: Signal<Sheets>, rates: Rates) -> bool {
    let now = marks.get_untracked();
    let mut moves = Vec::new();
    for &rate in Rate::needed(now.clans.len()) {
        let Some(number) = rates[rate] else { return false };
        if now.rates[rate] != Some(number) {
            moves.push(CampaignMove::Set(None, SheetCell::Rate(rate), number).to_string());
        }
    }
    play.send(Command::Tap(moves));
    true
}
