//! The goods in hand and the score, in the dock.

use leptos::prelude::*;

use super::board::Board;
use crate::rules::Keyword;
use crate::rules::kingdom::Good;
use crate::ui::parts::{chip, icon};
use crate::words::kingdom::goods;

/// With `spend`, each good is a button that spends one.
pub fn hand(board: Board, spend: Option<Callback<Good>>) -> AnyView {
    let in_hand = |good: Good| {
        let count = board.watcher.watch(move |shown| shown.sheet.in_hand(good));
        let action = if spend.is_some() { "Spend one of " } else { "" };
        let label = count.map(move |count| format!("{action}{} in hand", goods(good, *count)));
        let content = view! { {icon(good.word())}<b {..count.map(u8::to_string).text()}></b> };
        match spend {
            None => view! { <span class=format!("chip {good}") role="img" {..label.label()} {..label.attribute("title")}>{content}</span> }
                .into_any(),
            Some(spend) => view! {
                <button data-repeats class=format!("chip {good}") on:click=move |_| spend.run(good) {..label.label()}>
                    {content}<small>"Spend"</small>
                </button>
            }
            .into_any(),
        }
    };
    let score = board.watcher.watch(|shown| shown.sheet.score().total());
    view! { {Good::all().map(in_hand).collect_view()}{chip("star", "Score", &score)} }.into_any()
}
