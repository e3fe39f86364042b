//! A dwarf's score and its parts, in the dock.

use leptos::prelude::*;

use crate::games::drophammers::sheet::icons;
use crate::t;
use crate::ui::icon::Icon;
use crate::ui::in_play::Chip;

/// `score` has the points for rows, XP and HP.
#[component]
pub fn Vitals(score: Memo<[i32; 3]>) -> impl IntoView {
    view! {
        <Chip icon=icons::HEART name=t!("drophammers-hp") number=Signal::derive(move || score.get()[2]) />
        <Chip icon=Icon::SWORD name=t!("drophammers-xp") number=Signal::derive(move || score.get()[1]) />
        <Chip icon=Icon::STAR name=t!("score") number=Signal::derive(move || score.get().iter().sum::<i32>()) />
    }
}
