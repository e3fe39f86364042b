//! What fingers, a mouse and the keys do to a viewport.

use leptos::ev::{FocusEvent, KeyboardEvent, MouseEvent, PointerEvent, TouchEvent, WheelEvent};
use leptos::html::Div;
use leptos::prelude::*;
use web_sys::Element;

use crate::drawing::Area;
use crate::drawing::gesture::{Gesture, Motion, distance};
use crate::drawing::zoom::{Lens, Zoom};
use crate::rules::Point;

/// In pixels: the least that a finger and a mouse can hit, and what a space that is smaller is enlarged to.
const LEAST_FOR_FINGER: f32 = 24.0;
const LEAST_FOR_MOUSE: f32 = 12.0;
const EASY: f32 = 38.0;
/// A stroke has a point every few pixels.
const STRIDE: f32 = 3.0;

#[derive(Clone, Copy)]
pub struct Touch {
    pub point: Point,
    /// The size of one, as a share of the page's longer side.
    pub pixel: f32,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Trace {
    Stroke,
    /// Its points are two opposite corners.
    Box,
}

/// What is drawn, and who is given its points at the end.
pub type Tracing = (Trace, Callback<Vec<Point>>);

#[derive(Clone, Copy)]
struct Hands {
    element: NodeRef<Div>,
    lens: Memo<Lens>,
    zoom: RwSignal<Zoom>,
    /// It is kept until the click that follows it.
    gesture: StoredValue<Option<Gesture>>,
    least_space: StoredValue<f32>,
    tracing: Signal<Option<Tracing>>,
    traced: RwSignal<Vec<Point>>,
}

#[component]
pub(super) fn Surface(
    lens: Memo<Lens>,
    zoom: RwSignal<Zoom>,
    on_tap: Option<Callback<Touch>>,
    space_at: Option<Callback<Touch, Option<f32>>>,
    tracing: Signal<Option<Tracing>>,
    children: Children,
) -> impl IntoView {
    let (element, gesture, least_space) = (NodeRef::new(), StoredValue::default(), StoredValue::default());
    let hands = Hands { element, lens, zoom, gesture, least_space, tracing, traced: RwSignal::default() };
    let on_click = move |event: MouseEvent| {
        // A click from a key or a screen reader is for the button that it is on.
        let Some(gesture) = gesture.write_value().take().filter(|_| event.detail() > 0) else { return };
        event.stop_propagation();
        gesture
            .tap()
            .and_then(|at| hands.touch_or_enlarge(at, space_at))
            .zip(on_tap)
            .inspect(|(touch, on_tap)| on_tap.run(*touch));
    };
    view! {
        <div
            class="viewport-surface"
            data-surface=""
            node_ref=element
            on:pointerdown=move |event| hands.press(&event)
            on:pointermove=move |event| hands.slide(&event)
            on:pointerup=move |event| hands.lift(&event, true)
            on:pointercancel=move |event| hands.lift(&event, false)
            on:touchmove=move |event| hands.claim(&event)
            on:click:capture=on_click
            on:wheel=move |event| hands.turn_wheel(&event)
            on:keydown=move |event| hands.press_key(&event)
            on:focusin=move |event| hands.follow_focus(&event)
        >
            {children()}
            <svg class="viewport-trace" aria-hidden="true">
                <path d=move || hands.outline() />
            </svg>
        </div>
    }
}

impl Hands {
    fn in_room(self, x: f64, y: f64) -> (f32, f32) {
        let room = self.element.get_untracked().map(|element| element.get_bounding_client_rect());
        room.map_or((0.0, 0.0), |room| ((x - room.left()) as f32, (y - room.top()) as f32))
    }

    fn place_of(self, event: &MouseEvent) -> (f32, f32) {
        self.in_room(event.client_x().into(), event.client_y().into())
    }

    fn area_of(self, element: &Element) -> Area {
        let edges = element.get_bounding_client_rect();
        let (x, y) = self.in_room(edges.left(), edges.top());
        Area::new(x, y, edges.width() as f32, edges.height() as f32)
    }

    fn move_page(self, factor: f32, from: (f32, f32), to: (f32, f32)) {
        self.zoom.set(self.lens.get_untracked().moved(factor, from, to).zoom);
    }

    fn press(self, event: &PointerEvent) {
        let (finger, at) = (event.pointer_id(), self.place_of(event));
        self.traced.set(Vec::new());
        self.least_space.set_value(if event.pointer_type() == "mouse" { LEAST_FOR_MOUSE } else { LEAST_FOR_FINGER });
        self.gesture.update_value(|gesture| match gesture {
            Some(gesture) if !event.is_primary() => gesture.press(finger, at),
            _ => *gesture = (event.button() == 0).then(|| Gesture::begin(finger, at)),
        });
    }

