use leptos::ev::{KeyboardEvent, PointerEvent};
use leptos::prelude::*;
use web_sys::Element;

use crate::drawing::zoom::Lens;
use crate::rules::Point;

pub(super) const RADIUS: f32 = 22.0;
/// What an arrow key moves it by, in pixels.
const STEP: f32 = 4.0;

/// A handle on a viewport's page, which is dragged or moved with the arrow keys.
#[component]
pub fn Pin(
    #[prop(into)] at: Signal<Point>,
    label: String,
    #[prop(optional, into)] text: String,
    on_move: Callback<Point>,
    /// It is told of each move as a drag goes on, and not only of the last.
    #[prop(optional)]
    is_live: bool,
) -> impl IntoView {
    let (lens, dragged) = (expect_context::<Memo<Lens>>(), RwSignal::new(None));
    let centre = move || lens.get().page().at(dragged.get().unwrap_or_else(|| at.get()));
    // It keeps its distance from the finger, which then hides less of what it points at.
    let grip = StoredValue::new(None);
    let press = move |event: PointerEvent| {
        let (x, y) = untrack(centre);
        grip.set_value(Some((x - event.client_x() as f32, y - event.client_y() as f32)));
        event_target::<Element>(&event).set_pointer_capture(event.pointer_id()).ok();
    };
    let slide = move |event: PointerEvent| {
        let Some((x, y)) = grip.get_value() else { return };
        let point = lens.get_untracked().point_at((x + event.client_x() as f32, y + event.client_y() as f32));
        if is_live { on_move.run(point) } else { dragged.set(Some(point)) }
    };
    let lift = move |_| {
        grip.set_value(None);
        let point = dragged.write().take();
        point.into_iter().for_each(|point| on_move.run(point));
    };
    let press_key = move |event: KeyboardEvent| {
        let ((x, y), step) = (untrack(centre), if event.shift_key() { 5.0 * STEP } else { STEP });
        let to = match event.key().as_str() {
            "ArrowLeft" => (x - step, y),
            "ArrowRight" => (x + step, y),
            "ArrowUp" => (x, y - step),
            "ArrowDown" => (x, y + step),
            _ => return,
        };
        event.prevent_default();
        on_move.run(lens.get_untracked().point_at(to));
    };
    view! {
        <button
            type="button"
            class="pin"
            aria-label=label
            data-text=text
            style=move || format!("translate:{}px {}px", centre().0 - RADIUS, centre().1 - RADIUS)
            on:pointerdown=press
            on:pointermove=slide
            on:touchmove=|event| event.prevent_default()
            on:lostpointercapture=lift
            on:keydown=press_key
        ></button>
    }
}
