//! Dice of 1 to 7 pips, in a hand or on a sheet.

use leptos::prelude::*;

use super::board::{Shown, Spot};
use crate::ui::sheet::{Drawing, Watched, Watcher, changing_icon, pen_class};

/// A chain of bonus dice has no limit, but the page has.
pub const MOST_DICE_SHOWN: usize = 24;

/// It is hidden while it has no pips. With 0 it is a blank.
pub fn die(pips: &Watched<Option<u8>>) -> AnyView {
    changing_icon(&pips.map(|pips| pips.map(|pips| Drawing::die(pips, ""))))
}

/// The dice placed on a spot, each in its owner's pen.
pub fn sitting(watcher: Watcher<Shown>, spot: Spot) -> AnyView {
    let count = watcher.watch(move |shown| shown.dice_on(spot).take(MOST_DICE_SHOWN).count());
    let dice = count.keep_drawn(move |position| {
        let placed = watcher.watch(move |shown| shown.dice_on(spot).nth(position));
        changing_icon(&placed.map(|placed| placed.map(|(seat, pips)| Drawing::die(pips, &pen_class(seat)))))
    });
    view! { <span class="sitting">{dice}</span> }.into_any()
}
