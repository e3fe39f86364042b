//! The whole sheet, and its head: the ruler's name, the coffers and the score.

use leptos::prelude::*;

use super::board::Board;
use super::{adventures, realm, techs};
use crate::rules::kingdom::{COFFERS, Good, Sheet, SheetCell};
use crate::ui::parts::{Watched, icon};
use crate::ui::table::Breakdown;
use crate::words::kingdom::ABOUT;

const SCORE_PARTS: &[(&str, &str)] =
    &[("food", "Food"), ("gem", "Gems"), ("crown", "Prestige"), ("flag", "Adventures")];

fn score_parts(sheet: &Sheet) -> Vec<i32> {
    let score = sheet.score();
    [score.food, score.gems, score.prestige, score.adventures].map(i32::from).to_vec()
}

pub fn breakdown(sheets: &[Sheet]) -> Breakdown {
    Breakdown { verdict: None, parts: SCORE_PARTS, seats: sheets.iter().map(score_parts).collect() }
}

/// A blank sheet leaves the score boxes empty, to be written in.
pub fn sheet(board: Board, name: Signal<String>, shows_score: bool) -> AnyView {
    view! {
        <div class="sheet-frame">
            <div class="sheet kingdom-sheet" class:in-pencil=board.is_pencil()>
                <div class="sheet-head">
                    <p class="sheet-title">{icon("crown")}{ABOUT.title}</p>
                    <p class="write-in"><small>"Ruler"</small><bdi class="handwriting">{name}</bdi></p>
                    {coffers(board)}
                    {score_boxes(board, shows_score)}
                </div>
                {realm::realm(board)}
                {techs::techs(board)}
                {adventures::adventures(board)}
            </div>
        </div>
    }
    .into_any()
}

fn coffers(board: Board) -> AnyView {
    let gem = |number| realm::good(board, Good::Gem, None, SheetCell::CoffersSpent, number);
    let gems = (1..=COFFERS).map(|number| board.space(SheetCell::CoffersSpent, number, gem(number)));
    board.strip(SheetCell::CoffersSpent, "coffers", view! { <small>"Coffers"</small>{gems.collect_view()} }.into_any())
}

fn score_boxes(board: Board, shows_score: bool) -> AnyView {
    let parts = board.watcher.watch(|shown| score_parts(&shown.sheet));
    let written = |points: Watched<i32>| {
        let digits = points.map(move |points| if shows_score { points.to_string() } else { String::new() });
        view! { <b class="handwriting" {..digits.text()}></b> }
    };
    let boxes = SCORE_PARTS.iter().enumerate().map(|(index, (emblem, name))| {
        let points = written(parts.map(move |parts| parts[index]));
        view! { <span class="score-box" title=*name>{icon(emblem)}<span class="unseen">{*name}</span>{points}</span> }
    });
    let total = written(parts.map(|parts| parts.iter().sum()));
    view! {
        <p class="score-boxes">
            <small>"Points"</small>
            {boxes.collect_view()}
            <span class="score-box total">{icon("star")}<span class="unseen">"Total"</span>{total}</span>
        </p>
    }
    .into_any()
}
