//! Each person's records and rivals, and merging two names.

use leptos::prelude::*;

use super::bar_chart::BarChart;
use crate::app::games::games;
use crate::play::GameInfo;
use crate::saves::Library;
use crate::saves::history::{Finished, Record};
use crate::saves::people::{Person, Rivalry, people as people_in};
use crate::t;
use crate::ui::controls::{Alert, Button, Control, Dialog, Field, Form, Refusal};
use crate::ui::library::LibraryHandle;
use crate::words::{and, isolated};

const SCORES_IN_CHART: usize = 10;
const RIVALS_SHOWN: usize = 8;

#[component]
pub fn People(people: Vec<Person>) -> impl IntoView {
    let rivalry = |Rivalry { opponent, is_bot, ahead, level, behind }| {
        view! { <li>{t!("head-to-head", opponent = isolated(&opponent), is_bot, ahead, level, behind)}</li> }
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
pub fn MergeDialog(finished: Vec<Finished>, on_close: Callback<()>) -> impl IntoView {
    let (library, refusal) = (LibraryHandle::get(), RwSignal::new(None));
    let names: Vec<_> = people_in(&finished, games()).into_iter().map(|person| person.name).collect();
    let [name, into] = [names.last(), names.first()].map(|name| RwSignal::new(name.cloned().unwrap_or_default()));
    let menu = |label: String, chosen: RwSignal<String>| {
        let control = Control::Menu(names.iter().map(|name| (name.clone(), name.clone())).collect());
        let on_input = Callback::new(move |name| {
            chosen.set(name);
            refusal.set(None);
        });
        view! { <Field label control text=chosen on_input /> }
    };
    let menus = [menu(t!("merge-this-name"), name), menu(t!("merge-counts-as"), into)];
    let merge = move || {
        let mut same_names = library.peek(Library::same_names);
        if let Err(why) = same_names.merge(&name.read_untracked(), &into.read_untracked(), &finished) {
            return refusal.set(Some(why));
        }
        library.change(|library| library.store_same_names(&same_names));
        on_close.run(());
    };
    let merged = move |(name, person): (String, String)| {
        let label = t!("separate-names", name = isolated(&name), person = isolated(&person));
        let separate = move || {
            let mut same_names = library.peek(Library::same_names);
            same_names.separate(&name);
            library.change(|library| library.store_same_names(&same_names));
            on_close.run(());
        };
        view! { <Button label on_tap=separate /> }
    };
    let separators = library.peek(Library::same_names).pairs().map(merged).collect_view();
    view! {
        <Dialog title=t!("merge-names") on_close>
            <p class="aside">{t!("merge-note")}</p>
            <Form action=t!("merge") on_submit=merge>
                {Vec::from(menus)}
                <Alert>{move || refusal.get().map(|text| view! { <Refusal text /> })}</Alert>
            </Form>
            {separators}
        </Dialog>
    }
}
