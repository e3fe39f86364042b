//! A group's latest games, and entering one that was played on paper.

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::group_page::{GAMES_AT_A_TIME, InView};
use super::members::Question;
use crate::app::games::{card_of, find_game};
use crate::app::keeping::paper_game_dialog;
use crate::browser::{clock, random};
use crate::groups::wire::{Change, Played, SeatResult};
use crate::play::{Caveat, to_json, with_caveat};
use crate::t;
use crate::ui::controls::{Button, IconButton, IconLink, Section};
use crate::ui::icon::Icon;
use crate::ui::route::Route;
use crate::words::isolated;

#[component]
pub fn LatestGames(in_view: InView) -> impl IntoView {
    let (games, is_entering) = (in_view.part(|group| group.games.clone()), RwSignal::new(false));
    let dialog = move || {
        // It stays open until the server has the game, which a second tap then does not enter again.
        let (id, on_close) = (random::token(), Callback::new(move |()| _ = is_entering.try_set(false)));
        let on_game = Callback::new(move |game| {
            let entering = in_view.change(Change::EnterGame { id: id.clone(), game });
            spawn_local(async move { _ = entering.await.then(|| is_entering.try_set(false)) });
        });
        let names = in_view.group.read_untracked().members.iter().map(|member| member.name.clone()).collect();
        paper_game_dialog(names, on_game, on_close)
    };
    let more = move || {
        let show_more = move || *in_view.games_wanted.write() += 3 * GAMES_AT_A_TIME;
        (games.read().len() >= in_view.games_wanted.get())
            .then(|| view! { <Button label=t!("groups-more-games") on_tap=show_more /> })
    };
    view! {
        <Section title=t!("groups-latest-games")>
            <ul class="group-games">
                <For each=move || games.get() key=to_json children=move |played| row(in_view, played) />
            </ul>
            <div class="actions">
                {more}
                <Button icon=Icon::PENCIL label=t!("groups-enter-paper-game") on_tap=move || is_entering.set(true) />
            </div>
            {move || is_entering.get().then(dialog)}
        </Section>
    }
}

fn row(in_view: InView, Played { id, played, code, may_delete, summary }: Played) -> Option<impl IntoView> {
    let card = card_of(find_game(&summary.game)?);
    let title = summary.title.unwrap_or_else(|| card.game().name());
    let seat = |SeatResult { name, score, has_won, is_assisted }| {
        let name = with_caveat(&isolated(&name), is_assisted.then_some(Caveat::Assisted));
        let crown = has_won.then(|| {
            view! {
                <span role="img" aria-label=t!("groups-won")>
                    {Icon::TROPHY}
                </span>
            }
        });
        view! { <li class:won=has_won>{crown} {name} " " <b>{score}</b></li> }
    };
    let details = [clock::local_date(&played), summary.is_on_paper.then(|| t!("groups-on-paper"))];
    let delete = move || in_view.question.set(Some(Question::DeleteGame(id.clone())));
    let sheets =
        |code| view! { <IconLink icon=Icon::FORWARD label=t!("groups-see-sheets") to=Route::Join(Some(code)) /> };
    Some(view! {
        <li class=card
            .id()>
            {card.game_box.icon} <div>
                <p>
                    <strong>{title}</strong>
                    " "
                    <small>{Vec::from_iter(details.into_iter().flatten()).join(" · ")}</small>
                </p>
                <ul>{summary.seats.into_iter().map(seat).collect_view()}</ul>
            </div> {code.map(sheets)}
            {may_delete.then(|| view! { <IconButton icon=Icon::TRASH label=t!("groups-delete-game") on_tap=delete /> })}
        </li>
    })
}
