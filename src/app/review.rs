//! The review's page: the real sheet, the controls that wind the game, and the game's own findings.

use leptos::prelude::*;

use super::games::find_game;
use super::opened::Opened;
use crate::drawing::Picture;
use crate::play::Mode;
use crate::rules::{Role, Seat};
use crate::scene::{Block, Intent, Scene, Situation, frame};
use crate::ui::bots::Ring;
use crate::ui::controls::{Button, IconButton, IconLink, LinkButton};
use crate::ui::icon::Icon;
use crate::ui::in_play::{GameDialogs, InPlay, RoundNumber, SeatTabs, Sheets};
use crate::ui::language::with_words;
use crate::ui::lazy::{Deferred, Fetched, deferred, lazy_with, wasm_split};
use crate::ui::library::LibraryHandle;
use crate::ui::page::{DeadEnd, set_title};
use crate::ui::review::{Finding, Line, LineChart, Overview, Replay};
use crate::ui::route::Route;
use crate::ui::toasts::Toasts;
use crate::words::{isolated, winners};
use crate::{msg, t};

#[wasm_split(menu_pages, fallible)]
pub fn review_page(opened: Opened) -> Fetched<Deferred> {
    let page = move |()| match Route::current(find_game) {
        Route::Meanwhile(_, from) => view! { <Meanwhile opened from /> }.into_any(),
        _ => view! { <Review opened /> }.into_any(),
    };
    deferred(move || lazy_with(with_words(&["review"], async { Ok(()) }), page))
}

/// A table's game that is under way, from a place in its log.
#[component]
fn Meanwhile(opened: Opened, from: usize) -> impl IntoView {
    let Opened { id, session, screens, .. } = opened;
    let (end, views, title) = (session.log().len(), screens.views_of(&session), t!("review-meanwhile"));
    set_title(Some(&title));
    let back = view! { <LinkButton icon=Icon::DICE label=t!("back-to-the-game") to=Route::Game(id.clone()) /> };
    let steps = session.log().iter().enumerate().skip(from).filter(|(_, entry)| entry.is_step());
    let stops = Vec::from_iter(steps.map(|(position, _)| position).chain([end]));
    let replay = Replay::new(id, session, views);
    replay.seek(stops[1.min(stops.len() - 1)]);
    // Each step is seen on the sheet of whoever took it.
    let mover = Memo::new(move |_| {
        replay.play.session.read().log().iter().rfind(|entry| entry.is_step()).map(|step| step.role)
    });
    Effect::new(move || {
        if let Some(Role::Seat(seat)) = mover.get() {
            replay.play.change_view(|view| view.turn_to(seat));
        }
    });
    let aside = view! {
        <div class="meanwhile-steps">
            <p>{t!("review-meanwhile-how")}</p>
            {back}
        </div>
    };
    view! {
        <ReplayFrame
            replay
            title
            stops=Memo::new(move |_| stops.clone())
            in_bar=().into_any()
            findings=aside.into_any()
        />
    }
}

#[component]
fn Review(opened: Opened) -> impl IntoView {
    let Opened { id, session, screens, .. } = opened;
    if !session.referee().is_over() || session.header().mode != Mode::Rules {
        return view! { <DeadEnd title=t!("no-review") why=t!("no-review-why") /> }.into_any();
    }
    set_title(Some(&t!("review-of", title = session.header().title())));
    let replay = Replay::new(id, session, &screens.refereed);
    let (play, game_id) = (replay.play, screens.rulebook.game.profile.id);
    let findings = match screens.fetch_bots {
        Some(fetch) => {
            let bots = async move { with_words(&[&format!("{game_id}-review")], fetch()).await };
            lazy_with(bots, move |bots| (bots.review)(replay))
        }
        None => view! { <ScoresByRound replay /> }.into_any(),
    };
    let (stops, in_bar) =
        (Memo::new(move |_| replay.stops(replay.seat.get())), view! { <PlayOnFromHere play /> }.into_any());
    view! { <ReplayFrame replay title=t!("review") stops in_bar findings /> }.into_any()
}

