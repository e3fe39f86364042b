use std::ops::RangeInclusive;

use leptos::prelude::*;

use crate::msg;
use crate::ui::controls::{Control, Field};

/// A whole number between two limits. What is typed outside them is shown with its problem, and changes nothing.
#[component]
pub fn CountField(
    label: String,
    limits: RangeInclusive<u16>,
    #[prop(into)] count: Signal<u16>,
    on_count: Callback<u16>,
) -> impl IntoView {
    let ((least, most), refused) = (limits.into_inner(), RwSignal::new(None));
    let text = Signal::derive(move || refused.get().unwrap_or_else(|| count.get().to_string()));
    let on_input = Callback::new(move |typed: String| {
        let is_step_too_far = count.get_untracked() == most && typed == (most + 1).to_string();
        let number = typed.trim().parse().ok().filter(|number| (least..=most).contains(number));
        refused.set((number.is_none() && !is_step_too_far).then_some(typed));
        number.into_iter().for_each(|number| on_count.run(number));
    });
    let problem = Signal::derive(move || refused.read().is_some().then(|| msg!("any-sheet-from-to", least, most)));
    view! { <Field label control=Control::Number(least.into()) text on_input problem /> }
}
