//! The goods in hand and the score, in the dock.

use leptos::prelude::*;

use crate::games::kingdom::rules::{Good, Sheet};
use crate::games::kingdom::sheet::icons;
use crate::games::kingdom::words::goods;
use crate::rules::Keyword;
use crate::t;
use crate::ui::icon::Icon;
use crate::ui::in_play::Chip;

#[component]
pub fn Hand(
    marks: Memo<Sheet>,
    /// With this, each good is a button that spends one.
    #[prop(optional)]
    on_spend: Option<Callback<Good>>,
) -> impl IntoView {
    let in_hand = |good: Good| {
        let (count, class) = (Memo::new(move |_| marks.read().in_hand(good)), format!("chip {good}"));
        let Some(on_spend) = on_spend else {
            let label = move || t!("kingdom-in-hand", goods = goods(good, count.get()));
            return view! {
                <span class=class role="img" aria-label=label title=label>
                    {icons::of_good(good)}
                    <b>{count}</b>
                </span>
            }
            .into_any();
        };
        let label = move || t!("kingdom-spend-one", goods = goods(good, count.get()));
        view! {
            <button class=class data-repeats aria-label=label on:click=move |_| on_spend.run(good)>
                {icons::of_good(good)}
                <b>{count}</b>
                <small>{t!("kingdom-spend")}</small>
            </button>
        }
        .into_any()
    };
    view! {
        {Good::all().map(in_hand).collect_view()}
        <Chip icon=Icon::STAR name=t!("score") number=Signal::derive(move || marks.read().score().total()) />
    }
}
