//! Setting the four corners of a sheet, and turning it.

use leptos::prelude::*;

use crate::rules::Point;
use crate::scanning::wire::{Cut, Picture};
use crate::t;
use crate::ui::controls::{Button, Checkbox, Dialog};
use crate::ui::icon::Icon;
use crate::ui::viewport::{Pin, Trace, Viewport};
use crate::words::Message;

const TURN: Icon = Icon::new("turn");

#[component]
pub(super) fn Cutter(
    picture: Picture,
    cut: Cut,
    problem: Option<Message>,
    answer: Callback<Cut>,
    on_close: Callback<()>,
) -> impl IntoView {
    let evens_out = RwSignal::new(cut.evens_out);
    let (cut, upright) = (RwSignal::new(cut), picture.width as f32 / picture.height as f32);
    let turns = Memo::new(move |_| cut.get().quarter_turns % 4);
    let aspect = Signal::derive(move || if turns.get().is_multiple_of(2) { upright } else { 1.0 / upright });
    let unturned = move |point: Point| turned(point.shares().into(), 4 - turns.get_untracked());
    let pin = move |corner: usize| {
        let at = Signal::derive(move || {
            let [across, down] = turned(cut.get().corners[corner], turns.get());
            Point::at_shares(across, down)
        });
        let on_move = Callback::new(move |point| cut.write().corners[corner] = unturned(point));
        view! { <Pin at label=t!("intake-corner", number = corner + 1) on_move is_live=true /> }
    };
    let crop = Callback::new(move |points: Vec<Point>| {
        let [[x, y], [other_x, other_y]] = [points[0], points[1]].map(unturned);
        let (left, top, right, bottom) = (x.min(other_x), y.min(other_y), x.max(other_x), y.max(other_y));
        cut.write().corners = [[left, top], [right, top], [right, bottom], [left, bottom]];
    });
    let outline = move || cut.get().corners.iter().fold("M".to_owned(), |path, [x, y]| format!("{path} {x} {y}")) + "z";
    let hint = match problem {
        Some(problem) => view! {
            <p class="bench-hint problem" role="alert">
                {problem.text()}
            </p>
        }
        .into_any(),
        None => view! { <p class="bench-hint">{t!("intake-corners-how")}</p> }.into_any(),
    };
    view! {
        <Dialog title=t!("intake-crop-and-turn") on_close>
            <div class="workbench">
                <Viewport aspect tracing=Some((Trace::Box, crop)) pins=move || (0..4).map(pin).collect_view()>
                    <svg class="cutter" viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true">
                        <g transform=move || format!("rotate({} 0.5 0.5)", 90 * u16::from(turns.get()))>
                            <image href=picture.address width="1" height="1" preserveAspectRatio="none" />
                            <path class="outside" d=move || format!("M0 0H1V1H0z{}", outline()) />
                            <path class="edge" d=outline />
                        </g>
                    </svg>
                </Viewport>
                <div class="bench-dock">
                    {hint} <div class="actions">
                        <Button
                            icon=TURN
                            label=t!("intake-turn")
                            repeats=true
                            on_tap=move || cut.write().quarter_turns = (turns.get_untracked() + 1) % 4
                        />
                        <Button label=t!("intake-keep-all") on_tap=move || cut.write().corners = Cut::WHOLE.corners />
                        <Checkbox name=t!("intake-even-out") detail="" checked=evens_out />
                    </div>
                    <button
                        type="button"
                        class="button primary"
                        on:click=move |_| {
                            answer
                                .run(Cut {
                                    evens_out: evens_out.get(),
                                    ..cut.get()
                                })
                        }
                    >
                        {t!("intake-use-this")}
                    </button>
                </div>
            </div>
        </Dialog>
    }
}

/// Where a point of a page is once that has been turned clockwise.
fn turned(shares: [f32; 2], quarter_turns: u8) -> [f32; 2] {
    (0..quarter_turns).fold(shares, |[across, down], _| [1.0 - down, across])
}
