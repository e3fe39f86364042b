//! What shared dice add to a game in play.

use leptos::prelude::*;

use super::ending::EndingDialog;
use super::routes::{DAILY_RESULT, INVITE, REMATCH, route};
use super::standings::TableStandings;
use super::verdict::DailyVerdict;
use crate::games::kingdom::shared_dice::SharedDiceNotes;
use crate::t;
use crate::ui::controls::{Button, LinkButton};
use crate::ui::icon::Icon;
use crate::ui::in_play::{FrameOptions, InPlay};
use crate::ui::lazy::{Fetched, Lazy, wasm_split};

/// `None` for a game on dice of its own. The menu sets `asks_last_round`, and [`TableCaption`] then asks.
pub fn frame_options(play: InPlay, asks_last_round: RwSignal<bool>) -> Option<FrameOptions> {
    let notes = Some(notes_of(play)).filter(SharedDiceNotes::has_shared_dice)?;
    let results_note = ViewFn::from(move || {
        let round = play.session.read_untracked().referee().round();
        view! { <p class="final-round">{t!("kingdom-final-round", round)}</p> }
    });
    let Some(code) = notes.table else {
        let play_again = play.saved_id().map(|id| {
            ViewFn::from(move || view! { <LinkButton icon=Icon::UPLOAD label=t!("kingdom-share-result") to=route(&[DAILY_RESULT, &id]) /> })
        });
        let results_note = ViewFn::from(move || {
            view! {
                {results_note.run()}
                <Lazy part=kingdom_daily_verdict() let:verdict>
                    {verdict(play)}
                </Lazy>
            }
        });
        return Some(FrameOptions { results_note, play_again, ..FrameOptions::default() });
    };
    let results_note = ViewFn::from(move || {
        view! {
            {results_note.run()}
            <Lazy part=kingdom_standings() let:standings>
                {standings(play)}
            </Lazy>
        }
    });
    let (invite, rematch) = (route(&[INVITE, &code]), route(&[REMATCH, &code]));
    let menu = ViewFn::from(move || {
        view! {
            <LinkButton icon=Icon::LINK label=t!("table-code") to=invite.clone() />
            <Button icon=Icon::FLAG label=t!("kingdom-ending-open") on_tap=move || asks_last_round.set(true) />
        }
    });
    let play_again =
        ViewFn::from(move || view! { <LinkButton icon=Icon::DICE label=t!("rematch") to=rematch.clone() /> });
    Some(FrameOptions {
        class: "with-code",
        menu,
        results_note,
        play_again: Some(play_again),
        ..FrameOptions::default()
    })
}

/// The line above the sheet of a table game, and the dialog that names its last round.
#[component]
pub fn TableCaption(play: InPlay, asks_last_round: RwSignal<bool>) -> impl IntoView {
    let code = notes_of(play).table?;
    let last_round = Memo::new(move |_| SharedDiceNotes::read(&play.session.read().header().notes).last_round);
    let caption = move || match last_round.get() {
        Some(round) => t!("kingdom-table-last-round", code = &code, round),
        None => t!("kingdom-table-title", code = &code),
    };
    let on_close = Callback::new(move |()| asks_last_round.set(false));
    let dialog = move || {
        asks_last_round.get().then(|| {
            view! {
                <Lazy part=kingdom_ending_dialog() let:dialog>
                    {dialog(play, on_close)}
                </Lazy>
            }
        })
    };
    Some(view! {
        <p class="table-caption" class:ending=move || last_round.read().is_some()>
            {caption}
        </p>
        {dialog}
    })
}

#[wasm_split(kingdom_extras, fallible)]
fn kingdom_ending_dialog() -> Fetched<fn(InPlay, Callback<()>) -> AnyView> {
    Ok(|play, on_close| view! { <EndingDialog play on_close /> }.into_any())
}

#[wasm_split(kingdom_extras, fallible)]
fn kingdom_standings() -> Fetched<fn(InPlay) -> AnyView> {
    Ok(|play| view! { <TableStandings play /> }.into_any())
}

/// It needs the expert.
#[wasm_split(kingdom_bots, fallible)]
fn kingdom_daily_verdict() -> Fetched<fn(InPlay) -> AnyView> {
    Ok(|play| view! { <DailyVerdict play /> }.into_any())
}

fn notes_of(play: InPlay) -> SharedDiceNotes {
    SharedDiceNotes::read(&play.session.read_untracked().header().notes)
}
