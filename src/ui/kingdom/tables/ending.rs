//! Asking in which round the table's game ended.

use leptos::ev::SubmitEvent;
use leptos::prelude::*;

use crate::play::{MoveError, Session};
use crate::ui::parts::blocks::line;
use crate::ui::parts::{Binding, Control, bound_field, button, dialog};
use crate::ui::table::Table;

const MOST_ROUNDS: u32 = 999;

pub fn ask(table: Table, is_open: RwSignal<bool>) -> AnyView {
    let (reached, named) =
        table.session.with_untracked(|session| (session.referee().round(), session.header().last_round()));
    let typed = RwSignal::new(named.unwrap_or(reached.max(1)).to_string());
    let round = move || typed.read().trim().parse().ok().filter(|round| (1..=MOST_ROUNDS).contains(round));
    let binding = Binding {
        text: Box::new(move || typed.get()),
        problem: Box::new(move || {
            round().map_or(format!("This should be from 1 to {MOST_ROUNDS}."), |_| String::new())
        }),
        on_input: Box::new(move |text| typed.set(text)),
    };
    let outcome = move || match round() {
        None => String::new(),
        Some(round) if round < reached => format!("Your sheet goes back to the end of round {round}."),
        Some(round) if round > reached => format!("You play on to the end of round {round}."),
        Some(round) => format!("Round {round} is your last."),
    };
    let close_after = move |change: &mut dyn FnMut(&mut Session) -> Result<(), MoveError>| {
        is_open.set(false);
        table.change(change);
    };
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        if let Some(round) = untrack(round) {
            close_after(&mut |session| session.end_in_round(round));
        }
    };
    let take_back =
        named.map(|_| button("undo", "It has not ended", move || close_after(&mut Session::take_back_table_end)));
    let form = view! {
        <form class="setup" on:submit=submit>
            {line("", "Ask whoever ended it for the round at the top of their screen.")}
            {bound_field("Last round".to_owned(), Control::Number(1), binding)}
            <p class="aside" aria-live="polite">{outcome}</p>
            <div class="actions even"><button class="button primary">"End there"</button>{take_back}</div>
        </form>
    };
    dialog("When did the game end?", move || is_open.set(false), form.into_any())
}
