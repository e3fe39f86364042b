//! The two bingo charts. Each line points at the ability that it unlocks.

use leptos::prelude::*;

use super::board::{Board, Reading, Shown, Spot};
use crate::rules::drophammers::{Ability, OWN_ROWS, SheetCell, Square, TRIBE_ROWS};
use crate::ui::parts::{Ink, icon, mark, roving};
use crate::words::drophammers::{ability_cost, ability_effect, ability_name};
use crate::words::{NamedCell, capitalized};

pub fn own(board: Board) -> AnyView {
    let row = |(row, (ability, _)): (u8, (Ability, _))| {
        line(board, (0..3).map(|column| Square::Own(row, column)).collect(), ability)
    };
    let content = view! {
        <span class="always">"Yours from the start"</span>
        {arrow()}
        {tile(board, Ability::Aid)}
        {(0..).zip(OWN_ROWS).map(row).collect_view()}
    };
    roving("chart own", "Your chart".to_owned(), content.into_any())
}

pub fn tribe(board: Board) -> AnyView {
    let columns = board.marks.read_untracked().columns();
    let row =
        |(row, ability): (u8, Ability)| line(board, (0..4).map(|column| Square::Tribe(row, column)).collect(), ability);
    let pointer = |ability: Ability| view! { <span class="pointer">{icon("forward")}{icon(&format!("ability-{ability}"))}</span> };
    let content = view! {
        {(0..).zip(TRIBE_ROWS).map(row).collect_view()}
        {columns.into_iter().map(pointer).collect_view()}
        <div class="column-tiles">{columns.into_iter().map(|ability| tile(board, ability)).collect_view()}</div>
    };
    view! {
        <p class="region-title">{icon("hammer")}"Tribe Hammer"<small>"Shared by all. Fill it to win."</small></p>
        {roving("chart shared", "Tribe Hammer".to_owned(), content.into_any())}
    }
    .into_any()
}

fn line(board: Board, squares: Vec<Square>, ability: Ability) -> AnyView {
    view! { {squares.into_iter().map(|each| square(board, each)).collect_view()}{arrow()}{tile(board, ability)} }
        .into_any()
}

fn arrow() -> AnyView {
    view! { <span class="arrow">{icon("forward")}</span> }.into_any()
}

fn square(board: Board, square: Square) -> AnyView {
    if square.number() == 0 {
        return view! { <span class="cell square given">{icon("close")}</span> }.into_any();
    }
    let cell = SheetCell::Square(square);
    let is_filled = move |shown: &Shown| shown.marks.get(shown.seat, cell).number() > 0;
    let ink = board.watcher.watch(move |shown| Ink::fresh_if(is_filled(shown)));
    let content = view! { <b>{square.number()}</b>{mark("pen-cross", &ink)} };
    let reading = yes_or_no(Box::new(is_filled), capitalized(cell.name()), "crossed off", "open");
    board.spot(Spot::Cell(cell), "square", reading, content.into_any())
}

fn yes_or_no(
    is_marked: Box<dyn Fn(&Shown) -> bool + Send + Sync>,
    name: String,
    yes: &'static str,
    no: &'static str,
) -> Reading<bool> {
    let label = Box::new(move |is_marked: &bool| format!("{name}, {}", if *is_marked { yes } else { no }));
    Reading { state: is_marked, is_marked: |is_marked| *is_marked, label }
}

fn tile(board: Board, ability: Ability) -> AnyView {
    let line = ability.line(&board.marks.read_untracked().columns());
    let is_unlocked = Box::new(move |shown: &Shown| shown.dwarf().chart.with(shown.marks.tribe).has_all(line));
    let reading =
        yes_or_no(is_unlocked, format!("{}, {}", ability_name(ability), ability_cost(ability)), "unlocked", "locked");
    let content = view! {
        <span class="ability-icon">{icon(&format!("ability-{ability}"))}<span class="padlock">{icon("lock")}</span></span>
        <span class="ability-words">
            <b>{ability_name(ability)}</b>
            <small><em>{ability_cost(ability)}</em>" "{ability_effect(ability)}</small>
        </span>
    };
    board.spot(Spot::Ability(ability), "ability", reading, content.into_any())
}
