//! A dwarf's score and its parts, in the dock and the results.

use leptos::prelude::*;

use crate::games::drophammers::rules::{Ending, Sheets};
use crate::games::drophammers::sheet::icons;
use crate::games::drophammers::words::verdict;
use crate::ui::icon::Icon;
use crate::ui::in_play::{Breakdown, Chip};
use crate::words::Message;
use crate::{msg, t};

/// `score` has the points for rows, XP and HP.
#[component]
pub fn Vitals(score: Memo<[i32; 3]>) -> impl IntoView {
    view! {
        <Chip icon=icons::HEART name=t!("drophammers-hp") number=Signal::derive(move || score.get()[2]) />
        <Chip icon=Icon::SWORD name=t!("drophammers-xp") number=Signal::derive(move || score.get()[1]) />
        <Chip icon=Icon::STAR name=t!("score") number=Signal::derive(move || score.get().iter().sum::<i32>()) />
    }
}

pub fn breakdown(marks: &Sheets, ending: Option<Ending>) -> Breakdown {
    static PARTS: [(Icon, Message); 3] = [
        (icons::HAMMER, msg!("drophammers-rows")),
        (Icon::SWORD, msg!("drophammers-xp")),
        (icons::HEART, msg!("drophammers-hp")),
    ];
    Breakdown {
        verdict: ending.map(verdict),
        parts: &PARTS,
        seats: marks.dwarves.iter().map(|dwarf| dwarf.score().to_vec()).collect(),
    }
}
