//! The enemy boxes of a sheet in pencil or on paper, which hold plain numbers.

use leptos::prelude::*;

use super::board::{Board, Spot};
use super::dwarf::tally;
use crate::rules::drophammers::{ENEMY_BOXES, SheetCell};
use crate::ui::parts::roving;

const PRINTED_BOXES: usize = 15;
const BOXES_TO_A_ROW: usize = 5;

/// Fifteen boxes, and more as they fill up.
pub fn boxes(board: Board) -> AnyView {
    let count = Memo::new(move |_| {
        let used = board.marks.read().enemies.iter().rposition(Option::is_some).map_or(0, |last| last + 1);
        (used + 1).next_multiple_of(BOXES_TO_A_ROW).clamp(PRINTED_BOXES, ENEMY_BOXES)
    });
    let enemy_box = move |index: usize| {
        let hp = move || board.marks.read().enemies[index];
        let state = move || {
            let state = hp().map_or("empty".to_owned(), |hp| {
                if hp.now == 0 { "slain".to_owned() } else { format!("{} HP", hp.now) }
            });
            (format!("Enemy {}, {state}", index + 1), hp().is_some_and(|hp| hp.now == 0))
        };
        let content = view! { <small>{index + 1}</small>{move || hp().map(|hp| tally(hp.into()))} };
        board.spot(Spot::Cell(SheetCell::Enemy(index)), "enemy-box", Box::new(state), content.into_any())
    };
    view! {
        <p class="region-title">"Enemy HP"</p>
        {move || roving("enemy-boxes", "Enemy HP".to_owned(), (0..count.get()).map(enemy_box).collect_view().into_any())}
    }
    .into_any()
}
