//! The enemy boxes of a sheet in pencil or on paper, which hold plain numbers.

use leptos::prelude::*;

use super::board::{Board, Reading, Shown, Spot};
use super::dwarf::tally;
use crate::games::drophammers::rules::{ENEMY_BOXES, SheetCell};
use crate::t;
use crate::ui::sheet::roving;

const PRINTED_BOXES: usize = 15;
const BOXES_TO_A_ROW: usize = 5;

/// Fifteen boxes, and more as they fill up.
pub fn boxes(board: Board) -> AnyView {
    let count = Memo::new(move |_| {
        let used = board.marks.read().enemies.iter().rposition(Option::is_some).map_or(0, |last| last + 1);
        (used + 1).next_multiple_of(BOXES_TO_A_ROW).clamp(PRINTED_BOXES, ENEMY_BOXES)
    });
    let enemy_box = move |index: usize| {
        let reading = Reading {
            state: Box::new(move |shown: &Shown| shown.marks.enemies[index].map(|hp| hp.now)),
            is_marked: |hp| *hp == Some(0),
            label: Box::new(move |hp| match hp {
                None => t!("drophammers-enemy-empty", number = index + 1),
                Some(hp) => t!("drophammers-enemy-label", number = index + 1, hp = *hp),
            }),
        };
        let hp = board.watcher.watch(move |shown| shown.marks.enemies[index]);
        let content = view! {
            <small>{index + 1}</small>
            {tally(&hp)}
        };
        board.spot(Spot::Cell(SheetCell::Enemy(index)), "enemy-box", reading, content.into_any())
    };
    view! {
        <p class="region-title">{t!("drophammers-enemy-hp")}</p>
        {move || roving(
            "enemy-boxes",
            t!("drophammers-enemy-hp"),
            (0..count.get()).map(enemy_box).collect_view().into_any(),
        )}
    }
    .into_any()
}
