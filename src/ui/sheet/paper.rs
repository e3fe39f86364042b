//! A sheet on a printed page.

use leptos::prelude::*;

use crate::drawing::{Canvas, Layout, Sheet, Size, svg};
use crate::words::Message;

/// As wide as the page, which is 718 units to its 190 mm.
#[component]
pub fn PaperSheet(sheet: Box<dyn Sheet>, size: Size) -> impl IntoView {
    let markup = svg::whole(&Canvas::whole(&*sheet, Layout::Paper, size), size);
    view! { <div class="paper-sheet" inner_html=markup></div> }
}

/// The rules in brief, for the foot of a printed page.
#[component]
pub fn Reminder(
    /// Each step's name and rule.
    steps: Vec<(Message, Message)>,
) -> impl IntoView {
    let step = |(name, rule): (Message, Message)| {
        view! {
            <p>
                <strong>{name.text()}</strong>
                " "
                {rule.text()}
            </p>
        }
    };
    view! { <div class="reminder">{steps.into_iter().map(step).collect_view()}</div> }
}
