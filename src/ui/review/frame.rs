//! The review's page: the real sheet, the controls that wind the game, and the game's own findings.

use leptos::prelude::*;

use super::{Reel, scores};
use crate::play::{Mode, Session};
use crate::ui::catalog::Screens;
use crate::ui::counsel::Pointer;
use crate::ui::keeper::Keeper;
use crate::ui::lazy::lazy;
use crate::ui::pages::{dead_end, set_title};
use crate::ui::parts::{button, icon, icon_button, repeating};
use crate::ui::route::Route;
use crate::ui::table::{self, Frame, Table, latest_news};
use crate::ui::toasts::Toasts;

pub fn page(id: String, whole: Session, screens: &'static Screens) -> AnyView {
    let is_reviewable = whole.referee().is_over() && whole.header().mode == Mode::Rules;
    let Some(shown) = is_reviewable.then(|| whole.copy()).flatten() else {
        return dead_end("No review yet", "Only a refereed game that has finished can be reviewed.");
    };
    set_title(&format!("Review of {}", whole.header().title()));
    let table = Table::open_for_review(id, shown, frame);
    provide_context((Reel { table, pointer: Pointer::new(table), whole: StoredValue::new(whole) }, screens));
    (screens.play)(table).into_any()
}

fn frame(Frame { table, sheets, dice, hand, tabs, .. }: Frame) -> AnyView {
    let (reel, screens) = expect_context::<(Reel, &'static Screens)>();
    let findings = match screens.fetch_counsel {
        Some(fetch) => lazy(fetch(), move |counsel| (counsel.review)(reel)),
        None => scores::panel(reel),
    };
    let game = Route::Game(table.id.get_value().unwrap_or_default());
    let news = move || match latest_news(table.session.read().log(), table.seat.get()) {
        news if news.is_empty() => "The start.".to_owned(),
        news => news,
    };
    let pen = move || table.seat.get().to_string();
    view! {
        <div class=format!("table review {}", reel.whole.read_value().header().game.profile.id)>
            <header class="bar">
                <a class="icon-button" href=game.href() aria-label="Back to the game" title="Back to the game">{icon("back")}</a>
                <h1 tabindex="-1">"Review"</h1>
                <p class="round">{move || (reel.round() > 0).then(|| format!("Round {}", reel.round()))}</p>
                {table::tabs(table, tabs)}
            </header>
            <aside class="findings" aria-label="Findings">{findings}</aside>
            <main class="sheets" data-pen=pen>{sheets}</main>
            <section class="dock" data-pen=pen aria-label="Wind the game">
                {table::notice(table)}
                <div class="dock-dice" inert>{dice}</div>
                <div class="dock-words" role="status"><p class="news">{news}</p></div>
                <div class="dock-hand">{hand}</div>
                {winder(reel)}
                <div class="dock-controls">{play_on(table)}</div>
            </section>
            {reel.pointer.view()}
        </div>
    }
    .into_any()
}

fn winder(reel: Reel) -> AnyView {
    let stops = Memo::new(move |_| reel.stops(reel.table.seat.get()));
    let at = move || stops.read().partition_point(|stop| *stop < reel.position());
    let go_to =
        move |stop: usize| stops.get_untracked().get(stop).into_iter().for_each(|position| reel.seek(*position));
    let forward = move || go_to(stops.read().partition_point(|stop| *stop <= reel.position()));
    view! {
        <div class="winder">
            {repeating(icon_button("back", "One step back", move || go_to(at().saturating_sub(1))))}
            <input
                type="range"
                aria-label="Step"
                aria-valuetext=move || format!("Step {} of {}, round {}", at(), stops.read().len() - 1, reel.round())
                max=move || (stops.read().len() - 1).to_string()
                prop:value=move || at().to_string()
                on:input=move |event| event_target_value(&event).parse().into_iter().for_each(go_to)
            />
            {repeating(icon_button("forward", "One step on", forward))}
        </div>
    }
    .into_any()
}

fn play_on(table: Table) -> AnyView {
    let (keeper, toasts) = (Keeper::get(), Toasts::get());
    button("", "Play on from here", move || {
        match table.session.with_untracked(|shown| shown.branch().filter(|_| !shown.referee().is_over())) {
            None => table.refuse("The game is over here. Wind it back first.".to_owned()),
            Some(branch) => {
                toasts.say_on_next_page("This is a new game, marked as assisted. The finished one is kept.");
                keeper.add_game(branch).go();
            }
        }
    })
}
