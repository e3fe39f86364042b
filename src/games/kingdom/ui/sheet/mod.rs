//! The whole sheet, and its head: the ruler's name, the coffers and the score.

mod adventures;
mod board;
mod hand;
mod realm;
mod techs;

pub use board::{Board, Shown};
pub use hand::hand;

use leptos::prelude::*;

use super::score::{SCORE_PARTS, points_by_part};
use crate::games::kingdom::rules::{COFFERS, Good, PROFILE, SheetCell};
use crate::t;
use crate::ui::icon::Icon;
use crate::ui::sheet::Watched;

/// A blank sheet leaves the score boxes empty, to be written in.
pub fn sheet(board: Board, name: Signal<String>, shows_score: bool) -> AnyView {
    view! {
        <div class="sheet-frame">
            <div class="sheet kingdom-sheet" class:in-pencil=board.is_pencil()>
                <div class="sheet-head">
                    <p class="sheet-title">{Icon::CROWN}{PROFILE.title}</p>
                    <p class="write-in">
                        <small>{t!("kingdom-ruler")}</small>
                        <bdi class="handwriting">{name}</bdi>
                    </p>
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
    board.strip(
        SheetCell::CoffersSpent,
        "coffers",
        view! {
            <small>{t!("kingdom-coffers")}</small>
            {gems.collect_view()}
        }
        .into_any(),
    )
}

fn score_boxes(board: Board, shows_score: bool) -> AnyView {
    let parts = board.watcher.watch(|shown| points_by_part(&shown.sheet));
    let written = |points: Watched<i32>| {
        let digits = points.map(move |points| if shows_score { points.to_string() } else { String::new() });
        view! { <b class="handwriting" {..digits.text()}></b> }
    };
    let boxes = SCORE_PARTS.iter().enumerate().map(|(index, (icon, name))| {
        let points = written(parts.map(move |parts| parts[index]));
        view! {
            <span class="score-box" title=name.text()>
                {*icon}
                <span class="unseen">{name.text()}</span>
                {points}
            </span>
        }
    });
    let total = written(parts.map(|parts| parts.iter().sum()));
    view! {
        <p class="score-boxes">
            <small>{t!("kingdom-points")}</small>
            {boxes.collect_view()}
            <span class="score-box total">{Icon::STAR}<span class="unseen">{t!("total")}</span>{total}</span>
        </p>
    }
    .into_any()
}
