//! Each person's records and rivals, and merging two names.

use leptos::prelude::*;

use super::bar_chart::BarChart;
use crate::play::GameInfo;
use crate::saves::history::Record;
use crate::saves::people::{Person, Rivalry, SameNames};
use crate::t;
use crate::ui::controls::{Button, Control, Dialog, Field, Form, setter};
use crate::words::{and, isolated};

const SCORES_IN_CHART: usize = 10;
const RIVALS_SHOWN: usize = 8;

#[component]
pub fn People(people: Vec<Person>) -> impl IntoView {
    let rivalry = |Rivalry { opponent, ahead, level, behind }| {
        view! { <li>{t!("head-to-head", opponent = isolated(&opponent), ahead, level, behind)}</li> }
    };
    let person = |Person { name, records, rivalries }| {
        let records = records.into_iter().map(|(game, record)| view! { <RecordRow game record /> }).collect_view();
        let rivals = rivalries.into_iter().take(RIVALS_SHOWN).map(rivalry).collect_view();
        view! {
            <section class="page-section person">
                <h2>
                    <bdi>{name}</bdi>
                </h2>
                {records}
                {(!rivals.is_empty()).then(|| view! { <ul class="rivalries">{rivals}</ul> })}
            </section>
        }
        .into_any()
    };
    people.into_iter().map(person).collect_view()
}

#[component]
fn RecordRow(game: &'static GameInfo, record: Record) -> impl IntoView {
    let Record { name, wins, contests, scores } = record;
    let values: Vec<_> =
        scores[scores.len().saturating_sub(SCORES_IN_CHART)..].iter().copied().map(i64::from).collect();
    let (games, best) = (scores.len(), scores.into_iter().max().unwrap_or(0));
    let figures =
        if contests > 0 { t!("record-with-wins", games, wins, contests, best) } else { t!("record", games, best) };
    let description = t!("record-chart", player = name, scores = and(values.iter().copied()));
    view! {
        <div class="charted">
            <div>
                <p class="item-row-name">{game.profile.title}</p>
                <p class="aside">{figures}</p>
            </div>
            <BarChart description values />
        </div>
    }
}

#[component]
pub fn MergeDialog(names: Vec<String>, same_names: RwSignal<SameNames>, on_close: Callback<()>) -> impl IntoView {
    let [name, into] = [names.last(), names.first()].map(|name| RwSignal::new(name.cloned().unwrap_or_default()));
    let menu = |label: String, chosen: RwSignal<String>| {
        let control = Control::Menu(names.iter().map(|name| (name.clone(), name.clone())).collect());
        view! { <Field label control text=chosen on_input=setter(chosen) /> }
    };
    let menus = [menu(t!("merge-this-name"), name), menu(t!("merge-counts-as"), into)];
    let merge = move || {
        same_names.write().merge(&name.read_untracked(), &into.read_untracked());
        on_close.run(());
    };
    let merged = move |(name, person): (String, String)| {
        let label = t!("separate-names", name = isolated(&name), person = isolated(&person));
        let separate = move || {
            same_names.write().separate(&name);
            on_close.run(());
        };
        view! { <Button label on_tap=separate /> }
    };
    view! {
        <Dialog title=t!("merge-names") on_close>
            <p class="aside">{t!("merge-note")}</p>
            <Form action=t!("merge") on_submit=merge>
                {Vec::from(menus)}
            </Form>
            {same_names.get_untracked().0.into_iter().map(merged).collect_view()}
        </Dialog>
    }
}
