//! What the results say of the rest of a table that has no server.

use leptos::prelude::*;

use crate::play::Session;
use crate::saves::shared_dice::{Rival, Standings};
use crate::t;
use crate::ui::library::LibraryHandle;
use crate::ui::route::Route;
use crate::words::winners;

pub fn view(session: &Session) -> Option<AnyView> {
    let Standings { last_round, rivals } =
        LibraryHandle::get().peek(|library| Standings::at_table_of(session, library))?;
    if rivals.len() < 2 {
        let notes = &session.header().notes;
        let has_ended_it = notes.last_round.is_none() && notes.from_link.is_none();
        let call = has_ended_it.then(|| view! { <p class="call-out">{t!("call-out", round = last_round)}</p> });
        return Some(
            view! {
                {call}
                <p class="aside">{t!("standings-how")}</p>
            }
            .into_any(),
        );
    }

    let (names, scores): (Vec<_>, Vec<_>) = rivals.iter().map(|rival| (rival.name.clone(), rival.score)).unzip();
    let verdict = match rivals.iter().all(|rival| rival.is_final) {
        true => winners(&names, &scores).text(),
        false => t!("standings-so-far"),
    };
    let row = |Rival { id, name, score, is_final }| {
        view! {
            <li>
                <a href=Route::Game(id).href()>
                    <bdi>{name}</bdi>
                    <small>{(!is_final).then(|| t!("standings-not-final"))}</small>
                    <strong>{score}</strong>
                </a>
            </li>
        }
    };
    let standings = view! {
        <section class="standings" aria-label=t!("standings", round = last_round)>
            <h3>{verdict}</h3>
            <p class="aside">{t!("standings", round = last_round)}</p>
            <ol>{rivals.into_iter().map(row).collect_view()}</ol>
        </section>
    };
    Some(standings.into_any())
}
