//! Asking in which round the table's game ended.

use leptos::ev::SubmitEvent;
use leptos::prelude::*;

use crate::play::{EndPreview, MoveError, Session};
use crate::ui::parts::blocks::line;
use crate::ui::parts::{Binding, Control, bound_field, button, dialog};
use crate::ui::table::Table;

const MOST_ROUNDS: u32 = 999;

pub fn ask(table: Table, is_open: RwSignal<bool>) -> AnyView {
    let (reached, named) =
        table.session.with_untracked(|session| (session.referee().round(), session.header().last_round()));
    let typed = RwSignal::new(named.unwrap_or(reached.max(1)).to_string());
    let round = move || typed.read().trim().parse().ok().filter(|round| (1..=MOST_ROUNDS).contains(round));
    let preview = Memo::new(move |_| {
        let round = round().ok_or(format!("This should be from 1 to {MOST_ROUNDS}."))?;
        table.session.read().preview_end(round).map(|preview| (round, preview)).map_err(|why| why.to_string())
    });
    let binding = Binding {
        text: Box::new(move || typed.get()),
        problem: Box::new(move || preview.get().err().unwrap_or_default()),
        on_input: Box::new(move |text| typed.set(text)),
    };
    let outcome = move || preview.get().ok().map(|(round, preview)| describe(round, preview));
    let warning = named.filter(|_| table.session.read_untracked().has_corrections()).map(|named| {
        let text = format!(
            "You have corrected your sheet since it went back to round {named}. Naming another round, or saying that the game has not ended, loses those corrections."
        );
        line("notice refusal", &text)
    });
    let close_after = move |change: &mut dyn FnMut(&mut Session) -> Result<(), MoveError>| {
        is_open.set(false);
        table.change(change);
    };
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        if let Ok((round, _)) = preview.get_untracked() {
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
            {warning}
            <div class="actions even"><button class="button primary">"End there"</button>{take_back}</div>
        </form>
    };
    dialog("When did the game end?", move || is_open.set(false), form.into_any())
}

fn describe(round: u32, preview: EndPreview) -> String {
    match preview {
        EndPreview::Unchanged => format!("Round {round} is already the last, so nothing changes."),
        EndPreview::GoesBack => format!("Your sheet goes back to the end of round {round}."),
        EndPreview::StopsHere => format!("Round {round} is your last."),
        EndPreview::PlaysOn => format!("You play on to the end of round {round}."),
        EndPreview::RoundsReturn { up_to } if up_to < round => {
            format!("What you played up to round {up_to} comes back, and you play on to the end of round {round}.")
        }
        EndPreview::RoundsReturn { .. } => format!("What you played up to round {round} comes back."),
    }
}
