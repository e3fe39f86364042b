//! Who in a group has played a day's games, and how they did.

use std::cmp::Reverse;

use leptos::prelude::*;

use super::group_page::{InView, pen_of};
use crate::app::games::cards;
use crate::browser::clock;
use crate::groups::wire::{DAYS_ON_BOARD, DailyEntry, DailyScore, Member};
use crate::pages::shared_dice::DAILY;
use crate::play::Caveat;
use crate::t;
use crate::ui::controls::{IconButton, LinkButton};
use crate::ui::icon::Icon;
use crate::ui::route::Route;
use crate::ui::screens::HomeCard;
use crate::words::date;

#[component]
pub fn DailyBoard(in_view: InView) -> impl IntoView {
    let turn = move |days: i32| {
        let (today, day) = untrack(|| (in_view.today.get(), clock::day_after(&in_view.day(), days)));
        let first = clock::day_after(&today, -(DAYS_ON_BOARD as i32));
        if day >= first {
            in_view.earlier_day.set(day.filter(|day| *day < today));
        }
    };
    let is_today = Memo::new(move |_| in_view.earlier_day.read().is_none());
    let day_name = move || if is_today.get() { t!("groups-today") } else { date(&in_view.day()).text() };
    let entries = in_view.part(|group| (group.daily.clone(), group.members.clone(), group.you.clone()));
    let boards = move || {
        let (entries, members, you) = entries.get();
        let with_daily = cards().iter().filter(|card| card.game().has_daily_game());
        with_daily.map(|card| board(card, &in_view.day(), &entries, &members, &you)).collect_view()
    };
    view! {
        <section class="page-section daily-board">
            <div class="section-head">
                <h2>{t!("groups-daily-board")}</h2>
                <div class="day-turner" class:today=is_today>
                    <IconButton icon=Icon::BACK label=t!("groups-day-before") repeats=true on_tap=move || turn(-1) />
                    <span aria-live="polite" prop:textContent=day_name></span>
                    <IconButton icon=Icon::FORWARD label=t!("groups-day-after") repeats=true on_tap=move || turn(1) />
                </div>
            </div>
            <div class="boards">{boards}</div>
        </section>
    }
}

fn board(card: &'static HomeCard, day: &str, entries: &[DailyEntry], members: &[Member], you: &str) -> AnyView {
    let mut played = Vec::from_iter(entries.iter().filter(|entry| entry.game == card.id()));
    played.sort_by_key(|entry| Reverse(entry.result.map(|result| (!result.is_lost, result.score))));
    let has_played = played.iter().any(|entry| entry.member == you);
    let row = |entry: &&DailyEntry| {
        let position = members.iter().position(|member| member.id == entry.member)?;
        let score = match entry.result {
            Some(result) => view! { <b>{result.score}</b> }.into_any(),
            None => view! {
                <b role="img" aria-label=t!("groups-score-hidden")>
                    {Icon::LOCK}
                </b>
            }
            .into_any(),
        };
        Some(view! {
            <li class=pen_of(position)>
                <bdi>{members[position].name.clone()}</bdi>
                <small>{entry.result.map(marks)}</small>
                {score}
            </li>
        })
    };
    let note = match (played.is_empty(), has_played) {
        (true, _) => Some(t!("groups-nobody-has-played")),
        (false, false) => Some(t!("groups-play-to-see")),
        (false, true) => None,
    };
    let own_game = Route::of_game(card.id(), &[DAILY, day]);
    view! {
        <div class=format!("board {}", card.id())>
            <h3>{card.game_box.icon} {card.game().daily_name.map(|name| name.text())}</h3>
            <ol class="people">{played.iter().filter_map(row).collect_view()}</ol>
            {note.map(|note| view! { <p class="aside">{note}</p> })}
            {(!has_played).then(|| view! { <LinkButton icon=Icon::DICE label=t!("play") to=own_game /> })}
        </div>
    }
    .into_any()
}

fn marks(DailyScore { is_lost, is_assisted, is_in_pencil, is_late, .. }: DailyScore) -> String {
    let all = [
        is_lost.then(|| t!("groups-lost")),
        is_assisted.then(|| Caveat::Assisted.message().text()),
        is_in_pencil.then(|| Caveat::InPencil.message().text()),
        is_late.then(|| t!("groups-late")),
    ];
    Vec::from_iter(all.into_iter().flatten()).join(", ")
}
