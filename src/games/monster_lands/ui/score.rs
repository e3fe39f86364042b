//! A clan's Glory, gold and score, in the dock.

use leptos::prelude::*;

use crate::games::monster_lands::rules::{Sheets, Stat};
use crate::games::monster_lands::sheet::icons;
use crate::games::monster_lands::words::stat_name;
use crate::t;
use crate::ui::icon::Icon;
use crate::ui::in_play::{Chip, InPlay};

#[component]
pub fn Hand(play: InPlay, marks: Signal<Sheets>) -> impl IntoView {
    let clan = Memo::new(move |_| marks.read().clans.get(play.view.seat.get().index()).copied().unwrap_or_default());
    let stat = move |stat| Signal::derive(move || i32::from(clan.read().stats[stat]));
    view! {
        <div class="clan-hand">
            <Chip icon=Icon::CROWN name=stat_name(Stat::Glory) number=stat(Stat::Glory) />
            <Chip icon=icons::COIN name=stat_name(Stat::Gold) number=stat(Stat::Gold) />
            <Chip
                icon=Icon::STAR
                name=t!("score")
                number=Signal::derive(move || marks.read().score(&clan.read()).total())
            />
        </div>
    }
}
