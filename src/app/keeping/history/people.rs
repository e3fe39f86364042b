//! Each person's records and rivals.

use leptos::prelude::*;

use super::bar_chart::BarChart;
use super::emblems::{avatar, cover, pen_of, place};
use crate::app::long_list::{ListPlace, LongList};
use crate::browser::page;
use crate::play::GameInfo;
use crate::saves::history::{Record, Roster};
use crate::saves::people::{Person, Rivalry};
use crate::t;
use crate::ui::controls::Section;
use crate::words::{and, isolated};

const SCORES_IN_CHART: usize = 10;
const RIVALS_SHOWN: usize = 8;

#[component]
pub fn People(people: Memo<Vec<Person>>, roster: Memo<Roster>) -> impl IntoView {
    let (place, count) = (ListPlace::new("people"), Memo::new(move |_| people.read().len()));
    let cards =
        move || people.read().iter().take(place.shown()).map(|person| card(person, &roster.read())).collect_view();
    let has_people = Memo::new(move |_| count.get() > 0);
    move || {
        has_people.get().then(|| {
            view! {
                <Section title=t!("players")>
                    <LongList place count>
                        {cards}
                    </LongList>
                </Section>
            }
        })
    }
}

/// Brings someone's record into view. They are counted from 0, in the order of the standings.
pub fn go_to_person(index: usize) {
    let card = format!(".person:nth-of-type({})", index + 1);
    page::focus_soon(format!("{card} h3"));
    page::reveal(card);
}

fn card(person: &Person, roster: &Roster) -> AnyView {
    let records = person.records.iter().map(|(game, record)| record_row(game, record)).collect_view();
    let rivals = person.rivalries.iter().take(RIVALS_SHOWN).map(rivalry_row).collect_view();
    view! {
        <section class=format!("person {}", pen_of(&person.name, roster))>
            <header>
                {avatar(&person.name)} <h3 class="handwriting" tabindex="-1">
                    <bdi>{person.name.clone()}</bdi>
                </h3> {place(person)}
            </header>
            {records}
            {(!rivals.is_empty()).then(|| view! { <ul class="rivalries">{rivals}</ul> })}
        </section>
    }
    .into_any()
}

fn record_row(game: &GameInfo, record: &Record) -> AnyView {
    let (Record { name, edition, wins, contests, scores }, best) = (record.clone(), record.best());
    let games = scores.len();
    let values: Vec<_> = scores[games.saturating_sub(SCORES_IN_CHART)..].iter().copied().map(i64::from).collect();
    let figures =
        if contests > 0 { t!("record-with-wins", games, wins, contests, best) } else { t!("record", games, best) };
    let description = t!("record-chart", player = name, scores = and(values.iter().copied()));
    view! {
        <div class="game-record">
            {cover(game)} <div>
                <p class="item-row-name">{edition.title}</p>
                <p class="aside">{figures}</p>
            </div> {(games > 1).then(|| view! { <BarChart description values /> })}
        </div>
    }
    .into_any()
}

fn rivalry_row(rivalry: &Rivalry) -> AnyView {
    let Rivalry { opponent, is_bot, ahead, level, behind } = rivalry.clone();
    let part = |games: u32| view! { <i style=format!("flex: {games}")></i> };
    view! {
        <li>
            {t!("head-to-head", opponent = isolated(&opponent), is_bot, ahead, level, behind)}
            <span class="share-bar">{Vec::from([ahead, level, behind].map(part))}</span>
        </li>
    }
    .into_any()
}
