//! The five powers and the steps of prestige.

use leptos::prelude::*;

use super::board::{Board, good_icon, points};
use crate::games::kingdom::rules::{Good, PRESTIGE_POINTS, SheetCell, Tech};
use crate::games::kingdom::words::tech_name;
use crate::rules::Keyword;
use crate::t;
use crate::ui::sheet::{icon, mark, roving};

pub fn techs(board: Board) -> AnyView {
    let powers = Tech::all().filter(|tech| *tech != Tech::Prestige).map(|tech| power(board, tech)).collect_view();
    view! {
        <div class="techs">
            <p class="region-title">
                {t!("kingdom-technologies")}<small>"1"{good_icon(Good::Gem)}{t!("kingdom-legend-research")}</small>
            </p>
            {roving("powers", t!("kingdom-powers"), powers.into_any())}
            {prestige(board)}
        </div>
    }
    .into_any()
}

fn power(board: Board, tech: Tech) -> AnyView {
    let cell = SheetCell::Tech(tech);
    let content = view! {
        <span class="emblem">{icon(tech.word())}{mark("pen-ring", &board.ink(cell, 1))}</span>
        <span class="power-words">
            <b>{tech_name(tech).text()}</b>
            <small>{t!("kingdom-tech-effect", tech)}</small>
        </span>
    };
    board.spot(cell, "power", content.into_any())
}

fn prestige(board: Board) -> AnyView {
    let cell = SheetCell::Tech(Tech::Prestige);
    let steps = (1..)
        .zip(PRESTIGE_POINTS)
        .map(|(number, value): (u8, u8)| board.space(cell, number, points(value, &board.reaches(cell, number))));
    let content = view! {
        <b class="prestige-name">{icon("crown")}{tech_name(Tech::Prestige).text()}</b>
        {steps.collect_view()}
    };
    board.strip(cell, "prestige", content.into_any())
}
