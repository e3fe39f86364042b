//! The four adventure trails.

use leptos::prelude::*;

use super::board::{Board, good_icon, points};
use crate::rules::Keyword;
use crate::rules::kingdom::{Entry, Good, Reward, SeatMove, SheetCell, Track};
use crate::ui::parts::{icon, mark, roving};

pub fn adventures(board: Board) -> AnyView {
    view! {
        <div class="adventures">
            <p class="region-title">
                "Adventures"
                <small>"Rising sums. A gate costs 1"{good_icon(Good::Gem)}", an X 1"{good_icon(Good::Food)}</small>
            </p>
            {Track::all().map(|track| trail(board, track)).collect_view()}
        </div>
    }
    .into_any()
}

fn trail(board: Board, track: Track) -> AnyView {
    let home = SheetCell::Home(track);
    let is_home = board.is_marked(home);
    let tent = view! { {icon("home")}{mark("pen-ring", is_home)}<small>"Call home"</small> };
    let content = view! {
        <b class="trail-name">{track.word()}</b>
        {(0..track.spaces().len()).map(|position| stop(board, track, position)).collect_view()}
        {board.spot(home, "trail-home", tent.into_any())}
    };
    let trail = roving("trail", format!("Adventure {track}"), content.into_any());
    view! { <div class:closed=move || is_home.get()>{trail}</div> }.into_any()
}

fn stop(board: Board, track: Track, position: usize) -> AnyView {
    let (cell, space) = (SheetCell::Space(track, position), track.spaces()[position]);
    let entry = board.entry(track, position);
    let offer = board.offer(cell);
    let written = move || {
        entry.get().map(|entry| match entry {
            Entry::Number(number) => view! { <b class="handwriting entry">{number}</b> }.into_any(),
            Entry::Cross => mark("pen-cross", true.into()),
        })
    };
    // What a tap would write, shown faintly.
    let ghost = move || match offer.get()?.mv {
        SeatMove::Hire(_) => board.dice.get().map(|dice| dice.sum().to_string()),
        _ => Some("X".to_owned()),
    };
    let content = view! {
        {space.gate.then(|| view! { <span class="gate">{good_icon(Good::Gem)}</span> })}
        <span class="stop-ring">{written}<b class="ghost" aria-hidden="true">{ghost}</b></span>
        <span class=format!("reward {}", space.reward)>{icon(reward_icon(space.reward))}</span>
        {(space.points > 0).then(|| points(space.points, Signal::derive(move || entry.read().is_some())))}
    };
    board.spot(cell, if space.gate { "stop gated" } else { "stop" }, content.into_any())
}

fn reward_icon(reward: Reward) -> &'static str {
    if reward == Reward::Defense { "shield" } else { reward.word() }
}
