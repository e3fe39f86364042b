//! The end of a game. It takes the dock's place, so that the finished sheet stays in view.

use leptos::ev::KeyboardEvent;
use leptos::html;
use leptos::prelude::*;

use super::MAIN_BUTTON;
use super::handle::InPlay;
use crate::browser::{feel, page};
use crate::pages::shared_dice::{REMATCH, route};
use crate::play::{Breakdown, Mode, Session};
use crate::saves::shared_dice::Outcome;
use crate::scene::{Mood, Summary};
use crate::t;
use crate::ui::controls::{Button, IconButton, LinkButton};
use crate::ui::icon::Icon;
use crate::ui::lazy::Fetch;
use crate::ui::library::LibraryHandle;
use crate::ui::route::Route;
use crate::ui::safari::SafariReminder;
use crate::ui::shared_dice::{ExpertsScore, ResultRow, SharedDiceNote};
use crate::ui::whereabouts::WhereaboutsHandle;

/// Provided as context, it lets the results show other games of the same kind beside this one.
#[derive(Clone, Copy)]
pub struct Rivals {
    pub breakdown_of: fn(&Session) -> Option<Breakdown>,
    pub fetch_expert: Option<Fetch<ExpertsScore>>,
}

#[component]
pub fn Results(play: InPlay, on_close: Callback<()>) -> impl IntoView {
    let rivals = use_context::<Rivals>();
    let breakdown_of = rivals.map_or((|_| None) as fn(&Session) -> _, |rivals| rivals.breakdown_of);
    let end = Memo::new(move |_| {
        play.read(|now, scene| {
            let outcome = Outcome::of(now.session, &scene.breakdown, breakdown_of, now.library);
            (Summary::of(now, scene, &outcome), outcome)
        })
    });
    let (summary, outcome) = (Memo::new(move |_| end.get().0), Memo::new(move |_| end.get().1));
    let title = move || outcome.read().title.clone();
    let class = move || if summary.read().mood == Mood::Victory { "ending victory" } else { "ending" };
    let comparison = move || outcome.get().comparison.map(|why| view! { <p class="aside">{why.text()}</p> });

    // It is not modal, so the tabs still turn to each player's sheet. A `dialog` element would swallow the Escape that
    // is meant for a modal one above it.
    let body = NodeRef::<html::Div>::new();
    body.on_load(|body| drop(body.focus()));
    feel::count_up();
    let close = move || {
        on_close.run(());
        page::focus_soon(MAIN_BUTTON);
    };
    let on_key = move |event: KeyboardEvent| {
        if event.key() == "Escape" {
            close();
        }
    };
    view! {
        <section class=class role="dialog" aria-label=title on:keydown=on_key>
            <div class="ending-body" node_ref=body tabindex="0" role="group" aria-label=t!("results")>
                <Headline summary title=Signal::derive(title) />
                <Scores play outcome />
                <div class="results-note" translate="no">
                    <SharedDiceNote session=play.session fetch_expert=rivals.and_then(|rivals| rivals.fetch_expert) />
                    {comparison}
                </div>
                <div class="with-results">{play.draw(|_, scene| scene.with_results.clone())}</div>
                {move || outcome.read().is_assisted.then(|| view! { <p class="aside">{t!("assisted-explained")}</p> })}
                <SafariReminder />
            </div>
            <NextActions play />
            <div class="dialog-close">
                <IconButton icon=Icon::CLOSE label=t!("close") on_tap=close />
            </div>
        </section>
    }
}

#[component]
fn Headline(summary: Memo<Summary>, title: Signal<String>) -> impl IntoView {
    let standing = move || {
        let Summary { title, place, .. } = summary.get();
        (title.is_some() || place.is_some()).then(|| {
            view! {
                <p class="solo-standing">
                    <strong>{title}</strong>
                    " "
                    {place}
                </p>
            }
        })
    };
    view! {
        <div class="ending-head" translate="no">
            {move || summary.read().mood.picture().into_render()}
            <div>
                <h2 prop:textContent=title></h2>
                <p class="why-over" prop:textContent=move || summary.get().why></p>
                {standing}
            </div>
        </div>
    }
}

#[component]
fn Scores(play: InPlay, outcome: Memo<Outcome>) -> impl IntoView {
    let parts = play.peek(|_, scene| scene.breakdown.parts);
    let head = parts.iter().map(|(icon, name)| view! { <th scope="col">{*icon}<span>{name.text()}</span></th> });
    let rows = move || {
        let Outcome { rows, best, .. } = outcome.get();
        rows.into_iter().map(|row| view! { <ResultRow row best /> }).collect_view()
    };
    view! {
        <table class="results">
            <thead>
                <tr>
                    <th scope="col">{t!("player")}</th>
                    {head.collect_view()}
                    <th scope="col">{Icon::STAR}<span>{t!("total")}</span></th>
                </tr>
            </thead>
            <tbody translate="no">{rows}</tbody>
        </table>
    }
}

#[component]
fn NextActions(play: InPlay) -> impl IntoView {
    let (library, session) = (LibraryHandle::get(), play.session.read_untracked());
    let rematch = move || {
        if let Some(fresh) = play.session.read_untracked().rematch() {
            library.add_game(fresh).go();
        }
    };
    let next_table = session.header().table().map(|code| route(session.header().game, &[REMATCH, code]));
    let rematch = next_table
        .map(|to| view! { <LinkButton icon=Icon::DICE label=t!("rematch") to /> }.into_any())
        .or_else(|| play.remote().map(|remote| remote.rematch.run(())))
        .unwrap_or_else(|| view! { <Button icon=Icon::DICE label=t!("rematch") on_tap=rematch /> }.into_any());
    let is_on_boards = session.header().daily().is_some() && WhereaboutsHandle::get().is_member.get_untracked();
    let reviewed = play.saved_id().filter(|_| session.header().mode == Mode::Rules);
    view! {
        <div class="actions lead">
            {rematch}
            {is_on_boards
                .then(|| view! { <LinkButton icon=Icon::PEOPLE label=t!("groups") to=Route::of_groups(&[]) /> })}
            {reviewed.map(|id| view! { <LinkButton icon=Icon::CHART label=t!("review") to=Route::Review(id) /> })}
            {play
                .saved_id()
                .map(|id| view! { <LinkButton icon=Icon::UPLOAD label=t!("share") to=Route::SendGame(id) /> })}
        </div>
    }
}
