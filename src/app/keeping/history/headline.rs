//! Which games are in view, and a few figures about them.

use leptos::prelude::*;

use crate::browser::clock;
use crate::play::GameInfo;
use crate::saves::history::Finished;
use crate::saves::people::Person;
use crate::t;
use crate::ui::controls::Toggle;

const RECENT_DAYS: i32 = 30;

/// It is there once more than one game has been played.
#[component]
pub fn GameFilter(
    played: Memo<Vec<&'static GameInfo>>,
    /// The one game in view, or `None` for all.
    only: Memo<Option<&'static GameInfo>>,
    picked: RwSignal<Option<&'static GameInfo>>,
) -> impl IntoView {
    let toggle = move |game: Option<&'static GameInfo>| {
        let label = game.map_or_else(|| t!("history-all-games"), |game| game.name());
        view! { <Toggle label is_on=Signal::derive(move || only.get() == game) on_tap=move || picked.set(game) /> }
    };
    move || {
        let toggles = [None].into_iter().chain(played.get().into_iter().map(Some)).map(toggle).collect_view();
        (played.read().len() > 1).then(|| {
            view! {
                <div class="toggles game-filter" role="group" aria-label=t!("game")>
                    {toggles}
                </div>
            }
        })
    }
}

#[component]
pub fn Figures(finished: Memo<Vec<Finished>>, people: Memo<Vec<Person>>) -> impl IntoView {
    let figure = |(name, value): (String, String)| {
        view! {
            <div>
                <dt>{name}</dt>
                <dd>{value}</dd>
            </div>
        }
    };
    let figures = move || {
        let (finished, people) = (finished.read(), people.read());
        let since = clock::day_after(&clock::today(), -RECENT_DAYS);
        let recent = finished.iter().filter(|played| played.updated >= since).count();
        // Scores in different games do not compare.
        let edition = finished.first().map(|first| &first.edition);
        let edition = edition.filter(|first| finished.iter().all(|played| played.edition == **first));
        let bests = Vec::from_iter(people.iter().flat_map(|person| &person.records).map(|(_, record)| record.best()));
        let best = edition.and_then(|edition| edition.ranking.best(&bests));
        let best = best.map(|best| (t!("history-high-score"), best.to_string()));
        let counts = [
            (t!("history-games"), finished.len().to_string()),
            (t!("history-last-days", days = RECENT_DAYS), recent.to_string()),
            (t!("players"), people.len().to_string()),
        ];
        counts.into_iter().chain(best).map(figure).collect_view()
    };
    view! { <dl class="headline">{figures}</dl> }
}