/// `stops` are the places in the log that it can be wound to.
#[component]
fn ReplayFrame(
    replay: Replay,
    title: String,
    stops: Memo<Vec<usize>>,
    in_bar: AnyView,
    findings: AnyView,
) -> impl IntoView {
    let (play, game_id) = (replay.play, replay.whole.read_value().header().game.profile.id);
    let game = Route::Game(play.saved_id().unwrap_or_default());
    view! {
        <div class=format!("table review {game_id}") translate="no">
            <header class="bar">
                <IconLink icon=Icon::BACK label=t!("back-to-the-game") to=game />
                <h1 tabindex="-1">{title}</h1>
                <RoundNumber play />
                <SeatTabs play />
                {in_bar}
            </header>
            <aside class="findings" aria-label=t!("review-findings")>
                {findings}
            </aside>
            <Sheets play />
            <section class="dock" aria-label=t!("review-wind")>
                {play.draw(dock)}
                <Winder replay stops />
            </section>
            <GameDialogs play />
            <Ring play />
        </div>
    }
}

fn dock(now: &Situation, scene: &Scene) -> Vec<Block> {
    let news = frame::latest_news(now.session.log(), now.seat()).unwrap_or(msg!("review-start"));
    vec![
        Block::group("dock-dice", scene.dice.clone()).flag("inert", true),
        Block::group("dock-words", [frame::news(news)]).role("status"),
        frame::notice(now),
        Block::group("dock-hand", scene.hand.clone()),
    ]
}

#[component]
fn Winder(replay: Replay, stops: Memo<Vec<usize>>) -> impl IntoView {
    let (at, last) =
        (move || stops.read().partition_point(|stop| *stop < replay.position()), move || stops.read().len() - 1);
    let go_to = move |stop: usize| {
        replay.is_wound_by_hand.set_value(true);
        if let Some(position) = stops.get_untracked().get(stop) {
            replay.seek(*position);
        }
    };
    let back = move || go_to(at().saturating_sub(1));
    let forward = move || go_to(stops.with(|stops| stops.partition_point(|stop| *stop <= replay.position())));
    view! {
        <div class="winder">
            <IconButton icon=Icon::BACK label=t!("review-step-back") repeats=true on_tap=back />
            <input
                type="range"
                aria-label=t!("review-step")
                aria-valuetext=move || t!("review-position", step = at(), steps = last(), round = replay.round())
                max=move || last().to_string()
                prop:value=move || at().to_string()
                on:input=move |event| event_target_value(&event).parse().into_iter().for_each(go_to)
            />
            <IconButton icon=Icon::FORWARD label=t!("review-step-on") repeats=true on_tap=forward />
        </div>
    }
}

#[component]
fn PlayOnFromHere(play: InPlay) -> impl IntoView {
    let (library, toasts) = (LibraryHandle::get(), Toasts::get());
    let branch =
        move || match play.session.with_untracked(|shown| shown.branch().filter(|_| !shown.referee().is_over())) {
            None => play.act([Intent::refuse(msg!("review-over-here"))]),
            Some(branch) => {
                toasts.say_on_next_page(msg!("review-branched"));
                library.add_game(branch).go();
            }
        };
    view! { <Button label=t!("review-play-on") on_tap=branch /> }
}

/// The findings for a game with no expert.
#[component]
fn ScoresByRound(replay: Replay) -> impl IntoView {
    let (rounds, names) = replay.whole.with_value(|whole| (whole.scores_by_round().unwrap_or_default(), whole.names()));
    let (verdict, scores) = replay.whole.with_value(|whole| (whole.referee().verdict(), whole.referee().scores()));
    let ranking = replay.whole.with_value(|whole| whole.header().ranking());
    let title = match verdict {
        None => winners(&Vec::from_iter(names.iter().map(|name| isolated(name))), &scores, ranking).text(),
        Some(_) => t!("scores"),
    };
    let lines = move || {
        let values = |seat: Seat| rounds.iter().map(|scores| scores[seat.index()]).collect();
        Seat::all(names.len())
            .zip(names.clone())
            .map(|(seat, name)| Line { name, seat, values: values(seat) })
            .collect()
    };
    view! {
        <Finding badge=Picture::VICTORY.into_render() title detail=t!("review-wind-hint").into_any() />
        <Overview title=t!("review-by-round")>
            <LineChart replay title=t!("scores") lines=lines() />
        </Overview>
    }
}
