//! A sheet's layers. The print is drawn once for each size, and a tap adds and removes only the items that differ.

use std::cell::RefCell;
use std::collections::BTreeMap;

use leptos::prelude::document;
use web_sys::Element;

use super::placed::Placed;
use crate::browser::picture::bring_pictures;
use crate::browser::scans;
use crate::drawing::{Change, Icon, Item, Layer, Play, Shape, svg};
use crate::rules::Seat;
use crate::ui::patching::children;

const PUT_AWAY: &str = "put-away";

thread_local! {
    static SHAPES_OF_ICONS: RefCell<BTreeMap<&'static str, String>> = RefCell::default();
}

pub struct Layers {
    highlights: ChangingLayer,
    /// Each seat's stay on the page, unseen, so that a turn back to it draws only what is new.
    marks: Vec<ChangingLayer>,
    tags: ChangingLayer,
    seat: Option<Seat>,
}

struct ChangingLayer {
    element: Element,
    /// `None` until it is first drawn.
    items: Option<Layer>,
}

impl Layers {
    /// Replaces all that `parent` holds with the print, and with empty layers for the rest.
    pub fn printed(parent: &Element, placed: &Placed) -> Option<Self> {
        let (print, view_box) = (placed.print()?, svg::view_box(placed.size));
        let drawing = |class: &str, layer: &Layer| {
            let items: String = layer.0.iter().map(on_screen).collect();
            format!(r#"<svg class="drawing{class}" aria-hidden="true" viewBox="{view_box}">{items}</svg>"#)
        };
        let [shown, put_away] = ["", " put-away"].map(|class| drawing(class, &Layer::default()));
        let (ground, lines) = (drawing("", &print.ground), drawing(" print", &print.lines));
        parent.set_inner_html(&[ground, shown.clone(), lines, put_away.repeat(placed.players.len()), shown].concat());

        let mut layers = children(parent).map(|element| ChangingLayer { element, items: None });
        let (highlights, mut marks) = (layers.nth(1)?, layers.skip(1).collect::<Vec<_>>());
        Some(Self { highlights, tags: marks.pop()?, marks, seat: None })
    }

    pub fn show(&mut self, play: &Play, seat: Seat) {
        let before = self.seat.replace(seat);
        if before != Some(seat) {
            for (whose, is_put_away) in [(before, true), (Some(seat), false)] {
                let layer = whose.and_then(|whose| self.marks.get(whose.index()));
                layer.inspect(|layer| _ = layer.element.class_list().toggle_with_force(PUT_AWAY, is_put_away));
            }
        }
        self.highlights.show(play.highlights.in_pen_of(seat), false);
        self.marks.get_mut(seat.index()).into_iter().for_each(|marks| marks.show(play.marks.in_pen_of(seat), true));
        self.tags.show(play.tags.in_pen_of(seat), false);
    }
}

impl ChangingLayer {
    /// An item that joins an inked layer is seen to be drawn.
    fn show(&mut self, items: Layer, is_inked: bool) {
        let are_fresh = is_inked && self.items.is_some();
        let before = self.items.take().unwrap_or_default();
        if before != items {
            apply(&self.element, &before.changes_to(&items), are_fresh);
        }
        self.items = Some(items);
    }
}

fn apply(group: &Element, changes: &[Change], are_fresh: bool) {
    let mut next = group.first_element_child();
    // Items that are added side by side are parsed in one go.
    for run in changes.chunk_by(|one, other| matches!((one, other), (Change::Add(_), Change::Add(_)))) {
        if matches!(run, [Change::Add(_), ..]) {
            let markup: String = run.iter().map(|change| markup_of(change, are_fresh)).collect();
            let (beside, side) = next.as_ref().map_or((group, "beforeend"), |next| (next, "beforebegin"));
            beside.insert_adjacent_html(side, &markup).ok();
        } else if let Some(passed) = next {
            next = passed.next_element_sibling();
            if run == [Change::Remove] {
                passed.remove();
            }
        }
    }
}

fn markup_of(change: &Change, is_fresh: bool) -> String {
    match change {
        Change::Add(item) if is_fresh => format!("<g class=\"fresh\">{}</g>", on_screen(item)),
        Change::Add(item) => on_screen(item),
        Change::Keep | Change::Remove => String::new(),
    }
}

fn on_screen(item: &Item) -> String {
    if let Shape::Picture(picture, area) = item.shape {
        bring_pictures(&picture.file());
        return svg::picture_at(&format!("#{}/{}", picture.file(), picture.id()), area, item);
    }
    if let Shape::Scan(..) = item.shape {
        scans::show();
    }
    svg::unreferenced(item, |icon: Icon| {
        let read = || document().get_element_by_id(icon.id()).map(|symbol| symbol.inner_html()).unwrap_or_default();
        SHAPES_OF_ICONS.with_borrow_mut(|shapes| shapes.entry(icon.id()).or_insert_with(read).clone())
    })
}
