//! The goods in hand and the score, in the dock.

use leptos::prelude::*;

use super::board::{Board, good_icon};
use crate::games::kingdom::rules::Good;
use crate::games::kingdom::words::goods;
use crate::rules::Keyword;
use crate::t;
use crate::ui::icon::Icon;
use crate::ui::sheet::chip;

/// With `spend`, each good is a button that spends one.
pub fn hand(board: Board, spend: Option<Callback<Good>>) -> AnyView {
    let in_hand = |good: Good| {
        let count = board.watcher.watch(move |shown| shown.sheet.in_hand(good));
        let label = count.map(move |count| match spend {
            Some(_) => t!("kingdom-spend-one", goods = goods(good, *count)),
            None => t!("kingdom-in-hand", goods = goods(good, *count)),
        });
        let content = view! {
            {good_icon(good)}
            <b {..count.map(u8::to_string).text()}></b>
        };
        match spend {
            None => view! {
                <span class=format!("chip {good}") role="img" {..label.label()} {..label.attribute("title")}>
                    {content}
                </span>
            }
            .into_any(),
            Some(spend) => view! {
                <button data-repeats class=format!("chip {good}") on:click=move |_| spend.run(good) {..label.label()}>
                    {content}
                    <small>{t!("kingdom-spend")}</small>
                </button>
            }
            .into_any(),
        }
    };
    let score = board.watcher.watch(|shown| shown.sheet.score().total());
    view! {
        {Good::all().map(in_hand).collect_view()}
        {chip(Icon::STAR, t!("score"), &score)}
    }
    .into_any()
}
