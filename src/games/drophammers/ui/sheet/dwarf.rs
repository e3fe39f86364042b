//! A player's sheet.

use leptos::prelude::*;

use super::board::{Board, Reading, Shown, Spot};
use super::charts;
use crate::games::drophammers::rules::quest::Power;
use crate::games::drophammers::rules::{SheetCell, Stat, Tally};
use crate::games::drophammers::words::stat_name;
use crate::t;
use crate::ui::sheet::{Watched, roving};
use crate::words::NamedCell;

/// A blank sheet prints its starting numbers small, and leaves the boxes to be written in.
pub fn sheet(board: Board, name: Signal<String>, is_blank: bool) -> AnyView {
    let hammer = |shown: &Shown| shown.dwarf().hammer.clone();
    let hammer_line = view! {
        <span class="write-in">
            <small>{t!("drophammers-hammer")}</small>
            <bdi class="handwriting" {..board.watcher.watch(hammer).text()}></bdi>
        </span>
    };
    let hammer_reading = Reading {
        state: Box::new(hammer),
        is_marked: |_| false,
        label: Box::new(|name| label(SheetCell::Hammer, name)),
    };
    let stats = [Stat::Hp, Stat::MaxHp, Stat::Xp, Stat::Level, Stat::Dice, Stat::Poison, Stat::Power];
    let fields = view! {
        <p class="write-in dwarf-name">
            <small>{t!("name")}</small>
            <bdi class="handwriting">{name}</bdi>
        </p>
        {board.spot(Spot::Cell(SheetCell::Hammer), "hammer-name", hammer_reading, hammer_line.into_any())}
        {stats.into_iter().map(|stat| stat_box(board, stat, is_blank)).collect_view()}
    };
    let is_alive = board.watcher.watch(|shown| shown.dwarf().is_alive());
    view! {
        <div {..is_alive
            .either("sheet dwarf-sheet", "sheet dwarf-sheet fallen")
            .class()}>{roving("stats", t!("drophammers-player-sheet"), fields.into_any())} {charts::own(board)}</div>
    }
    .into_any()
}

fn stat_box(board: Board, stat: Stat, is_blank: bool) -> AnyView {
    let (cell, number) = (SheetCell::Stat(stat), move |shown: &Shown| shown.dwarf().stat(stat));
    let text = move |number: &u32| match (stat, *number) {
        (Stat::Power, number) => {
            Power::numbered(number).map(|power| t!("drophammers-power-effect", power)).unwrap_or_default()
        }
        (Stat::Poison, 0) => String::new(),
        (_, number) => number.to_string(),
    };
    let written = match stat {
        _ if is_blank => ().into_any(),
        Stat::Hp => tally(&board.watcher.watch(|shown| Some(shown.dwarf().hp))),
        _ => view! { <b class="handwriting" {..board.watcher.watch(number).map(text).text()}></b> }.into_any(),
    };
    let start = is_blank.then(|| format!(" {}", text(&board.viewed_dwarf().stat(stat))));
    let label = Box::new(move |number: &u32| label(cell, &text(number)));
    let reading = Reading { state: Box::new(number), is_marked: |_| false, label };
    let content = view! {
        <small>{stat_name(stat).text()}{start}</small>
        {written}
    };
    board.spot(Spot::Cell(cell), &format!("stat stat-{stat}"), reading, content.into_any())
}

fn label(cell: SheetCell, value: &str) -> String {
    let cell = cell.name();
    if value.is_empty() { t!("drophammers-unwritten", cell) } else { t!("drophammers-written", cell, value) }
}

/// A total beside the old ones that were struck through.
pub fn tally(hp: &Watched<Option<Tally>>) -> AnyView {
    let digits = |pick: fn(&Tally) -> Option<u32>| {
        hp.map(move |hp| hp.as_ref().and_then(pick).map(|number| number.to_string()).unwrap_or_default()).text()
    };
    view! {
        <span class="tally handwriting">
            <s {..digits(|hp| hp.struck().next())}></s>
            <s {..digits(|hp| hp.struck().nth(1))}></s>
            <b {..digits(|hp| Some(hp.now))}></b>
        </span>
    }
    .into_any()
}
