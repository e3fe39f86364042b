//! What the results say of the rest of a table that has no server.

use leptos::prelude::*;

use crate::games::kingdom::shared_dice::{Rival, SharedDiceNotes, Standings};
use crate::t;
use crate::ui::in_play::InPlay;
use crate::ui::library::LibraryHandle;
use crate::ui::route::Route;
use crate::words::winners;

#[component]
pub fn TableStandings(play: InPlay) -> impl IntoView {
    let session = play.session.read_untracked();
    let Standings { last_round, rivals } =
        LibraryHandle::get().peek(|library| Standings::at_table_of(&session, library))?;
    if rivals.len() < 2 {
        let notes = &session.header().notes;
        let has_ended_it = SharedDiceNotes::read(notes).last_round.is_none() && notes.from_link.is_none();
        let call = has_ended_it.then(|| view! { <p class="call-out">{t!("kingdom-call-out", round = last_round)}</p> });
        return Some(
            view! {
                {call}
                <p class="aside">{t!("kingdom-standings-how")}</p>
            }
            .into_any(),
        );
    }

    let (names, scores): (Vec<_>, Vec<_>) = rivals.iter().map(|rival| (rival.name.clone(), rival.score)).unzip();
    let verdict = match rivals.iter().all(|rival| rival.is_final) {
        true => winners(&names, &scores).text(),
        false => t!("kingdom-standings-so-far"),
    };
    let row = |Rival { id, name, score, is_final }| {
        view! {
            <li>
                <a href=Route::Game(id).href()>
                    <bdi>{name}</bdi>
                    <small>{(!is_final).then(|| t!("kingdom-standings-not-final"))}</small>
                    <strong>{score}</strong>
                </a>
            </li>
        }
    };
    let standings = view! {
        <section class="standings" aria-label=t!("kingdom-standings", round = last_round)>
            <h3>{verdict}</h3>
            <p class="aside">{t!("kingdom-standings", round = last_round)}</p>
            <ol>{rivals.into_iter().map(row).collect_view()}</ol>
        </section>
    };
    Some(standings.into_any())
}
