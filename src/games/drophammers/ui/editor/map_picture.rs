//! Giving a quest a picture of its own, and saying where each stop lies on it.

use std::sync::Arc;

use leptos::prelude::*;
use serde_json::Value;
use web_sys::File;

use super::outline::ItemKind;
use super::state::Editor;
use crate::drawing::{Area, Canvas, Layout, Sheet, Size};
use crate::games::drophammers::rules::quest::Quest;
use crate::games::drophammers::words::mark_name;
use crate::rules::{Point, Scan, Seat};
use crate::ui::controls::{Button, Dialog, IconButton};
use crate::ui::files::PickButton;
use crate::ui::icon::Icon;
use crate::ui::intake::{Intake, Job, Taken};
use crate::ui::lazy::lazy_with;
use crate::ui::sheet::{DrawnSheet, Placed};
use crate::ui::viewport::{Pin, Touch, Viewport, with_viewport};
use crate::{msg, t};

const MAP: &str = "/map";

#[component]
pub fn MapPicture(editor: Editor) -> impl IntoView {
    let (intake, is_placing) = (Intake::new(), RwSignal::new(false));
    let picture = Memo::new(move |_| editor.watch(|state| state.checked.sketch.as_ref()?.map.clone()));
    let on_done = Callback::new(move |taken: Vec<Taken>| {
        editor.edit(|draft| taken.iter().for_each(|taken| draft.set(MAP, taken.scan.to_json())));
        is_placing.set(true);
    });
    let on_file = Callback::new(move |file: File| {
        intake.start(Job { file: file.into(), most_pages: 1, finds_spaces: false, always_cuts: true, on_done });
    });
    let remove = move || {
        let removed = picture.get_untracked().map(|scan| scan.to_json()).unwrap_or_default();
        editor.edit(|draft| draft.set(MAP, Value::Null));
        let put_back = move || editor.edit(|draft| draft.set(MAP, removed.clone()));
        editor.toasts.offer_undo(msg!("drophammers-map-picture-removed"), put_back);
    };
    let tools = move || match picture.read().is_some() {
        false => view! { <PickButton icon=Icon::UPLOAD label=t!("drophammers-use-map-picture") on_file /> }.into_any(),
        true => view! {
            <Button icon=Icon::FLAG label=t!("drophammers-place-stops") on_tap=move || is_placing.set(true) />
            <Button icon=Icon::TRASH label=t!("drophammers-remove-map-picture") on_tap=remove />
        }
        .into_any(),
    };
    let placing = move || {
        let (scan, on_close) =
            (picture.get().filter(|_| is_placing.get())?, Callback::new(move |()| is_placing.set(false)));
        Some(lazy_with(with_viewport(async { Ok(()) }), move |()| view! { <StopPlacer editor scan on_close /> }))
    };
    view! {
        <div class="actions">{tools}</div>
        {placing}
        {intake.dialogs()}
    }
}

struct Bare(Scan);

impl Sheet for Bare {
    fn draw(&self, _: Layout, page: Area, canvas: &mut Canvas) {
        canvas.print(|print| print.scan(&self.0.id, page));
    }
}

/// Each tap places a stop and goes on to the next. Those that are placed can be dragged.
#[component]
fn StopPlacer(editor: Editor, scan: Scan, on_close: Callback<()>) -> impl IntoView {
    let quest = Memo::new(move |_| editor.watch(|state| state.checked.sketch.clone()));
    let count = move || quest.read().as_ref().map_or(0, |quest| quest.marks.len());
    let at = move |index: usize| quest.read().as_ref()?.marks.get(index)?.at;
    let due = RwSignal::new(untrack(|| (0..count()).take_while(|index| at(*index).is_some()).count()));
    let place = move |index: usize, point: Point| {
        editor.edit(|draft| draft.set(&format!("{}/at", ItemKind::Mark.pointer(index)), point.to_string().into()));
    };
    let place_next = move |point| {
        if due.get() < count() {
            place(due.get(), point);
            *due.write() += 1;
        }
    };
    let pin = move |index: usize| {
        let (at, on_move) =
            (Signal::derive(move || at(index).unwrap_or_default()), Callback::new(move |point| place(index, point)));
        view! { <Pin at label=t!("drophammers-stop-pin", number = index + 1) text=(index + 1).to_string() on_move /> }
    };
    let placed_stops = move || Vec::from_iter((0..count()).filter(|index| at(*index).is_some()));
    let hint = move || {
        let name = |quest: &Quest| Some(mark_name(quest, quest.marks.get(due.get())?));
        match quest.read().as_ref().and_then(name) {
            Some(mark) => t!("drophammers-tap-stop", number = due.get() + 1, count = count(), mark),
            None => t!("drophammers-stops-placed"),
        }
    };
    // A key has no place to tap, so a stop that is passed over gets its usual one, where the arrows can move it.
    let skip = move || quest.get().map(|quest| quest.stop_at(due.get())).into_iter().for_each(place_next);
    let on_close = Callback::new(move |()| {
        let count = count() - placed_stops().len();
        if count > 0 {
            editor.toasts.say(msg!("drophammers-stops-unplaced", count));
        }
        on_close.run(());
    });
    let (aspect, size) = (scan.aspect(), Size::new(scan.width.into(), scan.height.into()));
    let placed = Placed::by_itself(Arc::new(Bare(scan)), size, Seat::FIRST, Vec::new());
    view! {
        <Dialog title=t!("drophammers-place-stops") on_close>
            <div class="workbench">
                <Viewport
                    aspect
                    on_tap=Callback::new(move |touch: Touch| place_next(touch.point))
                    pins=move || view! { <For each=placed_stops key=usize::clone children=pin /> }
                >
                    <DrawnSheet of=Callback::new(move |()| Some(placed.clone())) on_tap=Callback::new(|_| {}) />
                </Viewport>
                <div class="bench-dock">
                    <p class="bench-hint" role="status" prop:textContent=hint></p>
                    <div class="actions">
                        <IconButton
                            icon=Icon::BACK
                            label=t!("drophammers-earlier-stop")
                            repeats=true
                            on_tap=move || due.set(due.get().saturating_sub(1))
                        />
                        <IconButton icon=Icon::FORWARD label=t!("drophammers-later-stop") repeats=true on_tap=skip />
                        <Button icon=Icon::TICK label=t!("done") on_tap=on_close />
                    </div>
                </div>
            </div>
        </Dialog>
    }
}
