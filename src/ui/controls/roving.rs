//! A group of cells that is one tab stop, with arrow keys inside it.

use leptos::prelude::*;
use leptos::{ev, html};
use web_sys::{Element, HtmlElement};

use crate::browser::page::find_all_in;

#[component]
pub fn Roving(#[prop(into)] class: String, #[prop(into)] label: Signal<String>, children: Children) -> impl IntoView {
    let group = NodeRef::<html::Div>::new();
    let cells = move || group.get_untracked().map(|group| find_all_in(&group, "button")).unwrap_or_default();
    group.on_load(move |_| choose_tab_stop(&cells()));

    let on_focus = move |event: ev::FocusEvent| make_tab_stop(&cells(), Some(&event_target(&event)));
    let on_key = move |event: ev::KeyboardEvent| {
        if let Some(next) = neighbour(&cells(), &event_target(&event), &event.key()) {
            event.prevent_default();
            next.focus().ok();
        }
    };
    view! {
        <div class=class role="group" aria-label=label node_ref=group on:focusin=on_focus on:keydown=on_key>
            {children()}
        </div>
    }
}

/// Gives each of these groups one stop again, once the cells that are coming or going have done so.
pub fn mend_tab_stops(selector: &'static str) {
    request_animation_frame(move || {
        let groups = document().body().map(|body| find_all_in(&body, selector)).unwrap_or_default();
        groups.iter().for_each(|group| choose_tab_stop(&find_all_in(group, "button")));
    });
}

/// The stop is where the focus is, or else on the first cell.
fn choose_tab_stop(cells: &[HtmlElement]) {
    let focused = document().active_element();
    make_tab_stop(cells, cells.iter().find(|cell| Some(cell.as_ref()) == focused.as_ref()).or(cells.first()));
}

fn make_tab_stop(cells: &[HtmlElement], stop: Option<&HtmlElement>) {
    cells.iter().for_each(|cell| cell.set_tab_index(if Some(cell) == stop { 0 } else { -1 }));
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
