//! Picking a number with one tap, and no keyboard.

use std::ops::RangeInclusive;

use leptos::prelude::*;

use crate::games::monster_lands::rules::Figure;
use crate::games::monster_lands::sheet::icons;
use crate::t;
use crate::ui::controls::IconButton;
use crate::ui::icon::{self, Icon};

/// As `style/battles.css` lays them out.
const CELLS_IN_A_ROW: i32 = 8;
const ARROWS: i32 = 2;

/// A range that does not fit is shown a stretch at a time.
#[component]
pub fn NumberStrip(
    #[prop(into)] label: String,
    range: RangeInclusive<i32>,
    #[prop(into)] chosen: Signal<i32>,
    on_pick: Callback<i32>,
    /// Where the first stretch starts, unless the chosen number is elsewhere.
    #[prop(optional)]
    from: i32,
    #[prop(default = 3)] rows: i32,
    /// With a figure that counts dice, each number is a die, and tapping one takes all up to it.
    #[prop(optional_no_strip)]
    dice: Option<Figure>,
) -> impl IntoView {
    let (least, most) = range.into_inner();
    let is_whole = most - least < rows * CELLS_IN_A_ROW;
    let shown = if is_whole { most - least + 1 } else { rows * CELLS_IN_A_ROW - ARROWS };
    let within_range = move |first: i32| first.clamp(least, most - shown + 1);
    let now = chosen.get_untracked();
    let is_elsewhere = now != 0 && !(from..from + shown).contains(&now);
    let first = RwSignal::new(within_range(if is_elsewhere { now - shown / 2 } else { from }));

    let cell = move |number: i32| {
        let is_die = dice.is_some() && number > 0;
        view! {
            <button
                type="button"
                class:taken=move || is_die && number <= chosen.get()
                aria-pressed=move || (number == chosen.get()).to_string()
                on:click=move |_| on_pick.run(number)
            >
                {icon::maybe(is_die.then_some(icons::BLANK_DIE))}
                <b>{signed(number)}</b>
            </button>
        }
    };
    let arrow = move |icon, label: String, by: i32| {
        let turn = move || first.update(|first| *first = within_range(*first + by));
        (!is_whole).then(|| view! { <IconButton icon label repeats=true on_tap=turn /> })
    };
    view! {
        <div class=dice.map_or("strip".to_owned(), |kind| format!("strip dice {kind}")) role="group" aria-label=label>
            {arrow(Icon::BACK, t!("monster-lands-lower"), -shown)}
            <For each=move || first.get()..first.get() + shown key=i32::clone children=cell />
            {arrow(Icon::FORWARD, t!("monster-lands-higher"), shown)}
        </div>
    }
}

pub fn signed(number: i32) -> String {
    number.to_string().replace('-', "−")
}
