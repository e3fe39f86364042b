//! A quest's map: a winding path of marks, with the party's marker on it.

use leptos::prelude::*;

use crate::games::drophammers::rules::quest::{Day, Mark, Quest};
use crate::games::drophammers::ui::icons;
use crate::games::drophammers::words::mark_name;
use crate::ui::icon::{self, Icon};
use crate::ui::sheet::{Ink, Watched, mark};

/// Draws the path with `per_row` marks to a stretch. `day` marks have been reached.
///
/// `stop` wraps the drawing of the mark at each position, to make it a button where there is something to tap.
pub fn map(quest: &Quest, day: &Watched<usize>, per_row: usize, stop: &dyn Fn(usize, AnyView) -> AnyView) -> AnyView {
    let last = quest.marks.len().saturating_sub(1);
    let place = |(index, mark): (usize, &Mark)| {
        let (row, step) = (index / per_row, index % per_row);
        let is_leftward = row % 2 == 1;
        let column = if is_leftward { per_row - step } else { step + 1 };
        let onward = match (step + 1 == per_row, is_leftward) {
            _ if index == last => "ends",
            (false, false) => "goes-right",
            (false, true) => "goes-left",
            (true, false) => "turns-right",
            (true, true) => "turns-left",
        };
        let class = day.map(move |day| [index + 1 < *day]).classes(&format!("map-stop {onward}"), ["walked"]);
        view! {
            <div style=format!("grid-area: {} / {column}", row + 1) {..class}>
                {stop(index, drawing(quest, mark, index, day))}
            </div>
        }
    };
    let stops = quest.marks.iter().enumerate().map(place).collect_view();
    view! {
        <div class="map" style=format!("--per-row: {per_row}")>
            {stops}
        </div>
    }
    .into_any()
}

fn drawing(quest: &Quest, stop: &Mark, index: usize, day: &Watched<usize>) -> AnyView {
    let (class, emblem) = match &stop.day {
        Day::Quiet => ("map-mark quiet", None),
        Day::Rest(_) => ("map-mark rest", Some(Icon::STAR)),
        Day::Fight(groups) => {
            let toughest = groups
                .iter()
                .filter_map(|group| quest.monsters.get(group.monster))
                .max_by_key(|monster| monster.hp.at(1));
            ("map-mark fight", toughest.map(|monster| icons::monster(monster.icon)))
        }
    };
    // A mark is crossed off when the party moves on from it.
    let ink = Ink::along(day, index + 2);
    view! {
        <span class=class>
            {icon::maybe(emblem)} {mark("pen-slash", &ink)}
            <span class="party-marker" {..day.map(move |day| index + 1 == *day).shows()}>
                {icons::HAMMER}
            </span>
        </span>
        <small>
            <b>{index + 1}</b>
            " "
            <bdi>{mark_name(stop).text()}</bdi>
        </small>
    }
    .into_any()
}
