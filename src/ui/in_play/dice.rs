//! The dice on show, and the pad for tapping in real ones.

use leptos::prelude::*;

use super::handle::InPlay;
use crate::play::Command;
use crate::rules::{Chance, Face, Keyword};
use crate::t;
use crate::ui::controls::Roving;
use crate::ui::icon::Die;
use crate::ui::sheet::{Drawing, Watcher, changing_icon};
use crate::words::and;

/// How many real dice the game waits for, if it does.
pub fn real_dice_due(play: InPlay) -> Option<usize> {
    let session = play.session.read();
    if let Chance::Dice(count) = session.uses_real_dice().then(|| session.awaited())?? { Some(count) } else { None }
}

pub fn enter(play: InPlay, face: Face) {
    let entered = play.view.entered;
    entered.write().push(face);
    if untrack(|| real_dice_due(play)).is_some_and(|count| entered.read_untracked().len() >= count) {
        let faces = std::mem::take(&mut *entered.write());
        play.send(Command::EnterDice(faces));
    }
}

#[component]
pub fn FacePad(play: InPlay) -> impl IntoView {
    let is_due = Memo::new(move |_| real_dice_due(play).is_some());
    let key = move |face: Face| {
        view! {
            <button data-repeats aria-label=t!("rolled-face", face) on:click=move |_| enter(play, face)>
                <Die face />
            </button>
        }
    };
    move || {
        is_due.get().then(|| {
            view! {
                <Roving class="face-pad" label=t!("real-dice")>
                    {Face::all().map(key).collect_view()}
                </Roving>
            }
        })
    }
}

/// The latest roll, or the real dice tapped in so far, with blanks up to `count`.
#[component]
pub fn LastRoll(play: InPlay, count: usize) -> impl IntoView {
    // The roll's number is part of the value, so that the same faces rolled again still tumble.
    let shown = Watcher::new(move || {
        let (session, entered) = (play.session.read(), play.view.entered.get());
        let last = session.rolls().next_back().filter(|_| entered.is_empty());
        last.map_or((None, entered), |roll| (Some(session.rolls().len()), roll.faces()))
    })
    .watch(Clone::clone);
    let label = shown.map(|(_, faces)| match &faces[..] {
        [] => t!("no-roll-yet"),
        faces => t!("dice-on-show", faces = and(faces.iter().copied())),
    });
    let sum = shown.map(|(number, faces)| {
        number.map(|_| faces.iter().map(|face| face.pips()).sum::<u8>().to_string()).unwrap_or_default()
    });
    // Two class names for one animation: changing the name restarts it.
    let class = shown.map(|(number, _)| match number {
        None => "roll".to_owned(),
        Some(number) if number.is_multiple_of(2) => "roll even".to_owned(),
        Some(_) => "roll odd".to_owned(),
    });
    let die = |index: usize| {
        let pips = move |faces: &[Face]| faces.get(index).map_or(0, |face| face.pips());
        changing_icon(&shown.map(move |(_, faces)| Some(Drawing::die(pips(faces), ""))))
    };
    view! {
        <div role="img" {..class.class()} {..label.label()}>
            {(0..count).map(die).collect_view()}
            <span class="sum" {..sum.text()}></span>
        </div>
    }
}
