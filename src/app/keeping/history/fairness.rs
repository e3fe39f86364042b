//! How often each face has come up.

use leptos::prelude::*;

use super::bar_chart::BarChart;
use crate::saves::fairness::{FEWEST_DICE, FaceCounts, Reading};
use crate::t;
use crate::words::{and, decimal};

#[component]
pub fn Faces(source: String, counts: FaceCounts) -> impl IntoView {
    let reading = match counts.reading() {
        Reading::TooFew => t!("fairness-too-few", fewest = FEWEST_DICE),
        Reading::Ordinary => t!("fairness-ordinary"),
        Reading::Uneven => t!("fairness-uneven"),
        Reading::VeryUneven => t!("fairness-very-uneven"),
    };
    let values = counts.0.map(i64::from).to_vec();
    let description = t!("fairness-chart", source = &source, counts = and(counts.0));
    let has_dice = counts.total() > 0;
    let figures = match has_dice {
        true => t!("fairness-expected", count = counts.total(), each = decimal(counts.expected())),
        false => t!("fairness-none"),
    };
    view! {
        <div class="charted">
            <div>
                <p class="item-row-name">{source}</p>
                <p class="aside">{figures}</p>
                {has_dice.then(|| view! { <p>{reading}</p> })}
            </div>
            {has_dice.then(|| view! { <BarChart description values expected=counts.expected() /> })}
        </div>
    }
}
