//! The map, opened out from its strip.

use std::sync::Arc;

use leptos::prelude::*;

use crate::drawing::Target;
use crate::games::drophammers::rules::Sheets;
use crate::games::drophammers::sheet::Map;
use crate::games::drophammers::words::{story_of, title_of};
use crate::rules::Seat;
use crate::ui::controls::Dialog;
use crate::ui::sheet::{FixedSheet, SharedSheet};

const WIDTH: f32 = 330.0;
const MARKS_PER_ROW: usize = 4;

/// A tap on a mark tells what waits there, and is passed on.
#[component]
pub fn MapDialog(
    marks: Signal<Sheets>,
    #[prop(optional)] on_tap: Option<Callback<Target>>,
    #[prop(into)] on_close: Callback<()>,
) -> impl IntoView {
    let (quest, party) = marks.with_untracked(|marks| Some((marks.quest.clone()?, marks.dwarves.len())))?;
    let (title, told) = (title_of(&quest), RwSignal::new(story_of(&quest)));
    let on_tap = Callback::new(move |target: Target| {
        told.set(target.rule.text());
        on_tap.inspect(|on_tap| on_tap.run(target));
    });
    let map = move |day| Map { quest: Arc::clone(&quest), day, party, per_row: MARKS_PER_ROW };
    let size = map(0).size_at(WIDTH);
    let sheet = Signal::derive(move || -> SharedSheet { Arc::new(map(marks.read().day)) });
    Some(view! {
        <Dialog title on_close>
            <FixedSheet sheet size seat=Seat::FIRST on_tap />
            <p class="map-words" aria-live="polite" prop:textContent=told></p>
        </Dialog>
    })
}
