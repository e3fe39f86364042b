//! The six production rows, and the four borders around them.

use leptos::prelude::*;

use super::board::{Board, good_icon, points};
use crate::games::kingdom::rules::{BORDER_LENGTH, Border, Building, Good, SheetCell};
use crate::rules::{Face, Keyword};
use crate::t;
use crate::ui::sheet::{Ink, Watched, die, icon, mark, roving};

pub fn realm(board: Board) -> AnyView {
    let rows = Face::all().map(|face| row(board, face)).collect_view().into_any();
    // In pencil each track is a group of its own.
    let rows = match board.is_pencil() {
        true => view! { <div class="production">{rows}</div> }.into_any(),
        false => roving("production", t!("kingdom-production"), rows),
    };
    let legends = view! {
        <p class="legend north-west">
            <span>{icon("farm")}{t!("kingdom-building-label", building = Building::Farm)}</span>
            <span>"1"{good_icon(Good::Food)}</span>
        </p>
        <p class="legend north-east">
            <span>{icon("mine")}{t!("kingdom-building-label", building = Building::Mine)}</span>
            <span>"3"{good_icon(Good::Food)}</span>
        </p>
        <p class="legend south-west">
            <span>{icon("shield")}"×2"</span>
            <span>"2"{good_icon(Good::Gem)}</span>
        </p>
        <p class="legend south-east">
            <span>{icon("sword")}{t!("kingdom-legend-raid-top")}</span>
            <span>{t!("kingdom-legend-raid-bottom")}</span>
        </p>
    };
    view! { <div class="realm">{Border::all().map(|side| border(board, side)).collect_view()} {rows} {legends}</div> }
        .into_any()
}

fn row(board: Board, face: Face) -> AnyView {
    let lost = SheetCell::Lost(face);
    let state =
        board.watcher.watch(move |shown| [shown.dice.is_some_and(|dice| dice.shows(face)), shown.reaches(lost, 1)]);
    view! {
        <div {..state
            .classes(
                "production-row",
                ["rolled", "lost"],
            )}>
            {track(board, Good::Food, face)} {building(board, Building::Farm, face)}
            {board
                .spot(
                    lost,
                    "production-die",
                    view! {
                        {die(face)}
                        {mark("pen-cross", &board.ink(lost, 1))}
                    }
                        .into_any(),
                )} {building(board, Building::Mine, face)} {track(board, Good::Gem, face)}
        </div>
    }
    .into_any()
}

fn building(board: Board, building: Building, row: Face) -> AnyView {
    let cell = SheetCell::Built(building, row);
    board.spot(
        cell,
        "building",
        view! {
            {icon(building.word())}
            {mark("pen-ring", &board.ink(cell, 1))}
        }
        .into_any(),
    )
}

fn track(board: Board, kind: Good, row: Face) -> AnyView {
    let cell = SheetCell::Produced(kind, row);
    let spaces = (1..=kind.spaces(row))
        .map(|number| board.space(cell, number, good(board, kind, Some(cell), SheetCell::Spent(kind, row), number)));
    let content = view! {
        {spaces.collect_view()}
        {points(kind.points(row), &board.reaches(cell, kind.spaces(row)))}
    };
    board.strip(cell, format!("track {kind}"), content.into_any())
}

/// A good in two halves: the lower is filled when it is produced, the upper when it is spent.
///
/// With no cell for `produced`, it is there from the start.
pub fn good(board: Board, kind: Good, produced: Option<SheetCell>, spent: SheetCell, number: u8) -> AnyView {
    let state = board
        .watcher
        .watch(move |shown| [produced.is_none_or(|cell| shown.reaches(cell, number)), shown.reaches(spent, number)]);
    let lower = produced.map_or(Watched::fixed(Ink::Dry), |cell| board.ink(cell, number));
    view! {
        <span {..state
            .classes(
                &format!("good {kind}"),
                ["produced", "spent"],
            )}>
            {icon(&format!("{kind}-space"))} {mark(&format!("{kind}-lower"), &lower)}
            {mark(&format!("{kind}-upper"), &board.ink(spent, number))}
        </span>
    }
    .into_any()
}

fn border(board: Board, side: Border) -> AnyView {
    let line = |cell: SheetCell, drawing: &'static str, pen: &'static str| {
        let spaces = (1..=BORDER_LENGTH).map(|number| {
            board.space(
                cell,
                number,
                view! {
                    {mark(pen, &board.ink(cell, number))}
                    {icon(drawing)}
                }
                .into_any(),
            )
        });
        view! { <span class=format!("border-line {drawing}s")>{spaces.collect_view()}</span> }
    };
    let is_hit =
        board.watcher.watch(move |shown| shown.dice.is_some_and(|dice| side.attacked_on().contains(&dice.sum())));
    let sums = side.attacked_on().iter().map(|sum| view! { <b>{*sum}</b> }).collect_view();
    let content = view! {
        <span {..is_hit.either("border-name hit", "border-name").class()}>
            <span>{t!("kingdom-border-label", border = side)}</span>
            <span class="sums">{sums}</span>
        </span>
        {line(SheetCell::Attacks(side), "sword", "pen-slash")}
        {line(SheetCell::Defenses(side), "shield", "shield-fill")}
    };
    board.strip(SheetCell::Attacks(side), format!("border {side}"), content.into_any())
}
