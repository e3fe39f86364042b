//! Tapping in real dice, and correcting one where it lies.

use leptos::prelude::*;

use super::handle::InPlay;
use super::view_state::WrongDie;
use crate::browser::tab_memory;
use crate::play::Command;
use crate::rules::{Chance, Face, Keyword};
use crate::ui::controls::Roving;
use crate::ui::icon::Die;
use crate::{msg, t};

const HALF_ENTERED: &str = "half-entered-roll";

/// How many real dice the game waits for, if it does.
pub fn due(play: InPlay) -> Option<usize> {
    let session = play.session.read();
    if let Chance::Dice(count) = session.uses_real_dice().then(|| session.awaited())?? { Some(count) } else { None }
}

/// Takes a face for the die being corrected, or else for the next that is due.
pub fn enter(play: InPlay, face: Face) {
    let (view, entered) = (play.view, play.view.entered);
    if view.holds_back_play() {
        return;
    }
    match (view.correcting.try_update(Option::take).flatten(), untrack(|| due(play))) {
        (Some(WrongDie::Rolled(die)), _) => play.send(Command::CorrectDie(die, face)),
        (Some(WrongDie::Entered(position)), _) => {
            entered.write().get_mut(position).into_iter().for_each(|old| *old = face)
        }
        (None, Some(count)) if entered.read_untracked().len() + 1 < count => entered.write().push(face),
        (None, Some(_)) => {
            let faces = std::mem::take(&mut *entered.write());
            play.send(Command::EnterDice(faces.into_iter().chain([face]).collect()));
        }
        (None, None) => view.explain(msg!("how-to-correct")),
    }
}

/// Keeps a half-entered roll through a reload. It comes back only to the same game at the same move.
fn remember_entered(play: InPlay) {
    let moment = move || (play.saved_id(), play.session.read_untracked().log().len());
    if let Some((_, pips)) = tab_memory::recall::<(_, Vec<u8>)>(HALF_ENTERED).filter(|(then, _)| moment() == *then) {
        let faces = pips.into_iter().filter_map(|pips| Face::all().find(|face| face.pips() == pips));
        play.view.entered.set(faces.take(untrack(|| due(play)).unwrap_or(1) - 1).collect());
    }
    let remember = move |faces: &Vec<Face>, _: Option<&Vec<Face>>, _| {
        tab_memory::remember(HALF_ENTERED, &(moment(), faces.iter().map(|face| face.pips()).collect::<Vec<_>>()));
    };
    Effect::watch(move || play.view.entered.get(), remember, false);
}

/// It keeps its place for as long as the game uses real dice, so that the sheet stays still.
#[component]
pub fn FacePad(play: InPlay) -> impl IntoView {
    remember_entered(play);
    let is_used = Memo::new(move |_| play.session.read().uses_real_dice());
    let is_wanted = Memo::new(move |_| due(play).is_some() || play.view.correcting.read().is_some());
    let key = move |face: Face| {
        view! {
            <button
                class:due=move || is_wanted.get()
                data-repeats=move || play.view.correcting.read().is_none()
                aria-label=t!("rolled-face", face)
                aria-disabled=move || (!is_wanted.get()).to_string()
                on:click=move |_| enter(play, face)
            >
                <Die face />
            </button>
        }
    };
    move || {
        is_used.get().then(|| {
            view! {
                <Roving class="face-pad" label=t!("real-dice")>
                    {Face::all().map(key).collect_view()}
                </Roving>
            }
        })
    }
}

/// A real die on show. A tap chooses it to be corrected.
#[component]
pub fn CorrectableDie(play: InPlay, face: Face, die: WrongDie) -> impl IntoView {
    let correcting = play.view.correcting;
    view! {
        <button
            class="real-die"
            aria-label=t!("correct-die", face)
            aria-pressed=move || (correcting.get() == Some(die)).to_string()
            on:click=move |_| correcting.update(|chosen| *chosen = (*chosen != Some(die)).then_some(die))
        >
            <Die face />
        </button>
    }
}
