//! What shared dice add to a game in play.

use leptos::prelude::*;

use super::addresses::{DAILY_RESULT, INVITE, REMATCH, route};
use super::ending::EndingDialog;
use super::standings;
use super::verdict::{self, ExpertsScore};
use crate::play::Session;
use crate::t;
use crate::ui::controls::{Button, LinkButton};
use crate::ui::icon::Icon;
use crate::ui::in_play::{FrameOptions, InPlay};
use crate::ui::lazy::{Fetch, Fetched, Lazy, wasm_split};

/// `None` for a game on dice of its own. The menu sets `asks_last_round`, and [`TableCaption`] then asks.
pub fn frame_options(
    play: InPlay,
    asks_last_round: RwSignal<bool>,
    fetch_expert: Fetch<ExpertsScore>,
) -> Option<FrameOptions> {
    let header = play.session.read_untracked().header().clone();
    let game = header.table().or(header.daily()).map(|_| header.game)?;
    let results_note = ViewFn::from(move || {
        let round = play.session.read_untracked().referee().round();
        view! { <p class="final-round">{t!("final-round", round)}</p> }
    });
    let Some(code) = header.table() else {
        let play_again = play.saved_id().map(|id| {
            ViewFn::from(move || view! { <LinkButton icon=Icon::UPLOAD label=t!("share-result") to=route(game, &[DAILY_RESULT, &id]) /> })
        });
        let results_note = ViewFn::from(move || {
            view! {
                {results_note.run()}
                <Lazy part=async move { Ok((daily_verdict().await?, fetch_expert().await?)) } let:parts>
                    {(parts.0)(&play.session.read_untracked(), parts.1)}
                </Lazy>
            }
        });
        return Some(FrameOptions { results_note, play_again, ..FrameOptions::default() });
    };
    let results_note = ViewFn::from(move || {
        view! {
            {results_note.run()}
            <Lazy part=table_standings() let:standings>
                {standings(&play.session.read_untracked())}
            </Lazy>
        }
    });
    let (invite, rematch) = (route(game, &[INVITE, code]), route(game, &[REMATCH, code]));
    let menu = ViewFn::from(move || {
        view! {
            <LinkButton icon=Icon::LINK label=t!("table-code") to=invite.clone() />
            <Button icon=Icon::FLAG label=t!("ending-open") on_tap=move || asks_last_round.set(true) />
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
    let code = play.session.read_untracked().header().table()?.to_owned();
    let last_round = Memo::new(move |_| play.session.read().header().last_round());
    let caption = move || match last_round.get() {
        Some(round) => t!("table-last-round", code = &code, round),
        None => t!("table-title", code = &code),
    };
    let on_close = Callback::new(move |()| asks_last_round.set(false));
    let dialog = move || {
        asks_last_round.get().then(|| {
            view! {
                <Lazy part=ending_dialog() let:dialog>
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

#[wasm_split(shared_dice, fallible)]
fn ending_dialog() -> Fetched<fn(InPlay, Callback<()>) -> AnyView> {
    Ok(|play, on_close| view! { <EndingDialog play on_close /> }.into_any())
}

#[wasm_split(shared_dice, fallible)]
fn table_standings() -> Fetched<fn(&Session) -> AnyView> {
    Ok(|session| standings::view(session).into_any())
}

#[wasm_split(shared_dice, fallible)]
fn daily_verdict() -> Fetched<fn(&Session, ExpertsScore) -> AnyView> {
    Ok(|session, experts_score| verdict::view(session, experts_score).into_any())
}