    fn slide(self, event: &PointerEvent) {
        // A mouse's button may have been let go outside.
        if event.buttons() == 0 && event.pointer_type() == "mouse" {
            return;
        }
        let slide = |gesture: &mut Gesture| gesture.slide(event.pointer_id(), self.place_of(event));
        let Some(motion) = self.gesture.write_value().as_mut().and_then(slide) else { return };
        self.element.get_untracked().inspect(|element| _ = element.set_pointer_capture(event.pointer_id()));
        match (motion, self.tracing.get_untracked()) {
            (Motion::Drag { from, to }, Some((trace, _))) => self.extend(trace, from, to),
            (Motion::Drag { from, to }, None) => self.move_page(1.0, from, to),
            (Motion::Pinch { factor, from, to }, _) => self.move_page(factor, from, to),
        }
    }

    /// Chromium would take a quick stroke for a fling, and the next tap for no more than a stop to it.
    fn claim(self, event: &TouchEvent) {
        if self.gesture.read_value().as_ref().is_some_and(|gesture| gesture.tap().is_none()) {
            event.prevent_default();
        }
    }

    fn extend(self, trace: Trace, from: (f32, f32), to: (f32, f32)) {
        let (lens, mut points) = (self.lens.get_untracked(), self.traced.write());
        let last = points.last().copied().unwrap_or(lens.point_at(from));
        if points.is_empty() {
            points.push(last);
        }
        if trace == Trace::Box {
            points.truncate(1);
        }
        if trace == Trace::Box || distance(lens.page().at(last), lens.page().at(lens.point_at(to))) >= STRIDE {
            points.push(lens.point_at(to));
        }
    }

    fn lift(self, event: &PointerEvent, is_meant: bool) {
        self.gesture.write_value().iter_mut().for_each(|gesture| gesture.lift(event.pointer_id()));
        let points = std::mem::take(&mut *self.traced.write());
        if let Some((_, on_trace)) = self.tracing.get_untracked().filter(|_| is_meant && points.len() > 1) {
            on_trace.run(points);
        }
    }

    fn outline(self) -> Option<String> {
        let (points, page) = (self.traced.get(), self.lens.get().page());
        let corners = Vec::from_iter(points.into_iter().map(|point| page.at(point)));
        Some(match (self.tracing.get_untracked()?.0, &corners[..]) {
            (_, []) => return None,
            (Trace::Box, [(left, top), (right, bottom)]) => format!("M{left} {top}H{right}V{bottom}H{left}z"),
            _ => corners.iter().fold("M".to_owned(), |path, (x, y)| format!("{path} {x:.1} {y:.1}")),
        })
    }

    /// `None` if the tap was beside the page, or on a space that had to be enlarged first.
    fn touch_or_enlarge(self, at: (f32, f32), space_at: Option<Callback<Touch, Option<f32>>>) -> Option<Touch> {
        let lens = self.lens.get_untracked();
        let (page, point) = (lens.page(), lens.point_at(at));
        let touch = Touch { point, pixel: 1.0 / page.width.max(page.height) };
        (distance(page.at(point), at) < STRIDE).then_some(())?;
        let side = space_at.and_then(|space_at| space_at.run(touch)).map(|side| side / touch.pixel);
        let enlarged =
            side.filter(|side| *side < self.least_space.get_value()).map(|side| lens.moved(EASY / side, at, at));
        match enlarged.filter(|enlarged| enlarged.zoom.scale() > lens.zoom.scale()) {
            Some(enlarged) => self.zoom.set(enlarged.revealing(Area::around(at, 2.0 * EASY, 2.0 * EASY)).zoom),
            None => return Some(touch),
        }
        None
    }

    fn turn_wheel(self, event: &WheelEvent) {
        event.prevent_default();
        let pixels =
            event.delta_y() as f32 * if event.delta_mode() == WheelEvent::DOM_DELTA_PIXEL { 1.0 } else { 30.0 };
        // A pinch on a touchpad comes as a slow wheel with Ctrl.
        let speed = if event.ctrl_key() { 0.01 } else { 0.002 };
        self.move_page((-pixels * speed).clamp(-0.5, 0.5).exp(), self.place_of(event), self.place_of(event));
    }

    fn press_key(self, event: &KeyboardEvent) {
        let factor = match event.key().as_str() {
            _ if event.ctrl_key() || event.meta_key() => return,
            "+" | "=" => 1.5,
            "-" => 1.0 / 1.5,
            _ => return,
        };
        self.move_page(factor, self.area_of(&event_target(event)).centre(), self.lens.get_untracked().centre());
    }

    fn follow_focus(self, event: &FocusEvent) {
        let focused = event_target::<Element>(event);
        // The page must not move under a finger.
        if focused.matches(":focus-visible") == Ok(true) {
            self.zoom.set(self.lens.get_untracked().revealing(self.area_of(&focused).inset(-8.0, -8.0)).zoom);
        }
    }
}
