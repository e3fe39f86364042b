//! What the results say of the rest of a table that has no server.

use leptos::prelude::*;

use crate::play::Session;
use crate::saves::shared_dice::{Rival, Standings};
use crate::t;
use crate::ui::route::Route;

pub fn view(session: &Session, standings: Standings) -> AnyView {
    let verdict = standings.verdict().map_or_else(|| t!("standings-so-far"), String::from);
    let (Standings { last_round, rivals, has_other_copy, .. }, reached) = (standings, session.referee().round());
    let has_last_round = session.rulebook().has_last_round();
    if rivals.len() < 2 {
        let has_ended_it = has_last_round && session.header().last_round().is_none() && !session.header().is_received();
        let call = has_ended_it.then(|| view! { <p class="call-out">{t!("call-out", round = last_round)}</p> });
        return view! {
            {call}
            <p class="aside">{t!("standings-how")}</p>
        }
        .into_any();
    }

    let caption = if has_last_round { t!("standings", round = last_round) } else { t!("standings-as-they-stand") };
    let remark = match has_other_copy {
        true => Some(t!("standings-other-copy")),
        false => (has_last_round && reached > last_round).then(|| t!("standings-played-on", reached)),
    };
    let row = |Rival { id, name, score, caveat, is_final }| {
        view! {
            <li>
                <a href=Route::Game(id).href()>
                    <bdi>{name}</bdi>
                    {caveat.map(|caveat| view! { <small>{caveat.message().text()}</small> })}
                    <small>{(!is_final).then(|| t!("standings-not-final"))}</small>
                    <strong>{score}</strong>
                </a>
            </li>
        }
    };
    view! {
        <section class="standings" aria-label=caption.clone()>
            <h3>{verdict}</h3>
            <p class="aside">{caption.clone()}</p>
            <ol>{rivals.into_iter().map(row).collect_view()}</ol>
        </section>
        {remark.map(|remark| view! { <p class="aside">{remark}</p> })}
    }
    .into_any()
}
