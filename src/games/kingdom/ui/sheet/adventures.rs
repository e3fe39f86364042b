//! The four adventure trails.

use leptos::prelude::*;

use super::board::{Board, good_icon, points};
use crate::games::kingdom::rules::{Entry, Good, Reward, SeatMove, Sheet, SheetCell, Track};
use crate::games::kingdom::ui::taps::Offer;
use crate::rules::Keyword;
use crate::t;
use crate::ui::sheet::{Ink, icon, mark, roving};

pub fn adventures(board: Board) -> AnyView {
    view! {
        <div class="adventures">
            <p class="region-title">
                {t!("kingdom-adventures")}
                <small>
                    {t!("kingdom-legend-gate")}{good_icon(Good::Gem)}{t!("kingdom-legend-x")}{good_icon(Good::Food)}
                </small>
            </p>
            {Track::all().map(|track| trail(board, track)).collect_view()}
        </div>
    }
    .into_any()
}

fn trail(board: Board, track: Track) -> AnyView {
    let home = SheetCell::Home(track);
    let tent = view! {
        {icon("home")}
        {mark("pen-ring", &board.ink(home, 1))}
        <small>{t!("kingdom-call-home")}</small>
    };
    let content = view! {
        <b class="trail-name">{track.word()}</b>
        {(0..track.spaces().len()).map(|position| stop(board, track, position)).collect_view()}
        {board.spot(home, "trail-home", tent.into_any())}
    };
    let trail = roving("trail", t!("kingdom-adventure", track), content.into_any());
    view! { <div {..board.reaches(home, 1).either("closed", "").class()}>{trail}</div> }.into_any()
}

fn stop(board: Board, track: Track, position: usize) -> AnyView {
    let (cell, space) = (SheetCell::Space(track, position), track.spaces()[position]);
    let entry = move |sheet: &Sheet| sheet.adventures[track].entries[position];
    let cross = board.watcher.watch(move |shown| shown.ink(|sheet| entry(sheet) == Some(Entry::Cross)));
    let is_filled = board.watcher.watch(move |shown| entry(&shown.sheet).is_some());
    // The number written, or faintly what a tap would write.
    let writing = board.watcher.watch(move |shown| match (entry(&shown.sheet), shown.offer(cell)) {
        (Some(Entry::Number(number)), _) => (Some(Entry::Number(number)), shown.ink(|sheet| entry(sheet).is_some())),
        (_, Some(Offer { mv: SeatMove::Hire(_), .. })) => (shown.dice.map(|dice| Entry::Number(dice.sum())), Ink::None),
        (_, offer) => (offer.map(|_| Entry::Cross), Ink::None),
    });
    let class = writing.map(|(_, ink)| match ink {
        Ink::None => "ghost".to_owned(),
        Ink::Dry => "handwriting".to_owned(),
        Ink::Fresh => "handwriting fresh".to_owned(),
    });
    let text = writing.map(|(written, _)| match written {
        Some(Entry::Number(number)) => number.to_string(),
        Some(Entry::Cross) => "X".to_owned(),
        None => String::new(),
    });
    let content = view! {
        {space.gate.then(|| view! { <span class="gate">{good_icon(Good::Gem)}</span> })}
        <span class="stop-ring">{mark("pen-cross", &cross)}<b {..class.class()} {..text.text()}></b></span>
        <span class=format!("reward {}", space.reward)>{icon(reward_icon(space.reward))}</span>
        {(space.points > 0).then(|| points(space.points, &is_filled))}
    };
    board.spot(cell, if space.gate { "stop gated" } else { "stop" }, content.into_any())
}

fn reward_icon(reward: Reward) -> &'static str {
    if reward == Reward::Defense { "shield" } else { reward.word() }
}
