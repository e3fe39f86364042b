//! Who has won most.

use leptos::prelude::*;

use super::emblems::{avatar, pen_of, place};
use super::people::go_to_person;
use crate::saves::history::Roster;
use crate::saves::people::Person;
use crate::t;

/// More would push the recent games off a phone's first screen. Everyone's place is in their own record.
const PLACES_SHOWN: usize = 5;

#[component]
pub fn Standings(people: Memo<Vec<Person>>, roster: Memo<Roster>) -> impl IntoView {
    move || {
        let (people, roster) = (people.read(), roster.read());
        let rows = people.iter().take(PLACES_SHOWN).enumerate().map(|(index, person)| row(index, person, &roster));
        let others = (people.len() > PLACES_SHOWN).then(|| {
            view! {
                <button type="button" class="more-players" on:click=|_| go_to_person(PLACES_SHOWN)>
                    {t!("history-more-players", count = people.len() - PLACES_SHOWN)}
                </button>
            }
        });
        (!people.is_empty()).then(|| {
            view! {
                <section class="page-section leaders">
                    <h2>{t!("history-standings")}</h2>
                    <ol>{rows.collect_view()}</ol>
                    {others}
                </section>
            }
        })
    }
}

fn row(index: usize, person: &Person, roster: &Roster) -> AnyView {
    let (tally, detail) = match person.win_share() {
        Some(share) => (t!("history-won-of", wins = person.wins(), contests = person.contests()), share_bar(share)),
        None => (t!("record-games", games = person.games()), best_scores(person)),
    };
    view! {
        <li class=pen_of(&person.name, roster)>
            <button type="button" class="leader" on:click=move |_| go_to_person(index)>
                {place(person)}
                {avatar(&person.name)}
                <bdi class="handwriting">{person.name.clone()}</bdi>
                <span class="leader-tally">{tally}</span>
                {detail}
            </button>
        </li>
    }
    .into_any()
}

fn share_bar(share: u32) -> AnyView {
    view! {
        <span class="leader-detail">
            <span class="share-bar">
                <i style=format!("width: {share}%")></i>
            </span>
            <span>{t!("history-share", share)}</span>
        </span>
    }
    .into_any()
}

/// For someone who has had nobody to beat.
fn best_scores(person: &Person) -> AnyView {
    let bests = person
        .records
        .iter()
        .map(|(_, record)| t!("history-best-in", game = &record.edition.title, best = record.best()));
    view! { <span class="leader-detail">{bests.collect::<Vec<_>>().join(" · ")}</span> }.into_any()
}
