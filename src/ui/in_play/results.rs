//! The end screen.

use std::cmp::Reverse;

use leptos::prelude::*;

use super::handle::InPlay;
use crate::rules::Seat;
use crate::t;
use crate::ui::controls::{Button, Dialog, LinkButton};
use crate::ui::icon::Icon;
use crate::ui::library::LibraryHandle;
use crate::ui::pen::pen_class;
use crate::ui::route::Route;
use crate::ui::safari::SafariReminder;
use crate::words::{Message, winners};

/// Where each seat's points come from.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Breakdown {
    /// How it ended, if that is not simply who scored most.
    pub verdict: Option<Message>,
    /// An icon and a name for each part of the score.
    pub parts: &'static [(Icon, Message)],
    pub seats: Vec<Vec<i32>>,
}

#[component]
pub fn Results(
    play: InPlay,
    breakdown: Breakdown,
    note: AnyView,
    play_again: Option<AnyView>,
    on_close: Callback<()>,
) -> impl IntoView {
    let (library, Breakdown { verdict, parts, seats }) = (LibraryHandle::get(), breakdown);
    let (names, scores, is_assisted) = play
        .session
        .with_untracked(|session| (session.names(), session.referee().scores(), session.header().is_assisted()));
    let title = verdict.unwrap_or_else(|| winners(&names, &scores));
    let mut ranked: Vec<_> = Seat::all(names.len()).zip(names).zip(seats).zip(scores).collect();
    ranked.sort_unstable_by_key(|(((seat, _), _), score)| (Reverse(*score), *seat));

    let head = parts.iter().map(|(icon, name)| view! { <th scope="col">{*icon}{name.text()}</th> }).collect_view();
    let rows = ranked.into_iter().map(|(((seat, name), points), total)| {
        view! {
            <tr class=pen_class(seat)>
                <th scope="row">
                    <bdi title=name.clone()>{name.clone()}</bdi>
                </th>
                {points.into_iter().map(|points| view! { <td>{points}</td> }).collect_view()}
                <td class="total">{total}</td>
            </tr>
        }
    });
    let rematch = move || {
        if let Some(fresh) = play.session.read_untracked().rematch() {
            library.add_game(fresh).go();
        }
    };
    view! {
        <Dialog title on_close>
            {note}
            <table class="results">
                <thead>
                    <tr>
                        <th scope="col">{t!("player")}</th>
                        {head}
                        <th scope="col">{Icon::STAR}{t!("total")}</th>
                    </tr>
                </thead>
                <tbody>{rows.collect_view()}</tbody>
            </table>
            {is_assisted.then(|| view! { <p class="aside">{t!("assisted-explained")}</p> })}
            <SafariReminder />
            <div class="actions lead">
                {play_again
                    .unwrap_or_else(|| {
                        view! { <Button icon=Icon::DICE label=t!("rematch") on_tap=rematch /> }.into_any()
                    })}
                {play
                    .saved_id()
                    .filter(|_| !play.is_pencil())
                    .map(|id| view! { <LinkButton icon=Icon::CHART label=t!("review") to=Route::Review(id) /> })}
                {play
                    .saved_id()
                    .map(|id| view! { <LinkButton icon=Icon::PRINT label=t!("print") to=Route::PrintGame(id) /> })}
                <LinkButton icon=Icon::HOME label=t!("home") to=Route::Home />
            </div>
        </Dialog>
    }
}
