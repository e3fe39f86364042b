//! The two bingo charts. Each line points at the ability that it unlocks.

use leptos::prelude::*;

use super::board::{Board, Reading, Shown, Spot};
use crate::games::drophammers::rules::{Ability, OWN_ROWS, SheetCell, Square, TRIBE_ROWS};
use crate::games::drophammers::ui::icons;
use crate::games::drophammers::words::{ability_cost, ability_name};
use crate::t;
use crate::ui::icon::Icon;
use crate::ui::sheet::{Ink, icon, mark, roving};
use crate::words::NamedCell;

pub fn own(board: Board) -> AnyView {
    let row = |(row, (ability, _)): (u8, (Ability, _))| {
        line(board, (0..3).map(|column| Square::Own(row, column)).collect(), ability)
    };
    let content = view! {
        <span class="always">{t!("drophammers-always-unlocked")}</span>
        {arrow()}
        {tile(board, Ability::Aid)}
        {(0..).zip(OWN_ROWS).map(row).collect_view()}
    };
    roving("chart own", t!("drophammers-your-chart"), content.into_any())
}

pub fn tribe(board: Board) -> AnyView {
    let columns = board.marks.read_untracked().columns();
    let row =
        |(row, ability): (u8, Ability)| line(board, (0..4).map(|column| Square::Tribe(row, column)).collect(), ability);
    let pointer =
        |ability: Ability| view! { <span class="pointer">{Icon::FORWARD}{icon(&format!("ability-{ability}"))}</span> };
    let content = view! {
        {(0..).zip(TRIBE_ROWS).map(row).collect_view()}
        {columns.into_iter().map(pointer).collect_view()}
        <div class="column-tiles">{columns.into_iter().map(|ability| tile(board, ability)).collect_view()}</div>
    };
    view! {
        <p class="region-title">
            {icons::HAMMER}{t!("drophammers-tribe-hammer")}<small>{t!("drophammers-tribe-hammer-note")}</small>
        </p>
        {roving("chart shared", t!("drophammers-tribe-hammer"), content.into_any())}
    }
    .into_any()
}

fn line(board: Board, squares: Vec<Square>, ability: Ability) -> AnyView {
    view! {
        {squares.into_iter().map(|each| square(board, each)).collect_view()}
        {arrow()}
        {tile(board, ability)}
    }
    .into_any()
}

fn arrow() -> AnyView {
    view! { <span class="arrow">{Icon::FORWARD}</span> }.into_any()
}

fn square(board: Board, square: Square) -> AnyView {
    if square.number() == 0 {
        return view! { <span class="cell square given">{Icon::CLOSE}</span> }.into_any();
    }
    let cell = SheetCell::Square(square);
    let is_filled = move |shown: &Shown| shown.marks.get(shown.seat, cell).number() > 0;
    let ink = board.watcher.watch(move |shown| Ink::fresh_if(is_filled(shown)));
    let content = view! {
        <b>{square.number()}</b>
        {mark("pen-cross", &ink)}
    };
    let label = Box::new(move |filled: &bool| t!("drophammers-square-label", square = cell.name(), filled = *filled));
    let reading = Reading { state: Box::new(is_filled), is_marked: |filled| *filled, label };
    board.spot(Spot::Cell(cell), "square", reading, content.into_any())
}

fn tile(board: Board, ability: Ability) -> AnyView {
    let line = ability.line(&board.marks.read_untracked().columns());
    let is_unlocked = Box::new(move |shown: &Shown| shown.dwarf().chart.with(shown.marks.tribe).has_all(line));
    let label = Box::new(move |unlocked: &bool| {
        t!("drophammers-ability-label", ability, least = ability.takes(), unlocked = *unlocked)
    });
    let reading = Reading { state: is_unlocked, is_marked: |unlocked| *unlocked, label };
    let content = view! {
        <span class="ability-icon">{icon(&format!("ability-{ability}"))}<span class="padlock">{Icon::LOCK}</span></span>
        <span class="ability-words">
            <b>{ability_name(ability).text()}</b>
            <small>
                <em>{ability_cost(ability).text()}</em>
                " "
                {t!("drophammers-ability-effect", ability)}
            </small>
        </span>
    };
    board.spot(Spot::Ability(ability), "ability", reading, content.into_any())
}
