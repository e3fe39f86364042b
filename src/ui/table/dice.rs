//! The dice on show, and the pad for tapping in real ones.

use leptos::prelude::*;

use super::state::Table;
use crate::rules::{Chance, Face, Keyword};
use crate::ui::parts::{changing_icon, die, roving};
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
        view! { <button aria-label=format!("Rolled {face}") on:click=move |_| enter(table, face)>{die(face)}</button> }
    };
    move || {
        is_due.get().then(|| roving("face-pad", "Real dice".to_owned(), Face::all().map(key).collect_view().into_any()))
    }
}

/// The table's latest roll, or the real dice tapped in so far, with blanks up to `count`.
pub fn last_roll(table: Table, count: usize) -> AnyView {
    // The position is part of the value, so that the same faces rolled again still tumble.
    let shown = Memo::new(move |_| {
        let (session, entered) = (table.session.read(), table.entered.get());
        let last =
            session.log().iter().enumerate().rfind(|(_, entry)| entry.is_chance()).filter(|_| entered.is_empty());
        last.map_or((None, entered), |(position, roll)| (Some(position), roll.faces()))
    });
    let label = move || match &shown.read().1[..] {
        [] => "No roll yet".to_owned(),
        faces => format!("Dice: {}", list(faces, "and")),
    };
    let sum =
        move || shown.with(|(position, faces)| position.map(|_| faces.iter().map(|face| face.pips()).sum::<u8>()));
    // Two class names for one animation: changing the name restarts it.
    let class = move || match shown.read().0 {
        None => "roll",
        Some(_) if table.session.read_untracked().rolls_so_far().is_multiple_of(2) => "roll even",
        Some(_) => "roll odd",
    };
    let die = |index: usize| {
        let name = move || format!("die-{}", shown.read().1.get(index).map_or("blank", |face| face.word()));
        changing_icon("icon die", Box::new(name))
    };
    view! { <div class=class role="img" aria-label=label>{(0..count).map(die).collect_view()}<span class="sum">{sum}</span></div> }
        .into_any()
}
