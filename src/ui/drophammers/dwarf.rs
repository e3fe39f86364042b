//! A player's sheet.

use leptos::prelude::*;

use super::board::{Board, Spot};
use super::charts;
use crate::rules::drophammers::{SheetCell, Stat, Tally};
use crate::ui::parts::roving;
use crate::words::drophammers::{power_effect, stat_name};

/// A blank sheet prints its starting numbers small, and leaves the boxes to be written in.
pub fn sheet(board: Board, name: Signal<String>, is_blank: bool) -> AnyView {
    let hammer = board.watcher.watch(|shown| shown.dwarf().hammer.clone());
    let hammer_line = view! { <span class="write-in"><small>"Hammer"</small><bdi class="handwriting">{move || hammer.get()}</bdi></span> };
    let hammer_state = Box::new(move || (format!("Hammer's name: {}", hammer.get()), false));
    let stats = [Stat::Hp, Stat::MaxHp, Stat::Xp, Stat::Level, Stat::Dice, Stat::Poison, Stat::Power];
    let fields = view! {
        <p class="write-in dwarf-name"><small>"Name"</small><bdi class="handwriting">{name}</bdi></p>
        {board.spot(Spot::Cell(SheetCell::Hammer), "hammer-name", hammer_state, hammer_line.into_any())}
        {stats.into_iter().map(|stat| stat_box(board, stat, is_blank)).collect_view()}
    };
    let is_alive = board.watcher.watch(|shown| shown.dwarf().is_alive());
    view! {
        <div class="sheet dwarf-sheet" class:fallen=move || !is_alive.get()>
            {roving("stats", "Player sheet".to_owned(), fields.into_any())}
            {charts::own(board)}
        </div>
    }
    .into_any()
}

fn stat_box(board: Board, stat: Stat, is_blank: bool) -> AnyView {
    let text = board.watcher.watch(move |shown| match (stat, shown.dwarf().stat(stat)) {
        (Stat::Power, _) => shown.dwarf().power.map(power_effect).unwrap_or_default().to_owned(),
        (Stat::Poison, 0) => String::new(),
        (_, number) => number.to_string(),
    });
    let written = match stat {
        _ if is_blank => ().into_any(),
        Stat::Hp => tally(board.watcher.watch(|shown| shown.dwarf().hp).into()),
        _ => view! { <b class="handwriting">{move || text.get()}</b> }.into_any(),
    };
    let start = is_blank.then(|| format!(" {}", text.get_untracked()));
    let state = move || {
        (format!("{}: {}", stat_name(stat), if text.read().is_empty() { "none".to_owned() } else { text.get() }), false)
    };
    let content = view! { <small>{stat_name(stat)}{start}</small>{written} };
    board.spot(Spot::Cell(SheetCell::Stat(stat)), &format!("stat stat-{stat}"), Box::new(state), content.into_any())
}

/// A total beside the old ones that were struck through.
pub fn tally(hp: Signal<Tally>) -> AnyView {
    let struck = move || hp.get().struck().map(|old| view! { <s>{old}</s> }).collect::<Vec<_>>();
    view! { <span class="tally handwriting">{struck}<b>{move || hp.get().now}</b></span> }.into_any()
}
