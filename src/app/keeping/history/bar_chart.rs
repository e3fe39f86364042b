//! A small bar chart.

use leptos::prelude::*;

const WIDTH: i64 = 300;
const WIDEST_COLUMN: i64 = 50;
/// The tallest bar's top and the baseline, with room outside them for a line of text.
const TOP: i64 = 16;
const BASE: i64 = 66;

/// A bar for each value. With `expected`, the bars are the faces of a die and a dashed line marks that level.
#[component]
pub fn BarChart(description: String, values: Vec<i64>, #[prop(optional)] expected: Option<f64>) -> impl IntoView {
    let highest = values.iter().copied().max().unwrap_or(0).max(1);
    let level = |value: f64| BASE - (value.max(0.0) / highest as f64 * (BASE - TOP) as f64) as i64;
    let column = (WIDTH / values.len().max(1) as i64).min(WIDEST_COLUMN);
    let mut shapes = String::new();
    for (index, value) in (0..).zip(&values) {
        let (left, middle, top) = (index * column + 3, index * column + column / 2, level(*value as f64));
        // Counts stand in a row above the chart, clear of the dashed line.
        let (width, height, above) = (column - 6, BASE - top, if expected.is_some() { TOP } else { top } - 4);
        shapes += &format!(
            r#"<rect x="{left}" y="{top}" width="{width}" height="{height}" rx="2"/><text x="{middle}" y="{above}">{value}</text>"#
        );
        if expected.is_some() {
            shapes += &format!(
                r##"<use href="#die-{}" class="icon die" x="{}" y="{}" width="20" height="20"/>"##,
                index + 1,
                middle - 10,
                BASE + 3
            );
        }
    }
    if let Some(expected) = expected {
        shapes += &format!(r#"<path d="M0 {}h{WIDTH}"/>"#, level(expected));
    }
    let height = BASE + if expected.is_some() { 24 } else { 2 };
    // The markup holds only numbers. The description, which may hold a name, is set as an attribute.
    let markup = format!(r#"<svg viewBox="0 0 {WIDTH} {height}" aria-hidden="true">{shapes}</svg>"#);
    view! { <div class="bar-chart" role="img" aria-label=description inner_html=markup></div> }
}
