//! The goods in hand and the score, in the dock.

use leptos::prelude::*;

use crate::rules::Keyword;
use crate::rules::kingdom::{Good, Sheet};
use crate::ui::parts::{chip, icon};
use crate::words::kingdom::goods;

/// With `spend`, each good is a button that spends one.
pub fn hand(sheet: Signal<Sheet>, spend: Option<Callback<Good>>) -> AnyView {
    let in_hand = |good: Good| {
        let count = Memo::new(move |_| sheet.read().in_hand(good));
        let label = move || format!("{} in hand", goods(good, count.get()));
        let content = view! { {icon(good.word())}<b>{count}</b> };
        match spend {
            None => view! { <span class=format!("chip {good}") role="img" aria-label=label title=label>{content}</span> }.into_any(),
            Some(spend) => view! {
                <button class=format!("chip {good}") aria-label=move || format!("Spend one of {}", label()) on:click=move |_| spend.run(good)>
                    {content}<small>"Spend"</small>
                </button>
            }
            .into_any(),
        }
    };
    let score = Memo::new(move |_| sheet.read().score().total());
    view! { {Good::all().map(in_hand).collect_view()}{chip("star", "Score", score.into())} }.into_any()
}
