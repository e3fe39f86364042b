//! The finished games, the latest first, each as a card with its players and how it ended.

use std::cmp::Reverse;

use leptos::prelude::*;

use super::bg_stats::BgStatsLink;
use super::emblems::{avatar, cover, ending, pen_of};
use crate::app::long_list::{ListPlace, LongList};
use crate::browser::clock;
use crate::rules::Verdict;
use crate::saves::history::{Finished, Roster};
use crate::saves::paper_games::paper_game_key;
use crate::ui::controls::{Button, LinkButton, Section};
use crate::ui::deleting::delete;
use crate::ui::icon::Icon;
use crate::ui::library::LibraryHandle;
use crate::ui::route::Route;
use crate::ui::toasts::Toasts;
use crate::words::{and, isolated, winners};
use crate::{msg, t};

#[component]
pub fn FinishedGames(finished: Memo<Vec<Finished>>, roster: Memo<Roster>) -> impl IntoView {
    let (place, count) = (ListPlace::new("finished-games"), Signal::derive(move || finished.read().len()));
    let cards =
        move || finished.read().iter().take(place.shown()).map(|game| card(game, &roster.read())).collect_view();
    view! {
        <Section title=t!("history-recent")>
            <LongList place count>
                {cards}
            </LongList>
        </Section>
    }
}

fn card(game: &Finished, roster: &Roster) -> AnyView {
    let names: Vec<_> = game.names.iter().map(|name| isolated(name)).collect();
    let facts = [Some(outcome(game, &names)), assistance(game, &names), game.is_on_paper().then(|| t!("on-paper"))];
    view! {
        <article class=format!("played {}", game.game.profile.id)>
            <div class="played-cover">
                {cover(game.game)} {game.verdict.and_then(ending).map(IntoRender::into_render)}
            </div>
            <header>
                <h3>
                    <bdi>{game.title.clone()}</bdi>
                </h3>
                <p class="aside">{game.updated.as_deref().and_then(clock::local_date)}</p>
            </header>
            <ul class="played-seats">{seats(game, roster)}</ul>
            <p class="aside">{facts.into_iter().flatten().collect::<Vec<_>>().join(" · ")}</p>
            <div class="played-tools">
                <BgStatsLink played=game.clone() />
                {open_or_delete(game)}
            </div>
        </article>
    }
    .into_any()
}

/// The best score is first.
fn seats(game: &Finished, roster: &Roster) -> Vec<AnyView> {
    let mut seats: Vec<_> = game.seats().collect();
    seats.sort_by_key(|(_, score, _)| Reverse(game.edition.ranking.worth(*score)));
    let seat = |(name, score, is_bot): (&str, i32, bool)| {
        let has_won = game.is_won_with(score);
        view! {
            <li class=if is_bot { "bot-seat".to_owned() } else { pen_of(name, roster) } data-won=has_won>
                {if is_bot { Icon::BOT.into_render() } else { avatar(name) }}
                <bdi>{name.to_owned()}</bdi>
                " "
                <b>{score.to_string()}</b>
                {has_won.then(|| Icon::CROWN.into_render())}
            </li>
        }
        .into_any()
    };
    seats.into_iter().map(seat).collect()
}

fn outcome(game: &Finished, names: &[String]) -> String {
    let party = and(names);
    match game.verdict {
        None => winners(names, &game.scores, game.edition.ranking).text(),
        Some(Verdict::Unscored) if game.is_on_paper() || game.game.homemade.is_some() => t!("verdict-not-entered"),
        Some(Verdict::Unscored) => t!("verdict-unscored"),
        Some(Verdict::Won) => t!("verdict-won", party),
        Some(Verdict::Completed) => t!("verdict-completed", party),
        Some(Verdict::Lost) => t!("verdict-lost", party),
    }
}

fn assistance(game: &Finished, names: &[String]) -> Option<String> {
    let helped: Vec<_> = names.iter().zip(&game.is_assisted).filter_map(|(name, is)| is.then_some(name)).collect();
    match helped.len() {
        0 => None,
        all if all == names.len() => Some(t!("assisted")),
        _ => Some(t!("history-assisted", players = and(helped))),
    }
}

/// A paper game has no sheet to open, and no other list to be deleted from.
fn open_or_delete(game: &Finished) -> AnyView {
    if !game.is_on_paper() {
        return view! { <LinkButton icon=Icon::FORWARD label=t!("open") to=Route::Game(game.id.clone()) /> }.into_any();
    }
    let (library, toasts, key) = (LibraryHandle::get(), Toasts::get(), paper_game_key(&game.id));
    let remove = move || delete(library, toasts, msg!("the-paper-game"), std::slice::from_ref(&key));
    view! { <Button icon=Icon::TRASH label=t!("delete") on_tap=remove /> }.into_any()
}
