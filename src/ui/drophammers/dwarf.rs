//! A player's sheet.

use leptos::prelude::*;

use super::board::{Board, Reading, Shown, Spot};
use super::charts;
use crate::rules::drophammers::{DwarfSheet, SheetCell, Stat, Tally};
use crate::ui::parts::{Watched, roving};
use crate::words::drophammers::{power_effect, stat_name};

/// A blank sheet prints its starting numbers small, and leaves the boxes to be written in.
pub fn sheet(board: Board, name: Signal<String>, is_blank: bool) -> AnyView {
    let hammer = |shown: &Shown| shown.dwarf().hammer.clone();
    let hammer_line = view! {
        <span class="write-in"><small>"Hammer"</small><bdi class="handwriting" {..board.watcher.watch(hammer).text()}></bdi></span>
    };
    let hammer_reading = written_text("Hammer's name", Box::new(hammer));
    let stats = [Stat::Hp, Stat::MaxHp, Stat::Xp, Stat::Level, Stat::Dice, Stat::Poison, Stat::Power];
    let fields = view! {
        <p class="write-in dwarf-name"><small>"Name"</small><bdi class="handwriting">{name}</bdi></p>
        {board.spot(Spot::Cell(SheetCell::Hammer), "hammer-name", hammer_reading, hammer_line.into_any())}
        {stats.into_iter().map(|stat| stat_box(board, stat, is_blank)).collect_view()}
    };
    let is_alive = board.watcher.watch(|shown| shown.dwarf().is_alive());
    view! {
        <div {..is_alive.either("sheet dwarf-sheet", "sheet dwarf-sheet fallen").class()}>
            {roving("stats", "Player sheet".to_owned(), fields.into_any())}
            {charts::own(board)}
        </div>
    }
    .into_any()
}

fn stat_box(board: Board, stat: Stat, is_blank: bool) -> AnyView {
    let text = move |dwarf: &DwarfSheet| match (stat, dwarf.stat(stat)) {
        (Stat::Power, _) => dwarf.power.map(power_effect).unwrap_or_default().to_owned(),
        (Stat::Poison, 0) => String::new(),
        (_, number) => number.to_string(),
    };
    let written = match stat {
        _ if is_blank => ().into_any(),
        Stat::Hp => tally(&board.watcher.watch(|shown| Some(shown.dwarf().hp))),
        _ => view! { <b class="handwriting" {..board.watcher.watch(move |shown| text(shown.dwarf())).text()}></b> }
            .into_any(),
    };
    let start = is_blank.then(|| format!(" {}", text(&board.viewed_dwarf())));
    let reading = written_text(stat_name(stat), Box::new(move |shown| text(shown.dwarf())));
    let content = view! { <small>{stat_name(stat)}{start}</small>{written} };
    board.spot(Spot::Cell(SheetCell::Stat(stat)), &format!("stat stat-{stat}"), reading, content.into_any())
}

fn written_text(name: &'static str, text: Box<dyn Fn(&Shown) -> String + Send + Sync>) -> Reading<String> {
    let label = Box::new(move |text: &String| format!("{name}: {}", if text.is_empty() { "none" } else { text }));
    Reading { state: text, is_marked: |_| false, label }
}

/// A total beside the old ones that were struck through.
pub fn tally(hp: &Watched<Option<Tally>>) -> AnyView {
    let digits = |pick: fn(&Tally) -> Option<u32>| {
        hp.map(move |hp| hp.as_ref().and_then(pick).map(|number| number.to_string()).unwrap_or_default()).text()
    };
    view! {
        <span class="tally handwriting">
            <s {..digits(|hp| hp.struck().next())}></s><s {..digits(|hp| hp.struck().nth(1))}></s><b {..digits(|hp| Some(hp.now))}></b>
        </span>
    }
    .into_any()
}
