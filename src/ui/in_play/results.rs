//! The end screen.

use leptos::prelude::*;

use super::handle::InPlay;
use crate::play::{Breakdown, Placing};
use crate::t;
use crate::ui::controls::{Button, Dialog, LinkButton};
use crate::ui::icon::Icon;
use crate::ui::library::LibraryHandle;
use crate::ui::pen::pen_class;
use crate::ui::route::Route;
use crate::ui::safari::SafariReminder;

#[component]
pub fn Results(
    play: InPlay,
    breakdown: Breakdown,
    note: AnyView,
    play_again: Option<AnyView>,
    on_close: Callback<()>,
) -> impl IntoView {
    let (library, parts) = (LibraryHandle::get(), breakdown.parts);
    let (title, ranked, is_assisted) = play.session.with_untracked(|session| {
        (breakdown.headline(session), breakdown.placings(session), session.header().is_assisted())
    });

    let head = parts.iter().map(|(icon, name)| view! { <th scope="col">{*icon}{name.text()}</th> }).collect_view();
    let rows = ranked.into_iter().map(|Placing { seat, name, points, total }| {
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
        if let Some(remote) = play.remote() {
            remote.rematch.run(());
        } else if let Some(fresh) = play.session.read_untracked().rematch() {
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
                {play
                    .saved_id()
                    .map(|id| view! { <LinkButton icon=Icon::UPLOAD label=t!("send-game") to=Route::SendGame(id) /> })}
                <LinkButton icon=Icon::HOME label=t!("home") to=Route::Home />
            </div>
        </Dialog>
    }
}
