//! Who in a group has won most: this year or ever, at one game or at all.

use leptos::prelude::*;

use super::group_page::{InView, pen_of};
use crate::app::games::games;
use crate::groups::{Placed, Span, standings};
use crate::t;
use crate::ui::controls::{Section, Toggle};

#[component]
pub fn Standings(in_view: InView) -> impl IntoView {
    let (span, game) = (RwSignal::new(Span::Year), RwSignal::new(None::<&'static str>));
    let rows = Memo::new(move |_| {
        let group = in_view.group.read();
        let named = |placed: Placed| (group.members[placed.member].name.clone(), placed);
        Vec::from_iter(standings(&group, span.get(), game.get()).into_iter().map(named))
    });
    let span_toggle = move |own: Span, label: String| {
        view! { <Toggle label is_on=Signal::derive(move || span.get() == own) on_tap=move || span.set(own) /> }
    };
    let game_toggle = move |own: Option<&'static str>, label: String| {
        view! { <Toggle label is_on=Signal::derive(move || game.get() == own) on_tap=move || game.set(own) /> }
    };
    let played = in_view.part(|group| {
        let is_played = |id: &str| group.tallies.iter().any(|tally| tally.game == id);
        Vec::from_iter(games().iter().map(|game| (game.profile.id, game.profile.title)).filter(|(id, _)| is_played(id)))
    });
    let game_toggles = move || {
        let own = played.get().into_iter().map(|(id, title)| game_toggle(Some(id), title.to_owned()));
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
