//! A group of cells that is one tab stop, with arrow keys inside it. Whatever holds such groups passes its events here.

use leptos::ev::{Event, FocusEvent, KeyboardEvent};
use leptos::prelude::{document, event_target};
use web_sys::{Element, HtmlElement};

use crate::browser::page::find_all_in;

const GROUP: &str = "[data-roving]";

pub fn on_focus(event: FocusEvent) {
    make_tab_stop(&cells_around(&event), Some(&event_target(&event)));
}

pub fn on_key(event: &KeyboardEvent) {
    if let Some(next) = neighbour(&cells_around(event), &event_target(event), &event.key()) {
        event.prevent_default();
        next.focus().ok();
    }
}

/// Gives each group inside an element one stop again, after cells have come or gone.
pub fn mend_tab_stops(parent: &Element) {
    find_all_in(parent, GROUP).iter().for_each(|group| choose_tab_stop(&find_all_in(group, "button")));
}

fn cells_around(event: &Event) -> Vec<HtmlElement> {
    let group = event_target::<Element>(event).closest(GROUP).ok().flatten();
    group.map(|group| find_all_in(&group, "button")).unwrap_or_default()
}

/// The stop is where the focus is, or else on the first cell.
fn choose_tab_stop(cells: &[HtmlElement]) {
    let focused = document().active_element();
    make_tab_stop(cells, cells.iter().find(|cell| Some(cell.as_ref()) == focused.as_ref()).or(cells.first()));
}

fn make_tab_stop(cells: &[HtmlElement], stop: Option<&HtmlElement>) {
    for cell in cells {
        let index = if Some(cell) == stop { "0" } else { "-1" };
        if cell.get_attribute("tabindex").as_deref() != Some(index) {
            cell.set_attribute("tabindex", index).ok();
        }
    }
}

/// Left and right follow the reading order. Up and down follow the layout, which differs between screens.
fn neighbour<'a>(cells: &'a [HtmlElement], from: &HtmlElement, key: &str) -> Option<&'a HtmlElement> {
    let position = cells.iter().position(|cell| cell == from)?;
    let downward = match key {
        "ArrowLeft" => return cells.get(position.saturating_sub(1)),
        "ArrowRight" => return cells.get(position + 1).or(cells.last()),
        "Home" => return cells.first(),
        "End" => return cells.last(),
        "ArrowUp" => -1,
        "ArrowDown" => 1,
        _ => return None,
    };
    const SAME_ROW: i32 = 8;
    let (x, y) = centre(from);
    let distance = |cell: &HtmlElement| {
        let (cell_x, cell_y) = centre(cell);
        let ahead = (cell_y - y) * downward;
        (ahead > SAME_ROW).then_some(ahead + 2 * (cell_x - x).abs())
    };
    let nearest = cells.iter().filter_map(|cell| Some((distance(cell)?, cell))).min_by_key(|(distance, _)| *distance);
    nearest.map(|(_, cell)| cell).or(cells.get(position))
}

fn centre(element: &Element) -> (i32, i32) {
    let area = element.get_bounding_client_rect();
    ((area.left() + area.width() / 2.0) as i32, (area.top() + area.height() / 2.0) as i32)
}
