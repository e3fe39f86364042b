//! Who in a group has won most: this year or ever, at one game or at all.

use std::collections::BTreeSet;

use leptos::prelude::*;

use super::group_page::{InView, pen_of};
use crate::app::games::games;
use crate::groups::{Placed, Span, edition_in, standings};
use crate::t;
use crate::ui::controls::{Section, Toggle};

#[component]
pub fn Standings(in_view: InView) -> impl IntoView {
    let (span, game) = (RwSignal::new(Span::Year), RwSignal::new(None::<String>));
    let rows = Memo::new(move |_| {
        let group = in_view.group.read();
        let named = |placed: Placed| (group.members[placed.member].name.clone(), placed);
        Vec::from_iter(standings(&group, span.get(), game.read().as_deref()).into_iter().map(named))
    });
    let span_toggle = move |own: Span, label: String| {
        view! { <Toggle label is_on=Signal::derive(move || span.get() == own) on_tap=move || span.set(own) /> }
    };
    let game_toggle = move |own: Option<String>, label: String| {
        let own = StoredValue::new(own);
        let is_on = Signal::derive(move || *game.read() == *own.read_value());
        view! { <Toggle label is_on on_tap=move || game.set(own.get_value()) /> }
    };
    let played = in_view.part(|group| {
        let tallied = BTreeSet::from_iter(group.tallies.iter().map(|tally| tally.game.clone()));
        let ours = games().iter().filter(|game| tallied.contains(game.profile.id));
        let own_sheets = tallied.iter().filter_map(|game| Some((game.clone(), edition_in(game)?.title)));
        Vec::from_iter(ours.map(|game| (game.profile.id.to_owned(), game.name())).chain(own_sheets))
    });
    let game_toggles = move || {
        let own = played.get().into_iter().map(|(id, title)| game_toggle(Some(id), title));
        (!played.read().is_empty()).then(|| (game_toggle(None, t!("groups-all-games")), own.collect_view()))
    };
    let table = move || match rows.get() {
        rows if rows.is_empty() => view! { <p class="aside">{t!("groups-no-standings")}</p> }.into_any(),
        rows => table(rows, game.read().is_some()),
    };
    view! {
        <Section title=t!("together-standings")>
            <div class="toggles">
                {span_toggle(Span::Year, t!("groups-this-year"))} {span_toggle(Span::AllTime, t!("groups-all-time"))}
            </div>
            <div class="toggles">{game_toggles}</div>
            {table}
        </Section>
    }
}

fn table(rows: Vec<(String, Placed)>, has_best: bool) -> AnyView {
    let row = |(name, Placed { place, member, counts }): (String, Placed)| {
        view! {
            <tr class=pen_of(member) class:leading=place == 1 && counts.wins != 0>
                <td>
                    <span>{place}</span>
                </td>
                <th scope="row">
                    <bdi>{name}</bdi>
                </th>
                <td>{counts.wins}</td>
                <td>{counts.games}</td>
                {has_best.then(|| view! { <td>{counts.best}</td> })}
            </tr>
        }
    };
    view! {
        <table class="group-standings">
            <thead>
                <tr>
                    <th scope="col">
                        <span class="unseen">{t!("groups-place")}</span>
                    </th>
                    <th scope="col">{t!("player")}</th>
                    <th scope="col">{t!("groups-wins")}</th>
                    <th scope="col">{t!("groups-games")}</th>
                    {has_best.then(|| view! { <th scope="col">{t!("groups-best")}</th> })}
                </tr>
            </thead>
            <tbody>{rows.into_iter().map(row).collect_view()}</tbody>
        </table>
    }
    .into_any()
}
