//! The dice on show, and the pad for tapping in real ones.

use leptos::prelude::*;

use super::state::Table;
use crate::rules::{Chance, Face, Keyword};
use crate::ui::parts::{Drawing, Watcher, changing_icon, die, roving};
use crate::words::list;

/// How many real dice the game waits for, if it does.
pub fn real_dice_due(table: Table) -> Option<usize> {
    let session = table.session.read();
    let Chance::Dice(count) = session.referee().awaited().filter(|_| session.header().uses_real_dice())? else {
        return None;
    };
    Some(count)
}

pub fn enter(table: Table, face: Face) {
    table.entered.write().push(face);
    let faces = table.entered.get_untracked();
    if untrack(|| real_dice_due(table)).is_some_and(|count| faces.len() >= count) {
        table.entered.write().clear();
        table.change(&mut |session| session.enter_roll(&faces));
    }
}

pub fn pad(table: Table) -> impl IntoView {
    let is_due = Memo::new(move |_| real_dice_due(table).is_some());
    let key = move |face: Face| {
        view! { <button data-repeats aria-label=format!("Rolled {face}") on:click=move |_| enter(table, face)>{die(face)}</button> }
    };
    move || {
        is_due.get().then(|| roving("face-pad", "Real dice".to_owned(), Face::all().map(key).collect_view().into_any()))
    }
}

/// The table's latest roll, or the real dice tapped in so far, with blanks up to `count`.
pub fn last_roll(table: Table, count: usize) -> AnyView {
    // The roll's number is part of the value, so that the same faces rolled again still tumble.
    let shown = Watcher::new(move || {
        let (session, entered) = (table.session.read(), table.entered.get());
        let last = session.rolls().next_back().filter(|_| entered.is_empty());
        last.map_or((None, entered), |roll| (Some(session.rolls().len()), roll.faces()))
    })
    .watch(Clone::clone);
    let label = shown.map(|(_, faces)| match &faces[..] {
        [] => "No roll yet".to_owned(),
        faces => format!("Dice: {}", list(faces, "and")),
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
            {(0..count).map(die).collect_view()}<span class="sum" {..sum.text()}></span>
        </div>
    }
    .into_any()
}
