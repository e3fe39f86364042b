//! Asking in which round the table's game ended.

use leptos::ev::SubmitEvent;
use leptos::prelude::*;

use crate::play::{Command, EndPreview};
use crate::ui::controls::{Button, Control, Dialog, Field, Refusal};
use crate::ui::icon::Icon;
use crate::ui::in_play::InPlay;
use crate::{msg, t};

const MOST_ROUNDS: u32 = 999;

#[component]
pub fn EndingDialog(play: InPlay, on_close: Callback<()>) -> impl IntoView {
    let (reached, named, is_corrected) = play.session.with_untracked(|session| {
        (session.referee().round(), session.header().last_round(), session.has_corrections())
    });
    let typed = RwSignal::new(named.unwrap_or(reached.max(1)).to_string());
    let preview = Memo::new(move |_| {
        let round = typed.read().trim().parse().ok().filter(|round| (1..=MOST_ROUNDS).contains(round));
        let round = round.ok_or(msg!("ending-range", most = MOST_ROUNDS))?;
        play.session.read().preview_end(round).map(|preview| (round, preview)).map_err(|why| why.message())
    });
    let problem = Signal::derive(move || preview.get().err());
    let outcome = move || preview.get().ok().map(|(round, preview)| describe(round, preview));
    let close_and_send = move |command: Command| {
        on_close.run(());
        play.send(command);
    };
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        match preview.get_untracked() {
            Ok((_, EndPreview::Unchanged)) => on_close.run(()),
            Ok((round, _)) => close_and_send(Command::EndInRound(round)),
            Err(_) => {}
        }
    };
    let take_back = move || close_and_send(Command::TakeBackEnd);
    view! {
        <Dialog title=t!("ending-title") on_close>
            <form class="setup" on:submit=submit>
                <p>{t!("ending-hint")}</p>
                <Field
                    label=t!("ending-field")
                    control=Control::Number(1)
                    text=typed
                    problem
                    on_input=Callback::new(move |text| typed.set(text))
                />
                <p class="aside" aria-live="polite">
                    {outcome}
                </p>
                {named.filter(|_| is_corrected).map(|round| view! { <Refusal text=t!("ending-corrections", round) /> })}
                <div class="actions even">
                    <button class="button primary">{t!("ending-confirm")}</button>
                    {named
                        .map(|_| {
                            view! { <Button icon=Icon::UNDO label=t!("ending-take-back") on_tap=take_back /> }
                        })}
                </div>
            </form>
        </Dialog>
    }
}

fn describe(round: u32, preview: EndPreview) -> String {
    match preview {
        EndPreview::Unchanged => t!("ending-unchanged", round),
        EndPreview::GoesBack => t!("ending-goes-back", round),
        EndPreview::StopsHere => t!("ending-stops-here", round),
        EndPreview::PlaysOn => t!("ending-plays-on", round),
        EndPreview::RoundsReturn { up_to } if up_to < round => t!("ending-returns-and-plays-on", up_to, round),
        EndPreview::RoundsReturn { .. } => t!("ending-returns", round),
    }
}
