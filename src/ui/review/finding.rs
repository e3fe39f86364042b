//! One finding at a time, so that it is whole above the sheet that it speaks of.

use leptos::prelude::*;

use super::replay::Replay;
use crate::t;
use crate::ui::icon::Icon;

/// Its children are its buttons.
#[component]
pub fn Finding(
    /// A figure or a picture.
    badge: AnyView,
    title: String,
    /// What comes under the title: a sentence, or a bar.
    detail: AnyView,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    view! {
        <div class="finding-badge">{badge}</div>
        <div class="finding-words" aria-live="polite">
            <h2>{title}</h2>
            {detail}
        </div>
        {children.map(|buttons| view! { <div class="finding-actions">{buttons()}</div> })}
    }
}

/// Steps through `count` findings, and round to the first again. The sheet is wound to each.
#[component]
pub fn Tour(replay: Replay, count: usize, wind_to: Callback<usize>, draw: Callback<usize, AnyView>) -> impl IntoView {
    let at = RwSignal::new(0);
    Effect::new(move || {
        if !replay.is_wound_by_hand.get_value() {
            untrack(|| wind_to.run(0));
        }
    });
    let step_on = move |_| {
        at.update(|at| *at = (*at + 1) % count);
        replay.is_wound_by_hand.set_value(false);
        wind_to.run(at.get_untracked());
    };
    let next = view! {
        <button type="button" class="next-finding" title=t!("review-next") data-repeats on:click=step_on>
            <span class="unseen">{t!("review-next")}</span>
            {Icon::FORWARD}
            <span>{move || format!("{}/{count}", at.get() + 1)}</span>
        </button>
    };
    let shown = move || {
        let at = at.get();
        untrack(|| draw.run(at))
    };
    (shown, (count > 1).then_some(next))
}
