//! The six production rows, and the four borders around them.

use leptos::prelude::*;

use super::board::{Board, good_icon, points};
use crate::rules::kingdom::{BORDER_LENGTH, Border, Building, Good, SheetCell};
use crate::rules::{Face, Keyword};
use crate::ui::parts::{die, icon, mark, roving};
use crate::words::capitalized;

pub fn realm(board: Board) -> AnyView {
    let rows = Face::all().map(|face| row(board, face)).collect_view().into_any();
    // In pencil each track is a group of its own.
    let rows = match board.is_pencil() {
        true => view! { <div class="production">{rows}</div> }.into_any(),
        false => roving("production", "Production".to_owned(), rows),
    };
    view! {
        <div class="realm">
            {Border::all().map(|side| border(board, side)).collect_view()}
            {rows}
            <p class="legend north-west"><span>{icon("farm")}"Farm"</span><span>"1"{good_icon(Good::Food)}</span></p>
            <p class="legend north-east"><span>{icon("mine")}"Mine"</span><span>"3"{good_icon(Good::Food)}</span></p>
            <p class="legend south-west"><span>{icon("shield")}"×2"</span><span>"2"{good_icon(Good::Gem)}</span></p>
            <p class="legend south-east"><span>{icon("sword")}"3 ahead"</span><span>"is a raid"</span></p>
        </div>
    }
    .into_any()
}

fn row(board: Board, face: Face) -> AnyView {
    let is_rolled = Memo::new(move |_| board.dice.get().is_some_and(|dice| dice.shows(face)));
    let is_lost = board.is_marked(SheetCell::Lost(face));
    view! {
        <div class="production-row" class:rolled=is_rolled class:lost=move || is_lost.get()>
            {track(board, Good::Food, face)}
            {building(board, Building::Farm, face)}
            {board.spot(SheetCell::Lost(face), "production-die", view! { {die(face)}{mark("pen-cross", is_lost)} }.into_any())}
            {building(board, Building::Mine, face)}
            {track(board, Good::Gem, face)}
        </div>
    }
    .into_any()
}

fn building(board: Board, building: Building, row: Face) -> AnyView {
    let cell = SheetCell::Built(building, row);
    board.spot(cell, "building", view! { {icon(building.word())}{mark("pen-ring", board.is_marked(cell))} }.into_any())
}

fn track(board: Board, kind: Good, row: Face) -> AnyView {
    let cell = SheetCell::Produced(kind, row);
    let spaces = (1..=kind.spaces(row)).map(|number| {
        let (produced, spent) = (board.reaches(cell, number), board.reaches(SheetCell::Spent(kind, row), number));
        board.space(cell, number, produced, good(kind, produced, spent))
    });
    let content = view! { {spaces.collect_view()}{points(kind.points(row), board.reaches(cell, kind.spaces(row)))} };
    board.strip(cell, format!("track {kind}"), content.into_any())
}

/// A good in two halves: the lower is filled when it is produced, the upper when it is spent.
pub fn good(kind: Good, produced: Signal<bool>, spent: Signal<bool>) -> AnyView {
    view! {
        <span class=format!("good {kind}") class:produced=move || produced.get() class:spent=move || spent.get()>
            {icon(&format!("{kind}-space"))}
            {mark(&format!("{kind}-lower"), produced)}
            {mark(&format!("{kind}-upper"), spent)}
        </span>
    }
    .into_any()
}

fn border(board: Board, side: Border) -> AnyView {
    let line = |cell: SheetCell, drawing: &'static str, pen: &'static str| {
        let spaces = (1..=BORDER_LENGTH).map(|number| {
            let drawn = board.reaches(cell, number);
            board.space(cell, number, drawn, view! { {icon(drawing)}{mark(pen, drawn)} }.into_any())
        });
        view! { <span class=format!("border-line {drawing}s")>{spaces.collect_view()}</span> }
    };
    let is_hit = Memo::new(move |_| board.dice.get().is_some_and(|dice| side.attacked_on().contains(&dice.sum())));
    let sums = side.attacked_on().iter().map(|sum| view! { <b>{*sum}</b> }).collect_view();
    let content = view! {
        <span class="border-name" class:hit=is_hit><span>{capitalized(side.word())}</span><span class="sums">{sums}</span></span>
        {line(SheetCell::Attacks(side), "sword", "pen-slash")}
        {line(SheetCell::Defenses(side), "shield", "shield-fill")}
    };
    board.strip(SheetCell::Attacks(side), format!("border {side}"), content.into_any())
}
