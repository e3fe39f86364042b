//! What goes where on a clan sheet.

use leptos::prelude::*;

use super::cells::Board;
use crate::rules::Keyword;
use crate::rules::monster_lands::{Affinity, FULL_TABLE, GLORY_TO_END, SheetCell, Stat};
use crate::ui::parts::blocks::{block, line, live};
use crate::ui::parts::{Ink, icon, mark};
use crate::words::capitalized;
use crate::words::monster_lands::stat_name;

/// Each stock's icon, and the class that tints it.
const STOCKS: [(Stat, &str, &str); 10] = [
    (Stat::Reputation, "flag", "clan-label wash-red"),
    (Stat::Gold, "coin", "clan-label wash-gold"),
    (Stat::Trophies, "trophy", "clan-label wash-gold"),
    (Stat::Mercenaries, "mercenary", "clan-label wash-blue"),
    (Stat::Lands, "land", "clan-label wash-green"),
    (Stat::Tokens, "shield", "clan-label wash-blue"),
    (Stat::Traps, "trap", "clan-label"),
    (Stat::Potions, "potion", "clan-label wash-violet"),
    (Stat::Venoms, "venom", "clan-label wash-green"),
    (Stat::ExtraDice, "dice", "clan-label wash-red"),
];
const AFFINITY_CLASSES: [&str; 5] = [
    "clan-affinity wash-red",
    "clan-affinity wash-blue",
    "clan-affinity",
    "clan-affinity wash-green",
    "clan-affinity wash-violet",
];

pub fn sheet(board: Board, names: Vec<String>, store: Option<AnyView>) -> AnyView {
    let (forge, clans) = untrack(|| (board.marks.read().forge, board.marks.read().clans.len()));
    let name = board.handwriting(&board.name(names));
    let head = vec![
        block("sheet-title", vec![icon("cannon"), line("", "Monster Lands")]),
        block("write-in", vec![line("aside", "Clan"), name]),
    ];
    let stocks = STOCKS.iter().map(|(stat, emblem, class)| stock(board, *stat, emblem, class)).collect();
    let mut affinities = vec![block(
        "clan-affinity clan-key",
        vec![line("region-title", "Icons"), line("", "Mercenaries"), line("", "Lands")],
    )];
    affinities.extend(forge.affinities().map(|affinity| icons(board, affinity)));
    let mut side = vec![store.unwrap_or_else(|| own_store(board))];
    if clans == FULL_TABLE {
        side.extend(
            [(Stat::GateUsed, "gate"), (Stat::LinkUsed, "link")]
                .map(|(stat, emblem)| board.tick_box(emblem, stat, stat_name(stat))),
        );
    }
    side.push(board.tick_box("mercenary", Stat::HanabayOut, stat_name(Stat::HanabayOut)));
    let regions = vec![
        block("clan-head", head),
        block("clan-glory", vec![stock(board, Stat::Glory, "crown", "clan-label wash-gold"), glory_track(board)]),
        block("clan-stocks", stocks),
        block("clan-side", side),
        block("clan-affinities", affinities),
    ];
    block("sheet-frame", vec![block("sheet clan-sheet", regions), live(move || board.open_dialog())])
}

fn stock(board: Board, stat: Stat, emblem: &str, label_class: &'static str) -> AnyView {
    let label = block(label_class, vec![icon(emblem), line("", stat_name(stat))]);
    block("clan-stock", vec![label, board.counter(SheetCell::Stat(stat))])
}

/// It only repeats the counter beside it, so a screen reader skips it.
fn glory_track(board: Board) -> AnyView {
    let earned = board.watch(SheetCell::Stat(Stat::Glory)).map(|glory| usize::from(*glory));
    let space = |glory: usize| {
        let class = earned.map(move |earned| *earned >= glory).either("clan-space reached", "clan-space");
        view! { <div {..class.class()}>{line("", &glory.to_string())}{mark("pen-slash", &Ink::along(&earned, glory))}</div> }
    };
    let spaces: Vec<_> = (1..=GLORY_TO_END.into()).map(space).collect();
    view! { <div class="clan-track" aria-hidden="true">{spaces}</div> }.into_any()
}

fn icons(board: Board, affinity: Affinity) -> AnyView {
    let label = vec![icon(&format!("affinity-{affinity}")), line("", &capitalized(affinity.word()))];
    let parts = vec![
        block("clan-label", label),
        board.counter(SheetCell::MercenaryIcons(affinity)),
        board.counter(SheetCell::LandIcons(affinity)),
    ];
    block(AFFINITY_CLASSES[affinity.index()], parts)
}

fn own_store(board: Board) -> AnyView {
    let parts = vec![
        line("region-title", stat_name(Stat::Weapon)),
        board.write_in("clan-weapon", SheetCell::Stat(Stat::Weapon)),
        board.tick_box("cannon", Stat::Worn, "Worn"),
    ];
    block("clan-store", parts)
}
