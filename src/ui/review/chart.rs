//! A line chart over the rounds, with a marker on the round on show.

use leptos::prelude::*;

use super::replay::Replay;
use crate::play::least_round_step;
use crate::rules::Seat;
use crate::scene::pen_class;
use crate::words::{and, sentences};
use crate::{msg, t};

const WIDTH: i32 = 320;
const HEIGHT: i32 = 200;
/// The edges of the plot, with room outside them for its numbers.
const LEFT: i32 = 28;
const RIGHT: i32 = WIDTH - 30;
const TOP: i32 = 10;
const BASE: i32 = HEIGHT - 20;
const LABEL_HEIGHT: i32 = 12;
const MOST_TICKS: i32 = 5;
/// Lines differ by more than their colour.
const DASHES: [&str; 5] = ["none", "6 3", "1.5 4", "9 3 1 3", "3 6"];

pub struct Line {
    pub name: String,
    /// Whose pen draws it.
    pub seat: Seat,
    /// One for the start, and one for each round.
    pub values: Vec<i32>,
}

#[component]
pub fn LineChart(replay: Replay, #[prop(into)] title: String, lines: Vec<Line>) -> impl IntoView {
    let rounds = lines.iter().map(|line| line.values.len() as i32 - 1).max().unwrap_or(0).max(1);
    let values = || lines.iter().flat_map(|line| line.values.iter().copied());
    let step = tick_step(values().max().unwrap_or(0));
    let top = (values().max().unwrap_or(0).max(1) + step - 1) / step * step;
    let x = move |round: i32| LEFT + (RIGHT - LEFT) * round / rounds;
    let y = |value: i32| BASE - (BASE - TOP) * value.max(0) / top;

    // The markup holds only numbers. Names are set as text, in the key and the description.
    let mut shapes = String::new();
    for value in (0..=top).step_by(step as usize) {
        shapes += &format!(
            r#"<path class="grid" d="M{LEFT} {0}H{RIGHT}"/><text class="value" x="{1}" y="{2}">{value}</text>"#,
            y(value),
            LEFT - 5,
            y(value) + 4
        );
    }
    for round in (0..=rounds).step_by(tick_step(rounds) as usize) {
        shapes += &format!(r#"<text x="{}" y="{}">{round}</text>"#, x(round), HEIGHT - 5);
    }
    let mut labelled = Vec::new();
    for (line, dashes) in lines.iter().zip(DASHES.iter().cycle()) {
        let points: Vec<_> =
            (0..).zip(&line.values).map(|(round, value)| format!("{},{}", x(round), y(*value))).collect();
        shapes += &format!(
            r#"<polyline class="{}" stroke-dasharray="{dashes}" points="{}"/>"#,
            pen_class(line.seat),
            points.join(" ")
        );
        let last = line.values.last().copied().unwrap_or(0);
        if labelled.iter().all(|other: &i32| (other - y(last)).abs() >= LABEL_HEIGHT) {
            labelled.push(y(last));
            shapes += &format!(
                r#"<text class="last {}" x="{}" y="{}">{last}</text>"#,
                pen_class(line.seat),
                RIGHT + 4,
                y(last) + 4
            );
        }
    }

    let told = |line: &Line| msg!("chart-line", name = &line.name, values = and(line.values.iter().copied()));
    let description = t!("chart-description", title, lines = sentences(lines.iter().map(told)));
    let key = |(line, dashes): (&Line, &&str)| {
        let sample =
            format!(r#"<svg viewBox="0 0 26 6"><polyline stroke-dasharray="{dashes}" points="1,3 25,3"/></svg>"#);
        view! {
            <span class=pen_class(line.seat)>
                <i inner_html=sample></i>
                <bdi>{line.name.clone()}</bdi>
            </span>
        }
    };
    let plot = move || {
        let marker = format!(r#"<path class="marker" d="M{} {TOP}V{BASE}"/>"#, x(replay.round() as i32));
        format!(r#"<svg viewBox="0 0 {WIDTH} {HEIGHT}">{marker}{shapes}</svg>"#)
    };
    view! {
        <div class="line-chart" role="img" aria-label=description>
            <div class="plot" inner_html=plot></div>
            <p class="key">{lines.iter().zip(DASHES.iter().cycle()).map(key).collect_view()}</p>
        </div>
    }
}

fn tick_step(most: i32) -> i32 {
    least_round_step(|step| most <= step * MOST_TICKS)
}
